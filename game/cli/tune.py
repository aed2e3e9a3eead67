"""`millet tune`: the best values of a tactic's parameters."""

from collections.abc import Sequence

from game.cli import lab_options as lab
from game.cli import parameters
from game.cli.parameters import argument, option, whole_number

# Shared between the levels, unless -n is given.
BATTLES = 400


@lab.levels
@argument("tactic", "TACTIC", "lab-help-tactic")
@option("--against", metavar="B", default="tactician", help="lab-help-b")
@option("--side", metavar="1|2", callback=whole_number(1, 2), help="lab-help-tune-side")
@option("--out", metavar="FILE", help="lab-help-out")
@option(
    "-n", "--battles", metavar="BATTLES", callback=whole_number(1), help="lab-help-tune-battles"
)
@lab.first_seed
@parameters.rules
@parameters.changes
@lab.report
@parameters.as_json
@lab.jobs
@lab.cluster
def tune(
    level: str,
    tactic: str,
    against: str,
    side: int | None,
    out: str | None,
    battles: int | None,
    seed: int,
    rules: str | None,
    changes: Sequence[str],
    report: str | None,
    as_json: bool,
    jobs: int | None,
    cluster: str | None,
) -> None:
    from game.cli.lab_running import open_levels
    from game.cli.tune_running import run_tuning
    from game.lab.plans import BOTH_SIDES, Matchup

    sides = BOTH_SIDES if side is None else (side - 1,)
    matches = [
        Matchup(*each, tactic, against, sides) for each in open_levels(level, rules, changes)
    ]
    options = lab.RunOptions(jobs, cluster, as_json, report, csv=None, excel=False)
    run_tuning(matches, battles or -(-BATTLES // len(matches)), seed, out, options)
