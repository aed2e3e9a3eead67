"""Deals a plan out in batches, and hands the battles back in order, whoever fought them."""

from time import perf_counter

from game.lab.crews import Alone, Crew, Pool
from game.lab.failures import failure_of
from game.lab.fighting import Batch, Fought
from game.lab.plans import Plan, policy_file

# In seconds: how long to fight before judging whether workers are worth their start, and its cost.
_TRIAL = 0.1
_WORKER_START = 0.5
_LARGEST_BATCH = 1000


class Run:
    """Batches are sized by the clock. No result depends on that, as none depends on the crew."""

    def __init__(self, plan: Plan, crew: Crew, spare_workers: int = 0) -> None:
        self.plan = plan
        # Spent fighting: the time that workers take to start is left out.
        self.seconds = 0.0
        self._crew = crew
        self._spare_workers = spare_workers
        self._dealt = self._returned = self._out = 0
        self._early: dict[int, Batch] = {}
        self._fought, self._effort = 0, 0.0
        self._clock: float | None = None

    @classmethod
    def local(cls, plan: Plan, jobs: int) -> "Run":
        """Starts in this process, and calls on workers once the run proves long enough."""
        files = filter(None, map(policy_file, plan.policies))
        # A user's own code may end the process that it runs in, so that is never this one.
        if any(name for _, name in files):
            return cls(plan, Pool(plan, min(jobs, plan.battles or jobs)))
        return cls(plan, Alone(plan), spare_workers=jobs)

    def advance(self, timeout: float) -> list[Fought]:
        """The next battles in order, if any have come. Raises BadInput on reaching a mishap."""
        next_up = self._early.get(self._returned)
        if next_up and next_up.mishap:
            raise failure_of(self.plan, next_up.mishap)
        self._hire()
        self._deal()
        for batch in self._crew.collect(timeout):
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
        self._crew.close()

    def _in_order(self) -> list[Fought]:
        fought: list[Fought] = []
        while batch := self._early.pop(self._returned, None):
            fought += batch.fought
            self._returned += len(batch.fought)
            if batch.mishap:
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
            self._crew.close()
            self._crew, self._spare_workers, self._clock = Pool(self.plan, workers), 0, None

    def _deal(self) -> None:
        room = self._crew.room
        # Behind one stuck batch, the finished ones must not pile up without end.
        while self._left() and self._out < room and len(self._early) < 16 * room:
            if self._clock is None:
                self._clock = perf_counter()
            size = self._size(room)
            self._crew.send(range(self._dealt, self._dealt + size))
            self._dealt += size
            self._out += 1

    def _size(self, room: int) -> int:
        """Small at first, while the pace is unknown, and at the end, so that all end together."""
        timely = self._crew.batch_seconds * self._fought / self._effort if self._effort else 1
        return max(1, int(min(timely, self._fought, self._left() / room, _LARGEST_BATCH)))
