"""Estimates a level's balance in a worker, without blocking the window.

The coach's estimate comes at once, and stands until the battles that are then fought know better.
"""

from concurrent.futures import Future
from time import monotonic
from typing import Any

from game.builder.self_play import some_scores
from game.coach.estimates import Approximation
from game.coach.opening import opening_estimate
from game.content.models import Level
from game.lab.intervals import Estimate, ScoreSample
from game.messages import BadInput, Fault, message
from game.policies.loading import ADVISER
from game.policies.worker import Worker

BATTLES = 400
# A job is short, so that the worker soon turns to the next edit.
_JOB_SECONDS = 0.25
# One battle of the master's may last minutes, so a stale job is killed after this long.
_STALE_JOB_SECONDS = 5.0
# The fields of a level that affect no battle.
_COSMETIC = {"name", "place", "briefing"}


class BalanceEstimator:
    """Estimates the first side's score, with one policy playing both sides."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._level: Level | None = None
        self._policy = ""
        self._job: Future[Any] | None = None
        self._stale_since: float | None = None
        self._forget()

    def _forget(self) -> None:
        self._sample = ScoreSample()
        self.estimate = self._sample.estimate()
        self.battles = 0
        # Whether `estimate` is the coach's, rather than that of the battles so far.
        self.from_coach = False
        self.faults: tuple[Fault, ...] = ()
        if self._job and self._stale_since is None:
            self._stale_since = monotonic()

    @property
    def known(self) -> bool:
        return self.from_coach or self.battles > 0

    def set_level(self, level: Level | None, policy: str) -> None:
        """Sets what to estimate, and starts over if battles would differ. None stops it."""
        if (_gameplay_fields(level), policy) != (_gameplay_fields(self._level), self._policy):
            self._forget()
        self._level, self._policy = level, policy

    def poll(self) -> bool:
        """Submits the next job, so call it every frame. Returns whether anything changed."""
        news = self._collect()
        if self._level is None or self._job or self.faults:
            return news
        # The coach knows only what the adviser would make of a level.
        if self._policy == ADVISER and not self.known:
            self._job = self._worker.submit(opening_estimate, self._level)
        elif self.battles < BATTLES:
            left = range(self.battles, BATTLES)
            self._job = self._worker.submit(
                some_scores, self._level, self._policy, left, _JOB_SECONDS
            )
        return news

    def _collect(self) -> bool:
        job, stale_since = self._job, self._stale_since
        if job is None:
            return False
        if not job.done():
            if stale_since is None or monotonic() - stale_since < _STALE_JOB_SECONDS:
                return False
            self._worker.close()
        self._job = self._stale_since = None
        if stale_since is not None:
            return False
        if error := job.exception():
            self.faults = faults_of(error)
        elif isinstance(found := job.result(), Approximation):
            self.estimate, self.from_coach = Estimate(found.value, *found.interval), True
        else:
            self._add(found)
        return True

    def _add(self, scores: list[float]) -> None:
        for score in scores:
            self._sample.add(score)
        self.battles += len(scores)
        fought, coach = self._sample.estimate(), self.estimate
        sharper = fought.high - fought.low < coach.high - coach.low
        apart = fought.low > coach.high or fought.high < coach.low
        if sharper or apart or not self.from_coach or self.battles >= BATTLES:
            self.estimate, self.from_coach = fought, False


def faults_of(error: BaseException) -> tuple[Fault, ...]:
    """Why a worker's job failed."""
    if isinstance(error, BadInput):
        return error.faults
    return (Fault(message("builder-worker-failed", cause=type(error).__name__)),)


def _gameplay_fields(level: Level | None) -> object:
    return level and [value for key, value in level if key in Level.model_fields.keys() - _COSMETIC]
