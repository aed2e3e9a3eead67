"""Palette-indexed text grids, the editable source of every picture.

A sheet is a text file of grids. Each starts with `== name`, then any named points such as
`hand=3,7`; its rows follow, one palette character a pixel. Lines starting with `# ` are comments.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import pygame

from game.storage.folders import bundled
from game.ui.art.palette import BY_CHARACTER

Point = tuple[int, int]
TRANSPARENT = "."


@dataclass(frozen=True, slots=True)
class Grid:
    rows: tuple[str, ...]
    points: Mapping[str, Point]

    def surface(self, swap: Mapping[str, str] | None = None) -> pygame.Surface:
        """The grid as a picture, with the characters in `swap` drawn as others."""
        width = max(map(len, self.rows))
        inks = {key: bytes((*colour, 255)) for key, colour in BY_CHARACTER.items()}
        inks[TRANSPARENT] = bytes(4)
        inks |= {old: inks[new] for old, new in (swap or {}).items()}
        text = "".join(row.ljust(width, TRANSPARENT) for row in self.rows)
        pixels = b"".join(map(inks.__getitem__, text))
        return pygame.image.frombytes(pixels, (width, len(self.rows)), "RGBA")


@cache
def sheet(name: str) -> Mapping[str, Grid]:
    """The grids of assets/art/NAME.txt, by name."""
    text = bundled("assets", "art", f"{name}.txt").read_text(encoding="utf-8")
    lines = (line.rstrip() for line in text.splitlines())
    kept = "\n".join(line for line in lines if line and not line.startswith("# "))
    return dict(_parse(block) for block in f"\n{kept}".split("\n== ")[1:])


def _parse(block: str) -> tuple[str, Grid]:
    header, *rows = block.split("\n")
    name, *points = header.split()
    return name, Grid(tuple(rows), dict(map(_point, points)))


def _point(text: str) -> tuple[str, Point]:
    name, place = text.split("=")
    x, y = place.split(",")
    return name, (int(x), int(y))
