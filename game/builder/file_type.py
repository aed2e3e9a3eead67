"""Finds what type of file a path is, without running any of it."""

import os
from pathlib import Path
from typing import Literal

from game.content.parsing.reading import read_toml
from game.content.parsing.spelling import fold
from game.lessons.loading import is_lesson

FileType = Literal["python", "record", "tactic", "lesson", "level", "party", "house-rules"]


def file_type(path: Path) -> FileType:
    """An unrecognised file counts as a level, whose loader then says what is wrong with it."""
    suffix = path.suffix.lower()
    if suffix.partition(":")[0] == ".py":
        return "python"
    if suffix == ".json" or (suffix != ".toml" and _opens_with_brace(path)):
        return "record"
    if not os.path.isfile(path):  # noqa: PTH113
        return "level"
    data = {fold(key): value for key, value in read_toml(path).items()}
    if is_lesson(data):
        return "lesson"
    if "sides" not in data and data.keys() & {"heroes", "creatures", "house-rules"}:
        return "house-rules" if "house-rules" in data else "party"
    if "sides" not in data and path.stem in ("party", "house-rules"):
        return "party" if path.stem == "party" else "house-rules"
    # A level's `rules` is a name, and a tactic's a list.
    listed = any(isinstance(data.get(key), list | dict) for key in ("rules", "rule"))
    tactic = suffix == ".toml" and "sides" not in data and (listed or "fallback" in data)
    return "tactic" if tactic else "level"


def _opens_with_brace(path: Path) -> bool:
    """Recognises a record by its content, since `run --record` accepts any file name."""
    try:
        with path.open("rb") as stream:
            return stream.read(1) == b"{"
    except (OSError, ValueError):
        return False
