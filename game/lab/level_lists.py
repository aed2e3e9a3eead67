"""The lab's LEVEL: one level, several with commas between them, or `all`."""

import os
from collections.abc import Sequence
from pathlib import Path

from game.content.levels import level_names, level_path, own_levels
from game.content.parsing.spelling import find_name, fold, shown, unknown
from game.messages import BadInput, Fault, message

ALL = "all"


def listed_levels(text: str) -> list[str]:
    """The names that a LEVEL stands for. A level of the user's may itself be `all` or `a,b`."""
    return checked_levels([text] if _is_a_level(text) else text.split(","))


def checked_levels(names: Sequence[str]) -> list[str]:
    """With `all` spelt out, or BadInput with every name that is unknown or repeated."""
    found: dict[Path, str] = {}
    faults = []
    for written in filter(str.strip, names):
        written = written if _is_a_level(written) else written.strip()
        every = fold(written) == ALL and not _is_a_level(written)
        for name in level_names() if every else [written]:
            try:
                path = Path(os.path.realpath(level_path(name)))
            except (BadInput, ValueError):
                faults.append(Fault(unknown("level", name, [ALL, *level_names(), *own_levels()])))
                continue
            if path in found:
                faults.append(Fault(message("lab-level-twice", name=shown(name))))
            found[path] = name
    if faults or not found:
        raise BadInput(*faults or [Fault(message("lab-no-level"))])
    return list(found.values())


def _is_a_level(name: str) -> bool:
    return os.path.isfile(name) or find_name(name, own_levels()) is not None  # noqa: PTH113
