"""The parts of a page that can be pointed at, and how the mouse and the keyboard reach them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.ui.kit.keyboard import Keystroke

Action = Callable[[], object]
# In a control's name, what follows this names a part of it: pointing at a part lights the whole.
PART = "\t"
ASIDE = "  "


class Tip(NamedTuple):
    """A line of the text that starts with ASIDE explains the line before it."""

    title: str
    text: str = ""
    # The ids of the rules behind it. With any, it can be opened as a "Why?".
    rules: tuple[str, ...] = ()


@dataclass(slots=True)
class Control:
    """With no `action` it only explains itself. `name` is the same from one page to the next."""

    name: str
    rect: pygame.Rect
    action: Action | None = None
    # Most tips are never read, so they are written when asked for.
    tip: Callable[[], Tip] | None = None
    # A longer account than the tip, for the "Why?" key.
    why: Callable[[], Tip] | None = None
    # The scancodes that press it. Scancodes, so that the digits work on AZERTY too.
    keys: tuple[int, ...] = ()
    # Left and right, or the wheel, change its value by -1 or +1 instead of moving on.
    nudge: Callable[[int], object] | None = None
    # Whether a held arrow goes on changing its value.
    repeats: bool = True
    # A press or a drag gives it the pointer's place along its width, from 0 to 1.
    slide: Callable[[float], object] | None = None
    # Takes the keyboard while it has the focus: given a character, or "\b" to rub one out.
    type: Callable[[str], object] | None = None
    # Offered each key first, to move the caret. Returns whether it took it.
    steer: Callable[[Keystroke], bool] | None = None
    # What Enter does in such a field.
    submit: Action | None = None
    # False for a second way to click what the keyboard reaches elsewhere.
    focusable: bool = True


def under(controls: Sequence[Control], point: tuple[int, int]) -> Control | None:
    return next((each for each in reversed(controls) if each.rect.collidepoint(point)), None)


def following(controls: Sequence[Control], current: Control | None, step: int) -> Control | None:
    """Tab order. It passes over what only explains itself, which the arrows still reach."""
    stops = [
        each
        for each in controls
        if each is current or (each.focusable and (each.action or each.nudge or each.type))
    ]
    if not stops:
        return None
    return stops[(stops.index(current) + step) % len(stops)] if current else stops[0]


def toward(controls: Sequence[Control], current: Control, way: tuple[int, int]) -> Control | None:
    """The nearest control in a direction, favouring those in line with the current one."""
    here = current.rect

    def distance(there: pygame.Rect) -> float:
        across = max(there.left - here.right, here.left - there.right, 0)
        down = max(there.top - here.bottom, here.top - there.bottom, 0)
        along, aside = (across, down) if way[0] else (down, across)
        drift = abs(there.centerx - here.centerx) + abs(there.centery - here.centery)
        in_line = _overlap(here, there, horizontal=bool(way[0]))
        return along + 3 * aside + drift / 50 + (0 if in_line else 6 * here.h)

    ahead = [each for each in controls if each.focusable and _beyond(here, each.rect, way)]
    return min(ahead, key=lambda each: distance(each.rect), default=None)


def _overlap(here: pygame.Rect, there: pygame.Rect, horizontal: bool) -> bool:
    if horizontal:
        return there.top < here.bottom and here.top < there.bottom
    return there.left < here.right and here.left < there.right


def _beyond(here: pygame.Rect, there: pygame.Rect, way: tuple[int, int]) -> bool:
    match way:
        case (1, 0):
            return there.centerx > here.centerx and there.left > here.left
        case (-1, 0):
            return there.centerx < here.centerx and there.right < here.right
        case (0, 1):
            return there.centery > here.centery and there.top > here.top
    return there.centery < here.centery and there.bottom < here.bottom
