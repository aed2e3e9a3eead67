"""Measures, wraps and renders text at the window's own resolution. Nothing is read as markup."""

import re
from functools import lru_cache

import fontpkg_atkinson_hyperlegible as atkinson  # type: ignore[import-untyped]
import pygame

from game.ui.art.palette import Colour

ELLIPSIS = "…"
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@lru_cache(48)
def _face(size: int, bold: bool) -> pygame.font.Font:
    weight = "Bold" if bold else "Regular"
    return pygame.font.Font(atkinson.ROOT / "files" / f"AtkinsonHyperlegible-{weight}.ttf", size)


@lru_cache(16)
def _fallback(size: int) -> pygame.font.Font:
    # pygame shrinks its own font by this much; asking for more keeps the two faces level.
    return pygame.font.Font(None, round(size / 0.72))


@lru_cache(1024)
def _in_face(character: str) -> bool:
    return _face(12, False).metrics(character)[0] is not None


def _font(text: str, size: int, bold: bool) -> pygame.font.Font:
    return _face(size, bold) if text.isascii() or all(map(_in_face, text)) else _fallback(size)


def line_height(size: int) -> int:
    return round(size * 1.25)


@lru_cache(8192)
def width(text: str, size: int, bold: bool) -> int:
    text = _CONTROLS.sub(" ", text)
    return _font(text, size, bold).size(text)[0]


@lru_cache(400)
def render(text: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
    text = _CONTROLS.sub(" ", text)
    if not width(text, size, bold):
        return pygame.Surface((0, 0))
    return _font(text, size, bold).render(text, True, colour)


@lru_cache(128)
def outlined(text: str, size: int, colour: Colour, edge: Colour) -> pygame.Surface:
    """Bold, with a line around it, to be read over a picture."""
    shadow = render(text, size, True, edge)
    label = pygame.Surface((shadow.width + 2, shadow.height + 2), pygame.SRCALPHA)
    label.fblits((shadow, (x, y)) for x in range(3) for y in range(3))
    label.blit(render(text, size, True, colour), (1, 1))
    return label


def _fitting(text: str, room: int, size: int, bold: bool, tail: str = "") -> int:
    """How many of the first characters fit, with the tail after them."""
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        if width(text[:middle] + tail, size, bold) <= room:
            low = middle
        else:
            high = middle - 1
    return low


@lru_cache(1024)
def elide(text: str, room: int, size: int, bold: bool) -> str:
    if width(text, size, bold) <= room:
        return text
    if width(ELLIPSIS, size, bold) > room:
        return ""
    return text[: _fitting(text, room, size, bold, ELLIPSIS)].rstrip() + ELLIPSIS


@lru_cache(1024)
def wrap(text: str, room: int, size: int, bold: bool) -> tuple[str, ...]:
    return tuple(line for part in text.split("\n") for line in _wrap(part, room, size, bold))


def _wrap(text: str, room: int, size: int, bold: bool) -> list[str]:
    lines = []
    while len(text) > 1 and width(text, size, bold) > room:
        fits = max(_fitting(text, room, size, bold), 1)
        space = text.rfind(" ", 1, fits + 1)
        cut = space if space > 0 else fits
        lines.append(text[:cut])
        text = text[cut:].lstrip(" ")
    return [*lines, text]


def forget() -> None:
    """Fonts do not outlive pygame.font."""
    _face.cache_clear()
    _fallback.cache_clear()
