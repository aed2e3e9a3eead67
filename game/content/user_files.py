"""The levels and the tactics in the user's own folder, and the names that they go by."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from game.content.parsing.spelling import unaccented
from game.storage.folders import home

Shelf = Literal["levels", "tactics", "lessons"]


def own_folder(shelf: Shelf) -> Path:
    return home() / shelf


def own_files(shelf: Shelf, taken: Iterable[str] = ()) -> dict[str, Path]:
    """By name. One whose name is taken, or would be read as a path, goes by its whole path."""
    try:
        found = sorted(own_folder(shelf).iterdir(), key=lambda path: unaccented(path.name))
    except OSError:
        return {}
    # Editors and macOS leave hidden companions beside a file.
    paths = [path for path in found if path.suffix.lower() == ".toml" and path.name[0] != "."]
    uses = Counter(map(bare_name, [*taken, *(path.stem for path in paths)]))

    def name(path: Path) -> str:
        clear = uses[bare_name(path.stem)] == 1 and not {".", ":"} & set(path.stem)
        return path.stem if clear else str(path)

    return {name(path): path for path in paths}


def bare_name(name: str) -> str:
    """Two files alike in this might be one on another system, or to a loosely typed name."""
    return "".join(filter(str.isalnum, unaccented(name)))
