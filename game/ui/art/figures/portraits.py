"""Portraits: the large drawing of a head, on its shoulders, in a small frame."""

from dataclasses import replace
from functools import lru_cache

import pygame

from game.ui.art.figures.bodies import body_of
from game.ui.art.figures.look import Look
from game.ui.art.figures.pieces import blank, minus, stack

SIZE = (24, 24)
CAMEO_SIZE = (20, 16)


@lru_cache(maxsize=128)
def portrait(look: Look) -> pygame.Surface:
    """The surface is shared through a cache: copy it before drawing on it."""
    body = body_of(replace(look, large=True))
    head, torso = body.head(), body.part(body.torso)
    shoulders = torso.moved(minus(head.points["neck"], torso.points["neck"]))
    picture = stack(shoulders.outlined(), head)
    surface = blank(SIZE)
    surface.blit(picture.surface, minus(picture.corner, head.points["frame"]))
    return surface


@lru_cache(maxsize=128)
def cameo(look: Look) -> pygame.Surface:
    """The head alone, as it is on the field, cut to fit a badge. The surface is shared too."""
    body = replace(body_of(look), large=False)
    head, skull = body.head(), body.part(body.skull).rect
    frame = pygame.Rect((0, 0), CAMEO_SIZE).move_to(bottomright=(skull.right + 1, skull.bottom + 1))
    frame.left = min(frame.left, head.rect.centerx - frame.width // 2 + 1)
    surface = blank(CAMEO_SIZE)
    surface.blit(head.surface, minus(head.corner, frame.topleft))
    return surface
