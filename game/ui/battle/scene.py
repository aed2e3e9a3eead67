"""The battle screen: puts its parts in their places, and keeps them in step with the match."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

import pygame

from game.battle.policies import PolicyFailed
from game.ui.app import App, Scene
from game.ui.battle import dice_tray, timeline, top_bar
from game.ui.battle.battlefield import lay_out_field, pointed_fighter
from game.ui.battle.log import Log
from game.ui.battle.match import Match
from game.ui.battle.menu import BattleMenu, WholeLog, lay_out_seats
from game.ui.battle.option_prompt import OptionPrompt
from game.ui.battle.prompt import FOOTER, Prompt
from game.ui.battle.result import Result
from game.ui.battle.sheet import lay_out_sheet
from game.ui.battle.show import Show
from game.ui.battle.stance_prompt import StancePrompt
from game.ui.battle.thoughts import lay_out_thoughts
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, left, right, top
from game.ui.kit.page import Page
from game.ui.kit.widgets import panel
from game.ui.recent import Keeper
from game.ui.screens.notice import Notice
from game.ui.stage import Cues
from game.world.waits import Decision, Option

_PANELS = 232
# What one frame may spend on the AI, after its first decision.
_THINKING_SECONDS = 0.001
_VICTORY_SECONDS = 1.2


class BattleScene(Scene):
    music: str | None = "battle"

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.show = Show(app, match)
        self.prompt: Prompt | None = None
        self._keeper = Keeper(app)
        self._log = Log(self.show)
        self._asked: tuple[object, ...] = ()
        self._seen: tuple[object, ...] = ()
        self._subject = next(iter(self.show.entries))
        self._followed: str | None = None
        # The stances of a confirmation that was just undone.
        self._undone: dict[str, Option] = {}
        self._celebrated = 0.0

    @property
    def moving(self) -> bool:
        return self.show.stage.moving or self.show.head.busy

    def update(self, seconds: float) -> None:
        show, head = self.show, self.show.head
        show.follow_settings()
        position = head.position
        head.update(seconds, self.app.settings.speed)
        # A frame that lays the page out anew has enough to do.
        if position == head.position or head.caught_up:
            self._think()
        self._ask()
        seen = (head.position, head.revealed, head.caught_up, len(self.match.events) // 32)
        if seen != self._seen:
            self._seen = seen
            self.app.refresh()
        self._finish(seconds)

    def _think(self) -> None:
        deadline = perf_counter() + _THINKING_SECONDS
        try:
            while self.match.advance(self.app.settings) and perf_counter() < deadline:
                pass
        except PolicyFailed as failure:
            self._confess(failure)

    def _confess(self, failure: PolicyFailed) -> None:
        match, decision = self.match, failure.decision
        text = self.say(
            "window-policy-failed",
            policy=match.players[decision.side] or "",
            level=match.level.name,
            seed=str(match.seed),
            number=len(match.choices) + 1,
            fighter=decision.fighter,
            cause=str(failure.cause),
            record=str(self._keeper.keep(match) or "–"),
        )
        match.hand_over(decision.side, None)
        self.app.push(Notice(self.app, text))

    def _ask(self) -> None:
        question = self.match.question if self.show.head.caught_up else None
        asked = (question, self.match.battle, len(self.match.choices), self.app.say)
        if question is None and self.prompt is None:
            return
        if asked != self._asked:
            self._asked = asked
            self.prompt = question and self._prompt_for(question)
            self._followed = None
            self.app.pointer.refocus()
            self.app.refresh()

    def _prompt_for(self, decision: Decision) -> Prompt:
        if decision.kind not in ("stance", "shift"):
            return OptionPrompt(self.show, decision, self._undo)
        field = self.show.field
        kept = {
            sheet.name: Option(sheet.stance if decision.kind == "stance" else f"{sheet.shift:+}")
            for sheet in field.standing(decision.side)
            if field.round > 1
        }
        wishes, self._undone = kept | self._undone, {}
        return StancePrompt(self.show, decision, self._undo, wishes)

    def _undo(self) -> None:
        undone = self.match.undo()
        self._undone = {c.fighter: c.option for c in undone if c.decision in ("stance", "shift")}
        self.show.head.rejoin()

    def _finish(self, seconds: float) -> None:
        if not self.match.over:
            self._celebrated = 0
        elif self._celebrated >= 0 and self.show.field.over and self.show.head.caught_up:
            if not self._celebrated:
                lost = (
                    self.match.human_sides and self.show.field.winner not in self.match.human_sides
                )
                self.app.sound.music(None)
                self.app.sound.play("defeat" if lost else "victory")
                self._keeper.keep(self.match)
            self._celebrated += max(seconds, 1e-6)
            if self._celebrated >= _VICTORY_SECONDS or self.app.settings.speed == "instant":
                self._celebrated = -1
                self._open(self._result)()

    def _result(self, show: Show) -> Scene:
        return Result(show, self._again)

    def _again(self) -> None:
        self._keeper.keep(self.match)
        fresh = BattleScene(self.app, Match.begin(self.match.level, self.match.rematch))
        self.app.replace(fresh, keep=self.app.scenes.index(self))

    def _open(self, scene: Callable[[Show], Scene]) -> Callable[[], None]:
        return lambda: self.app.push(scene(self.show))

    def lay_out(self, page: Page) -> None:
        show, box = self.show, page.box
        show.follow_settings()
        prompt = self.prompt if self._still_asked() else None
        bar = top(box, top_bar.HEIGHT)
        panels = bottom(box, page.em(_PANELS))
        strip = bottom(box, timeline.HEIGHT)
        pointed = pointed_fighter(page)
        cues, caption = prompt.cues(page, pointed) if prompt else (Cues(show.field.actor), "")
        cues.pointed = pointed or cues.pointed
        show.stage.cues = cues
        lay_out_field(page, box, show, prompt.click if prompt else lambda _: None, caption)
        self._panels(page, panels, prompt, pointed)
        timeline.lay_out_timeline(page, strip, show)
        top_bar.lay_out_top_bar(page, bar, show, self.back)
        page.shortcuts[pygame.K_l] = self._open(WholeLog)
        if not prompt and not self.match.human_sides:
            page.first_focus = "pause"

    def _still_asked(self) -> bool:
        """Several inputs may come within one frame, and the first may have answered."""
        now = (self.match.question, self.match.battle, len(self.match.choices))
        return now == self._asked[:3] and self.show.head.caught_up

    def _panels(self, page: Page, box: Box, prompt: Prompt | None, pointed: str | None) -> None:
        show = self.show
        page.fill(box, theme.INK)
        sheet, dice = left(box, box.w * 0.225), right(box, box.w * 0.39)
        middle = panel(page, box)
        if prompt:
            prompt.lay_out(page, middle)
        else:
            footer = bottom(middle, page.em(FOOTER), 5)
            lay_out_seats(page, footer, show, self._open(self._result))
            lay_out_thoughts(page, middle, show)
        followed = prompt.fighter if prompt else show.field.actor
        if followed != self._followed:
            self._followed, self._subject = followed, followed or self._subject
        self._subject = pointed or self._subject
        lay_out_sheet(page, panel(page, sheet), show, self._subject)
        room = panel(page, dice)
        dice_tray.lay_out_tray(page, top(room, page.em(20) + 50, 3), show)
        page.fill(top(room, 1, 3), theme.LIT)
        self._log.lay_out(page, room)

    def nudge(self) -> None:
        if not self.show.head.caught_up:
            self.show.head.skip()

    def back(self) -> None:
        self._open(partial(BattleMenu, again=self._again))()

    def close(self) -> None:
        self._keeper.keep(self.match)
        self.match.close()
