"""Moving water, as frames that loop. Colours are palette characters."""

import math
from collections.abc import Iterator
from random import Random

import pygame
from pygame.typing import RectLike

from game.ui.art.places.painting import Painting


def ripples(box: RectLike, colours: str, count: int, run: int) -> Iterator[Painting]:
    """Twelve frames of glints that swell, slide `run` pixels and die, one colour a depth."""
    area, chance = pygame.Rect(box), Random(colours)
    glints = [
        (chance.randint(area.left, area.right), chance.randrange(area.top, area.bottom))
        for _ in range(count)
    ]
    for frame in range(12):
        water = Painting(area)
        for index, (x, y) in enumerate(glints):
            age = (frame + index) % 12 / 12
            length = (4 + index % 7 * 2) * math.sin(age * math.pi)
            water.rect(colours[index % len(colours)], x + run * age - length / 2, y, length, 1)
        yield water


def cascade(box: RectLike, ramp: str) -> Iterator[Painting]:
    """Six frames of water that falls through `box` and foams. The ramp has four colours."""
    fall = pygame.Rect(box)
    for frame in range(6):
        water, chance = Painting(fall.inflate(24, 12)), Random(ramp)
        water.rect(ramp[1], *fall)
        water.rect(ramp[0], fall.right - 3, fall.top, 3, fall.height)
        for x in range(fall.left, fall.right):
            start, length = chance.randrange(24), chance.randint(3, 11)
            colour = chance.choice(ramp[0] + ramp[2])
            for y in range(fall.top - 24 + (start + frame * 4) % 24, fall.bottom, 24):
                water.rect(colour, *fall.clip(x, y, 1, length))
        for x in range(fall.left - 5, fall.right + 6, 3):
            swell = 2.5 + 1.5 * math.sin(chance.uniform(0, math.tau) + frame * math.tau / 6)
            water.oval(ramp[2], (x, fall.bottom), (swell + 2, swell))
            water.oval(ramp[3], (x - 1, fall.bottom - 1), (swell, swell - 1))
        yield water
