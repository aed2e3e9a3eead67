"""Figures, props and captions made ready to draw. All are cached, so never draw on one."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.art.face import INK, can_letter, lettering, outlined
from game.ui.art.figures import Look, is_beast, one_frame, weapon_icon
from game.ui.art.grids import sheet
from game.ui.art.icons import ICONS, icon
from game.ui.art.palette import PALETTE
from game.ui.kit import fonts

Finish = Literal["plain", "dim", "flash", "ghost", "pointed", "choosable"]
_OUTLINES = {"pointed": "white", "choosable": "gold"}
# The size at which the text face's capitals are about as tall as the pixel face's.
_TEXT_SIZE = 10


class Picture(NamedTuple):
    surface: Surface
    # From the feet to the top left corner.
    corner: tuple[int, int]


@lru_cache(maxsize=768)
def figure(
    look: Look, pose: str, frame: int, facing: int, spin: int = 0, finish: Finish = "plain"
) -> Picture:
    """`spin` tips it backwards about its middle, in degrees."""
    sprite = one_frame(look, pose, frame)
    surface, feet = sprite.surface, Vector2(sprite.feet)
    if spin:
        waist = Vector2(0, -stature(look) / 2)
        arm = (feet + waist - surface.get_rect().center).rotate(-spin)
        surface = pygame.transform.rotate(surface, spin)
        feet = surface.get_rect().center + arm - waist
    if facing < 0:
        surface = pygame.transform.flip(surface, True, False)
        feet.x = surface.width - 1 - feet.x
    if finish in _OUTLINES:
        surface, feet = outlined(surface, PALETTE[_OUTLINES[finish]]), feet + Vector2(1)
    return Picture(_tinted(surface, finish), (-round(feet.x), -round(feet.y)))


def _tinted(surface: Surface, finish: Finish) -> Surface:
    if finish == "dim":
        surface = surface.copy()
        surface.fill((184, 176, 202), special_flags=pygame.BLEND_RGB_MULT)
    elif finish in ("flash", "ghost"):
        colour = PALETTE["white"] if finish == "flash" else (*PALETTE["blue-light"], 90)
        shape = pygame.mask.from_surface(surface)
        surface = shape.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
    return surface


@lru_cache(maxsize=64)
def gritted(look: Look, grit: str) -> Look:
    return replace(look, grit=grit)


@lru_cache(maxsize=128)
def stature(look: Look) -> int:
    """From the feet to the crown, whatever is held above it."""
    return one_frame(Look(look.species, look.kind, large=look.large), "idle").feet[1]


def girth(look: Look) -> int:
    """Half the width of the body."""
    return stature(look) * (7 if is_beast(look) else 3) // 10


def arms_length(look: Look) -> int:
    """From the feet to the tip of the weapon, as it strikes."""
    sprite = one_frame(look, "strike")
    return sprite.surface.width - sprite.feet[0]


@cache
def prop(name: str) -> Surface:
    return outlined(sheet("effects")[name].surface(), INK)


@lru_cache(maxsize=64)
def loose_weapon(name: str, skill: str) -> Surface:
    return weapon_icon(name, skill)


@lru_cache(maxsize=32)
def shadow(width: int) -> Surface:
    surface = Surface((width, 7), pygame.SRCALPHA)
    pygame.draw.ellipse(surface, (*INK, 95), surface.get_rect())
    return surface


def emblem(name: str) -> Surface:
    """The icon of a mark or a state. The dying have none of their own."""
    return icon(name if name in ICONS else "skull")


def plate(size: tuple[int, int], rim: str, ground: str = "night") -> Surface:
    """A new, rimmed ground for a sign."""
    surface = Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(surface, PALETTE[ground], surface.get_rect(), border_radius=2)
    pygame.draw.rect(surface, PALETTE[rim], surface.get_rect(), 1, border_radius=2)
    return surface


@lru_cache(maxsize=64)
def tag(name: str, rim: str) -> Surface:
    surface = plate((13, 13), rim)
    surface.blit(emblem(name), (1, 1))
    return surface


@lru_cache(maxsize=128)
def caption(text: str, colour: str, sign: str = "", scale: int = 1) -> Surface:
    """A line after the icon `sign`: in the pixel face if it has the letters, else the text face."""
    if can_letter(text):
        line = pygame.transform.scale_by(lettering(text, PALETTE[colour]), scale)
    else:
        line = fonts.outlined(text, _TEXT_SIZE * scale, PALETTE[colour], INK)
    if not sign:
        return line
    if not text:
        return emblem(sign)
    surface = Surface((line.width + 12, line.height), pygame.SRCALPHA)
    surface.blit(emblem(sign), (0, line.height // 2 - 5))
    surface.blit(line, (12, 0))
    return surface
