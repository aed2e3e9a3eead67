"""A grid of labelled controls, each of which shows whether its value is at fault."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.ui.kit import theme
from game.ui.kit.boxes import Box, columns, inset, left, right, top
from game.ui.kit.controls import Action, Control, Tip
from game.ui.kit.lists import Scroll
from game.ui.kit.number_field import number_field
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, button, explained, plate, stepper, text_field

ROW = 32


class FormCell(NamedTuple):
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
    def __init__(self, name: str = "form") -> None:
        self._scroll = Scroll(name)

    def lay_out(
        self, page: Page, box: Box, cells: Sequence[FormCell], across: int, faulty: Collection[str]
    ) -> None:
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
    values: range,
    value: int | None,
    change: Callable[[int], object],
    own: bool = False,
    label: Callable[[int], str] = str,
    notation: Callable[[str], object] | None = None,
) -> Callable[[Page, str, Box], None]:
    """It is gold when it is the fighter's `own`, and not its kind's."""
    ink = theme.GOLD if own else theme.TEXT
    return partial(
        number_field,
        values=values,
        value=value,
        label=label,
        change=change,
        ink=ink,
        notation=notation,
    )


def choice(
    values: Sequence[Any], value: Any, word: Callable[[Any], str], change: Callable[[Any], object]
) -> Callable[[Page, str, Box], None]:
    return lambda page, name, box: stepper(page, name, box, values, value, word, change)


def words(text: str, change: Callable[[str], object]) -> Callable[[Page, str, Box], None]:
    return lambda page, name, box: text_field(page, name, box, text, change)


def command(key: str, label: str, action: Action) -> FormCell:
    return FormCell(key, "", lambda page, _, box: button(page, key, box, label, action), share=1)


def switch(key: str, label: str, on: bool, toggle: Action, about: str = "") -> FormCell:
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

    return FormCell(key, "", control, share=1)
