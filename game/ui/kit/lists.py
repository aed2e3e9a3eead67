"""A list that is longer than its box."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import pygame

from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, inset, right, top
from game.ui.kit.controls import Action, Control
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, button, plate

Item = TypeVar("Item")
# The width that a scrollbar takes, with its gap.
SCROLLBAR = ICON + 8


def scrollbar(
    page: Page, name: str, box: Box, shown: range, total: int, move: Callable[[int], object]
) -> None:
    """Takes its room from the right of the box. The wheel and the page keys work too."""
    page.wheels.append((page.pixels(box), move))
    track = right(box, SCROLLBAR - 6, 6)
    leap = max(len(shown) - 1, 1)
    up = (lambda: move(-leap)) if shown.start else None
    down = (lambda: move(leap)) if shown.stop < total else None
    button(page, f"{name}:up", top(track, 26, 2), "", up, icon="up", key=pygame.K_PAGEUP)
    button(page, f"{name}:down", bottom(track, 26, 2), "", down, icon="down", key=pygame.K_PAGEDOWN)
    track = inset(track, 9, 0)
    page.fill(track, theme.RAISED)
    each = track.h / max(total, 1)
    thumb = Box(track.x, track.y + each * shown.start, track.w, max(each * len(shown), 4))
    page.fill(thumb.clamp(track), theme.EDGE)


def last_start(heights: Sequence[float], room: float) -> int:
    """How far rows of these heights can scroll: the first one of their last full page."""
    for index in range(len(heights) - 1, -1, -1):
        room -= heights[index]
        if room < 0:
            return min(index + 1, len(heights) - 1)
    return 0


def two_line_row(
    page: Page, name: str, box: Box, title: str, note: str, action: Action, chosen: bool = False
) -> None:
    plate(page, Control(name, page.pixels(box), action), "chosen" if chosen else "plain")
    room = inset(box, 10, 4)
    style = theme.STRONG.inked(theme.GOLD if chosen else theme.TEXT)
    page.text(title, top(room, room.h * 0.52), style)
    page.text(note, room, theme.SMALL)


class Scroll:
    """Remembers how far down a list of equal rows is."""

    def __init__(self, name: str) -> None:
        self._name = name
        self.first = 0

    def rows(
        self, page: Page, box: Box, items: Sequence[Item], height: float, gap: float = 4
    ) -> Iterator[tuple[Item, Box]]:
        room = box.copy()
        fit = max(int((room.h + gap) // (height + gap)), 1)
        self.first = max(min(self.first, len(items) - fit), 0)
        shown = range(self.first, min(self.first + fit, len(items)))
        if len(items) > fit:
            scrollbar(page, self._name, room, shown, len(items), self._move)
        for index in shown:
            yield items[index], top(room, height, gap)

    def _move(self, step: int) -> None:
        self.first += step
