"""What `sim`, `compare`, `tournament` and `tune` share on the command line."""

from typing import NamedTuple

from game.cli.parameters import MOST_SEED, argument, flag, option, whole_number

levels = argument("level", "LEVEL", "lab-help-levels")
battles = option(
    "-n", "--battles", metavar="BATTLES", callback=whole_number(1), help="lab-help-battles"
)
first_seed = option(
    "--seed", metavar="N", default=1, callback=whole_number(0, MOST_SEED), help="lab-help-seed"
)
jobs = option("--jobs", "-j", metavar="N", callback=whole_number(1), help="lab-help-jobs")
cluster = option("--cluster", metavar="ADDRESS", help="lab-help-cluster")
until_sure = flag("--until-sure", help="lab-help-until-sure")
margin = option("--margin", metavar="POINTS", callback=whole_number(1, 49), help="lab-help-margin")
report = option("--report", metavar="FILE.html", help="lab-help-report")
csv = option("--csv", metavar="FILE.csv", help="lab-help-csv")
excel = flag("--excel", help="lab-help-excel")


class RunOptions(NamedTuple):
    """Where a study runs and where it is written. Nothing here changes its results."""

    jobs: int | None
    cluster: str | None
    as_json: bool
    report: str | None
    csv: str | None
    excel: bool
