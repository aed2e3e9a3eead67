"""`millet replay`: a record, played in the window or checked with none."""

from game.cli import console
from game.cli.options import asked_language, report, user_language
from game.cli.parameters import argument, flag
from game.cli.shell import NOT_VERIFIED


@argument("file", "FILE", "help-record-file")
@flag("--verify", help="help-verify")
def replay(file: str, verify: bool) -> None:
    if verify:
        raise SystemExit(0 if verified(file) else NOT_VERIFIED)
    from game.records.files import load_record

    record = load_record(file)
    from game.ui.window import launch

    launch.replay(asked_language.get(), record)


def verified(file: str) -> bool:
    """Says whether the record's choices and dice lead to its events."""
    from game.records.files import verify_file

    if fault := verify_file(file):
        report([fault])
        return False
    console.out(user_language()("cli-record-verifies", file=file))
    return True
