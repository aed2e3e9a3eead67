"""The sources under assets/art/figures: grids as pieces, and the tables that arrange them."""

import tomllib
from functools import cache, lru_cache
from typing import Any

from game.storage.folders import bundled
from game.ui.art.figures.pieces import Piece
from game.ui.art.grids import Grid, sheet

LARGE = 1.5
Swap = tuple[tuple[str, str], ...]


@cache
def table(name: str) -> dict[str, Any]:
    path = bundled("assets", "art", "figures", f"{name}.toml")
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def grids() -> dict[str, Grid]:
    paths = sorted(bundled("assets", "art", "figures").glob("*.txt"))
    return {name: grid for path in paths for name, grid in sheet(f"figures/{path.stem}").items()}


@lru_cache(maxsize=2048)
def part(name: str, large: bool = False, swap: Swap = ()) -> Piece:
    """A grid with its `at` point on the origin.

    A large one is NAME@large. Either is scaled if it is missing.
    """
    if large and f"{name}@large" in grids():
        return part(f"{name}@large", False, swap)
    if name not in grids():
        return part(f"{name}@large", False, swap).enlarged(1 / LARGE)
    if large:
        return part(name, False, swap).enlarged(LARGE)
    grid = grids()[name]
    left, top = grid.points["at"]
    points = {key: (x - left, y - top) for key, (x, y) in grid.points.items() if key != "at"}
    return Piece(grid.surface(dict(swap)), (-left, -top), points)
