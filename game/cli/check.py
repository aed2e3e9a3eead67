"""`millet check`: every fault in any of the user's files. It runs nobody's code."""

import glob
import os
from collections.abc import Sequence
from pathlib import Path

from game.cli import console, parameters
from game.cli.options import open_level, report, user_language
from game.cli.parameters import argument
from game.cli.replay import verified
from game.cli.shell import BAD_INPUT, NOT_VERIFIED
from game.content.models import MOST_IN_THE_WINDOW
from game.messages import BadInput, Fault, message
from game.policies.loading import load_policy
from game.text.faults import explain


@argument("files", "FILE...", "help-files", nargs=-1, required=True)
@parameters.rules
@parameters.changes
def check(files: Sequence[str], rules: str | None, changes: Sequence[str]) -> None:
    raise SystemExit(max(_status(file, rules, changes) for name in files for file in _files(name)))


def _files(name: str) -> list[str]:
    """Expands a pattern such as *.toml, which the shells of Windows leave to the program."""
    matches = [] if os.path.lexists(name) else glob.glob(name)  # noqa: PTH207
    return sorted(matches) or [name]


def _status(file: str, rules: str | None, changes: Sequence[str] | None) -> int:
    from game.builder.file_type import file_type
    from game.lessons import load_lesson

    path = Path(file)
    try:
        kind = file_type(path)
        if kind == "python":
            raise BadInput(Fault(message("cli-check-python"), file))
        if kind == "record":
            return 0 if verified(file) else NOT_VERIFIED
        if kind == "lesson":
            lesson = load_lesson(path)
            for warning in lesson.warnings:
                console.err(user_language()("cli-warning", text=explain(warning, user_language())))
            steps = len(lesson.steps)
            console.out(user_language()("lesson-checked", file=file, steps=steps))
        elif kind in ("party", "house-rules"):
            console.out(_of_the_table(kind, path))
        elif kind == "tactic":
            load_policy(file)
            console.out(user_language()("cli-check-tactic", file=file))
        else:
            level = open_level(file, rules, changes)
            count = len(level.fighters)
            if level.too_many_to_show:
                console.err(
                    user_language()("cli-check-crowded", file=file, most=MOST_IN_THE_WINDOW)
                )
            console.out(
                user_language()("cli-check-level", file=file, rules=level.rules, fighters=count)
            )
    except BadInput as error:
        report(error.faults)
        return BAD_INPUT
    return 0


def _of_the_table(kind: str, path: Path) -> str:
    from game.table.house_rules import read_house_rules
    from game.table.party import GROUPS, Party, in_file

    say, file = user_language(), str(path)
    if kind == "house-rules":
        return say("cli-check-house-rules", file=file, count=len(read_house_rules(path)))
    party = Party.read(path)
    for warning in in_file(party.warnings(), file):
        console.err(say("cli-warning", text=explain(warning, say)))
    return say("cli-check-party", file=file, **{each: len(party.data[each]) for each in GROUPS})
