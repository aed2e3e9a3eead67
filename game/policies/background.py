"""Gets the AI's choices without blocking the window.

esper is not thread-safe, so a slow policy runs in a spawned worker, on a record of the battle.
"""

from collections import deque
from concurrent.futures import Future
from time import perf_counter

from game.battle.battle import Battle
from game.battle.choices import Choice
from game.content.models import Level
from game.messages import Fault
from game.policies.loading import load_policy
from game.policies.protocol import Policy, PolicyFailed, consult
from game.policies.worker import Worker, job_fault
from game.records.record import Players, Record
from game.world.decisions import Decision

_SIMPLE = frozenset({"random", "brute", "guardian", "trickster"})
_FEW_FIGHTERS = 12
_RUN_SECONDS = 0.4

_loaded: dict[tuple[str, ...], Policy] = {}


def _policy(name: str, level: Level) -> Policy:
    """Loads a policy once for each set of effects and fighters that it may name."""
    key = name, *level.traits, *level.conditions, *(each.name for each in level.fighters)
    if key not in _loaded:
        _loaded[key] = load_policy(name, level)
    return _loaded[key]


def _choose_ahead(record: Record, players: Players) -> list[Choice | Fault]:
    """The AIs' next choices: as many as come quickly, to save a round trip for each."""
    choices: list[Choice | Fault] = []
    with record.resume() as battle:
        deadline = perf_counter() + _RUN_SECONDS
        while (decision := battle.decision) and (name := players[decision.side]):
            try:
                choice = consult(_policy(name, battle.level), battle.view, decision)
            except PolicyFailed as failure:
                return [*choices, failure.fault]
            choices.append(choice)
            # Dice that the seed does not give may fall otherwise in the caller's battle.
            if perf_counter() > deadline or record.seed is None:
                break
            battle.choose(*choice)
    return choices


def _quick(name: str, battle: Battle) -> bool:
    """Whether the policy is known to answer within one frame, and so needs no worker."""
    return name in _SIMPLE or (name == "tactician" and len(battle.level.fighters) <= _FEW_FIGHTERS)


class BackgroundChooser:
    def __init__(self) -> None:
        self._worker = Worker()
        self._job: Future[list[Choice | Fault]] | None = None
        self._ready: deque[Choice | Fault] = deque()

    def choice(self, battle: Battle, players: Players) -> Choice | None:
        """The choice for the current decision, which must be an AI's, or None if not ready."""
        decision = battle.decision
        name = decision and players[decision.side]
        assert decision and name
        if not (self._ready or self._job):
            if _quick(name, battle):
                return consult(_policy(name, battle.level), battle.view, decision)
            self._job = self._worker.submit(_choose_ahead, Record.of(battle), players)
        if self._job and self._job.done():
            self._collect(self._job, decision)
        choice = self._ready.popleft() if self._ready else None
        if isinstance(choice, Fault):
            raise PolicyFailed(decision, choice)
        return choice

    def _collect(self, reply: Future[list[Choice | Fault]], decision: Decision) -> None:
        self._job = None
        if error := reply.exception():
            raise PolicyFailed(decision, job_fault(error))
        self._ready.extend(reply.result())

    def forget(self) -> None:
        """Drops the choices computed ahead. Call it when the battle is changed from outside."""
        self._job = None
        self._ready.clear()

    def close(self) -> None:
        self._worker.close()
