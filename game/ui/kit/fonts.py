"""Measures, wraps and renders text at the window's own resolution. Nothing is read as markup."""

import re
from functools import lru_cache
from pathlib import Path

import pygame

from game.text.shortening import ELLIPSIS, split_number
from game.ui.art.palette import Colour
from game.ui.kit import typefaces
from game.ui.kit.typefaces import BOLD_TEXT_FACE, TEXT_FACE

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@lru_cache(96)
def _font(file: Path, size: int, bold: bool, script: str | None = None) -> pygame.font.Font:
    if file == TEXT_FACE:
        return pygame.font.Font(BOLD_TEXT_FACE if bold else TEXT_FACE, size)
    font = pygame.font.Font(file, size)
    font.bold = bold
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _runs(text: str, size: int, bold: bool) -> list[tuple[str, pygame.font.Font]]:
    runs = typefaces.runs(_CONTROLS.sub(" ", text))
    return [(run.text, _font(run.file, size, bold, run.script)) for run in runs]


def line_height(size: int) -> int:
    return round(size * 1.25)


@lru_cache(8192)
def width(text: str, size: int, bold: bool) -> int:
    return sum(font.size(part)[0] for part, font in _runs(text, size, bold))


@lru_cache(400)
def render(text: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
    runs = [(part, font) for part, font in _runs(text, size, bold) if font.size(part)[0]]
    pictures = [font.render(part, True, colour) for part, font in runs]
    face = _font(TEXT_FACE, size, bold)
    if not runs:
        return pygame.Surface((0, 0))
    if len(runs) == 1 and runs[0][1] is face:
        return pictures[0]
    # Other fonts are taller. An equal margin above and below keeps a centred line's baseline.
    margin = size // 4
    extent = sum(picture.width for picture in pictures), face.get_height() + 2 * margin
    line, x = pygame.Surface(extent, pygame.SRCALPHA), 0
    for picture, (part, font) in zip(pictures, runs, strict=True):
        # A stack of accents that rises above the font's ascent pushes its picture's baseline down.
        ascent = max(font.get_ascent(), *(glyph[3] for glyph in font.metrics(part) if glyph), 0)
        line.blit(picture, (x, margin + face.get_ascent() - ascent))
        x += picture.width
    return line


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
    """Cuts what does not fit, but keeps the number that ends the name of a copy."""
    if width(text, size, bold) <= room:
        return text
    stem, number = split_number(text)
    tail = ELLIPSIS + number
    if width(tail, size, bold) > room:
        return number.strip() if width(number.strip(), size, bold) <= room else ""
    return stem[: _fitting(stem, room, size, bold, tail)].rstrip() + tail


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
    _font.cache_clear()
    typefaces.forget()
