"""A share that changes, drawn as a line in the band of its uncertainty."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, left, right, top
from game.ui.kit.page import Page

Point = tuple[float, float]
_BAND = (84, 66, 62)


class ChartPoint(NamedTuple):
    at: int
    share: float
    low: float
    high: float


def band_chart(
    page: Page,
    box: Box,
    samples: Sequence[ChartPoint],
    percent: Callable[[float], str],
    title: str,
    across: str,
    ends: bool = True,
) -> Box:
    """From 0 to 100%, with the even line marked. Returns the plot's own box."""
    page.text(title, top(box, page.em(20), 12), theme.SMALL)
    axis = bottom(box, page.em(20), 4)
    labels = left(box, page.em(48), 6)
    left(axis, labels.w, 6)
    page.fill(box, theme.INK)
    for quarter in range(5):
        y = box.bottom - box.h * quarter / 4
        page.fill(
            Box(box.x, y - 1, box.w, 1 + (quarter == 2)),
            theme.EDGE if quarter == 2 else theme.RAISED,
        )
        label = Box(labels.x, y - page.em(9), labels.w, page.em(18))
        page.text(percent(quarter / 4), label, theme.NOTE, "right")
    if len(samples) > 1 and ends:
        page.text(str(samples[0].at), left(axis, 90), theme.NOTE)
        page.text(str(samples[-1].at), right(axis, 90), theme.NOTE, "right")
    if len(samples) > 1:
        page.strokes.append(partial(_plot, page.pixels(box), samples, max(round(2 * page.unit), 1)))
    page.text(across, axis, theme.NOTE, "centre")
    return box


def _plot(
    rect: pygame.Rect, samples: Sequence[ChartPoint], width: int, surface: pygame.Surface
) -> None:
    first, span = samples[0].at, max(samples[-1].at - samples[0].at, 1)

    def point(at: int, share: float) -> Point:
        return rect.x + (rect.w - 1) * (at - first) / span, rect.bottom - 1 - (rect.h - 1) * share

    highs = [point(each.at, each.high) for each in samples]
    lows = [point(each.at, each.low) for each in samples]
    pygame.draw.polygon(surface, _BAND, highs + lows[::-1])
    pygame.draw.line(surface, theme.SOFT, point(first, 0.5), point(first + span, 0.5))
    pygame.draw.lines(surface, theme.GOLD, False, [point(*each[:2]) for each in samples], width)
