"""The colours and type sizes of the interface."""

from typing import NamedTuple

from game.ui.art.palette import PALETTE, Colour

INK = PALETTE["ink"]
PANEL: Colour = (29, 24, 43)
RAISED = PALETTE["night"]
LIT = PALETTE["dusk"]
EDGE = PALETTE["steel-dark"]
TEXT = PALETTE["white"]
SOFT = PALETTE["steel-light"]
DIM: Colour = (150, 155, 178)
GOLD = PALETTE["gold"]
BRASS = PALETTE["gold-dark"]
GOOD = PALETTE["green-light"]
BAD = PALETTE["pink"]
BLOOD = PALETTE["red"]
SIDES = (PALETTE["blue-light"], PALETTE["orange"])


class Style(NamedTuple):
    size: int = 15
    colour: Colour = TEXT
    bold: bool = False

    def inked(self, colour: Colour) -> "Style":
        return Style(self.size, colour, self.bold)


BODY = Style()
STRONG = Style(bold=True)
SMALL = Style(13, SOFT)
NOTE = Style(13, DIM)
HEADING = Style(18, GOLD, bold=True)
