"""`millet sim`: many battles between two policies, or a sweep of one number."""

import re
from typing import Annotated

import typer

from game.cli import lab_options as lab
from game.cli.options import AsJson, Changes, LevelName, RulesName, open_level, refusal
from game.content.levels import load_level

MOST_VALUES = 50
_WHOLE = r"\s*([+-]?\d{1,9})\s*"


def sim(
    level: LevelName,
    a: Annotated[str, typer.Argument(metavar="A", help="lab-help-a")],
    b: Annotated[str, typer.Argument(metavar="B", help="lab-help-b")],
    battles: lab.Battles = None,
    seed: lab.FirstSeed = 1,
    no_swap: Annotated[bool, typer.Option("--no-swap", help="lab-help-no-swap")] = False,
    until_sure: lab.UntilSure = False,
    margin: lab.Margin = None,
    vary: Annotated[
        list[str] | None, typer.Option(metavar="KEY=FROM..TO", help="lab-help-vary")
    ] = None,
    rules: RulesName = None,
    changes: Changes = None,
    report: lab.ReportFile = None,
    csv: lab.CsvFile = None,
    as_json: AsJson = False,
    jobs: lab.Jobs = None,
    cluster: lab.Address = None,
) -> None:
    from game.cli.lab_running import conduct, terms_of
    from game.lab.plans import BOTH_SIDES, Match, Source
    from game.lab.studies import Sim, Sweep

    means = lab.Means(jobs, cluster, as_json, report, csv)
    terms = terms_of(battles, seed, means, until_sure, margin)
    source = Source(level, rules, tuple(changes or ()))
    match = Match(open_level(*source), source, a, b, (0,) if no_swap else BOTH_SIDES)
    if not vary:
        conduct(Sim(match, terms), means)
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
    conduct(Sweep(key, matches, terms), means)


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
