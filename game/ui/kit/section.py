"""A part of a page that is laid out again only when what it shows has changed."""

from collections.abc import Callable

from game.ui.kit.controls import Control
from game.ui.kit.page import Page, Stroke, Written


class Section:
    """For what only shows and explains: it keeps no shortcut, and no look for being pointed at."""

    def __init__(self) -> None:
        self._facts: tuple[object, ...] | None = None
        self._strokes: list[Stroke] = []
        self._controls: list[Control] = []
        self._written: list[Written] = []

    def lay_out(self, page: Page, facts: tuple[object, ...], afresh: Callable[[], object]) -> None:
        """`facts` must hold all that `afresh` reads, its box included."""
        facts = (page.size, page.text_scale, page.zoom, *facts)
        if facts == self._facts:
            page.strokes += self._strokes
            page.controls += self._controls
            page.written += self._written
            return
        strokes, controls, written = len(page.strokes), len(page.controls), len(page.written)
        afresh()
        self._facts, self._strokes = facts, page.strokes[strokes:]
        self._controls, self._written = page.controls[controls:], page.written[written:]
