"""Pictures of the dice. They are cached and shared: copy one before changing it."""

from functools import cache

import pygame

from game.ui.art.face import lettering
from game.ui.art.grids import sheet
from game.ui.art.icons import icon
from game.ui.art.palette import PALETTE

_TUMBLING_FRAMES = 6
_SHAPES = {6: "six", 12: "twelve"}
# A sign's icon, and the colours of the die that shows it.
_SIGNS = {11: ("skull", "am Ar cP nd"), 12: ("star", "ab Ay cY nB")}
_STYLES = {
    "plain": "LW",
    "weary": "L3 W2 T1 tn kK nk",
    "bonus": "WY Ty tB kd nb",
    "foe": "Lr Wm Td td kW nP",
}
_PLAIN_SIX = "LW kr nP"
# Pips by place in a 3 by 3 square, read like a page.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


@cache
def fate_die(face: int) -> pygame.Surface:
    """The twelve-sided die, 23 by 23: 1 to 10, then the Skull and the Star."""
    if face in _SIGNS:
        name, colours = _SIGNS[face]
        mark = icon(name)
    elif 1 <= face <= 10:
        mark, colours = lettering(str(face), PALETTE["white"], None), ""
    else:
        raise ValueError(f"The fate die has no face {face}.")
    die = _recoloured("twelve", colours)
    die.blit(mark, mark.get_rect(center=(11, 12)))
    return die


@cache
def six_die(face: int, style: str = "plain") -> pygame.Surface:
    """A six-sided die, 17 by 17, in the style plain, weary, bonus or foe."""
    if face not in _PIPS or style not in _STYLES:
        raise ValueError(f"No six-sided die has the face {face} in the style {style!r}.")
    colours = _PLAIN_SIX if (face, style) == (6, "plain") else _STYLES[style]
    die, pip = _recoloured("six", colours), _recoloured("pip", colours)
    if style == "weary":
        # Struck under the pips, so that the face can still be read.
        pygame.draw.line(die, PALETTE["red"], (1, 1), (14, 14), 3)
    for place in _PIPS[face]:
        row, column = divmod(int(place), 3)
        die.blit(pip, (3 + 4 * column, 3 + 4 * row))
    return die


def tumbling(sides: int, frame: int) -> pygame.Surface:
    """A die of 6 or 12 sides in mid-roll, as large as at rest. The frames loop."""
    if sides not in _SHAPES:
        raise ValueError(f"No die has {sides} sides.")
    return _frame(f"{_SHAPES[sides]}-tumbling-{frame % _TUMBLING_FRAMES}")


@cache
def _frame(name: str) -> pygame.Surface:
    return sheet("dice")[name].surface()


def _recoloured(name: str, colours: str) -> pygame.Surface:
    """`colours` is pairs of palette characters: the one drawn, then the one to show."""
    return sheet("dice")[name].surface({pair[0]: pair[1] for pair in colours.split()})
