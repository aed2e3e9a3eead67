"""A passing word at the top of the window, which asks for nothing."""

from game.ui.kit import theme
from game.ui.kit.boxes import Box, inset
from game.ui.kit.page import Page

SECONDS = 8.0


class Toasts:
    def __init__(self) -> None:
        self.text = ""
        self._left = 0.0

    def show(self, text: str) -> None:
        self.text, self._left = text, SECONDS

    def expire(self, seconds: float) -> bool:
        """Returns whether one has just gone."""
        self._left -= seconds
        if self.text and self._left <= 0:
            self.text = ""
            return True
        return False

    def lay_out(self, page: Page) -> None:
        if self.text:
            width = min(page.width(self.text), 900)
            height = min(page.height(self.text, width), 300)
            box = Box(page.box.centerx - width / 2 - 12, 8, width + 24, height + 16)
            page.fill(box, theme.INK)
            page.outline(box, theme.BAD, 2)
            page.text(self.text, inset(box, 12, 8))
