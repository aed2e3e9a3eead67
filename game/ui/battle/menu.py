"""The battle's menu, the whole log, and changing who plays which side."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.ui.app import Scene
from game.ui.battle.log import Log
from game.ui.battle.orders import ADVISER
from game.ui.battle.show import Show
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, top
from game.ui.kit.controls import Action
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog
from game.ui.screens.options import Options


class Entry(NamedTuple):
    name: str
    label: str
    action: Action


def _take_over(show: Show, side: int) -> None:
    show.match.take_over(side, show.head.position)
    show.head.rejoin()


def _hand_over(show: Show, side: int) -> None:
    show.match.hand_over(side, ADVISER)
    show.head.paused = False


def _seat(show: Show, side: int) -> Entry:
    name = show.side_name(side)
    if side not in show.match.human_sides:
        label = show.say("window-take-over", side=name)
        return Entry(f"take:{side}", label, partial(_take_over, show, side))
    if show.head.paused and show.head.position < len(show.match.events):
        return Entry(f"take:{side}", show.say("window-play-on"), partial(_take_over, show, side))
    return Entry(f"hand:{side}", show.say("window-hand-over"), partial(_hand_over, show, side))


def lay_out_seats(page: Page, box: Box, show: Show, result: Action) -> None:
    """In play it stays empty until paused: a click meant to skip must not give a side away."""
    if show.field.over:
        entries = [Entry("result", show.say("result-show"), result)]
    elif show.match.human_sides and not show.head.paused:
        entries = []
    else:
        entries = [_seat(show, side) for side in (0, 1)]
    for entry, place in zip(entries, columns(box, max(len(entries), 1), 6), strict=False):
        button(page, entry.name, place, entry.label, entry.action)


class BattleMenu(Scene):
    overlay = True

    def __init__(self, show: Show, again: Callable[[], None]) -> None:
        super().__init__(show.app)
        self._show = show
        self._again = again

    def _entries(self) -> list[Entry]:
        app, show, say = self.app, self._show, self.say
        seats = [] if show.field.over else [_seat(show, side) for side in (0, 1)]
        return [
            Entry("resume", say("menu-resume"), app.pop),
            *(seat._replace(action=partial(self._then_resume, seat.action)) for seat in seats),
            Entry("log", say("menu-log"), lambda: app.push(WholeLog(show))),
            Entry("settings", say("menu-settings"), lambda: app.push(Options(app))),
            Entry("again", say("result-again"), self._again),
            Entry("leave", say("menu-leave"), self._leave),
        ]

    def _then_resume(self, action: Action) -> None:
        action()
        self.app.pop()

    def _leave(self) -> None:
        self.app.unwind(len(self.app.scenes) - 2)

    def lay_out(self, page: Page) -> None:
        entries, pitch = self._entries(), page.em(38) + 6
        room = dialog(page, page.em(400), 110 + pitch * len(entries), self.say("window-menu"))
        for entry in entries:
            button(page, entry.name, top(room, pitch - 6, 6), entry.label, entry.action)
        if self._show.match.seed is not None:
            seed = self.say("menu-seed", seed=str(self._show.match.seed))
            page.text(seed, room, theme.NOTE, "centre")
        page.first_focus = "resume"


class WholeLog(Scene):
    overlay = True

    def __init__(self, show: Show) -> None:
        super().__init__(show.app)
        self._log = Log(show, whole=True)

    def lay_out(self, page: Page) -> None:
        room = dialog(page, 960, 2000, self.say("menu-log"))
        close = centred(bottom(room, page.em(36), 10), 200, page.em(36))
        button(page, "close", close, self.say("menu-back"), self.back)
        self._log.lay_out(page, room)
        page.first_focus = "close"
