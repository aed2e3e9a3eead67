"""The strokes that effects are made of. Each call gives a `Paint`."""

from math import cos, pi, sin, tau
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.art.palette import PALETTE
from game.ui.stage.pictures import prop
from game.ui.stage.visual_effects import Paint

WHITE = PALETTE["white"]


def ease_out(part: float) -> float:
    return 1 - (1 - min(part, 1.0)) ** 3


def crescent(centre: Vector2, radii: Vector2, start: int, end: int, colour: str) -> Paint:
    """The sweep of an edge, in degrees clockwise from straight ahead. A negative radius mirrors."""

    def paint(canvas: Surface, part: float) -> None:
        tail, head = part**2, ease_out(0.35 + part * 3)
        for ink, depth in ((PALETTE[colour], 0.42), (WHITE, 0.2)):
            outer, inner = [], []
            for step in range(11):
                angle = start + (end - start) * (tail + (head - tail) * step / 10)
                ray = Vector2(1, 0).rotate(angle).elementwise() * radii
                outer.append(centre + ray)
                inner.append(centre + ray * (1 - depth * (1 - part) * sin(pi * (step / 10) ** 1.6)))
            pygame.draw.polygon(canvas, ink, outer + inner[::-1])

    return paint


def streak(start: Vector2, end: Vector2, width: float, colour: str) -> Paint:
    """A straight cut that thins from its tail."""
    across = (end - start).normalize().rotate(90)

    def paint(canvas: Surface, part: float) -> None:
        tail = start.lerp(end, part**2)
        belly = tail.lerp(end, 0.65)
        for ink, share in ((PALETTE[colour], 1.0), (WHITE, 0.4)):
            half = across * width * share * (1 - part)
            pygame.draw.polygon(canvas, ink, [tail, belly + half, end, belly - half])

    return paint


def burst(centre: Vector2, radius: float, colour: str, points: int = 6) -> Paint:
    """A star that breaks up into rays."""
    rays = [Vector2(1, 0).rotate(15 + step * 180 / points) for step in range(2 * points)]

    def paint(canvas: Surface, part: float) -> None:
        if part > 0.45:
            for ray in rays[::2]:
                near, far = ray * radius * (0.4 + part), ray * radius * (1 + part * 0.4)
                pygame.draw.line(canvas, PALETTE[colour], centre + near, centre + far)
            return
        for ink, size in ((PALETTE[colour], radius), (WHITE, radius * 0.6)):
            reach = (1, 0.36, 0.72, 0.36)
            tips = [centre + ray * size * reach[step % 4] for step, ray in enumerate(rays)]
            pygame.draw.polygon(canvas, ink, tips)

    return paint


def ring(centre: Vector2, first: float, last: float, colour: str, squash: float = 1) -> Paint:
    def paint(canvas: Surface, part: float) -> None:
        radius = first + (last - first) * ease_out(part)
        box = Rect(0, 0, 2 * radius, 2 * radius * squash).move_to(center=centre)
        pygame.draw.ellipse(canvas, PALETTE[colour], box, 2 if part < 0.5 else 1)

    return paint


def cracks(chance: Random, centre: Vector2, radius: float) -> Paint:
    lines = [
        [
            centre + Vector2(cos(angle) * far, sin(angle) * far * 0.3 + chance.uniform(-2, 2))
            for far in (0, radius * 0.35, radius * 0.7, radius)
        ]
        for angle in (tau * (step + chance.random() / 2) / 7 for step in range(7))
    ]

    def paint(canvas: Surface, part: float) -> None:
        for line in lines:
            pygame.draw.lines(canvas, PALETTE["orange" if part < 0.25 else "ink"], False, line)

    return paint


def orbit(centre: Vector2, name: str, radius: float) -> Paint:
    def paint(canvas: Surface, part: float) -> None:
        for step in range(3):
            angle = tau * (part * 2 + step / 3)
            stamp(canvas, prop(name), centre + Vector2(cos(angle), sin(angle) * 0.3) * radius)

    return paint


def rising(chance: Random, origin: Vector2, name: str, count: int, height: float) -> Paint:
    """Props that float up one after another, or drip if `height` is negative."""
    starts = [(chance.uniform(-12, 12), step / count / 2) for step in range(count)]

    def paint(canvas: Surface, part: float) -> None:
        for x, start in starts:
            if 0 <= (age := 2 * (part - start)) < 1:
                stamp(canvas, prop(name), origin + Vector2(x, -height * age))

    return paint


def arc(start: Vector2, end: Vector2, height: float, part: float) -> Vector2:
    return start + (end - start) * part - Vector2(0, 4 * height * part * (1 - part))


def tossed(picture: Surface, start: Vector2, end: Vector2, height: float, turns: int) -> Paint:
    def paint(canvas: Surface, part: float) -> None:
        spun = pygame.transform.rotate(picture, int(part * turns * 8) * 45)
        stamp(canvas, spun, arc(start, end, height, part))

    return paint


def stamp(canvas: Surface, picture: Surface, centre: Vector2) -> None:
    canvas.blit(picture, (centre.x - picture.width // 2, centre.y - picture.height // 2))


def brackets(canvas: Surface, box: Rect, colour: str) -> None:
    """The four corners of a box, as of a sight."""
    for ink, grow in ((PALETTE["ink"], 2), (PALETTE[colour], 0)):
        for x, dx in ((box.left, 0), (box.right, -3)):
            for y, dy in ((box.top, 0), (box.bottom, -3)):
                canvas.fill(ink, Rect(x + dx, y, 4, 1).inflate(grow, grow))
                canvas.fill(ink, Rect(x, y + dy, 1, 4).inflate(grow, grow))


def closing(centre: Vector2, first: float, last: float, colour: str) -> Paint:
    def paint(canvas: Surface, part: float) -> None:
        size = first + (last - first) * ease_out(part * 2)
        brackets(canvas, Rect(0, 0, size, size).move_to(center=centre), colour)

    return paint
