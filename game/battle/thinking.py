"""Policies that think without holding the caller up.

esper is not thread-safe, so a slow policy runs in a spawned worker, on a record of the battle.
"""

import multiprocessing
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cache
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from game.battle.battle import Battle
from game.battle.choices import Choice
from game.battle.finder import load_policy
from game.battle.policies import Policy, PolicyFailed, consult
from game.battle.records import Record

Reply = TypeVar("Reply")
# Known to answer within a frame. Any other policy may take as long as it likes.
_QUICK = frozenset({"random", "brute", "guardian", "trickster", "tactician"})


class Worker:
    """One spawned process, started when first needed and ended at once."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()

    def submit(self, job: Callable[..., Reply], *args: Any) -> Future[Reply]:
        if self._pool:
            return self._pool.submit(job, *args)
        before = set(multiprocessing.active_children())
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _ignore_interrupt)
        future = self._pool.submit(job, *args)
        self._processes = set(multiprocessing.active_children()) - before
        return future

    def close(self) -> None:
        # Shutting down would wait for a job that may never end.
        for process in self._processes:
            process.kill()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool, self._processes = None, set()


def _ignore_interrupt() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@cache
def _policy(name: str) -> Policy:
    return load_policy(name)


def _think(record: Record, name: str) -> Choice | str:
    """A failure comes back as text, since a user's own exception may not survive the journey."""
    with record.resume() as battle:
        assert battle.decision is not None
        try:
            return consult(_policy(name), battle.view, battle.decision)
        except PolicyFailed as failure:
            return f"{type(failure.cause).__name__}: {failure.cause}"


class Thinker:
    def __init__(self) -> None:
        self._worker = Worker()
        self._thought: Future[Choice | str] | None = None

    def choice(self, battle: Battle, name: str) -> Choice | None:
        """None while the policy is still thinking: ask again later."""
        decision = battle.decision
        assert decision is not None
        if name in _QUICK:
            return consult(_policy(name), battle.view, decision)
        if self._thought is None:
            self._thought = self._worker.submit(_think, Record.of(battle), name)
        if not self._thought.done():
            return None
        thought, self._thought = self._thought, None
        if error := thought.exception():
            if isinstance(error, BrokenExecutor):
                self._worker.close()
            raise PolicyFailed(decision, error)
        reply = thought.result()
        if isinstance(reply, str):
            raise PolicyFailed(decision, RuntimeError(reply))
        return reply

    def forget(self) -> None:
        """The battle has changed under it, so the reply on its way is stale."""
        self._thought = None

    def close(self) -> None:
        self._worker.close()
