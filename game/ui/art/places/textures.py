"""Sky, hills, wood and stone. Colours are palette characters, dark to light."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

import pygame
from pygame.typing import RectLike

from game.ui.art.places.painting import Light, Painting, Point


def polar(centre: Point, radius: float, angle: float) -> tuple[float, float]:
    return centre[0] + radius * math.cos(angle), centre[1] - radius * math.sin(angle)


def sky(painting: Painting, colours: str, rows: Sequence[int], blend: int = 10) -> None:
    """Bands from the top down, which meet at `rows` in long wisps."""
    area, chance = painting.area, Random(colours)
    painting.band(colours[0], area.top, area.height)
    for (above, below), row in zip(pairwise(colours), rows, strict=True):
        painting.fade(above + below, row + blend // 2, row - blend // 2, to=0)
        for x in range(area.left, area.right, 34):
            offset = chance.uniform(-0.6, 0.6) * blend
            radii = (chance.uniform(1.5, 4) * blend, chance.uniform(1, 1 + blend / 8))
            swap = above + below if offset < blend / 4 * chance.choice((-1, 1)) else below + above
            painting.pool(swap, (x, row + int(offset)), radii, 0.3)


def ridge(painting: Painting, colour: str, y: int, height: float, length: float) -> None:
    """Hills along row y, about `length` from crest to crest."""
    area = painting.area
    crest = []
    for x in range(area.left - area.left % 4, area.right + 4, 4):
        turn = x / length * math.tau + y
        wave = math.sin(turn) + 0.5 * math.sin(turn * 2.3 + 1) + 0.2 * math.sin(turn * 5.1)
        crest.append((x, y - height * wave / 1.7))
    painting.polygon(colour, *crest, (area.right + 4, 0), (area.left - 4, 0))


def timber(painting: Painting, chance: Random, box: RectLike, ramp: str) -> None:
    """A beam or a board with its grain along its length. The ramp is gap, shade, body, edge."""
    gap, shade, body, edge = list(ramp)
    x, y, width, height = pygame.Rect(box)
    painting.rect(gap, x, y, width, height)
    painting.rect(edge, x, y, width - 1, height - 1)
    painting.rect(shade, x + 1, y + 1, width - 2, height - 2)
    upright = height > width
    painting.rect(body, x + 1, y + 1, width - (5 if upright else 2), height - (2 if upright else 5))
    for _ in range(width * height // 130):
        length = chance.randint(4, 22)
        across, down = (1, length) if upright else (length, 1)
        left = x + 2 + chance.random() * (width - across - 4)
        painting.rect(
            shade, int(left), int(y + 2 + chance.random() * (height - down - 4)), across, down
        )


def _lit(chance: Random, stones: Sequence[str], lights: Sequence[Light], at: Point) -> str:
    """One of `stones`, which run from light to dark. With no lights, any of them."""
    if not lights:
        return chance.choice(stones)
    distance = min(
        math.hypot((at[0] - x) / wide, (at[1] - y) / tall) for x, y, wide, tall in lights
    )
    step = int((distance + chance.uniform(-0.16, 0.16)) * (len(stones) - 1))
    return stones[max(0, min(step, len(stones) - 1))]


def masonry(
    painting: Painting,
    chance: Random,
    box: RectLike,
    block: Point,
    mortar: str,
    *stones: str,
    lights: Sequence[Light] = (),
) -> None:
    """Courses of blocks. Each of `stones` is a body colour, then that of its lit edge."""
    wall = Painting(box)
    area, (width, height) = wall.area, map(int, block)
    wall.band(mortar, area.top, area.height)
    for y in range(area.bottom - height, area.top - height, -height):
        x = area.left - chance.randrange(width)
        while x < area.right:
            length = int(width * (0.75 + chance.random() / 2))
            body, edge = list(_lit(chance, stones, lights, (x + length / 2, y)))
            wall.rect(body, x, y + 1, length - 1, height - 3)
            wall.rect(body, x + 1, y, length - 3, height - 1)
            wall.rect(edge, x + 1, y, (length - 3) * chance.random(), 1)
            if chance.random() < 0.3:
                wall.rect(mortar, x + chance.randrange(length), y + chance.randrange(height), 2, 1)
            x += length
    painting.paste(wall)


def vault(painting: Painting, colour: str, centre: Point, radius: int, foot: int) -> None:
    """The round-topped opening of an arch, down to row `foot`."""
    x, y = centre
    curve = [polar(centre, radius, step * math.pi / 32) for step in range(33)]
    painting.polygon(colour, *curve, (x - radius, max(y, foot)), (x + radius, max(y, foot)))


def arch(painting: Painting, centre: Point, radius: int, depth: int, ramp: str) -> None:
    """A ring of wedge stones. The ramp is mortar, body, edge."""
    mortar, body, edge = list(ramp)
    count = radius // 4 | 1
    for stone in range(count):
        start, end = stone * math.pi / count, (stone + 1) * math.pi / count
        outer = radius + depth + (4 if stone == count // 2 else stone % 2 * 2)
        places = ((radius, start), (outer, start), (outer, end), (radius, end))
        corners = [polar(centre, *place) for place in places]
        painting.polygon(body, *corners)
        painting.line(edge, *(polar(centre, outer - 1, angle) for angle in (start, end)))
        painting.line(mortar, *corners, corners[0])
