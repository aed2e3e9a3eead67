"""A caption over a control."""

from game.ui.kit import theme
from game.ui.kit.boxes import Box, top
from game.ui.kit.page import Page


def captioned(page: Page, box: Box, caption: str) -> Box:
    """Returns the room under the caption."""
    page.text(caption, top(box, page.em(20)), theme.SMALL)
    return box
