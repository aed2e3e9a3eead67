"""Policies that think without holding the caller up.

esper is not thread-safe, so a slow policy runs in a spawned worker, on a record of the battle.
"""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cache
from multiprocessing.process import BaseProcess
from time import perf_counter
from typing import Any, TypeVar

from game.battle.battle import Battle
from game.battle.choices import Choice
from game.messages import Fault
from game.policies.loading import load_policy
from game.policies.protocol import Policy, PolicyFailed, blame, consult
from game.records.record import Players, Record
from game.world.decisions import Decision

Reply = TypeVar("Reply")
_SIMPLE = frozenset({"random", "brute", "guardian", "trickster"})
_FEW = 12
_RUN_SECONDS = 0.4


class Worker:
    """One spawned process, started when first needed, replaced if it dies, and ended at once."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()

    def submit(self, job: Callable[..., Reply], *args: Any) -> Future[Reply]:
        if self._pool:
            try:
                return self._pool.submit(job, *args)
            except BrokenExecutor:
                self.close()
        before = set(multiprocessing.active_children())
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _serve_parent)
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


def _serve_parent() -> None:
    """Ctrl-C is the parent's business. If the parent is killed, the pool's worker would live on."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@cache
def _policy(name: str) -> Policy:
    return load_policy(name)


def _think(record: Record, players: Players) -> list[Choice | Fault]:
    """The AIs' next choices: as many as come quickly, to spare a journey for each."""
    thoughts: list[Choice | Fault] = []
    with record.resume() as battle:
        deadline = perf_counter() + _RUN_SECONDS
        while (decision := battle.decision) and (name := players[decision.side]):
            try:
                choice = consult(_policy(name), battle.view, decision)
            except PolicyFailed as failure:
                return [*thoughts, failure.fault]
            thoughts.append(choice)
            # Dice that the seed does not give may fall otherwise in the caller's battle.
            if perf_counter() > deadline or record.seed is None:
                break
            battle.choose(*choice)
    return thoughts


def _quick(name: str, battle: Battle) -> bool:
    """Whether it is known to answer within a frame. Any other may take as long as it likes."""
    return name in _SIMPLE or (name == "tactician" and len(battle.level.fighters) <= _FEW)


class BackgroundChooser:
    def __init__(self) -> None:
        self._worker = Worker()
        self._thinking: Future[list[Choice | Fault]] | None = None
        self._thoughts: deque[Choice | Fault] = deque()

    def choice(self, battle: Battle, players: Players) -> Choice | None:
        """For the decision in hand, which must be an AI's. None while it is still thinking."""
        decision = battle.decision
        name = decision and players[decision.side]
        assert decision and name
        if not (self._thoughts or self._thinking):
            if _quick(name, battle):
                return consult(_policy(name), battle.view, decision)
            self._thinking = self._worker.submit(_think, Record.of(battle), players)
        if self._thinking and self._thinking.done():
            self._collect(self._thinking, decision)
        thought = self._thoughts.popleft() if self._thoughts else None
        if isinstance(thought, Fault):
            raise PolicyFailed(decision, thought)
        return thought

    def _collect(self, reply: Future[list[Choice | Fault]], decision: Decision) -> None:
        self._thinking = None
        if error := reply.exception():
            raise PolicyFailed(decision, blame(error))
        self._thoughts.extend(reply.result())

    def forget(self) -> None:
        """The battle has changed under it, so what it has thought is stale."""
        self._thinking = None
        self._thoughts.clear()

    def close(self) -> None:
        self._worker.close()
