"""`millet sim`: many battles between two policies, or a sweep of one number."""

from collections.abc import Sequence

from game.cli import lab_options as lab
from game.cli import parameters
from game.cli.options import refusal
from game.cli.parameters import argument, flag, option


@lab.levels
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
    from game.cli.lab_running import open_levels, run_study, study_settings
    from game.cli.sweeps import swept_matches
    from game.lab.plans import BOTH_SIDES, Matchup
    from game.lab.studies import Sim, Sweep

    options = lab.RunOptions(jobs, cluster, as_json, report, csv, excel)
    settings = study_settings(battles, seed, options, until_sure, margin)
    sides = (0,) if no_swap else BOTH_SIDES
    matches = [Matchup(*each, a, b, sides) for each in open_levels(level, rules, changes)]
    if not vary:
        run_study(Sim.across([[match] for match in matches], settings), options)
        return
    if until_sure:
        raise refusal("lab-vary-until-sure")
    if len(vary) > 1:
        raise refusal("lab-vary-twice")
    run_study(Sweep.across(swept_matches(matches, vary[0]), settings), options)
