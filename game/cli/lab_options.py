"""What `sim`, `compare` and `tournament` share on the command line."""

from typing import Annotated, NamedTuple

import typer

from game.cli.options import MOST_SEED

Battles = Annotated[
    int | None, typer.Option("-n", "--battles", metavar="BATTLES", min=1, help="lab-help-battles")
]
FirstSeed = Annotated[
    int, typer.Option("--seed", metavar="N", min=0, max=MOST_SEED, help="lab-help-seed")
]
Jobs = Annotated[int | None, typer.Option("--jobs", "-j", metavar="N", min=1, help="lab-help-jobs")]
Address = Annotated[
    str | None, typer.Option("--cluster", metavar="ADDRESS", help="lab-help-cluster")
]
UntilSure = Annotated[bool, typer.Option("--until-sure", help="lab-help-until-sure")]
Margin = Annotated[
    int | None, typer.Option("--margin", metavar="POINTS", min=1, max=49, help="lab-help-margin")
]
ReportFile = Annotated[
    str | None, typer.Option("--report", metavar="FILE.html", help="lab-help-report")
]
CsvFile = Annotated[str | None, typer.Option("--csv", metavar="FILE.csv", help="lab-help-csv")]


class Means(NamedTuple):
    """Where a study is fought and where it is written: nothing here changes its results."""

    jobs: int | None
    cluster: str | None
    as_json: bool
    report: str | None
    csv: str | None
