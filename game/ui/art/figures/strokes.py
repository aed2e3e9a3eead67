"""What the rig draws itself because it bends: limbs, tails, shafts and strings."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise

import pygame
from pygame import Vector2

from game.ui.art.figures.pieces import Piece, blank, minus, plus, whole
from game.ui.art.grids import Point
from game.ui.art.palette import BY_CHARACTER


def joint(root: Point, end: Point, length: float, side: int) -> Point:
    """Where a limb of two equal bones bends: 1 is clockwise of its line, -1 anticlockwise."""
    span = Vector2(end) - root
    slack = math.sqrt(max(0, length**2 - span.length_squared())) / 2
    across = span.normalize().rotate(90 * side) if span else Vector2(side, 0)
    return whole(root + span / 2 + across * slack)


def line(start: Point, end: Point, ink: str) -> Piece:
    return _painted(dict.fromkeys(_path(start, end), ink))


def bone(start: Point, end: Point, widths: tuple[int, ...], ramp: str) -> Piece:
    """A tapering limb in the three tones of `ramp`, lit from the upper left."""
    return _bone(minus(end, start), widths, ramp).moved(start)


@lru_cache(maxsize=2048)
def _bone(end: Point, widths: tuple[int, ...], ramp: str) -> Piece:
    path = list(_path((0, 0), end))
    taper = (widths[1] - widths[0]) / max(1, len(path) - 1)
    flesh = {
        (x + across, y + down)
        for step, (x, y) in enumerate(path)
        for across, down in _disc(round(widths[0] + taper * step))
    }
    dark, middle, light = tuple(ramp)

    def tone(x: int, y: int) -> str:
        lit = ((x - 1, y) not in flesh) + ((x, y - 1) not in flesh)
        shaded = ((x + 1, y) not in flesh) + ((x, y + 1) not in flesh)
        return light if lit > shaded else dark if shaded > lit else middle

    return _painted({pixel: tone(*pixel) for pixel in flesh})


@lru_cache(maxsize=128)
def tail(controls: tuple[Point, ...]) -> Piece:
    """A ringed pink tail along a Bézier curve from the origin, thinning to one pixel."""
    stops = [_bezier([Vector2(), *map(Vector2, controls)], step / 12) for step in range(13)]
    path = list(dict.fromkeys(pixel for ends in pairwise(stops) for pixel in _path(*ends)))
    thick = path[: len(path) * 3 // 5]
    under = {plus(pixel, (0, 1)): "p" for pixel in thick}
    rings = dict.fromkeys(thick[2::3], "p")
    return _painted(under | dict.fromkeys(path, "P") | rings)


def _bezier(controls: Sequence[Vector2], along: float) -> Point:
    while len(controls) > 1:
        controls = [first.lerp(second, along) for first, second in pairwise(controls)]
    return whole(controls[0])


def _path(start: Point, end: Point) -> Iterator[Point]:
    across, down = minus(end, start)
    steps = max(abs(across), abs(down), 1)
    for step in range(steps + 1):
        yield (
            start[0] + math.floor(across * step / steps + 0.5),
            start[1] + math.floor(down * step / steps + 0.5),
        )


@cache
def _disc(width: int) -> tuple[Point, ...]:
    centre, half = (width - 1) / 2, width // 2
    return tuple(
        (x - half, y - half)
        for x in range(width)
        for y in range(width)
        if math.hypot(x - centre, y - centre) <= width / 2 - 0.1
    )


def _painted(inks: Mapping[Point, str]) -> Piece:
    xs, ys = zip(*inks, strict=True)
    area = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    surface = blank(area.size)
    for (x, y), ink in inks.items():
        surface.set_at((x - area.x, y - area.y), BY_CHARACTER[ink])
    return Piece(surface, area.topleft)
