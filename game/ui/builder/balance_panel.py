"""The balance of a level, whose play it assumes, and the buttons that start it."""

from collections.abc import Sequence
from functools import partial

from game.builder.balance import BalanceEstimator
from game.content.models import Level
from game.messages import Fault
from game.policies.worker import Worker
from game.records.record import Players
from game.text.faults import explain
from game.text.shortening import shortened
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.boxes import Box, columns, inset, left, right, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import Emphasis, button, explained
from game.ui.screens.policy_labels import policy_word
from game.ui.screens.setup import policy_stepper, start_battle

_SIDE_LETTERS = 18


class BalancePanel:
    def __init__(self, app: App, worker: Worker) -> None:
        self._app = app
        self.balance = BalanceEstimator(worker)
        self._level: Level | None = None
        self._policy = "tactician"

    def show(self, level: Level | None) -> None:
        self._level = level
        self.balance.set_level(level, self._policy)

    def update(self) -> None:
        if self.balance.poll():
            self._app.refresh()

    def _assume(self, policy: str) -> None:
        self._policy = policy
        self.show(self._level)

    def _sides(self) -> list[str]:
        names = [self._app.say.name(side.name) for side in self._level.sides] if self._level else []
        return [shortened(name, _SIDE_LETTERS) for name in names]

    def lay_out(self, page: Page, box: Box, faults: Sequence[Fault] = ()) -> None:
        """A level's faults take the place of its balance."""
        app, say = self._app, self._app.say
        row, caption = top(box, page.em(52), 10), say("builder-ai")
        policy_stepper(app, page, "policy", row, caption, self._level, self._policy, self._assume)
        if faults := faults or self.balance.faults:
            told = [explain(fault._replace(file=""), say) for fault in faults[:8]]
            heading = say("builder-faults", count=len(faults))
            explained(page, "faults", box, partial(Tip, heading, "\n".join(told)))
            page.text(heading, top(box, page.em(24)), theme.STRONG.inked(theme.BAD))
            page.text(told[0], box, theme.SMALL, from_top=True)
        elif self._level:
            self._findings(page, box)

    def _findings(self, page: Page, box: Box) -> None:
        say, battles, estimate = self._app.say, self.balance.battles, self.balance.estimate
        page.text(say("builder-balance"), top(box, page.em(24)), theme.HEADING)
        heads = columns(top(box, page.em(22), 2), 2, 6)
        for side, share in enumerate((estimate.mean, 1 - estimate.mean)):
            style, head = theme.STRONG.inked(theme.SIDES[side]), heads[side]
            figure = say.percent(share) if self.balance.known else "–"
            edge = (left, right)[side](head, page.width(figure, style), 4)
            page.text(figure, edge, style)
            page.text(self._sides()[side], head, theme.SMALL, "right" if side else "left")
        self._bar(page, top(box, 22, 6))
        policy = policy_word(say, self._policy)
        low, high = say.percent(estimate.low), say.percent(estimate.high)
        interval = partial(say, side=self._sides()[0], low=low, high=high)
        if self.balance.from_coach:
            lines = [interval("builder-rough"), say("builder-coach", policy=policy)]
        else:
            lines = [interval("builder-interval")] * bool(battles)
            lines.append(say("builder-assumes", count=battles, policy=policy))
        page.text("\n".join(lines), box, theme.SMALL, from_top=True)

    def _bar(self, page: Page, box: Box) -> None:
        """What is in doubt belongs to neither side."""
        mean, low, high = self.balance.estimate
        bar = inset(box, 0, 4)
        page.fill(bar, theme.EDGE)
        page.fill(left(bar.copy(), bar.w * low), theme.SIDES[0])
        page.fill(right(bar.copy(), bar.w * (1 - high)), theme.SIDES[1])
        page.fill(Box(box.centerx - 1, bar.y, 2, bar.h), theme.INK)
        if self.balance.known:
            page.fill(Box(box.x + (box.w - 3) * mean, box.y, 3, box.h), theme.TEXT)

    def lay_out_starts(self, page: Page, box: Box) -> None:
        say, ai, sides = self._app.say, self._policy, self._sides()
        plays = [say("builder-play-as", side=side) for side in sides] or [say("builder-play")] * 2
        starts: list[tuple[str, str, Players]] = [
            ("watch", say("builder-watch"), (ai, ai)),
            ("play:0", plays[0], (None, ai)),
            ("play:1", plays[1], (ai, None)),
        ]
        cells = [left(box, box.w * 0.24, 8), *columns(box, 2, 8)]
        for (name, label, players), cell in zip(starts, cells, strict=True):
            action = partial(start_battle, self._app, self._level, players) if self._level else None
            look: Emphasis = "plain" if name == "watch" else "primary"
            button(page, name, cell, label, action, look=look)
