"""Runs batches in this process or in worker processes. cluster.py runs them on a cluster."""

import os
import pickle
import sys
from collections import deque
from collections.abc import Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import cache
from typing import Any, NamedTuple, Protocol

from game.battle.choices import Choice
from game.lab.batches import Batch, FailedBattle, load_policies, play_batch
from game.lab.plans import Plan
from game.messages import BadInput, Fault, message
from game.policies.protocol import Policy
from game.policies.worker import Worker, WorkerDied, job_fault, send_progress

# A mistyped --jobs must not fill the machine with processes.
MOST_WORKERS = 60


class BatchRunner(Protocol):
    # Long enough to be worth sending, and short enough to keep a score moving.
    batch_seconds: float

    @property
    def room(self) -> int:
        """How many batches it should be given at a time: 0 while it is starting."""

    def send(self, battles: range) -> None: ...

    def collect(self, timeout: float) -> list[Batch]:
        """The batches that have come back, in any order."""

    def close(self) -> None: ...


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class InProcessRunner:
    batch_seconds = 0.1
    room = 1

    def __init__(self, plan: Plan, policies: Mapping[str, Policy] | None = None) -> None:
        self._plan = plan
        self._policies = policies or load_policies(plan)
        self._waiting: deque[range] = deque()

    def send(self, battles: range) -> None:
        self._waiting.append(battles)

    def collect(self, timeout: float) -> list[Batch]:
        return [play_batch(self._plan, self._policies, self._waiting.popleft())]

    def close(self) -> None:
        self._waiting.clear()


class _SentBatch(NamedTuple):
    worker: Worker
    battles: range
    # If it is traced: the number of each battle begun, followed by the choices made in it.
    trace: list[int | Choice]


class ProcessRunner:
    """When a worker dies, its batches are run again and traced, to locate a second death."""

    batch_seconds = 0.1

    def __init__(self, plan: Plan, workers: int) -> None:
        self._plan = pickle.dumps(plan)
        self._traced = False
        self._workers = [Worker() for _ in range(min(workers, MOST_WORKERS))]
        self._loading = {each: each.submit(_start, self._plan) for each in self._workers}
        self._sent: dict[Future[Batch], _SentBatch] = {}

    @property
    def room(self) -> int:
        # A second batch in its queue keeps a worker busy while its first is being read.
        return 2 * (len(self._workers) - len(self._loading))

    def send(self, battles: range) -> None:
        busy = [each.worker for each in self._sent.values()]
        worker = min(self._workers, key=lambda each: (each in self._loading, busy.count(each)))
        sent = _SentBatch(worker, battles, [])
        future = worker.submit(_play, self._plan, battles, self._traced, progress=sent.trace)
        self._sent[future] = sent

    def collect(self, timeout: float) -> list[Batch]:
        futures: list[Future[Any]] = [*self._loading.values(), *self._sent]
        wait(futures, timeout, FIRST_COMPLETED)
        for worker in [each for each, future in self._loading.items() if future.done()]:
            try:
                self._loading.pop(worker).result()
            except WorkerDied as death:
                cause = message("lab-worker-died-loading", status=death.status)
                raise BadInput(Fault(cause)) from death
        batches = []
        for future in [each for each in self._sent if each.done()]:
            sent, error = self._sent.pop(future), future.exception()
            batches += self._recover(sent, error) if error else [future.result()]
        return batches

    def _recover(self, sent: _SentBatch, error: BaseException) -> list[Batch]:
        """Blames the decision under way if the batch was traced, or else sends it again."""
        self._traced = True
        if sent.worker not in self._loading:
            self._loading[sent.worker] = sent.worker.submit(_start, self._plan)
        choices: list[Choice] = []
        for item in reversed(sent.trace):
            if isinstance(item, int):
                failure = FailedBattle(item, tuple(reversed(choices)), job_fault(error))
                return [Batch(sent.battles, [], 0.0, failure)]
            choices.append(item)
        self.send(sent.battles)
        return []

    def close(self) -> None:
        for worker in self._workers:
            worker.close()


@cache
def _load(pickled_plan: bytes) -> tuple[Plan, dict[str, Policy]]:
    # What a policy prints must not land in the middle of the JSON.
    sys.stdout = sys.stderr
    plan = pickle.loads(pickled_plan)
    return plan, load_policies(plan)


def _start(pickled_plan: bytes) -> None:
    _load(pickled_plan)


def _play(pickled_plan: bytes, battles: range, traced: bool) -> Batch:
    return play_batch(*_load(pickled_plan), battles, send_progress if traced else None)
