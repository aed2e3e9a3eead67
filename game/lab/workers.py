"""Who fights the batches: this process, or spawned workers. A cluster is in cluster.py."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Protocol

from game.battle.choices import Choice
from game.lab.batches import Batch, FailedBattle, load_policies, play_batch
from game.lab.plans import Plan
from game.messages import BadInput, Fault, message

# Windows cannot wait on many more pipes at once.
MOST_WORKERS = 60
_READY = "ready"


class BatchRunner(Protocol):
    # Long enough to be worth sending, and short enough to keep a score moving.
    batch_seconds: float

    @property
    def room(self) -> int:
        """How many batches it should be given at a time: none while it is starting."""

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

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._policies = load_policies(plan)
        self._waiting: deque[range] = deque()

    def send(self, battles: range) -> None:
        self._waiting.append(battles)

    def collect(self, timeout: float) -> list[Batch]:
        return [play_batch(self._plan, self._policies, self._waiting.popleft())]

    def close(self) -> None:
        self._waiting.clear()


class ProcessRunner:
    """Spawned workers, with a pipe each.

    ProcessPoolExecutor can neither end its workers at once nor say which batch one died on.
    """

    batch_seconds = 0.1

    def __init__(self, plan: Plan, workers: int) -> None:
        self._plan = plan
        self._witnessed = False
        self._workers = [_Worker(plan) for _ in range(min(workers, MOST_WORKERS))]

    @property
    def room(self) -> int:
        # A second batch in the pipe keeps a worker busy while its first is being read.
        return 2 * sum(worker.ready for worker in self._workers)

    def send(self, battles: range) -> None:
        idlest = min(self._workers, key=lambda worker: (not worker.ready, len(worker.jobs)))
        idlest.send(battles, self._witnessed)

    def collect(self, timeout: float) -> list[Batch]:
        speaking = wait([worker.pipe for worker in self._workers], timeout)
        batches: list[Batch] = []
        for worker in [each for each in self._workers if each.pipe in speaking]:
            try:
                worker.read_into(batches)
            except (EOFError, OSError):
                batches += self._replace(worker)
        return batches

    def _replace(self, dead: "_Worker") -> list[Batch]:
        """Has its batches fought again, each choice reported, to see where a second death falls."""
        status = dead.end()
        cause = Fault(message("lab-worker-died", status=str(status)))
        blamed = []
        if dead.battle is not None:
            failure = FailedBattle(dead.battle, tuple(dead.choices), cause)
            blamed.append(Batch(dead.jobs.popleft(), [], 0.0, failure))
        elif not dead.ready:
            raise BadInput(Fault(message("lab-worker-stillborn", status=str(status))))
        self._witnessed = True
        heir = self._workers[self._workers.index(dead)] = _Worker(self._plan)
        for battles in dead.jobs:
            heir.send(battles, witnessed=True)
        return blamed

    def close(self) -> None:
        for worker in self._workers:
            worker.process.kill()
        while self._workers:
            self._workers.pop().end()


class _Worker:
    def __init__(self, plan: Plan) -> None:
        spawn = multiprocessing.get_context("spawn")
        self.pipe, far_end = spawn.Pipe()
        self.process = spawn.Process(target=_serve, args=(far_end, plan), daemon=True)
        with _interrupts_ignored():
            self.process.start()
        far_end.close()
        self.ready = False
        self.jobs: deque[range] = deque()
        # Where it has got to in a witnessed batch.
        self.battle: int | None = None
        self.choices: list[Choice] = []

    def send(self, battles: range, witnessed: bool) -> None:
        self.jobs.append(battles)
        # If it has just died, reading will tell.
        with suppress(OSError):
            self.pipe.send((battles, witnessed))

    def read_into(self, batches: list[Batch]) -> None:
        while self.pipe.poll():
            match self.pipe.recv():
                case Batch() as batch:
                    self.jobs.popleft()
                    self.battle = None
                    batches.append(batch)
                case Choice() as choice:
                    self.choices.append(choice)
                case int(battle):
                    self.battle, self.choices = battle, []
                case BadInput() as error:
                    raise error
                case _:
                    self.ready = True

    def end(self) -> int | None:
        self.process.kill()
        self.process.join()
        self.pipe.close()
        return self.process.exitcode


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """A child inherits this, so Ctrl-C cannot break it even while it is still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    _ignore_console_interrupts(True)
    try:
        yield
    finally:
        _ignore_console_interrupts(False)
        signal.signal(signal.SIGINT, before)


def _ignore_console_interrupts(ignored: bool) -> None:
    """On Windows a child inherits this setting of the console, but not an ignored signal."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, ignored)


def _serve(pipe: Connection, plan: Plan) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a policy prints must not land in the middle of the JSON.
    sys.stdout = sys.stderr
    # The pipe breaks when the parent is gone, and then so is the point of going on.
    with suppress(EOFError, ConnectionError):
        try:
            policies = load_policies(plan)
        except BadInput as error:
            pipe.send(error)
            return
        pipe.send(_READY)
        while True:
            battles, witnessed = pipe.recv()
            pipe.send(play_batch(plan, policies, battles, pipe.send if witnessed else None))
