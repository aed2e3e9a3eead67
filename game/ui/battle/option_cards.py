"""Draws one option of a prompt: its key, its emblem, its words and its odds."""

from collections.abc import Sequence
from functools import partial

from game.ui.battle.context import BattleContext
from game.ui.battle.odds_workings import why_of
from game.ui.battle.option_rows import OptionRow
from game.ui.kit import theme
from game.ui.kit.boxes import Box, columns, inset, left, right, top
from game.ui.kit.controls import PART, Action, Control, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import digit_keys, explained, plate
from game.world.decisions import Decision

COLUMN = 50
_TAG = theme.Style(13, theme.GOLD, bold=True)


def control_name(option: object) -> str:
    return f"option:{option}"


class OptionCards:
    """`keys` name the columns of odds, which are the same for every card."""

    def __init__(
        self, page: Page, show: BattleContext, decision: Decision, keys: Sequence[str]
    ) -> None:
        self._page, self._show, self._decision, self._keys = page, show, decision, keys

    def headings(self, box: Box, number: int) -> None:
        """Takes their room from the right of the box."""
        page, say = self._page, self._show.say
        right(box, 6)
        for key, cell in zip(self._keys, self._cells(box), strict=True):
            heading = right(cell.copy(), cell.w - 3)
            page.text(say(f"prompt-column-{key}"), heading, theme.NOTE, "right")
            explained(page, f"column:{key}:{number}", cell, partial(self._column_tip, key))

    def _column_tip(self, key: str) -> Tip:
        say, rules = self._show.say, self._show.level.rules
        return Tip(say(f"prompt-column-{key}"), say(f"prompt-column-{key}-about", rules=rules))

    def card(
        self, box: Box, offer: OptionRow, digit: int | None, action: Action | None, advised: bool
    ) -> None:
        """`digit` is the place of its key in the row of digits."""
        page, show, name = self._page, self._show, control_name(offer.option)
        why = partial(why_of, show, self._decision, offer)
        control = Control(name, page.pixels(box), action, why=partial(why, list(offer.chances)))
        plate(page, control)
        room = inset(box, 6, 0)
        key = left(room, page.em(10), 2)
        if digit is not None:
            control.keys = digit_keys(digit)
            page.text(str((digit + 1) % 10), key, theme.NOTE)
        self._emblem(offer, room)
        words = inset(room, 0, max(room.h - page.em(37), 0) / 2)
        line = top(words, words.h * 0.54) if offer.note else words
        for column, cell in zip(self._keys, self._cells(line), strict=True):
            if (chance := offer.chances.get(column)) is not None:
                style = theme.STRONG.inked(theme.TEXT if chance else theme.DIM)
                page.text(show.language.percent(chance), cell, style, "right")
                tip = partial(why, [column])
                part = f"{name}{PART}{column}"
                page.add(Control(part, page.pixels(cell), action, tip, focusable=False))
        self._title(line, offer, advised)
        if offer.note:
            style = theme.NOTE if offer.barred else theme.SMALL
            page.text(
                page.first_fitting([offer.note, *offer.shorter], words.w, style), words, style
            )

    def _emblem(self, offer: OptionRow, room: Box) -> None:
        if offer.option.target:
            self._show.face(self._page, offer.option.target, left(room, 44, 6), offer.barred)
        else:
            self._page.icon("lock" if offer.barred else offer.icon or "star", left(room, 26, 5))

    def _title(self, line: Box, offer: OptionRow, advised: bool) -> None:
        page, say = self._page, self._show.say
        style = theme.STRONG.inked(theme.DIM if offer.barred else theme.TEXT)
        if offer.points:
            place = right(line, page.width(offer.points, theme.STRONG), 6)
            page.text(offer.points, place, theme.STRONG.inked(theme.GOOD), "right")
        tags = [offer.spoils, say("prompt-spoils-short")] if offer.spoils else []
        if advised:
            tags = [*(f"{say('prompt-advised')} · {tag}" for tag in tags), say("prompt-advised")]
        width = page.width(offer.title, style)
        if tags:
            tag = page.first_fitting(tags, line.w - width - 8, _TAG)
            width = min(width, max(line.w - page.width(tag, _TAG) - 8, line.w / 2))
            page.text(offer.title, left(line, width, 8), style)
            page.text(tag, line, _TAG)
        else:
            page.text(offer.title, line, style)

    def _cells(self, box: Box) -> list[Box]:
        count = len(self._keys)
        return columns(right(box, count * self._page.em(COLUMN), 4), count) if count else []
