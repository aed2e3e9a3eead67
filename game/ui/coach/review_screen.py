"""After a battle: the graph of the chance of winning, and the three costliest choices."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from itertools import pairwise
from typing import Any

import pygame

from game.coach.estimates import Approximation
from game.coach.review import BattleReview, Cause, ChancePoint, ChoiceCost, ReviewJob
from game.messages import Fault, message
from game.policies.loading import ADVISER
from game.policies.worker import Worker
from game.text.numbers import signed
from game.ui.app import Scene
from game.ui.battle.context import BattleContext
from game.ui.battle.prompt import brief
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, inset, left, right, rows, top
from game.ui.kit.charts import ChartPoint, band_chart
from game.ui.kit.page import Page
from game.ui.kit.widgets import bar, button, dialog
from game.world.events import RoundBegan

# Told apart by thickness as well as by colour.
_INKS: dict[Cause, tuple[tuple[int, int, int], int]] = {
    "dice": (theme.SIDES[0], 2),
    "choices": (theme.GOLD, 6),
}


class ReviewScreen(Scene):
    overlay = True

    def __init__(self, show: BattleContext, play_on: Callable[[int, int], None]) -> None:
        super().__init__(show.app)
        self._show = show
        self._play_on = play_on
        self._worker = Worker()
        self._begin(next(iter(show.match.human_sides), 0))

    def _begin(self, side: int) -> None:
        self.review = BattleReview(self._show.match.record, side)
        self._jobs = self.review.jobs()
        self._pending: tuple[ReviewJob, Future[Any]] | None = None

    def update(self, seconds: float) -> None:
        if self._pending:
            job, reply = self._pending
            if not reply.done():
                return
            self._pending = None
            if error := reply.exception():
                self._jobs = iter(())
                self.app.report(Fault(message("coach-failed", cause=repr(error))))
                return
            job.take(reply.result())
            self.app.refresh()
        if following := next(self._jobs, None):
            self._pending = following, self._worker.submit(following.work)
        else:
            self._worker.close()

    def close(self) -> None:
        self._worker.close()

    def lay_out(self, page: Page) -> None:
        say, show, review = self.say, self._show, self.review
        room = dialog(page, 1220, 700, say("coach-review"))
        footer = bottom(room, page.em(36), 8)
        button(page, "close", left(footer, 180, 10), say("menu-back"), self.back)
        other = say("coach-other-side", side=show.side_name(1 - review.side))
        switch = partial(self._begin, 1 - review.side)
        button(page, "other-side", left(footer, page.em(250), 16), other, switch)
        page.text(say("coach-assumes", policy=say.word("policy", ADVISER)), footer, theme.SMALL)
        self._costs(page, right(room, room.w * 0.46, 24))
        self._totals(page, bottom(room, page.em(104), 8))
        moments = review.moments
        samples = [
            ChartPoint(index, each.chance.value, *each.chance.interval)
            for index, each in enumerate(moments)
        ]
        title = say("coach-graph", side=show.side_name(review.side))
        plot = band_chart(page, room, samples, say.percent, title, say("coach-across"), ends=False)
        page.strokes.append(partial(_trace, page.pixels(plot), moments, page.unit))
        self._landmarks(page, plot)
        page.first_focus = "close"

    def _landmarks(self, page: Page, plot: Box) -> None:
        """Where each round begins, and the costliest choices by their rank."""
        review, record, taken = self.review, self.review.record, plot.left - 20.0
        for at, event in enumerate(record.events):
            if isinstance(event, RoundBegan):
                x = plot.x + plot.w * review.place(at + 1)
                page.fill(Box(x, plot.bottom - 8, 1, 8), theme.DIM)
                if taken <= x <= plot.right - page.em(28):
                    label = Box(x + 2, plot.bottom - page.em(17), page.em(26), page.em(16))
                    page.text(self.say("coach-round", number=event.number), label, theme.NOTE)
                    taken = label.right
        for rank, cost in enumerate(review.costliest or ()):
            made = review.place(record.choices[cost.suspect.number].at)
            x, side = plot.x + plot.w * made, page.em(20)
            page.fill(Box(x, plot.y, 1, plot.h), theme.SOFT, 120)
            flag = Box(x - side / 2, plot.y + rank * (side + 2), side, side).clamp(plot)
            page.fill(flag, theme.SOFT)
            page.text(str(rank + 1), flag, theme.STRONG.inked(theme.INK), "centre")

    def _totals(self, page: Page, box: Box) -> None:
        say, review = self.say, self.review
        start, *lines = rows(box, 4)
        if review.done < 1:
            bar(page, inset(right(start, 110, 8), 0, 8), review.done, theme.BRASS)
            words = say("coach-sharpening")
            page.text(words, right(start, page.width(words, theme.NOTE) + 2), theme.NOTE, "right")
        first = review.moments[0].chance
        give = _points(first.half_width)
        page.text(say("coach-start", chance=say.percent(first.value), give=give), start)
        totals: list[tuple[str, Cause, int | None]] = [
            ("coach-dice", "dice", None),
            ("coach-own-choices", "choices", review.side),
            ("coach-other-choices", "choices", 1 - review.side),
        ]
        for (key, cause, side), line in zip(totals, lines, strict=True):
            if total := review.total(cause, side):
                colour, thickness = _INKS[cause]
                page.fill(centred(left(line, 30, 8), 30, thickness), colour)
                page.text(self._total_words(key, total), line)

    def _total_words(self, key: str, total: Approximation) -> str:
        say, points = self.say, _points(total.value)
        if total == (0, 0):
            return say(key, change=say("coach-as-advised"))
        give = _points(total.half_width)
        change = say("coach-points", points=signed(points), count=abs(points), give=give)
        text = say(key, change=change)
        return text if total.significant else say("coach-within-noise", text=text)

    def _costs(self, page: Page, box: Box) -> None:
        say, costliest = self.say, self.review.costliest
        page.text(say("coach-costliest"), top(box, page.em(26), 4), theme.HEADING)
        page.text(say("coach-costs-about"), top(box, page.em(20), 4), theme.NOTE)
        if not costliest:
            key = "coach-reckoning" if costliest is None else "coach-faultless"
            page.text(say(key), box, theme.BODY.inked(theme.SOFT), from_top=True)
        for rank, (cost, card) in enumerate(zip(costliest or (), rows(box, 3, 8), strict=False), 1):
            page.fill(card, theme.RAISED)
            self._cost(page, inset(card, 10, 6), cost, rank)

    def _cost(self, page: Page, box: Box, cost: ChoiceCost, rank: int) -> None:
        say, show, suspect = self.say, self._show, cost.suspect
        chosen = self.review.record.choices[suspect.number]
        label = partial(show.narrator.option, chosen.decision, chosen.fighter)
        rounds = sum(isinstance(e, RoundBegan) for e in self.review.record.events[: chosen.at])
        when = say("window-round", number=rounds) if rounds else say("window-approach")
        heading = say(
            "coach-choice", when=when, fighter=brief(chosen.fighter), option=label(chosen.option)
        )
        show.portrait(page, chosen.fighter, top(left(box, 52, 8), 52))
        page.text(f"{rank}. {heading}", top(box, page.em(24)), theme.STRONG)
        footer = bottom(box, page.em(34), 2)
        resume = partial(self._play_on, suspect.side, suspect.number)
        button(
            page,
            f"redo:{suspect.number}",
            right(footer, page.em(170), 8),
            say("window-play-on"),
            resume,
        )
        key, colour = ("coach-cost", theme.BAD) if cost.mistake else ("coach-no-mistake", theme.DIM)
        verdict = say(key, points=_points(cost.lost.value), give=_points(cost.lost.half_width))
        page.text(verdict, footer, theme.BODY.inked(colour))
        reason = show.narrator.reason(chosen._replace(reason=suspect.reason))
        advice = say("prompt-advice", option=label(suspect.better), reason=reason)
        if suspect.odds is not None:
            key = "coach-made-move" if chosen.decision == "move" else "coach-made-attack"
            advice += " " + say(key, chance=say.percent(suspect.odds))
        page.text(advice, box, theme.BODY.inked(theme.SOFT), from_top=True)


def _points(share: float) -> int:
    return round(100 * share)


def _trace(
    rect: pygame.Rect, moments: Sequence[ChancePoint], unit: float, surface: pygame.Surface
) -> None:
    points = [
        (
            rect.x + (rect.w - 1) * index / (len(moments) - 1),
            rect.bottom - 1 - (rect.h - 1) * each.chance.value,
        )
        for index, each in enumerate(moments)
    ]
    for ends, moment in zip(pairwise(points), moments[1:], strict=True):
        # Choices that changed nothing are not worth the thick line.
        colour, thickness = _INKS[moment.cause if abs(ends[0][1] - ends[1][1]) >= 1 else "dice"]
        pygame.draw.line(surface, colour, *ends, max(round(thickness * unit), 1))
