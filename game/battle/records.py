"""A record is the save, the replay and the undo history at once."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from game.battle.battle import Battle
from game.battle.choices import Chosen
from game.battle.dice import SeededDice, possible
from game.content.models import Level
from game.rules.words import REVISION
from game.world.events import Event, Faces
from game.world.waits import Decision, RollRequest

# Each side's policy by name, or None for a person. Only ever shown, never loaded.
Players = tuple[str | None, str | None]


@dataclass(frozen=True, slots=True)
class Record:
    level: Level
    seed: int | None
    players: Players
    choices: tuple[Chosen, ...]
    rolls: tuple[Faces, ...]
    events: tuple[Event, ...]
    revision: int = REVISION

    @classmethod
    def of(cls, battle: Battle, players: Players = (None, None)) -> "Record":
        history = tuple(battle.choices), tuple(battle.rolls), tuple(battle.events)
        return cls(battle.level, battle.seed, players, *history)

    def resume(self, choices: int | None = None) -> Battle:
        """The battle after its first so many choices, or as many as today's rules agree with.

        Dice that were typed in are asked for afresh from there on.
        """
        typed = _Typed(self.rolls)
        battle = Battle(self.level, typed if self.seed is None else SeededDice(self.seed))
        try:
            agreed = self._replay(battle, len(self.choices[:choices]))
        except BaseException:
            battle.close()
            raise
        typed.rolls.clear()
        if agreed == len(battle.choices):
            return battle
        battle.close()
        return self.resume(agreed)

    def _replay(self, battle: Battle, wanted: int) -> int:
        """Returns how many choices lead through the stored events and no others."""
        stops = [*(chosen.at for chosen in self.choices), len(self.events)]
        agreed = seen = 0
        for number, stop in enumerate(stops):
            if tuple(battle.events[seen:]) != self.events[seen:stop]:
                break
            agreed, seen = number, stop
            if number == wanted or not _fits(self.choices[number], battle.decision):
                break
            chosen = self.choices[number]
            battle.choose(chosen.option, chosen.reason, chosen.weighed)
        return agreed


def _fits(chosen: Chosen, decision: Decision | None) -> bool:
    if decision is None or (decision.kind, decision.fighter) != (chosen.decision, chosen.fighter):
        return False
    return chosen.option in decision.options


class _Typed:
    """A record's rolls in turn. Should today's rules ask for other dice, the battle waits."""

    seed = None

    def __init__(self, rolls: Iterable[Faces]) -> None:
        self.rolls = deque(rolls)

    def roll(self, request: RollRequest, nth: int) -> Faces | None:
        return self.rolls.popleft() if self.rolls and possible(request, self.rolls[0]) else None
