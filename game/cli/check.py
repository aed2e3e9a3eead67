"""`millet check`: every fault in some levels, tactics and records. It runs nobody's code."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from game.battle.finder import load_policy
from game.cli import console
from game.cli.options import Changes, RulesName, open_level, report, spoken
from game.cli.replay import verified
from game.cli.shell import BAD_INPUT, NOT_VERIFIED
from game.content.reading import read_toml
from game.messages import BadInput, Fault, message


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="help-files")],
    rules: RulesName = None,
    changes: Changes = None,
) -> None:
    raise typer.Exit(max(_status(file, rules, changes) for file in files))


def _status(file: str, rules: str | None, changes: Sequence[str] | None) -> int:
    path = Path(file)
    try:
        if path.suffix.lower().partition(":")[0] == ".py":
            raise BadInput(Fault(message("cli-check-python"), file))
        if _is_record(path):
            return 0 if verified(file) else NOT_VERIFIED
        if _is_tactic(path):
            load_policy(file)
            console.out(spoken()("cli-check-tactic", file=file))
        else:
            level = open_level(file, rules, changes)
            count = len(level.fighters)
            console.out(spoken()("cli-check-level", file=file, rules=level.rules, fighters=count))
    except BadInput as error:
        report(error.faults)
        return BAD_INPUT
    return 0


def _is_record(path: Path) -> bool:
    """`run --record` takes any name, and no TOML file begins with a brace."""
    if path.suffix.lower() in (".json", ".toml"):
        return path.suffix.lower() == ".json"
    try:
        with path.open("rb") as stream:
            return stream.read(1) == b"{"
    except (OSError, ValueError):
        return False


def _is_tactic(path: Path) -> bool:
    """A level's `rules` is a name, and a tactic's a list."""
    if path.suffix.lower() != ".toml" or not os.path.isfile(path):  # noqa: PTH113
        return False
    data = read_toml(path)
    listed = any(isinstance(data.get(key), list) for key in ("rules", "rule"))
    return "sides" not in data and (listed or "fallback" in data)
