"""`millet check`: every fault in levels, tactics, lessons and records. It runs nobody's code."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from game.battle.finder import load_policy
from game.cli import console
from game.cli.options import Changes, RulesName, open_level, report, spoken
from game.cli.replay import verified
from game.cli.shell import BAD_INPUT, NOT_VERIFIED
from game.content.models import MOST_IN_THE_WINDOW
from game.messages import BadInput, Fault, message


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="help-files")],
    rules: RulesName = None,
    changes: Changes = None,
) -> None:
    raise typer.Exit(max(_status(file, rules, changes) for file in files))


def _status(file: str, rules: str | None, changes: Sequence[str] | None) -> int:
    from game.lessons import load_lesson
    from game.workshop.sniffing import sort_of

    path = Path(file)
    try:
        sort = sort_of(path)
        if sort == "python":
            raise BadInput(Fault(message("cli-check-python"), file))
        if sort == "record":
            return 0 if verified(file) else NOT_VERIFIED
        if sort == "lesson":
            steps = len(load_lesson(path).steps)
            console.out(spoken()("lesson-checked", file=file, steps=steps))
        elif sort == "tactic":
            load_policy(file)
            console.out(spoken()("cli-check-tactic", file=file))
        else:
            level = open_level(file, rules, changes)
            count = len(level.fighters)
            if level.too_many_to_show:
                console.err(spoken()("cli-check-crowded", file=file, most=MOST_IN_THE_WINDOW))
            console.out(spoken()("cli-check-level", file=file, rules=level.rules, fighters=count))
    except BadInput as error:
        report(error.faults)
        return BAD_INPUT
    return 0
