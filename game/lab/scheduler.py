"""Deals a plan out in batches, and hands the battles back in order, whoever fought them."""

from time import perf_counter

from game.battle.battle import Battle
from game.battle.dice import SeededDice
from game.lab.batches import Batch, BattleResult, FailedBattle
from game.lab.plans import Plan, policy_file
from game.lab.workers import BatchRunner, InProcessRunner, ProcessRunner
from game.messages import BadInput
from game.policies.failures import failure
from game.records.record import Record

# In seconds: how long to fight before judging whether workers are worth their start, and its cost.
_TRIAL = 0.1
_WORKER_START = 0.5
_LARGEST_BATCH = 1000


class Scheduler:
    """Batches are sized by the clock. No result depends on that, as none depends on the runner."""

    def __init__(self, plan: Plan, runner: BatchRunner, spare_workers: int = 0) -> None:
        self.plan = plan
        # Spent fighting: the time that workers take to start is left out.
        self.seconds = 0.0
        self._runner = runner
        self._spare_workers = spare_workers
        self._dealt = self._returned = self._out = 0
        self._early: dict[int, Batch] = {}
        self._fought, self._effort = 0, 0.0
        self._clock: float | None = None

    @classmethod
    def local(cls, plan: Plan, jobs: int) -> "Scheduler":
        """Starts in this process, and calls on workers once the run proves long enough."""
        files = filter(None, map(policy_file, plan.policies))
        # A user's own code may end the process that it runs in, so that is never this one.
        if any(name for _, name in files):
            return cls(plan, ProcessRunner(plan, min(jobs, plan.battles or jobs)))
        return cls(plan, InProcessRunner(plan), spare_workers=jobs)

    def advance(self, timeout: float) -> list[BattleResult]:
        """The next battles in order, if any have come. Raises BadInput on reaching a failure."""
        next_up = self._early.get(self._returned)
        if next_up and next_up.failure:
            raise _replayed_failure(self.plan, next_up.failure)
        self._hire()
        self._deal()
        for batch in self._runner.collect(timeout):
            self._out -= 1
            self._early[batch.battles.start] = batch
            self._fought += len(batch.fought)
            self._effort += batch.seconds
        if self._clock is not None:
            now = perf_counter()
            self.seconds += now - self._clock
            self._clock = now
        return self._in_order()

    def close(self) -> None:
        self._runner.close()

    def _in_order(self) -> list[BattleResult]:
        fought: list[BattleResult] = []
        while batch := self._early.pop(self._returned, None):
            fought += batch.fought
            self._returned += len(batch.fought)
            if batch.failure:
                # Kept for the next call, as the battles before it may settle the question.
                self._early[self._returned] = batch._replace(fought=[])
                break
        return fought

    def _left(self) -> float:
        return float("inf") if self.plan.battles is None else self.plan.battles - self._dealt

    def _hire(self) -> None:
        if self._spare_workers < 2 or self._effort < _TRIAL:
            return
        worth = self._left() * self._effort / max(self._fought, 1) / _WORKER_START
        workers = int(min(self._spare_workers, self._left(), worth))
        if workers > 1:
            self._runner.close()
            self._runner, self._spare_workers, self._clock = (
                ProcessRunner(self.plan, workers),
                0,
                None,
            )

    def _deal(self) -> None:
        room = self._runner.room
        # Behind one stuck batch, the finished ones must not pile up without end.
        while self._left() and self._out < room and len(self._early) < 16 * room:
            if self._clock is None:
                self._clock = perf_counter()
            size = self._size(room)
            self._runner.send(range(self._dealt, self._dealt + size))
            self._dealt += size
            self._out += 1

    def _size(self, room: int) -> int:
        """Small at first, while the pace is unknown, and at the end, so that all end together."""
        timely = self._runner.batch_seconds * self._fought / self._effort if self._effort else 1
        return max(1, int(min(timely, self._fought, self._left() / room, _LARGEST_BATCH)))


def _replayed_failure(plan: Plan, failed: FailedBattle) -> BadInput:
    """Rebuilds a battle that a worker could not finish, to report it and save its record."""
    number, a_side, seed = plan.fixture(failed.battle)
    match = plan.matches[number]
    with Battle(match.level, SeededDice(seed)) as battle:
        for choice in failed.choices:
            battle.choose(*choice)
        if battle.decision is None:
            # The worker died after its last choice, so no decision is to blame.
            return BadInput(failed.cause)
        return failure(Record.of(battle, match.players(a_side)), battle.decision, failed.cause)
