"""What the window points out on the field: whose turn it is, what may be chosen, what may come."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from math import sin

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.art.face import INK
from game.ui.art.palette import PALETTE
from game.ui.stage.pictures import caption, prop
from game.ui.stage.puppet import Puppet
from game.ui.stage.shapes import arc, stamp


@dataclass
class Highlights:
    # Whose turn or decision it is.
    active: str | None = None
    pointed: str | None = None
    choosable: frozenset[str] = frozenset()
    # The attacker, the target and a label such as "69%".
    aim: tuple[str, str, str] | None = None
    # A fighter, its loss of Endurance or Breath, and its loss of Life. Negative is a gain.
    preview: tuple[str, int, int] | None = None
    # Each foe with its likely target.
    guesses: tuple[tuple[str, str], ...] = ()
    # The stance or the shift, such as "+1", that each would take if the choice were confirmed.
    planned: Mapping[str, str] = field(default_factory=dict)


def draw_ring(canvas: Surface, puppet: Puppet) -> None:
    box = Rect(0, 0, 2 * puppet.girth + 18, 11).move_to(center=puppet.ground)
    pygame.draw.ellipse(canvas, INK, box.move(0, 1), 2)
    pygame.draw.ellipse(canvas, PALETTE["gold"], box, 1)


def overhead(puppet: Puppet) -> Vector2:
    return Vector2(puppet.ground) - (0, puppet.crown + puppet.lift + 8)


def draw_marker(canvas: Surface, place: Vector2, clock: float) -> None:
    stamp(canvas, prop("marker"), place + Vector2(0, round(1.6 * sin(clock * 5)) - 1))


def _span(source: Puppet, target: Puppet, rise: float) -> tuple[Vector2, Vector2, float]:
    way = 1 if target.home.x >= source.home.x else -1
    start = source.home + Vector2(way * (source.girth + 3), -source.crown * 0.85)
    end = target.home + Vector2(-way * (target.girth + 1), -target.crown * 0.9)
    return start, end, max(4, min(8 + abs(end.x - start.x) * rise, (start.y + end.y) / 2 - 20))


def draw_aim(canvas: Surface, source: Puppet, target: Puppet, label: str) -> None:
    if source is target:
        stamp(canvas, caption(label, "gold-light"), overhead(source) - Vector2(0, 14))
        return
    start, end, height = _span(source, target, 0.12)
    line = [arc(start, end, height, step / 20) for step in range(21)]
    way = (line[-1] - line[-2] or Vector2(1, 0)).normalize()
    head = [end + way * 3, end + way.rotate(145) * 8, end + way.rotate(-145) * 8]
    pygame.draw.lines(canvas, INK, False, line, 4)
    pygame.draw.polygon(canvas, INK, head, 3)
    pygame.draw.lines(canvas, PALETTE["gold"], False, line, 2)
    pygame.draw.polygon(canvas, PALETTE["gold"], head)
    if label:
        text = caption(label, "gold-light")
        plate = Rect(0, 0, text.width + 6, 13).move_to(center=line[10]).clamp(canvas.get_rect())
        pygame.draw.rect(canvas, INK, plate, border_radius=3)
        pygame.draw.rect(canvas, PALETTE["gold"], plate, 1, border_radius=3)
        canvas.blit(text, plate.move(3, -1))


def draw_guess(canvas: Surface, source: Puppet, target: Puppet) -> None:
    """Drawn from the two resting places, so that the arc is made once and not at every step."""
    start, end, height = _span(source, target, 0.1)
    picture, corner = _dotted(*(round(each) for each in (*(end - start), height)))
    canvas.blit(picture, start + corner)
    stamp(canvas, caption("?", "pink"), arc(start, end, height, 18 / max(36, abs(end.x - start.x))))


@lru_cache(maxsize=24)
def _dotted(across: int, down: int, height: int) -> tuple[Surface, Vector2]:
    """An arc with its arrowhead, and the step from its start to the picture's corner."""
    margin = 6
    corner = Vector2(min(0, across) - margin, min(0, down) - height - margin)
    picture = Surface((abs(across) + 2 * margin, abs(down) + height + 2 * margin), depth=32)
    start, end = -corner, Vector2(across, down) - corner
    count = max(4, int((start.distance_to(end) + height) / 5))
    for step in range(count):
        dot = arc(start, end, height, step / count)
        picture.fill(INK, (dot, (2, 2)))
        picture.fill(PALETTE["pink"], (dot, (2, 1)))
    way = (end - arc(start, end, height, 0.95) or Vector2(1, 0)).normalize()
    head = [end + way * 2, end + way.rotate(135) * 4, end + way.rotate(-135) * 4]
    pygame.draw.polygon(picture, INK, head, 3)
    pygame.draw.polygon(picture, PALETTE["pink"], head)
    picture.set_colorkey((0, 0, 0), pygame.RLEACCEL)
    return picture, corner
