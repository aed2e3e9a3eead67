"""Icons for conditions, stats, stances, moves, actions and controls, each with its own shape."""

from functools import cache

import pygame

from game.ui.art.face import INK, outlined
from game.ui.art.grids import sheet

ICONS = frozenset(sheet("icons"))


@cache
def icon(name: str) -> pygame.Surface:
    """The 11 by 11 icon of that name. It is shared: copy it before changing it."""
    return outlined(sheet("icons")[name].surface(), INK)
