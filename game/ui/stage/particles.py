"""Grains, sparks and dust. Each follows a formula, so any speed of play gives the same paths."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random

import pygame
from pygame import Surface, Vector2

from game.ui.art.palette import PALETTE
from game.ui.stage.shapes import ease_out
from game.ui.stage.visual_effects import Paint


def grains(
    chance: Random,
    origin: Vector2,
    throw: Vector2,
    scatter: float,
    count: int,
    colours: Sequence[str],
    floor: float,
    weight: float = 120,
) -> Paint:
    """A round shower. `throw` is how far its middle would go without its weight."""
    ways = (
        throw + Vector2(scatter * chance.random() ** 0.6, 0).rotate(chance.uniform(0, 360))
        for _ in range(count)
    )
    return _specks(chance, origin, ways, colours, floor, weight)


def spray(
    chance: Random,
    origin: Vector2,
    throw: Vector2,
    degrees: float,
    count: int,
    colours: Sequence[str],
    floor: float,
) -> Paint:
    """A fan, as from an opening hand."""
    ways = (
        throw.rotate(chance.triangular(-degrees, degrees) * 1.4) * chance.uniform(0.4, 1.4)
        for _ in range(count)
    )
    return _specks(chance, origin, ways, colours, floor, 170)


def _specks(
    chance: Random,
    origin: Vector2,
    ways: Iterable[Vector2],
    colours: Sequence[str],
    floor: float,
    weight: float,
) -> Paint:
    """They fly, land, lie a moment and go, one by one."""
    specks = [
        (
            way.x,
            way.y,
            floor + chance.uniform(-5, 5),
            chance.uniform(0.6, 1),
            _speck(chance, colours),
        )
        for way in ways
    ]
    x, y = origin

    def paint(canvas: Surface, part: float) -> None:
        flown, fallen = 1 - (1 - part) ** 5, y + weight * part * part
        canvas.fblits(
            [
                (speck, (x + dx * flown, min(fallen + dy * flown, ground)))
                for dx, dy, ground, life, speck in specks
                if part < life
            ]
        )

    return paint


def _speck(chance: Random, colours: Sequence[str]) -> Surface:
    return _chip(chance.choice(colours), chance.choice(((1, 1), (2, 1), (2, 2))))


@cache
def _chip(colour: str, size: tuple[int, int]) -> Surface:
    chip = Surface(size, depth=32)
    chip.fill(PALETTE[colour])
    return chip


def puffs(
    chance: Random, origin: Vector2, drift: Vector2, count: int, size: float, colours: Sequence[str]
) -> Paint:
    """Dust or smoke. `colours` are its shade and its light."""
    clouds = [
        (
            Vector2(drift.x * (2 * (step + 0.5) / count - 1), drift.y * chance.uniform(0.2, 1)),
            size * chance.uniform(0.6, 1),
        )
        for step in range(count)
    ]

    def paint(canvas: Surface, part: float) -> None:
        swell = min(0.5 + part * 3, 1.25 * (1 - part))
        for inset, colour in enumerate(colours):
            for way, radius in clouds:
                centre = origin + way * ease_out(part) - Vector2(inset)
                pygame.draw.circle(canvas, PALETTE[colour], centre, radius * swell - inset)

    return paint


def dust(chance: Random, feet: Vector2, width: float) -> Paint:
    return puffs(chance, feet, Vector2(width, -7), int(width / 4) + 2, 4.5, ("fur", "fur-light"))
