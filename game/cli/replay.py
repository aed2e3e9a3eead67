"""`millet replay`: a record, played in the window or checked with none."""

from pathlib import Path
from typing import Annotated

import typer

from game.battle.records import Record
from game.cli import console
from game.cli.options import asked_language, report, spoken
from game.cli.shell import NOT_VERIFIED


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="help-record-file")],
    verify: Annotated[bool, typer.Option("--verify", help="help-verify")] = False,
) -> None:
    from game.battle.record_files import load_record

    record = load_record(Path(file))
    if not verify:
        from game.ui import launch

        launch.replay(asked_language.get(), record)
    elif not verified(record, file):
        raise typer.Exit(NOT_VERIFIED)


def verified(record: Record, file: str) -> bool:
    """Says whether the record's choices and dice lead to its events."""
    from game.battle.record_files import verify

    if fault := verify(record):
        report([fault._replace(file=file)])
        return False
    console.out(spoken()("cli-record-verifies", file=file, events=len(record.events)))
    return True
