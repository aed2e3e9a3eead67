"""Writes a page to print, and opens it in the browser."""

import webbrowser
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, get_args

from game.content.levels import load_level
from game.content.models import Level
from game.messages import BadInput, Fault, escaped, message
from game.rules.types import Rules
from game.storage.writing import write_atomically
from game.table.party import Party, party_path
from game.table.party_sheets import party_sheets
from game.text.fighter_sheets import fighter_sheets
from game.text.html import usual_path
from game.text.rule_aid import rule_aid
from game.text.rulebook import rulebook
from game.text.rulebook_layouts import as_html
from game.ui.app import App, Scene
from game.ui.kit import theme
from game.ui.kit.boxes import bottom, top
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog
from game.ui.screens.notice import tell_faults

_ROW = 38


def open_page(app: App, name: str, make: Callable[[], str]) -> None:
    path, opened = usual_path(name, app.say.code), False
    try:
        write_atomically(path, make())
    except BadInput as error:
        tell_faults(app, error.faults)
        return
    with suppress(webbrowser.Error, OSError):
        opened = webbrowser.open(path.absolute().as_uri())
    if not opened:
        tell_faults(app, [Fault(message("print-no-browser"), escaped(str(path)))])


class Printable(NamedTuple):
    name: str
    label: str
    make: Callable[[], str]


class PrintMenu(Scene):
    """In a battle it offers that battle's rules and fighters, and elsewhere each rule set."""

    overlay = True

    def __init__(self, app: App, level: Level | None) -> None:
        super().__init__(app)
        self._level = level
        self._offers = list(self._printables())

    def _printables(self) -> Iterator[Printable]:
        say, level = self.say, self._level
        for rules in [level.rules] if level else get_args(Rules):
            label = say("print-aid-title", rules=say.word("rules", rules))
            yield Printable(rules, label, partial(self._aid, rules))
        yield Printable("rulebook", say("print-rulebook"), self._rulebook)
        for number, side in enumerate(level.sides if level else (), 1):
            assert level is not None
            names = [each.name for each in side.fighters]
            label = say("print-sheets-title", level=say.name(side.name))
            yield Printable(f"sheets-{number}", label, partial(fighter_sheets, level, names, say))
        if party_path().exists():
            label = say("print-sheets-title", level=say("table-party-short"))
            yield Printable("party", label, self._party)

    def _party(self) -> str:
        return party_sheets(Party.own(), (), self._level.rules if self._level else None, self.say)

    def _aid(self, rules: Rules) -> str:
        return rule_aid((self._level or load_level("mill-race", rules)).rule_table, self.say)

    def _rulebook(self) -> str:
        book = rulebook(self.say, self._level.rule_table if self._level else None)
        return as_html(book, book.pages)

    def lay_out(self, page: Page) -> None:
        height = (page.em(_ROW) + 8) * (len(self._offers) + 1) + page.em(30) + 90
        room = dialog(page, page.em(560), height, self.say("print-title"))
        for offer in self._offers:
            row, write = (
                top(room, page.em(_ROW), 8),
                partial(open_page, self.app, offer.name, offer.make),
            )
            button(page, f"print:{offer.name}", row, offer.label, write)
        button(page, "close", bottom(room, page.em(_ROW), 8), self.say("menu-back"), self.back)
        page.text(self.say("print-about"), room, theme.SMALL, "centre")
        page.first_focus = f"print:{self._offers[0].name}"
