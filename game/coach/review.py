"""A finished battle, taken apart: what the dice did, what the choices did, and the costliest."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from statistics import fmean
from typing import Any, Literal, NamedTuple

from game.coach.estimates import Approximation, approximate, estimated_chance, evaluator_error
from game.coach.evaluator import score
from game.coach.rollouts import DoubtfulChoice, RolloutStart, doubtful_choices, rollouts
from game.records.record import Record
from game.records.replay import ReplayState
from game.world.events import ROLLS

Cause = Literal["dice", "choices"]
PASSES = 10
ROLLOUTS_PER_PASS = 16
MOST_DOUBTFUL = 6
ROLLOUTS_PER_CHOICE = 320
# Jobs are kept short, so that progress shows and closing the screen is not kept waiting.
_STARTS_PER_JOB = 12
# Even when every trial agrees, a cost smaller than this is not worth the name.
_LEAST_COST = 0.01


class ReviewJob(NamedTuple):
    """Work for another process, and what to do with its reply."""

    work: Callable[[], Any]
    take: Callable[[Any], None]


class ChancePoint(NamedTuple):
    """The chance at some point of the battle, and what brought it there from the one before."""

    chance: Approximation
    cause: Cause


class ChoiceCost(NamedTuple):
    suspect: DoubtfulChoice
    # In chance of winning, to the side that chose.
    lost: Approximation

    @property
    def mistake(self) -> bool:
        return self.lost.value > 0 and self.lost.significant


def _starts(record: Record) -> list[RolloutStart]:
    """Before any die; then each run of choices between two rolls, before it and after it."""
    starts, choices, first = [RolloutStart(None)], record.choices, 0
    ends = [chosen.at for chosen in choices[1:]] + [len(record.events)]
    for number, (chosen, end) in enumerate(zip(choices, ends, strict=False)):
        rolled = any(isinstance(event, ROLLS) for event in record.events[chosen.at : end])
        if rolled or number == len(choices) - 1:
            starts += [RolloutStart(first), RolloutStart(number, chosen.option)]
            first = number + 1
    return starts


class BattleReview:
    """From one side's point of view. It sharpens as its jobs are done."""

    def __init__(self, record: Record, side: int, passes: int = PASSES) -> None:
        self.record, self.side, self.passes = record, side, passes
        self.done = 0.0
        self._starts = _starts(record)
        self._outcomes: list[list[float]] = [[] for _ in self._starts]
        self._suspects: list[DoubtfulChoice] | None = None
        self._costs: list[ChoiceCost] = []
        end = ReplayState(record.level)
        for event in record.events:
            end.apply(event)
        self._result = score(end)
        self._own = [
            number
            for number, chosen in enumerate(record.choices)
            if chosen.fighter in end.fighters and end.fighters[chosen.fighter].side == side
        ]

    def jobs(self) -> Iterator[ReviewJob]:
        """Each must be done and taken before the next is asked for."""
        yield from self._pass(0)
        yield ReviewJob(
            partial(doubtful_choices, self.record, self._own, MOST_DOUBTFUL), self._suspect
        )
        for suspect in self._suspects or ():
            made = self.record.choices[suspect.number].option
            starts = [RolloutStart(suspect.number, option) for option in (suspect.better, made)]
            work = partial(rollouts, self.record, starts, range(ROLLOUTS_PER_CHOICE))
            yield ReviewJob(work, partial(self._cost, suspect))
        for number in range(1, self.passes):
            yield from self._pass(number)

    def _pass(self, number: int) -> Iterator[ReviewJob]:
        numbers = range(number * ROLLOUTS_PER_PASS, (number + 1) * ROLLOUTS_PER_PASS)
        for first in range(0, len(self._starts), _STARTS_PER_JOB):
            starts = self._starts[first : first + _STARTS_PER_JOB]
            yield ReviewJob(
                partial(rollouts, self.record, starts, numbers), partial(self._add, first)
            )

    def _add(self, first: int, outcomes: list[list[float]]) -> None:
        for index, more in enumerate(outcomes, first):
            self._outcomes[index] += more
        wanted = len(self._starts) * ROLLOUTS_PER_PASS * self.passes
        self.done = sum(map(len, self._outcomes)) / wanted

    def _suspect(self, found: list[DoubtfulChoice]) -> None:
        self._suspects = found

    def _cost(self, suspect: DoubtfulChoice, outcomes: list[list[float]]) -> None:
        better, made = map(self._ours, outcomes)
        gaps = [high - low for high, low in zip(better, made, strict=True)]
        self._costs.append(ChoiceCost(suspect, approximate(gaps, _LEAST_COST, among=MOST_DOUBTFUL)))

    def _ours(self, outcomes: Sequence[float]) -> list[float]:
        return [1 - each if self.side else each for each in outcomes]

    def _series(self) -> list[list[float]]:
        """The trials that every start has had, then the result itself."""
        shared = min(map(len, self._outcomes))
        outcomes = [*self._outcomes, [self._result] * shared]
        return [self._ours(each[:shared]) for each in outcomes] if shared else []

    @property
    def moments(self) -> list[ChancePoint]:
        series = self._series()
        return [
            ChancePoint(
                approximate(each) if each is series[-1] else estimated_chance(each), _cause(index)
            )
            for index, each in enumerate(series)
        ]

    def place(self, choice: int) -> float:
        """How far along the moments a choice was made, from 0 to 1."""
        before = sum((start.choices or 0) <= choice for start in self._starts[1::2])
        return 2 * before / len(self._starts) if before else 0

    def total(self, cause: Cause) -> Approximation | None:
        """The two totals add up to the result less the chance at the start."""
        series = self._series()
        steps = [
            [after - before for before, after in zip(*pair, strict=True)]
            for index, pair in enumerate(pairwise(series), 1)
            if _cause(index) == cause
        ]
        by_trial = [sum(trial) for trial in zip(*steps, strict=True)]
        return approximate(by_trial, evaluator_error(fmean(series[0]))) if by_trial else None

    @property
    def costliest(self) -> list[ChoiceCost] | None:
        """None until every suspect has been tried."""
        if self._suspects is None or len(self._costs) < len(self._suspects):
            return None
        return sorted(self._costs, key=lambda cost: (not cost.mistake, -cost.lost.value))[:3]


def _cause(index: int) -> Cause:
    return "dice" if index % 2 else "choices"
