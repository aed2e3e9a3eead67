"""Picks a font file for each part of a text: the text face, then Noto Sans, then the system's."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import fontpkg_atkinson_hyperlegible as atkinson  # type: ignore[import-untyped]
import fontpkg_noto_sans as noto  # type: ignore[import-untyped]
import pygame
import pygame.freetype

TEXT_FACE: Path = atkinson.ROOT / "files" / "AtkinsonHyperlegible-Regular.ttf"
BOLD_TEXT_FACE: Path = atkinson.ROOT / "files" / "AtkinsonHyperlegible-Bold.ttf"
# It has all of Latin, Greek and Cyrillic.
_NOTO: Path = noto.ROOT / "files" / "NotoSans[wdth,wght].ttf"
# Families with many scripts. Opening every installed font instead could take seconds.
_SYSTEM_FAMILIES = (
    *("Segoe UI", "Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Nirmala UI", "Leelawadee UI"),
    *("Segoe UI Symbol", "Arial Unicode MS", "Hiragino Sans GB", "Apple SD Gothic Neo"),
    *("Noto Sans CJK JP", "Droid Sans Fallback", "WenQuanYi Micro Hei", "DejaVu Sans", "FreeSerif"),
)
# Hebrew and Arabic words in a row are one piece, since they read from the right together.
_PIECES = re.compile(
    r"(?P<Hebr>[\u0590-\u05ff]+(?: +[\u0590-\u05ff]+)*)"
    r"|(?P<Arab>[\u0600-\u06ff]+(?: +[\u0600-\u06ff]+)*)"
    r"|[^\s\u0590-\u06ff]+|\s"
)


class TextRun(NamedTuple):
    """A stretch of text that is set in one font."""

    text: str
    file: Path
    # The ISO 15924 code of a script that reads from the right.
    script: str | None = None


@lru_cache(2048)
def runs(text: str) -> tuple[TextRun, ...]:
    if text.isascii():
        return (TextRun(text, TEXT_FACE),)
    return tuple(
        TextRun("".join(piece.text for piece in pieces), *key)
        for key, pieces in groupby(_pieces(text), lambda run: (run.file, run.script))
    )


def missing(text: str) -> str:
    """The characters that no font has, which are drawn as boxes."""
    return "".join(each for each in text if each.isprintable() and not _file_for(each))


def _pieces(text: str) -> Iterator[TextRun]:
    """A word keeps to one font if any has all of it, so that its letters match."""
    for found in _PIECES.finditer(unicodedata.normalize("NFC", text)):
        whole = _file_for(found[0])
        for part in [found[0]] if whole else found[0]:
            yield TextRun(part, whole or _file_for(part) or TEXT_FACE, found.lastgroup)


def _file_for(text: str) -> Path | None:
    if text.isascii():
        return TEXT_FACE
    return next((file for file in _files() if all(_has(file, each) for each in text)), None)


def _files() -> Iterator[Path]:
    """Listing the system's fonts is slow, so it waits until the bundled ones fall short."""
    yield TEXT_FACE
    yield _NOTO
    yield from _system_files()


@cache
def _system_files() -> list[Path]:
    return [Path(file) for file in map(pygame.font.match_font, _SYSTEM_FAMILIES) if file]


@lru_cache(8192)
def _has(file: Path, character: str) -> bool:
    # pygame.font measures the box that stands for a missing glyph, but pygame.freetype gives None.
    return _opened(file).get_metrics(character)[0] is not None


@cache
def _opened(file: Path) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(file, 12)


def forget() -> None:
    """Fonts do not outlive pygame.freetype."""
    _opened.cache_clear()
