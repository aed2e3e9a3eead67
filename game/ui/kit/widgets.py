"""Panels, buttons, steppers and bars."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, TypeVar

import pygame

from game.ui.art.palette import Colour
from game.ui.kit import theme
from game.ui.kit.boxes import Box, centred, inset, left, right, top
from game.ui.kit.controls import PART, Action, Control, Tip
from game.ui.kit.page import Page

Value = TypeVar("Value")
Emphasis = Literal["plain", "primary", "chosen"]
ICON = 24
PANEL_MARGIN = 8
# As on the keyboard: 1 to 9, then 0.
DIGITS = tuple(range(pygame.KSCAN_1, pygame.KSCAN_0 + 1))
_KEYPAD = tuple(range(pygame.KSCAN_KP_1, pygame.KSCAN_KP_0 + 1))


def digit_keys(index: int) -> tuple[int, ...]:
    return (DIGITS[index], _KEYPAD[index]) if index < len(DIGITS) else ()


def panel(page: Page, box: Box) -> Box:
    """Returns the room inside."""
    page.fill(box, theme.PANEL)
    page.outline(box, theme.LIT, 2)
    return inset(box, 10, PANEL_MARGIN)


def dialog(page: Page, width: float, height: float, title: str, ink: Colour = theme.GOLD) -> Box:
    """A titled panel in the middle of the page. Returns the room under the title."""
    box = centred(page.box, min(width, page.box.w - 32), min(height, page.box.h - 24))
    page.fill(box.inflate(8, 8), theme.INK)
    page.fill(box, theme.PANEL)
    page.outline(box, theme.BRASS, 2)
    for corner in (box.topleft, box.topright, box.bottomleft, box.bottomright):
        page.fill(centred(Box(corner, (0, 0)), 8, 8), theme.GOLD)
    room = inset(box, 20, 14)
    page.title(title, top(room, 42, 8), ink, size=2)
    return room


def plate(page: Page, control: Control, look: Emphasis = "plain") -> Box:
    """The face of anything pressable. One with nothing to do is sunken, not only greyed."""
    lit, box = page.add(control), page.boxed(control.rect)
    if not (control.action or control.nudge or control.type):
        page.outline(box, theme.RAISED)
    elif look == "primary":
        page.fill(box, theme.GOLD if lit else theme.BRASS)
    else:
        page.fill(box, theme.LIT if lit or look == "chosen" else theme.RAISED)
        page.outline(box, theme.BRASS if look == "chosen" else theme.EDGE if lit else theme.LIT)
        if look == "chosen":
            page.fill(Box(box.x, box.bottom - 3, box.w, 3), theme.GOLD)
    return box


def button(
    page: Page,
    name: str,
    box: Box,
    label: str,
    action: Action | None,
    *,
    icon: str | None = None,
    look: Emphasis = "plain",
    tip: Callable[[], Tip] | None = None,
    key: int | None = None,
) -> None:
    plate(page, Control(name, page.pixels(box), action, tip), look)
    if key and action:
        page.shortcuts[key] = action
    colour = theme.DIM if action is None else theme.INK if look == "primary" else theme.TEXT
    style, room = theme.STRONG.inked(colour), inset(box, 6, 0)
    if icon:
        whole = min(room.w, ICON + (page.width(label, style) + 4 if label else 0))
        room = centred(box, whole if label else ICON, box.h)
        page.icon(icon, left(room, ICON, 4))
    if label:
        page.text(label, room, style, "centre")


def button_width(page: Page, label: str, icon: bool = False) -> float:
    return page.width(label, theme.STRONG) + 20 + icon * (ICON + 4)


def stepper(
    page: Page,
    name: str,
    box: Box,
    values: Sequence[Value],
    value: Value,
    label: Callable[[Value], str],
    change: Callable[[Value], object],
    tip: Callable[[], Tip] | None = None,
    *,
    wraps: bool = True,
) -> None:
    """One of several values, with an arrow at each end. A scale, such as speed, does not wrap."""
    at, last = values.index(value) if value in values else None, len(values) - 1

    def nudge(step: int) -> None:
        index = 0 if at is None else at + step
        index = index % len(values) if wraps else min(max(index, 0), last)
        if index != at:
            change(values[index])

    # Some values act as they are passed, as full screen does, so a held key moves by one.
    control = partial(Control, tip=tip, nudge=nudge, repeats=False)
    plate(page, control(name, page.pixels(box), partial(nudge, 1)))
    room = box.copy()
    before, after = left(room, ICON + 4), right(room, ICON + 4)
    page.add(control(f"{name}{PART}back", page.pixels(before), partial(nudge, -1), focusable=False))
    arrow(page, "left", before, wraps or at != 0)
    arrow(page, "right", after, wraps or at != last)
    page.text(label(value), room, theme.STRONG, "centre")


def arrow(page: Page, icon: str, box: Box, live: bool) -> None:
    """Faded when the value can go no further that way."""
    page.icon(icon, box)
    if not live:
        page.fill(inset(box, 2), theme.RAISED, 190)


def text_field(
    page: Page,
    name: str,
    box: Box,
    text: str,
    change: Callable[[str], object],
    placeholder: str = "",
    most: int = 60,
    submit: Action | None = None,
) -> None:
    caret, focused = page.caret, page.focus == name

    def typed(characters: str) -> None:
        change(caret.typed(text, characters, most))

    steer = partial(caret.moved, text)
    page.add(Control(name, page.pixels(box), type=typed, steer=steer, submit=submit))
    page.fill(box, theme.INK)
    page.outline(box, theme.EDGE)
    room, (before, after) = inset(box, 8, 0), caret.split(text) if focused else (text, "")
    while page.width(before) > room.w - 4 and before:
        before = before[1:]
    while page.width(before + after) > room.w - 4 and after:
        after = after[:-1]
    shown = before + after
    if focused and caret.selects_all:
        page.fill(Box(room.x - 2, box.y + 5, page.width(shown) + 2, box.h - 10), theme.EDGE)
    page.text(shown or placeholder, room, theme.BODY.inked(theme.TEXT if text else theme.DIM))
    if focused:
        x = room.x + (page.width(before) - 2 if before else -3)
        page.fill(Box(x, box.y + 6, 2, box.h - 12), theme.GOLD)


def bar(page: Page, box: Box, share: float, colour: Colour, from_right: bool = False) -> None:
    page.fill(box, theme.INK)
    room = inset(box, 1)
    page.fill(room, theme.LIT)
    take = right if from_right else left
    page.fill(take(room, room.w * min(max(share, 0), 1)), colour)


def explained(page: Page, name: str, box: Box, tip: Callable[[], Tip]) -> None:
    page.add(Control(name, page.pixels(box), tip=tip))


def tooltip(page: Page, about: pygame.Rect, tip: Tip, footnote: str = "") -> None:
    """Above what it explains, or below when there is no room."""
    lines = [line.strip() for line in (*tip.text.splitlines(), footnote) if line]
    tip = tip._replace(text="\n".join(lines))
    widest = max(page.width(line, theme.SMALL) for line in tip.text.split("\n"))
    width = min(max(page.width(tip.title, theme.STRONG), widest) + 2, page.em(380))
    heading = page.height(tip.title, width, theme.STRONG)
    body = page.height(tip.text, width, theme.SMALL) if tip.text else 0
    box, anchor = Box(0, 0, width + 20, min(heading + body + 16, page.box.h - 8)), page.boxed(about)
    box.midbottom = (anchor.centerx, anchor.top - 6)
    if box.top < 4:
        box.top = anchor.bottom + 6
    box.clamp_ip(inset(page.box, 4))
    page.fill(box, theme.INK)
    page.outline(box, theme.BRASS)
    room = inset(box, 10, 8)
    page.text(tip.title, top(room, heading), theme.STRONG.inked(theme.GOLD))
    if tip.text:
        page.text(tip.text, room, theme.SMALL)
