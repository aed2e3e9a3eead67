"""Splits a plan into batches for a runner, and returns the results in battle order."""

from time import perf_counter

from game.battle.battle import Battle
from game.battle.dice import SeededDice
from game.lab.batches import Batch, BattleResult, FailedBattle
from game.lab.plans import Plan, is_file_of
from game.lab.workers import BatchRunner, InProcessRunner, ProcessRunner
from game.messages import BadInput
from game.policies.failures import failure
from game.records.record import Record

# In seconds: how long to play before deciding whether to start workers, and what a start costs.
_WARM_UP_SECONDS = 0.1
_WORKER_START_SECONDS = 0.5
_LARGEST_BATCH = 1000


class Scheduler:
    """Sizes batches by the measured speed. No result depends on their size or on the runner."""

    def __init__(self, plan: Plan, runner: BatchRunner, spare_workers: int = 0) -> None:
        self.plan = plan
        # The time spent on battles, without the time that workers take to start.
        self.seconds = 0.0
        self._runner = runner
        self._spare_workers = spare_workers
        self._sent = self._returned = self._in_flight = 0
        self._finished: dict[int, Batch] = {}
        self._played, self._battle_seconds = 0, 0.0
        self._clock: float | None = None

    @classmethod
    def local(cls, plan: Plan, jobs: int) -> "Scheduler":
        """Starts in this process, and moves to workers if the run is long enough to gain."""
        # A user's own code may end the process that it runs in, so that is never this one.
        if any(is_file_of(name, ".py") for name in plan.policies):
            return cls(plan, ProcessRunner(plan, min(jobs, plan.battles or jobs)))
        return cls(plan, InProcessRunner(plan), spare_workers=jobs)

    def advance(self, timeout: float) -> list[BattleResult]:
        """The next battles in order, if any have come. Raises BadInput on reaching a failure."""
        next_up = self._finished.get(self._returned)
        if next_up and next_up.failure:
            raise _replayed_failure(self.plan, next_up.failure)
        self._start_workers_if_worthwhile()
        self._send_batches()
        for batch in self._runner.collect(timeout):
            self._in_flight -= 1
            self._finished[batch.battles.start] = batch
            self._played += len(batch.results)
            self._battle_seconds += batch.seconds
        if self._clock is not None:
            now = perf_counter()
            self.seconds += now - self._clock
            self._clock = now
        return self._in_order()

    def close(self) -> None:
        self._runner.close()

    def _in_order(self) -> list[BattleResult]:
        results: list[BattleResult] = []
        while batch := self._finished.pop(self._returned, None):
            results += batch.results
            self._returned += len(batch.results)
            if batch.failure:
                # Kept for the next call, as the battles before it may settle the question.
                self._finished[self._returned] = batch._replace(results=[])
                break
        return results

    def _left(self) -> float:
        return float("inf") if self.plan.battles is None else self.plan.battles - self._sent

    def _start_workers_if_worthwhile(self) -> None:
        if self._spare_workers < 2 or self._battle_seconds < _WARM_UP_SECONDS:
            return
        worth = self._left() * self._battle_seconds / max(self._played, 1) / _WORKER_START_SECONDS
        workers = int(min(self._spare_workers, self._left(), worth))
        if workers > 1:
            self._runner.close()
            self._runner, self._spare_workers, self._clock = (
                ProcessRunner(self.plan, workers),
                0,
                None,
            )

    def _send_batches(self) -> None:
        room = self._runner.room
        # Behind one stuck batch, the finished ones must not pile up without end.
        while self._left() and self._in_flight < room and len(self._finished) < 16 * room:
            if self._clock is None:
                self._clock = perf_counter()
            size = self._size(room)
            self._runner.send(range(self._sent, self._sent + size))
            self._sent += size
            self._in_flight += 1

    def _size(self, room: int) -> int:
        """Small while the speed is unknown, and near the end so that workers finish together."""
        timely = (
            self._runner.batch_seconds * self._played / self._battle_seconds
            if self._battle_seconds
            else 1
        )
        return max(1, int(min(timely, self._played, self._left() / room, _LARGEST_BATCH)))


def _replayed_failure(plan: Plan, failed: FailedBattle) -> BadInput:
    """Rebuilds a battle that a worker could not finish, to report it and save its record."""
    number, a_side, seed = plan.planned(failed.battle)
    match = plan.matches[number]
    with Battle(match.level, SeededDice(seed)) as battle:
        for choice in failed.choices:
            battle.choose(*choice)
        if battle.decision is None:
            # The worker died after its last choice, so no decision is to blame.
            return BadInput(failed.cause)
        return failure(Record.of(battle, match.players(a_side)), battle.decision, failed.cause)
