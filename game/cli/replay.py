"""`millet replay`: a record, played in the window or checked with none."""

from typing import Annotated

import typer

from game.cli import console
from game.cli.options import asked_language, report, spoken
from game.cli.shell import NOT_VERIFIED


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="help-record-file")],
    verify: Annotated[bool, typer.Option("--verify", help="help-verify")] = False,
) -> None:
    if verify:
        raise typer.Exit(0 if verified(file) else NOT_VERIFIED)
    from game.battle.record_files import load_record

    record = load_record(file)
    from game.ui import launch

    launch.replay(asked_language.get(), record)


def verified(file: str) -> bool:
    """Says whether the record's choices and dice lead to its events."""
    from game.battle.record_files import verify_file

    if fault := verify_file(file):
        report([fault])
        return False
    console.out(spoken()("cli-record-verifies", file=file))
    return True
