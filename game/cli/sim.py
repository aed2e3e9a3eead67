"""`millet sim`: many battles between two policies, or a sweep of one number."""

import re
from collections.abc import Sequence

from game.cli import lab_options as lab
from game.cli import parameters
from game.cli.options import open_level, refusal
from game.cli.parameters import argument, flag, option
from game.content.levels import load_level

MOST_VALUES = 50
_WHOLE = r"\s*([+-]?\d{1,9})\s*"


@parameters.level
@argument("a", "A", "lab-help-a")
@argument("b", "B", "lab-help-b")
@lab.battles
@lab.first_seed
@flag("--no-swap", help="lab-help-no-swap")
@lab.until_sure
@lab.margin
@option("--vary", metavar="KEY=FROM..TO", multiple=True, help="lab-help-vary")
@parameters.rules
@parameters.changes
@lab.report
@lab.csv
@lab.excel
@parameters.as_json
@lab.jobs
@lab.cluster
def sim(
    level: str,
    a: str,
    b: str,
    battles: int | None,
    seed: int,
    no_swap: bool,
    until_sure: bool,
    margin: int | None,
    vary: Sequence[str],
    rules: str | None,
    changes: Sequence[str],
    report: str | None,
    csv: str | None,
    excel: bool,
    as_json: bool,
    jobs: int | None,
    cluster: str | None,
) -> None:
    from game.cli.lab_running import run_study, study_settings
    from game.lab.plans import BOTH_SIDES, LevelSource, Matchup
    from game.lab.studies import Sim, Sweep

    options = lab.RunOptions(jobs, cluster, as_json, report, csv, excel)
    settings = study_settings(battles, seed, options, until_sure, margin)
    source = LevelSource(level, rules, tuple(changes))
    match = Matchup(open_level(*source), source, a, b, (0,) if no_swap else BOTH_SIDES)
    if not vary:
        run_study(Sim(match, settings), options)
        return
    if until_sure:
        raise refusal("lab-vary-until-sure")
    if len(vary) > 1:
        raise refusal("lab-vary-twice")
    key, values = _sweep(vary[0])
    matches = {}
    for value in values:
        varied = source._replace(changes=(*source.changes, f"{key}={value}"))
        matches[value] = match._replace(level=load_level(*varied), source=varied)
    run_study(Sweep(key, matches, settings), options)


def _sweep(text: str) -> tuple[str, list[int]]:
    """KEY=1..5, KEY=10..30:5 or KEY=0,3,6."""
    key, _, written = text.rpartition("=")
    values: list[int] = []
    if span := re.fullmatch(rf"{_WHOLE}\.\.{_WHOLE}(?::\s*([1-9]\d{{0,8}}))?", written):
        first, last = sorted((int(span[1]), int(span[2])))
        values = list(range(first, last + 1, int(span[3] or 1))[: MOST_VALUES + 1])
    elif all(re.fullmatch(_WHOLE, each) for each in written.split(",")):
        values = sorted(set(map(int, written.split(","))))
    if not key.strip() or not 2 <= len(values) <= MOST_VALUES:
        raise refusal("lab-vary-form", text=text, most=MOST_VALUES)
    return key.strip(), values
