"""Our pixel typeface, and the title logo.

Surfaces are cached and shared: copy one before changing it.
"""

import unicodedata
from functools import cache, lru_cache

import pygame

from game.ui.art.grids import sheet
from game.ui.art.palette import PALETTE, Colour

INK = PALETTE["ink"]
CAPITAL_HEIGHT = 7
_ABOVE, _BELOW = 3, 2  # Room for accents and tails, so that all text shares a baseline.
_CEDILLA = "\N{COMBINING CEDILLA}"


@lru_cache(maxsize=512)
def lettering(text: str, colour: Colour, outline: Colour | None = INK) -> pygame.Surface:
    """One line in capitals, 14 pixels tall (12 with no outline). An unknown sign is drawn as ?."""
    glyphs = [_glyph(character) or _drawn("?") for character in _capitals(text)]
    width = sum(glyph.width + 1 for glyph in glyphs) - 1
    line = pygame.Surface((max(width, 0), _ABOVE + CAPITAL_HEIGHT + _BELOW), pygame.SRCALPHA)
    x = 0
    for glyph in glyphs:
        line.blit(glyph, (x, 0))
        x += glyph.width + 1
    line = _silhouette(line, colour)
    return line if outline is None else outlined(line, outline, corners=True)


def can_letter(text: str) -> bool:
    """Whether the face has every sign of `text`."""
    return all(_glyph(character) is not None for character in _capitals(text))


@cache
def logo() -> pygame.Surface:
    return sheet("logo")["logo"].surface()


def outlined(picture: pygame.Surface, colour: Colour, corners: bool = False) -> pygame.Surface:
    """The picture with a line around it, which makes it a pixel larger on every side."""
    result = pygame.Surface((picture.width + 2, picture.height + 2), pygame.SRCALPHA)
    shape = _silhouette(picture, colour)
    result.fblits((shape, (x, y)) for x in range(3) for y in range(3) if corners or 1 in (x, y))
    result.blit(picture, (1, 1))
    return result


def _silhouette(picture: pygame.Surface, colour: Colour) -> pygame.Surface:
    shape = picture.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return shape


def _capitals(text: str) -> str:
    return unicodedata.normalize("NFC", text.upper())


@lru_cache(maxsize=256)
def _glyph(character: str) -> pygame.Surface | None:
    if unicodedata.category(character) == "Zs":
        return _drawn("space")
    letter, *accents = list(unicodedata.normalize("NFD", character))
    names = [unicodedata.name(accent, "").lower().replace(" ", "-") for accent in accents]
    if not all(name in sheet("face") for name in (letter, *names)):
        return None
    glyph = _drawn(letter)
    for accent, name in zip(accents, names, strict=True):
        mark = sheet("face")[name].surface()
        top = _ABOVE + CAPITAL_HEIGHT if accent == _CEDILLA else 0
        glyph.blit(mark, ((glyph.width - mark.width + 1) // 2, top))
    return glyph


def _drawn(name: str) -> pygame.Surface:
    shape = sheet("face")[name].surface()
    glyph = pygame.Surface((shape.width, _ABOVE + CAPITAL_HEIGHT + _BELOW), pygame.SRCALPHA)
    glyph.blit(shape, (0, _ABOVE))
    return glyph
