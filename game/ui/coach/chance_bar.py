"""A live bar of each side's chance of winning."""

from concurrent.futures import Future
from functools import partial

from game.coach.chance import TURNING_POINTS, estimate
from game.coach.estimates import Approximation
from game.coach.opening import Correction, correction, rounds_played
from game.policies.loading import ADVISER
from game.policies.worker import Worker
from game.ui.battle.context import BattleContext
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, inset, left, right
from game.ui.kit.controls import Control, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, button_width, plate


class ChanceBar:
    def __init__(self, show: BattleContext) -> None:
        self._show = show
        self._as_of: tuple[object, int, Correction] | None = None
        self._worker = Worker()
        self._correcting: Future[Correction] | None = None
        self.chance: Approximation | None = None

    def update(self) -> None:
        """Judges what has been shown, so it gives no roll away, and keeps still during a blow."""
        show, head = self._show, self._show.head
        if not show.app.settings.chance_bar:
            return
        events, seen = show.match.events, head.position
        turn_over = seen < len(events) and isinstance(events[seen], TURNING_POINTS)
        if not (turn_over or head.paused or head.caught_up):
            while seen and not isinstance(events[seen - 1], TURNING_POINTS):
                seen -= 1
        field, found = show.field, self._correction()
        if self._as_of != (field, seen, found):
            self._as_of = field, seen, found
            self.chance = found.applied(estimate(field, turn_over), rounds_played(field))
            show.app.refresh()

    def _correction(self) -> Correction:
        """Until it comes, or if it fails, the bar shows the model's estimate with its wider ±."""
        if self._correcting is None:
            self._correcting = self._worker.submit(correction, self._show.level)
        if not self._correcting.done():
            return Correction()
        self.close()
        return Correction() if self._correcting.exception() else self._correcting.result()

    def close(self) -> None:
        self._worker.close()

    def toggle(self) -> None:
        self._show.app.change(chance_bar=not self._show.app.settings.chance_bar)
        self._as_of = None
        self.update()

    def lay_out(self, page: Page, strip: Box) -> None:
        """Takes its room from the right of the strip."""
        show, say = self._show, self._show.say
        on, label = show.app.settings.chance_bar, say("coach-chances")
        whole = right(strip, page.em(230) if on else button_width(page, label) + 6)
        page.fill(whole, theme.INK)
        box = inset(whole, 0, 3)
        right(box, 6)
        chance = self.chance if on else None
        tip = partial(self._tip, chance)
        if chance is None:
            button(page, "chances", box, label, self.toggle, tip=tip)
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
        lines = [say("coach-assumes", policy=self._show.language.word("policy", ADVISER))]
        if chance:
            lines.append(say("coach-rough", give=round(100 * chance.half_width)))
        return Tip(say("coach-bar"), "\n".join([*lines, say("window-key", key="C")]))
