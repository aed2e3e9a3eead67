"""The projector's board: the last roll and its working, large enough for the back of a room."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.ui.battle.dice_tray import last_roll, lay_out_tray
from game.ui.battle.show import Show
from game.ui.kit import theme
from game.ui.kit.boxes import Box, top
from game.ui.kit.page import Page
from game.world import events as told

_WORKING = theme.Style(26)
_SINCE = theme.Style(22, theme.GOLD, bold=True)


@contextmanager
def magnified(page: Page, text_scale: float, zoom: int = 1) -> Iterator[None]:
    usual = page.text_scale, page.zoom
    page.text_scale, page.zoom = text_scale, page.zoom * zoom
    try:
        yield
    finally:
        page.text_scale, page.zoom = usual


def lay_out_board(page: Page, box: Box, show: Show) -> None:
    with magnified(page, 1.8, zoom=3):
        lay_out_tray(page, top(box, 134, 4), show, fades=False)
    lines = [(text, _WORKING) for text in _working(show)]
    latest = _latest(show)
    with magnified(page, 1):
        # The working has first claim on the room; the latest line of the log takes what is left.
        for text, style in [*lines, (latest, _SINCE)]:
            height = page.height(text, box.w, style)
            if height * 0.8 <= box.h:
                page.text(text, top(box, min(height, box.h), 2), style)


def _working(show: Show) -> list[str]:
    at = last_roll(show)
    if at is None or at >= show.head.revealed:
        return []
    return show.narrator.working(show.match.events[at])


def _latest(show: Show) -> str:
    shown = show.match.events[: show.head.revealed]
    telling = (each for each in reversed(shown) if not show.narrator.minor(each))
    event = next(telling, None)
    return "" if event is None or isinstance(event, told.ROLLS) else show.narrator.tell(event)
