"""Where things are on the campaign's map, as valley.toml has them."""

import tomllib
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from pygame import Vector2

from game.storage.folders import bundled

Path = list[Vector2]


@cache
def plan() -> dict[str, Any]:
    return tomllib.loads(bundled("assets", "art", "places", "valley.toml").read_text("utf-8"))


@cache
def river() -> Path:
    return _smooth(plan()["river"])


@cache
def legs() -> dict[str, Path]:
    """The road to each battle from the one before, a pixel at a time."""
    found: dict[str, Path] = {}
    start: list[Sequence[int]] = []
    for name, points in plan()["road"].items():
        found[name], start = _smooth([*start, *points]), [points[-1]]
    return found


def _smooth(points: Sequence[Sequence[int]]) -> Path:
    """Cuts the corners off a line, then walks along it."""
    line = [Vector2(point) for point in points]
    for _ in range(3):
        cuts = [a.lerp(b, share) for a, b in pairwise(line) for share in (0.25, 0.75)]
        line = [line[0], *cuts, line[-1]]
    path = [line[0]]
    for point in line:
        while path[-1].distance_to(point) >= 1:
            path.append(path[-1].move_towards(point, 1))
    return [*path, line[-1]]
