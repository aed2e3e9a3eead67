"""What the window points out on the field: whose turn it is, what may be chosen, what may come."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import sin

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.art.face import INK
from game.ui.art.palette import PALETTE
from game.ui.stage.pictures import caption, prop
from game.ui.stage.placement import hidden
from game.ui.stage.puppet import Puppet
from game.ui.stage.shapes import arc, stamp

# Of an arrow's 20 steps, the middle first.
_LABEL_STEPS = sorted(range(3, 18), key=lambda step: abs(step - 10))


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


def _span(source: Puppet, target: Puppet) -> tuple[Vector2, Vector2, float]:
    way = 1 if target.home.x >= source.home.x else -1
    start = source.home + Vector2(way * (source.girth + 3), -source.crown * 0.85)
    end = target.home + Vector2(-way * (target.girth + 1), -target.crown * 0.9)
    return start, end, max(4, min(8 + abs(end.x - start.x) * 0.12, (start.y + end.y) / 2 - 20))


def _arrow(canvas: Surface, source: Puppet, target: Puppet, colour: str) -> list[Vector2]:
    """Gives the points along it."""
    start, end, height = _span(source, target)
    line = [arc(start, end, height, step / 20) for step in range(21)]
    way = (line[-1] - line[-2] or Vector2(1, 0)).normalize()
    head = [end + way * 3, end + way.rotate(145) * 8, end + way.rotate(-145) * 8]
    pygame.draw.lines(canvas, INK, False, line, 4)
    pygame.draw.polygon(canvas, INK, head, 3)
    pygame.draw.lines(canvas, PALETTE[colour], False, line, 2)
    pygame.draw.polygon(canvas, PALETTE[colour], head)
    return line


def draw_aim(
    canvas: Surface, source: Puppet, target: Puppet, label: str, taken: Sequence[Rect]
) -> None:
    """The label slides along the arrow to where it hides least of what is `taken`."""
    if source is target:
        stamp(canvas, caption(label, "gold-light"), overhead(source) - Vector2(0, 14))
        return
    line = _arrow(canvas, source, target, "gold")
    if label:
        text = caption(label, "gold-light")
        size, area = Rect(0, 0, text.width + 6, 13), canvas.get_rect()
        plates = (size.move_to(center=line[step]).clamp(area) for step in _LABEL_STEPS)
        plate = min(plates, key=lambda each: hidden([each], taken))
        pygame.draw.rect(canvas, INK, plate, border_radius=3)
        pygame.draw.rect(canvas, PALETTE["gold"], plate, 1, border_radius=3)
        canvas.blit(text, plate.move(3, -1))


def draw_blow(canvas: Surface, source: Puppet, target: Puppet) -> None:
    """An announced blow, shown while one of its two fighters is pointed at."""
    _arrow(canvas, source, target, "pink")
