"""Icons for conditions, stats, stances, moves, actions and controls, each with its own shape."""

from functools import cache

import pygame

from game.rules.effects import Effect
from game.ui.art.face import INK, outlined
from game.ui.art.grids import sheet

ICONS = frozenset(sheet("icons"))


@cache
def icon(name: str) -> pygame.Surface:
    """The 11 by 11 icon of that name. It is shared: copy it before changing it."""
    return outlined(sheet("icons")[name].surface(), INK)


def effect_icon(effect: Effect) -> str:
    """The name of the entry's own icon, or else of the general one for a trait or a condition."""
    if effect.icon and effect.icon in ICONS:
        return effect.icon
    return "trait" if effect.trait else "condition"
