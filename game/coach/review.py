"""A finished battle, taken apart: what the dice did, what the choices did, and the costliest."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from math import hypot
from typing import Any, Literal, NamedTuple

from game.coach.chance import TURNING_POINTS, estimate
from game.coach.estimates import Approximation, approximate
from game.coach.opening import Correction, correction, rounds_played
from game.coach.rollouts import DoubtfulChoice, doubtful_choices, gains
from game.records.record import Record
from game.records.replay import ReplayState

Cause = Literal["dice", "choices"]
PASSES = 8
# A pass gives so many trials to a choice within a turn, and fewer to one that takes a round.
TRIALS_PER_PASS, DECLARED_TRIALS_PER_PASS = 8, 3
MOST_DOUBTFUL = 6
TRIALS_PER_SUSPECT = 160
# Jobs are kept short, so that progress shows.
_CHOICES_PER_JOB = 16
# Even when every trial agrees, a cost smaller than this is not worth the name.
_LEAST_COST = 0.01
# Trials end on an estimate, so the choices' total may be out by this share however many are made.
_MISJUDGED = 0.35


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


class BattleReview:
    """From one side's point of view. The chances are known at once, and its jobs add the rest."""

    def __init__(self, record: Record, side: int, passes: int = PASSES) -> None:
        self.record, self.side, self.passes = record, side, passes
        self.done = 0.0
        # The chance before any die, as each turn, round or volley begins, and at the end. With
        # each goes the number of events by then.
        self._seen = [0]
        with closing(ReplayState(record.level)) as state:
            self._estimates = [(estimate(state), 0.0)]
            for seen, event in enumerate(record.events, 1):
                state.apply(event)
                if isinstance(event, TURNING_POINTS):
                    self._seen.append(seen)
                    self._estimates.append((estimate(state), rounds_played(state)))
        self._correct(Correction())
        self._doubts: list[DoubtfulChoice] | None = None
        # By the number of a doubtful choice, what each of its trials gave this side.
        self._gains: dict[int, list[float]] = {}
        self._costs: list[ChoiceCost] = []

    def jobs(self) -> Iterator[ReviewJob]:
        """Each must be done and taken before the next is asked for."""
        yield ReviewJob(partial(correction, self.record.level), self._correct)
        yield ReviewJob(partial(doubtful_choices, self.record), self._take_doubts)
        yield from self._pass(0)
        for suspect in self._suspects():
            # With other dice than the passes', and on to the end of the round.
            trials = [(suspect, range(1000, 1000 + TRIALS_PER_SUSPECT))]
            work = partial(gains, self.record, trials, whole_round=True)
            yield ReviewJob(work, partial(self._take_cost, suspect))
        for number in range(1, self.passes):
            yield from self._pass(number)

    def _pass(self, number: int) -> Iterator[ReviewJob]:
        doubts = self._doubts or []
        for first in range(0, len(doubts), _CHOICES_PER_JOB):
            some = doubts[first : first + _CHOICES_PER_JOB]
            counts = [DECLARED_TRIALS_PER_PASS if one.declared else TRIALS_PER_PASS for one in some]
            numbers = [range(number * count, (number + 1) * count) for count in counts]
            done = (number + (first + len(some)) / len(doubts)) / self.passes
            work = partial(gains, self.record, list(zip(some, numbers, strict=True)))
            yield ReviewJob(work, partial(self._take_gains, some, done))

    def _suspects(self) -> list[DoubtfulChoice]:
        own = [each for each in self._doubts or () if each.side == self.side]
        return sorted(own, key=self._stake, reverse=True)[:MOST_DOUBTFUL]

    def _stake(self, doubt: DoubtfulChoice) -> float:
        """The adviser's gaps are widest as a battle ends, when a choice seldom costs anything."""
        chance = self._chances[self._stretch(doubt.number)].value
        return doubt.gap * chance * (1 - chance)

    def _correct(self, found: Correction) -> None:
        self._chances = [self._ours(found.applied(*each)) for each in self._estimates]

    def _take_doubts(self, doubts: list[DoubtfulChoice]) -> None:
        self._doubts, self.done = doubts, float(not doubts)

    def _take_gains(
        self, doubts: Sequence[DoubtfulChoice], done: float, found: list[list[float]]
    ) -> None:
        for doubt, more in zip(doubts, found, strict=True):
            self._gains.setdefault(doubt.number, []).extend(self._signed(more))
        self.done = done

    def _take_cost(self, suspect: DoubtfulChoice, found: list[list[float]]) -> None:
        lost = [-each for each in self._signed(found[0])]
        self._costs.append(ChoiceCost(suspect, approximate(lost, _LEAST_COST, among=MOST_DOUBTFUL)))

    def _signed(self, first_sides: list[float]) -> list[float]:
        return [-each if self.side else each for each in first_sides]

    def _ours(self, chance: Approximation) -> Approximation:
        return chance._replace(value=1 - chance.value) if self.side else chance

    def _stretch(self, choice: int) -> int:
        """The number of the last chance that was worked out before this choice."""
        return bisect_right(self._seen, self.record.choices[choice].at) - 1

    @property
    def moments(self) -> list[ChancePoint]:
        """Each chance, and between two of them where the choices alone would have taken it."""
        changes = [0.0] * len(self._chances)
        for number, trials in self._gains.items():
            changes[self._stretch(number)] += sum(trials) / len(trials)
        points = []
        for chance, change in zip(self._chances, changes, strict=True):
            chosen = chance._replace(value=min(max(chance.value + change, 0), 1))
            points += [ChancePoint(chance, "dice"), ChancePoint(chosen, "choices")]
        return points[:-1]

    def place(self, seen: int) -> float:
        """How far along the moments the battle was after so many events, from 0 to 1."""
        return (bisect_right(self._seen, seen) - 1) / max(len(self._seen) - 1, 1)

    def total(self, cause: Cause, side: int | None = None) -> Approximation | None:
        """The two totals add up to the result less the chance at the start.

        None until every choice has been tried. `side` narrows the choices to that side's.
        """
        if self._doubts is None or len(self._gains) < len(self._doubts):
            return None
        doubts = [each for each in self._doubts if side in (None, each.side)]
        each = [approximate(self._gains[doubt.number]) for doubt in doubts]
        chosen = sum(one.value for one in each)
        doubt = hypot(_MISJUDGED * chosen, *(one.half_width for one in each))
        if cause == "choices":
            return Approximation(chosen, doubt)
        start, end = self._chances[0], self._chances[-1]
        return Approximation(end.value - start.value - chosen, hypot(doubt, start.half_width))

    @property
    def costliest(self) -> list[ChoiceCost] | None:
        """None until every suspect has been tried."""
        if self._doubts is None or len(self._costs) < len(self._suspects()):
            return None
        return sorted(self._costs, key=lambda cost: (not cost.mistake, -cost.lost.value))[:3]
