"""Policies that think without holding the caller up.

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
    """Loads a policy once for each set of traits and conditions that it may name."""
    key = name, *level.traits, *level.conditions
    if key not in _loaded:
        _loaded[key] = load_policy(name, level)
    return _loaded[key]


def _think(record: Record, players: Players) -> list[Choice | Fault]:
    """The AIs' next choices: as many as come quickly, to spare a journey for each."""
    thoughts: list[Choice | Fault] = []
    with record.resume() as battle:
        deadline = perf_counter() + _RUN_SECONDS
        while (decision := battle.decision) and (name := players[decision.side]):
            try:
                choice = consult(_policy(name, battle.level), battle.view, decision)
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
    return name in _SIMPLE or (name == "tactician" and len(battle.level.fighters) <= _FEW_FIGHTERS)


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
                return consult(_policy(name, battle.level), battle.view, decision)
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
            raise PolicyFailed(decision, job_fault(error))
        self._thoughts.extend(reply.result())

    def forget(self) -> None:
        """The battle has changed under it, so what it has thought is stale."""
        self._thinking = None
        self._thoughts.clear()

    def close(self) -> None:
        self._worker.close()
