"""A fresh, even fight from a seed."""

from concurrent.futures import Future

from game.battle.dice import fresh_seed
from game.builder.balance import faults_of
from game.builder.drafts import Draft
from game.builder.quick_battles import quick_level
from game.content.levels import level_from
from game.content.models import Level
from game.content.parsing.faults import Table
from game.messages import Fault
from game.policies.worker import Worker
from game.ui.app import App, Scene
from game.ui.builder.balance_panel import BalancePanel
from game.ui.builder.scene import open_builder
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, left, right, top
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog, text_field
from game.ui.screens.level_list import facts
from game.ui.screens.preview import Preview

_DIGITS = 9
# A seed that is still being typed is not worth a search.
_TYPING_SECONDS = 0.5


class QuickBattle(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._worker = Worker()
        self._gauge = BalancePanel(app, self._worker)
        self._job: tuple[str, Future[Table]] | None = None
        self._reroll()

    def _reroll(self) -> None:
        self._want(str(fresh_seed()), 0)

    def _type(self, text: str) -> None:
        if (digits := "".join(each for each in text if each in "0123456789")) != self.seed:
            self._want(digits, _TYPING_SECONDS)

    def _want(self, seed: str, delay: float) -> None:
        self.seed: str = seed
        self._delay = delay
        self._data: Table = {}
        self.level: Level | None = None
        self._preview: Preview | None = None
        self._faults: tuple[Fault, ...] = ()
        self._gauge.show(None)

    def update(self, seconds: float) -> None:
        self._delay -= seconds
        self._gauge.update()
        if self._job and self._job[1].done():
            (seed, job), self._job = self._job, None
            if seed == self.seed:
                self._receive(job)
        if self.seed and self._delay <= 0 and not (self._job or self.level or self._faults):
            self._job = self.seed, self._worker.submit(quick_level, int(self.seed))

    def _receive(self, job: Future[Table]) -> None:
        if error := job.exception():
            self._faults = faults_of(error)
        else:
            self._data = job.result()
            self.level = level_from(self._data)
            self._preview = Preview(self.app, self.level)
            self._gauge.show(self.level)
        self.app.refresh()

    def _edit(self) -> None:
        open_builder(self.app, Draft(self._data))

    def close(self) -> None:
        self._worker.close()

    def lay_out(self, page: Page) -> None:
        say = self.say
        room = dialog(page, 1220, 690, say("menu-quick"))
        buttons, side = bottom(room, page.em(40), 10), left(room, 340, 18)
        page.text(say("builder-seed"), top(side, page.em(20)), theme.SMALL)
        field, reroll = columns(top(side, page.em(34), 12), 2, 8)
        text_field(page, "seed", field, self.seed, self._type, most=_DIGITS)
        button(page, "reroll", reroll, say("builder-reroll"), self._reroll)
        self._gauge.lay_out(page, top(side, page.em(206), 4), self._faults)
        if self.level and self._preview:
            self._rosters(page, side, self.level)
            self._preview.lay_out(page, room)
        else:
            page.fill(room, theme.INK)
            waiting = say("builder-weighing" if self.seed else "builder-no-seed")
            page.text("" if self._faults else waiting, room, theme.BODY, "centre")
        self._gauge.lay_out_starts(page, right(buttons, 620, 24))
        button(page, "close", left(buttons, 166, 8), say("menu-back"), self.back)
        edit = self._edit if self.level else None
        button(page, "edit", left(buttons, 300), say("builder-edit"), edit)
        page.first_focus = "play:0"

    def _rosters(self, page: Page, box: Box, level: Level) -> None:
        page.text(facts(self.say, level), top(box, page.em(24)), theme.STRONG)
        for colour, side, column in zip(theme.SIDES, level.sides, columns(box, 2, 6), strict=True):
            pitch = min(page.em(20), column.h / len(side.fighters))
            for fighter in side.fighters:
                kind = self.say.word("kind", fighter.kind or "", gender=fighter.gender)
                name = self.say.name(fighter.name)
                page.text(f"{name} · {kind}", top(column, pitch), theme.SMALL.inked(colour))
