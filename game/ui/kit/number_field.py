"""A whole number that is stepped or typed, and stops at its ends."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.text.numbers import MINUS
from game.ui.art.palette import Colour
from game.ui.kit import theme
from game.ui.kit.boxes import Box, left, right
from game.ui.kit.controls import PART, Control, Tip
from game.ui.kit.keyboard import Keystroke
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, arrow, plate

_LONGEST_NOTATION = 10


def number_field(
    page: Page,
    name: str,
    box: Box,
    values: Sequence[int],
    value: int | None,
    label: Callable[[int], str],
    change: Callable[[int], object],
    tip: Callable[[], Tip] | None = None,
    ink: Colour = theme.TEXT,
    notation: Callable[[str], object] | None = None,
) -> None:
    """`values` are in rising order. What is typed takes effect at once, as the nearest of them.

    With `notation`, a number may go on in other characters, as in 3d+1, and it is given the text.
    """
    caret, now = page.caret, value or 0

    def take(number: int) -> None:
        if number != value:
            change(number)

    def nudge(step: int) -> None:
        caret.digits = None
        start = bisect_right(values, now) - 1 if step > 0 else bisect_left(values, now)
        take(values[min(max(start + step, 0), len(values) - 1)])

    def typed(characters: str) -> None:
        for character in characters:
            longer = notation and _in_notation(caret.digits, character)
            caret.digits = longer or _typed(caret.digits, character, now, values)
        if notation and caret.digits and _is_text(caret.digits):
            notation(caret.digits)
        elif caret.digits is not None:
            take(_nearest(caret.digits, values))

    def steer(stroke: Keystroke) -> bool:
        ends = {pygame.K_HOME: values[0], pygame.K_END: values[-1]}
        if not stroke.plain or stroke.key not in ends:
            return False
        caret.digits = None
        take(ends[stroke.key])
        return True

    finish = partial(setattr, caret, "digits", None)
    rect, room = page.pixels(box), box.copy()
    plate(page, Control(name, rect, tip=tip, nudge=nudge, type=typed, steer=steer, submit=finish))
    live = value is None or value > values[0], value is None or value < values[-1]
    _arrows(page, name, room, live, nudge, tip)
    digits = caret.digits if page.focus == name else None
    _show(page, room, "–" if value is None else label(value), digits, theme.STRONG.inked(ink))


def _arrows(
    page: Page,
    name: str,
    room: Box,
    live: tuple[bool, bool],
    nudge: Callable[[int], None],
    tip: Callable[[], Tip] | None,
) -> None:
    """Takes them from the two ends of `room`."""
    for icon, step, take in (("left", -1, left), ("right", 1, right)):
        part, press, place = f"{name}{PART}{icon}", partial(nudge, step), take(room, ICON + 4)
        page.add(Control(part, page.pixels(place), press, tip, nudge=nudge, focusable=False))
        arrow(page, icon, place, live[step > 0])


def _show(page: Page, box: Box, text: str, digits: str | None, style: theme.Style) -> None:
    """What is being typed stands in for the value."""
    if digits is not None:
        text = digits.replace("-", MINUS)
        page.fill(box.inflate(0, -6), theme.INK)
        after = box.centerx + page.width(text, style) / 2
        page.fill(Box(after, box.y + 6, 2, box.h - 12), theme.GOLD)
    page.text(text, box, style, "centre")


def _in_notation(so_far: str | None, character: str) -> str:
    """What is being typed, if it began as a number and with this character is no longer one."""
    going_on = so_far and character.isprintable() and _is_text(so_far + character)
    return f"{so_far}{character}"[:_LONGEST_NOTATION] if going_on else ""


def _is_text(typed: str) -> bool:
    return bool(typed.strip("0123456789"))


def _nearest(digits: str, values: Sequence[int]) -> int:
    number = int(digits) if digits.strip("-") else 0
    return min(values, key=lambda each: abs(each - number))


def _typed(digits: str | None, character: str, value: int, values: Sequence[int]) -> str | None:
    """What is being typed, after one more character. The first replaces the old value."""
    low, high = values[0], values[-1]
    if character == "\b":
        return (str(value) if digits is None else digits)[:-1]
    if character in ("\x7f", "+"):
        return ""
    if character in ("-", MINUS) and low < 0:
        return "-"
    if character not in "0123456789":
        return digits
    digits = digits or ""
    if len(digits.lstrip("-")) >= len(str(max(high, -low))):
        # One digit too many starts afresh, so that a slip needs no rubbing out.
        digits = ""
    # A number under a positive minimum may be the start of a larger one, so it is kept.
    number = min(max(int(digits + character), min(low, 0)), high)
    return str(number) if number or not digits.startswith("-") else "-"
