"""The columns as marked on the ground, and their labels along the bottom edge."""

from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.text.language import Language
from game.ui.art.face import INK
from game.ui.art.palette import PALETTE
from game.ui.art.places import GROUND
from game.ui.stage.layout import LABELS, STANCES, Column
from game.ui.stage.pictures import caption

_DEPTH = GROUND - LABELS - 4


def label_rect(column: Column, area: Rect) -> Rect:
    return Rect(column.left, area.bottom - LABELS, column.right - column.left, LABELS)


@lru_cache(maxsize=256)
def _label(language: Language, option: str, width: int, colour: str, end: bool) -> Surface:
    """The fullest one that fits. A shift is named only in the two `end` columns."""
    if option in STANCES:
        word = language.word("stance", option)
        forms = [(word, option), (word, ""), ("", option)]
    else:
        number = option.replace("-", "−") if int(option) else "0"
        word = language("stage-hurry" if int(option) > 0 else "stage-delay")
        forms = [(f"{word} {number}", ""), (word, "")] * end + [(number, "")]
    pictures = [caption(text, colour, sign) for text, sign in forms]
    return next((each for each in pictures if each.width < width - 1), pictures[-1])


@cache
def _chalk(middle: bool) -> Surface:
    line = Surface((1, _DEPTH), pygame.SRCALPHA)
    for y in range(0, _DEPTH, 6):
        strength = (60 if middle else 22) + y // 2
        line.fill(
            (*PALETTE["gold-light" if middle else "bone"], strength), (0, y, 1, 4 if middle else 2)
        )
    return line


@lru_cache(maxsize=8)
def _glow(width: int) -> Surface:
    glow = Surface((width, _DEPTH), depth=32)
    for step in range(5):
        glow.fill((4 * step + 3, 3 * step + 3, step), (0, step * _DEPTH // 5, width, _DEPTH))
    return glow


def draw_lines(canvas: Surface, columns: list[Column], lit: Column | None) -> None:
    top, middle = canvas.height - LABELS - _DEPTH, canvas.width // 2
    if lit:
        glow = _glow(max(1, lit.right - lit.left))
        canvas.blit(glow, (lit.left, top), special_flags=pygame.BLEND_RGB_ADD)
    for column in columns:
        x = column.left if column.side else column.right
        if abs(x - middle) > 2:
            canvas.blit(_chalk(False), (x, top))
    canvas.blit(_chalk(True), (middle, top))


def draw_labels(
    canvas: Surface, columns: list[Column], lit: Column | None, language: Language
) -> None:
    area = canvas.get_rect()
    canvas.fill(INK, (0, area.bottom - LABELS, area.width, LABELS))
    for index, column in enumerate(columns):
        rect = label_rect(column, area)
        neighbours = columns[max(0, index - 1) : index + 2]
        end = sum(each.side == column.side for each in neighbours) < 3
        colour = "gold" if column == lit else "steel"
        label = _label(language, column.option, rect.width, colour, end)
        canvas.fill(PALETTE["dusk" if column == lit else "night"], rect.inflate(-1, -1).move(1, 1))
        canvas.blit(
            label,
            label.get_rect(centerx=rect.centerx, bottom=area.bottom + (label.height > LABELS)),
        )
