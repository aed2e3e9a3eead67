"""The walkable ground, in perspective. Colours are palette characters."""

import math
from collections.abc import Sequence
from random import Random

import pygame

from game.ui.art.places.painting import Light, Painting
from game.ui.art.places.place_builder import GROUND

VANISHING = 190  # How far above the ground's far edge its lines meet.


def receding(x: float, y: float) -> tuple[float, float]:
    """Where the line on the ground that starts at (x, 0) crosses row y."""
    return x * (1 + y / VANISHING), y


def paving(painting: Painting, chance: Random, width: int, stones: Sequence[str]) -> None:
    """Flagstones that grow as they come nearer. Each of `stones` is body, edge and joint."""
    top = 0
    while top < GROUND:
        bottom = top + round(width / 6 * (1 + top / 60))
        x = painting.area.left - chance.randrange(width)
        while x < painting.area.right:
            end = x + int(width * chance.uniform(0.6, 1.4))
            ramp = chance.choice(stones)
            _flagstone(painting, chance, pygame.Rect(x, top, end - x, bottom - top), ramp)
            x = end
        top = bottom


def _flagstone(painting: Painting, chance: Random, box: pygame.Rect, ramp: str) -> None:
    body, edge, joint = list(ramp)
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    painting.polygon(joint, *(receding(*corner) for corner in corners))
    worn = [(left + 2, top + 1), (right - 3, top + 1), (right - 1, top + 2)]
    worn += [(right - 1, bottom - 2), (right - chance.randint(2, 5), bottom - 1)]
    worn += [(left + chance.randint(2, 5), bottom - 1), (left + 1, bottom - 3), (left + 1, top + 2)]
    painting.polygon(body, *(receding(*corner) for corner in worn))
    painting.line(edge, receding(*worn[0]), receding(chance.uniform(left + 2, right - 3), top + 1))
    x, y = receding(chance.uniform(left + 2, right - 6), bottom - 1)
    if chance.random() < 0.14:
        painting.line(joint, (x, y), (x + 3, y - 2), (x + 1, y - 3), (x + 6, y - 5))
    else:
        painting.rect(joint, x, y - chance.randrange(box.height - 2), chance.randint(0, 3), 1)


def streaks(painting: Painting, chance: Random, light: str, count: int, length: int) -> None:
    """`count` flat patches on each thousand pixels of ground, larger as they come nearer."""
    area = painting.area
    for _ in range(count * area.width // 1000):
        x, y = chance.randint(area.left, area.right), chance.randint(2, GROUND)
        half = length * chance.uniform(0.3, 1) * (0.6 + y / GROUND)
        painting.pool(light, (x, y), (half, max(1, half / 7)), 0.1)


def ground_light(painting: Painting, chance: Random, swap: str, light: Light) -> None:
    """Light that breaks up at its edge into the humps and hollows of rough ground."""
    x, y, wide, tall = light
    earth = Painting((painting.area.left, 0, painting.area.width, GROUND))
    earth.paste(painting)
    earth.pool(swap, (x, y), (wide * 0.95, tall * 0.95), 0.15)
    for _ in range(int(wide * 0.7)):
        angle, reach = chance.uniform(0, math.tau), chance.gauss(0.93, 0.08)
        centre = (x + wide * reach * math.cos(angle), int(y + tall * reach * math.sin(angle)))
        half = chance.uniform(4, 9 + wide / 14) * max(0.3, 1 - 2.5 * abs(reach - 0.9))
        earth.pool(swap if reach > 0.86 else swap[::-1], centre, (half, 1 + half / 16), 0.1)
    painting.paste(earth)
