"""A picture painted in palette characters, so that light is a swap of one colour for another.

All places share one frame of reference: x runs from the middle of the canvas, and y down from
the far edge of the ground.
"""

import math
import tomllib
from collections.abc import Callable, Sequence
from functools import cache

import pygame
from pygame.typing import RectLike

from game.storage.folders import bundled
from game.ui.art.grids import TRANSPARENT, Grid, sheet
from game.ui.art.palette import BY_CHARACTER

Point = tuple[float, float]
Light = tuple[float, float, float, float]  # A centre, then how far it reaches across and down.
CLEAR = (255, 0, 255)
_COLOURS = [BY_CHARACTER.get(chr(code), CLEAR) for code in range(128)]
_DITHER = ((0.125, 0.625), (0.875, 0.375))

# Where a row starts and ends, given its y and a dither threshold between 0 and 1.
Extent = Callable[[int, float], tuple[float, float]]


class Painting:
    def __init__(self, area: RectLike) -> None:
        self.area = pygame.Rect(area)
        # The surface is a view of these bytes: pygame draws shapes, bytes.translate casts light.
        self._pixels = bytearray(TRANSPARENT.encode() * self.area.width * self.area.height)
        self.surface = _indexed(self._pixels, self.area.size)

    def rect(self, colour: str, x: float, y: float, width: float, height: float) -> None:
        box = pygame.Rect(x - self.area.x, y - self.area.y, width, height)
        self.surface.fill(ord(colour), box.clip(0, 0, *self.area.size))

    def band(self, colour: str, y: int, height: int) -> None:
        self.rect(colour, self.area.x, y, self.area.width, height)

    def line(self, colour: str, *points: Point, width: int = 1) -> None:
        pygame.draw.lines(self.surface, ord(colour), False, self._local(points), width)

    def polygon(self, colour: str, *points: Point) -> None:
        pygame.draw.polygon(self.surface, ord(colour), self._local(points))

    def oval(self, colour: str, centre: Point, radii: Point, width: int = 0) -> None:
        ((x, y),) = self._local([centre])
        box = (x - radii[0], y - radii[1], 2 * radii[0], 2 * radii[1])
        pygame.draw.ellipse(self.surface, ord(colour), box, width)

    def stamp(self, prop: str, x: float, y: float, flip: bool = False, light: str = "") -> None:
        """Stand a prop, named `sheet/grid`, with the middle of its foot at (x, y)."""
        picture = _prop(prop, flip, light)
        ((left, top),) = self._local([(x - picture.width // 2, y - picture.height)])
        self.surface.blit(picture, (left, top))

    def write(self, row: str, x: int, y: int) -> None:
        """One row of a grid, starting at (x, y)."""
        picture = _indexed(bytearray(row.encode()), (len(row), 1))
        self.surface.blit(picture, self._local([(x, y)])[0])

    def paste(self, other: "Painting") -> None:
        self.surface.blit(other.surface, self._local([other.area.topleft])[0])

    def relight(self, light: str, top: int, bottom: int, extent: Extent) -> None:
        """Cast lights from light.toml, or swaps such as "kn", on a shape with dithered edges."""
        table, area = _table(light), self.area
        for y in range(max(top, area.top), min(bottom, area.bottom)):
            row = (y - area.top) * area.width - area.left
            for parity, threshold in enumerate(_DITHER[y % 2]):
                start, end = extent(y, threshold)
                left, right = round(max(start, area.left)), round(min(end, area.right))
                if left < right:
                    span = slice(row + left + (left + parity) % 2, row + right, 2)
                    self._pixels[span] = self._pixels[span].translate(table)

    def wash(self, light: str, x: int, y: int, width: int, height: int) -> None:
        self.relight(light, y, y + height, lambda *_: (x, x + width))

    def fade(self, light: str, full: int, none: int, to: int | None = None) -> None:
        """Light that is whole from row `to` to row `full`, and gone by row `none`."""

        def extent(y: int, threshold: float) -> tuple[float, float]:
            return (-math.inf, math.inf) if (y - full) / (none - full) < threshold else (0, 0)

        if to is None:
            to = self.area.top if full < none else self.area.bottom
        self.relight(light, min(to, none), max(to, none), extent)

    def pool(self, light: str, centre: Point, radii: Point, soft: float = 0.2) -> None:
        """An oval of light, of which the outer `soft` part is dithered."""
        x, y = centre

        def extent(row: int, threshold: float) -> tuple[float, float]:
            reach = (1 - soft * threshold) ** 2 - ((row - y) / radii[1]) ** 2
            half = radii[0] * math.sqrt(max(reach, 0))
            return x - half, x + half

        self.relight(light, int(y - radii[1]), int(y + radii[1]) + 1, extent)

    def _local(self, points: Sequence[Point]) -> list[tuple[int, int]]:
        return [(round(x) - self.area.x, round(y) - self.area.y) for x, y in points]


def grid(prop: str) -> Grid:
    place, name = prop.split("/")
    return sheet(f"places/{place}")[name]


@cache
def _prop(prop: str, flip: bool, light: str) -> pygame.Surface:
    rows = grid(prop).rows
    width = max(map(len, rows))
    text = "".join(row.ljust(width, TRANSPARENT)[:: -1 if flip else 1] for row in rows)
    return _indexed(bytearray(text.encode().translate(_table(light))), (width, len(rows)))


def _indexed(pixels: bytearray, size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.image.frombuffer(pixels, size, "P")
    surface.set_palette(_COLOURS)
    surface.set_colorkey(ord(TRANSPARENT))
    return surface


@cache
def _table(light: str) -> bytes:
    """Words are applied in turn, so "shade shade" is twice as dark."""
    table = bytes(range(256))
    for word in light.split():
        swaps = _lights().get(word, word).encode()
        table = table.translate(bytes.maketrans(swaps[::3], swaps[1::3]))
    return table


@cache
def _lights() -> dict[str, str]:
    return tomllib.loads(bundled("assets", "art", "places", "light.toml").read_text("utf-8"))
