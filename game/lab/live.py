"""A match for the window to show: workers play it, and reading its status never blocks."""

from typing import NamedTuple

from game.content.models import Level
from game.lab.intervals import Verdict
from game.lab.plans import LevelSource, Matchup
from game.lab.scheduler import Scheduler
from game.lab.studies import MARGIN, Sim, StudySettings
from game.lab.tallies import Notable
from game.lab.workers import ProcessRunner
from game.messages import BadInput, Fault


class NotableBattle(NamedTuple):
    """Enough to play a battle again. When it is `swapped`, B leads the first side."""

    seed: int
    swapped: bool


class ScorePoint(NamedTuple):
    battles: int
    score: float
    low: float
    high: float


class LiveStatus(NamedTuple):
    battles: int
    wins: tuple[int, int]
    draws: int
    # Policy A's score. The verdict is about A too.
    score: float
    interval: tuple[float, float]
    verdict: Verdict
    history: tuple[ScorePoint, ...]
    notable: dict[Notable, NotableBattle]
    over: bool
    # Whether it ended by itself.
    settled: bool
    # The errors that stopped it, if any.
    faults: tuple[Fault, ...]


class LiveMatch:
    """With no number of `battles` it is a sequential test: safe to watch, and it ends itself.

    Its threads only wait on pipes, so the caller's is the only one that touches esper.
    """

    def __init__(
        self, level: Level, a: str, b: str, workers: int, battles: int | None = None, seed: int = 1
    ) -> None:
        settings = StudySettings(battles, seed, MARGIN if battles is None else None)
        self._sim = Sim([Matchup(level, LevelSource(level.name), a, b)], settings)
        self._scheduler: Scheduler | None = Scheduler(
            self._sim.plan, ProcessRunner(self._sim.plan, max(workers, 1))
        )
        self._faults: tuple[Fault, ...] = ()
        self._status = self._read()

    def poll(self) -> LiveStatus:
        """The current status. It also sends the workers more batches, so call it every frame."""
        if self._scheduler is None:
            return self._status
        try:
            self._sim.fold(self._scheduler.advance(timeout=0))
        except BadInput as error:
            self._faults = error.faults
        if self._faults or self._sim.over:
            self.close()
        elif self._sim.battles != self._status.battles:
            self._status = self._read()
        return self._status

    def close(self) -> None:
        """Ends the workers at once. `poll` goes on giving the last status."""
        if self._scheduler:
            self._scheduler.close()
            self._scheduler = None
            self._status = self._read()

    def _read(self) -> LiveStatus:
        sim, tally = self._sim, self._sim.tally
        estimate = sim.estimate(tally.score)
        return LiveStatus(
            sim.battles,
            (tally.wins[0], tally.wins[1]),
            tally.draws,
            estimate.mean,
            (estimate.low, estimate.high),
            estimate.verdict(),
            tuple(ScorePoint(battles, *then) for battles, then in sim.history),
            {
                name: NotableBattle(each.seed, each.a_side == 1)
                for name, each in tally.notable().items()
            },
            self._scheduler is None,
            sim.over,
            self._faults,
        )
