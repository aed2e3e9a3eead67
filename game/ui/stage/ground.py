"""The columns as marked on the ground, and their labels along the bottom edge."""

from collections.abc import Container, Mapping, Sequence
from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.text.language import Language
from game.text.numbers import signed
from game.ui.art.face import INK
from game.ui.art.palette import PALETTE
from game.ui.art.places import GROUND
from game.ui.stage.layout import LABELS, STANCES, Column
from game.ui.stage.pictures import caption

_DEPTH = GROUND - LABELS - 4
# How far the ground of a crowd reaches past its outermost feet.
_SKIRT = 12
# Between one label and the next, at least.
_GAP = 3
_MELEE = "melee"


def label_rect(column: Column, area: Rect) -> Rect:
    return Rect(column.left, area.bottom - LABELS, column.right - column.left, LABELS)


def shown_as(option: str, stances: bool) -> str | None:
    """A side without stances has only its melee and its rear (F8)."""
    if stances or option == "rearward" or option not in STANCES:
        return option
    return _MELEE if option == "open" else None


def _forms(language: Language, option: str, colour: str, end: bool) -> list[Surface]:
    """A label in full, then shorter. A shift is named only in the two `end` columns."""
    if option in STANCES:
        word = language.word("stance", option)
        return [caption(word, colour, option), caption(word, colour), caption("", colour, option)]
    if option == _MELEE:
        return [caption(language("stance-melee"), colour)]
    number = signed(int(option))
    word = language("stage-hurry" if int(option) > 0 else "stage-delay")
    return [caption(text, colour) for text in [f"{word} {number}"] * end + [number]]


@lru_cache(maxsize=32)
def label_widths(language: Language, options: tuple[str, ...]) -> dict[str, int]:
    """The room that each column of a side needs for its label in full."""
    ends = options[0], options[-1]
    return {
        option: _forms(language, option, "steel", option in ends)[0].width + _GAP + 1
        for option in options
    }


@lru_cache(maxsize=256)
def _label(language: Language, option: str, width: int, colour: str, end: bool) -> Surface:
    forms = _forms(language, option, colour, end)
    return next((each for each in forms if each.width + _GAP <= width), forms[-1])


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


@lru_cache(maxsize=16)
def _apron(left: int, right: int, column: Column) -> Surface:
    """From `left` to `right`, narrowing at its foot to the column's label."""
    start, waist = min(left, column.left), _DEPTH - 16
    apron = Surface((max(right, column.right) - start + 1, _DEPTH + 1), pygame.SRCALPHA)
    outline = [(left, 0), (right, 0), (right, waist), (column.right - 2, _DEPTH)]
    outline += [(column.left + 1, _DEPTH), (left, waist)]
    corners = [(x - start, y) for x, y in outline]
    pygame.draw.polygon(apron, (*PALETTE["bone"], 34), corners)
    pygame.draw.polygon(apron, (*PALETTE["bone"], 150), corners, 1)
    return apron


def draw_spills(canvas: Surface, spans: Mapping[Column, tuple[int, int]]) -> None:
    """Ties a crowd that is too wide for its column to that column's label."""
    for column, (left, right) in spans.items():
        if left < column.left or right > column.right:
            corner = min(left - _SKIRT, column.left), canvas.height - LABELS - _DEPTH
            canvas.blit(_apron(left - _SKIRT, right + _SKIRT, column), corner)


def draw_labels(
    canvas: Surface,
    columns: list[Column],
    lit: Column | None,
    manned: Container[Column],
    language: Language,
    stances: Sequence[bool],
) -> None:
    area = canvas.get_rect()
    canvas.fill(INK, (0, area.bottom - LABELS, area.width, LABELS))
    for index, column in enumerate(columns):
        if not (option := shown_as(column.option, stances[column.side])):
            continue
        rect = label_rect(column, area)
        neighbours = columns[max(0, index - 1) : index + 2]
        end = sum(each.side == column.side for each in neighbours) < 3
        colour = "gold" if column == lit else "steel-light" if column in manned else "steel"
        label = _label(language, option, rect.width, colour, end)
        canvas.fill(PALETTE["dusk" if column == lit else "night"], rect.inflate(-2, -1).move(0, 1))
        canvas.blit(
            label,
            label.get_rect(centerx=rect.centerx, bottom=area.bottom + (label.height > LABELS)),
        )
