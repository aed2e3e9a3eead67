"""A grid of labelled controls, each of which shows whether its value is at fault."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.ui.kit import theme
from game.ui.kit.boxes import Box, columns, inset, left, right, top
from game.ui.kit.controls import PART, Action, Control, Tip
from game.ui.kit.lists import Scroll
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, explained, plate, stepper, text_field

ROW = 32


class Cell(NamedTuple):
    """`key` is the level's own, by which a fault finds it. `control` is given its name."""

    key: str
    label: str
    control: Callable[[Page, str, Box], None]
    # The control's share of the cell. The label has the rest.
    share: float = 0.55
    about: str = ""
    # Not used by the rules in play.
    idle: bool = False


class Form:
    def __init__(self) -> None:
        self._scroll = Scroll("form")
        # The number being typed: its first digit replaces the old value.
        self._typing: tuple[str, str] = ("", "")

    def lay_out(
        self, page: Page, box: Box, cells: Sequence[Cell], across: int, faulty: Collection[str]
    ) -> None:
        if page.focus != self._typing[0]:
            self._typing = ("", "")
        lines = [cells[at : at + across] for at in range(0, len(cells), across)]
        for line, row in self._scroll.rows(page, box, lines, page.em(ROW)):
            for cell, room in zip(line, columns(row, across, 12), strict=False):
                control = right(room, room.w * cell.share, 4)
                colour = theme.BAD if cell.key in faulty else theme.DIM if cell.idle else theme.TEXT
                if cell.label:
                    page.text(cell.label, inset(room, 3, 0), theme.SMALL.inked(colour), "right")
                if cell.about:
                    explained(page, f"about:{cell.key}", room, partial(Tip, cell.label, cell.about))
                cell.control(page, f"edit:{cell.key}", control)
                if cell.key in faulty:
                    page.outline(control, theme.BAD, 2)

    def number(
        self, value: int | None, allowed: range, change: Callable[[int], object], own: bool
    ) -> Callable[[Page, str, Box], None]:
        """By its arrows, the wheel or the digits. It is gold when it is the fighter's `own`."""

        def settle(number: int) -> None:
            change(min(max(number, allowed[0]), allowed[-1]))

        def nudge(step: int) -> None:
            self._typing = ("", "")
            settle((value or 0) + step)

        def typed(name: str, characters: str) -> None:
            digits = self._typing[1] if self._typing[0] == name else None
            if characters == "\b":
                digits = (str(value or "") if digits is None else digits)[:-1]
            elif characters.isascii() and characters.isdigit():
                digits = (digits or "") + characters
                # One too many starts afresh, so that a slip needs no rubbing out.
                digits = digits if int(digits) in allowed else characters
            else:
                return
            self._typing = (name, digits)
            settle(int(digits or 0))

        def control(page: Page, name: str, box: Box) -> None:
            plate(page, Control(name, page.pixels(box), nudge=nudge, type=partial(typed, name)))
            room = box.copy()
            for icon, step, end in (("left", -1, left), ("right", 1, right)):
                arrow, press = end(room, ICON + 4), partial(nudge, step)
                page.add(Control(f"{name}{PART}{icon}", page.pixels(arrow), press, focusable=False))
                page.icon(icon, arrow)
            style = theme.STRONG.inked(theme.GOLD if own else theme.TEXT)
            page.text("–" if value is None else str(value), room, style, "centre")

        return control


def choice(
    values: Sequence[Any], value: Any, word: Callable[[Any], str], change: Callable[[Any], object]
) -> Callable[[Page, str, Box], None]:
    return lambda page, name, box: stepper(page, name, box, values, value, word, change)


def words(text: str, change: Callable[[str], object]) -> Callable[[Page, str, Box], None]:
    return lambda page, name, box: text_field(page, name, box, text, change)


def switch(key: str, label: str, on: bool, toggle: Action, about: str = "") -> Cell:
    def control(page: Page, name: str, box: Box) -> None:
        tip = partial(Tip, label, about) if about else None
        plate(page, Control(name, page.pixels(box), toggle, tip))
        room = inset(box, 6, 0)
        tick = left(room, ICON, 6)
        top(tick, (tick.h - ICON) / 2)
        page.fill(tick := top(tick, ICON), theme.INK)
        if on:
            page.icon("check", tick)
        page.text(label, room, theme.SMALL.inked(theme.TEXT if on else theme.DIM))

    return Cell(key, "", control, share=1)
