"""Portraits: the large drawing of a head, on its shoulders, in a small frame."""

from dataclasses import replace
from functools import lru_cache

import pygame

from game.ui.art.figures.bodies import body_of
from game.ui.art.figures.look import Look
from game.ui.art.figures.pieces import blank, minus, stack

SIZE = (24, 24)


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
