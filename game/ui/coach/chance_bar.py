"""A live bar of each side's chance of winning."""

from bisect import bisect_right
from concurrent.futures import Future
from functools import partial

from game.coach.estimates import Approximation, estimated_chance
from game.coach.evaluator import score
from game.coach.rollouts import ROLLOUT_POLICY, RolloutStart, rollouts
from game.policies.worker import Worker
from game.ui.battle.context import BattleContext
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, inset, left, right
from game.ui.kit.controls import Control, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, button_width, plate

TRIALS = 160


class ChanceBar:
    def __init__(self, show: BattleContext) -> None:
        self._show = show
        self._worker = Worker()
        self._pending: Future[list[list[float]]] | None = None
        self._asked: tuple[object, int] | None = None
        self.chance: Approximation | None = None

    def _moment(self) -> tuple[object, int]:
        """The last decision that has been shown, so that the bar gives no roll away."""
        match, head = self._show.match, self._show.head
        if match.question and head.caught_up:
            return match.battle, len(match.choices)
        return match.battle, bisect_right(match.choices, head.revealed, key=lambda c: c.at) - 1

    def update(self) -> None:
        if not self._show.app.settings.chance_bar:
            return
        moment = self._moment()
        if self._pending and self._pending.done():
            self._take(self._pending, stale=self._asked is None or self._asked[0] is not moment[0])
        if self._pending is None and moment != self._asked:
            self._asked, start = moment, RolloutStart(moment[1] if moment[1] >= 0 else None)
            self._pending = self._worker.submit(
                rollouts, self._show.match.record, [start], range(TRIALS)
            )

    def _take(self, reply: Future[list[list[float]]], stale: bool) -> None:
        self._pending = None
        self.chance = None if stale or reply.exception() else estimated_chance(reply.result()[0])
        self._show.app.refresh()

    def toggle(self) -> None:
        self._show.app.change(chance_bar=not self._show.app.settings.chance_bar)
        self.close()

    def lay_out(self, page: Page, strip: Box) -> None:
        """Takes its room from the right of the strip."""
        show, say = self._show, self._show.say
        on, label = show.app.settings.chance_bar, say("coach-chances")
        whole = right(strip, page.em(230) if on else button_width(page, label) + 6)
        page.fill(whole, theme.INK)
        box = inset(whole, 0, 3)
        right(box, 6)
        chance = Approximation(score(show.field), 0) if show.field.over else self.chance
        tip = partial(self._tip, chance if on else None)
        if not on or chance is None:
            button(
                page,
                "chances",
                box,
                say("coach-reckoning") if on else label,
                self.toggle,
                tip=tip,
            )
            return
        plate(page, Control("chances", page.pixels(box), self.toggle, tip))
        room = inset(box, 5, 2)
        split = bottom(room, 5)
        page.fill(split, theme.SIDES[1])
        page.fill(left(split, split.w * chance.value), theme.SIDES[0])
        for side, take in enumerate((left, right)):
            figure = show.language.percent(abs(side - chance.value))
            style = theme.STRONG.inked(theme.SIDES[side])
            page.text(figure, take(room, page.width(figure, style)), style)
        page.text(
            say("coach-to-win", give=round(100 * chance.half_width)), room, theme.SMALL, "centre"
        )

    def _tip(self, chance: Approximation | None) -> Tip:
        say = self._show.say
        lines = [say("coach-assumes", policy=self._show.language.word("policy", ROLLOUT_POLICY))]
        if chance:
            lines.append(say("coach-rough", give=round(100 * chance.half_width)))
        return Tip(say("coach-bar"), "\n".join([*lines, say("window-key", key="C")]))

    def close(self) -> None:
        self._worker.close()
        self._pending = self._asked = self.chance = None
