"""The battle's menu, the whole log, and changing who plays which side."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ui.app import Scene
from game.ui.battle.context import BattleContext
from game.ui.battle.log import Log
from game.ui.battle.standing_orders import ADVISER
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, top
from game.ui.kit.controls import Action, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import Emphasis, button, dialog
from game.ui.screens.rule_pages import RulePages
from game.ui.screens.settings_screen import SettingsScreen
from game.ui.screens.why import Why


class MenuEntry(NamedTuple):
    name: str
    label: str
    action: Action


def _take_over(show: BattleContext, side: int) -> None:
    show.match.take_over(side, show.head.position)
    show.head.rejoin()


def _hand_over(show: BattleContext, side: int) -> None:
    show.match.hand_over(side, ADVISER)
    show.head.paused = False


def _seat(show: BattleContext, side: int) -> MenuEntry:
    name = show.side_name(side)
    if side not in show.match.human_sides:
        label = show.say("window-take-over", side=name)
        return MenuEntry(f"take:{side}", label, partial(_take_over, show, side))
    if show.head.paused and show.head.position < len(show.match.events):
        return MenuEntry(
            f"take:{side}", show.say("window-play-on"), partial(_take_over, show, side)
        )
    key = "table-hand-over" if len(show.match.human_sides) == 2 else "window-hand-over"
    return MenuEntry(f"hand:{side}", show.say(key, side=name), partial(_hand_over, show, side))


def seats(show: BattleContext) -> list[MenuEntry]:
    """The player's own first, so that a habit of the hand suits either side."""
    sides = sorted((0, 1), key=lambda side: side not in show.match.human_sides)
    return [] if show.field.over else [_seat(show, side) for side in sides]


def button_row(page: Page, box: Box, entries: Sequence[MenuEntry], lead: bool = False) -> None:
    """With `lead`, the first stands out and has the focus."""
    cells = columns(box, max(len(entries), 1), 8)
    for index, (entry, cell) in enumerate(zip(entries, cells, strict=False)):
        look: Emphasis = "primary" if lead and not index else "plain"
        button(page, entry.name, cell, entry.label, entry.action, look=look)
    if lead:
        page.first_focus = entries[0].name


def lay_out_seats(page: Page, box: Box, show: BattleContext, result: Action) -> None:
    """In play it stays empty until paused: a click meant to skip must not give a side away."""
    if show.field.over:
        button_row(page, box, [MenuEntry("result", show.say("result-show"), result)])
    elif show.head.paused or not show.match.human_sides:
        button_row(page, box, seats(show))


class BattleMenu(Scene):
    overlay = True

    def __init__(
        self, show: BattleContext, own: Callable[[], list[MenuEntry]], leave: Action
    ) -> None:
        super().__init__(show.app)
        self._show = show
        self._own = own
        self._leave = leave

    def _entries(self) -> list[MenuEntry]:
        app, show, say = self.app, self._show, self.say
        return [
            MenuEntry("resume", say("menu-resume"), app.pop),
            *(each._replace(action=partial(self._close_for, each.action)) for each in self._own()),
            MenuEntry("log", say("menu-log"), lambda: app.push(WholeLog(show))),
            MenuEntry(
                "rulebook", say("menu-rulebook"), lambda: app.push(RulePages(app, show.level))
            ),
            MenuEntry("settings", say("menu-settings"), lambda: app.push(SettingsScreen(app))),
            MenuEntry("leave", say("menu-leave"), self._leave),
        ]

    def _close_for(self, action: Action) -> None:
        self.app.pop()
        action()

    def lay_out(self, page: Page) -> None:
        entries, pitch = self._entries(), min(page.em(38) + 6, 48)
        room = dialog(page, page.em(400), 110 + pitch * len(entries), self.say("window-menu"))
        for entry in entries:
            button(page, entry.name, top(room, pitch - 6, 6), entry.label, entry.action)
        if self._show.match.seed is not None and not self._show.match.secret_seed:
            seed = self.say("menu-seed", seed=str(self._show.match.seed))
            page.text(seed, room, theme.NOTE, "centre")
        page.first_focus = "resume"


class WholeLog(Scene):
    overlay = True

    def __init__(self, show: BattleContext) -> None:
        super().__init__(show.app)
        self._level = show.level
        self._log = Log(show, whole=True)

    def why(self, tip: Tip) -> None:
        self.app.push(Why(self.app, self._level, tip))

    def lay_out(self, page: Page) -> None:
        room = dialog(page, 960, 2000, self.say("menu-log"))
        close = centred(bottom(room, page.em(36), 10), 200, page.em(36))
        button(page, "close", close, self.say("menu-back"), self.back)
        self._log.lay_out(page, room)
        page.first_focus = "close"
