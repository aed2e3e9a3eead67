"""A record is the save, the replay and the undo history at once."""

from dataclasses import dataclass
from itertools import chain

from game.battle.battle import Battle
from game.battle.choices import Chosen
from game.battle.dice import Dice, ScriptedDice, SeededDice
from game.content.models import Level
from game.rules.words import REVISION
from game.world.events import Event, Faces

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
        """The battle after its first so many choices, or as many as today's rules agree with."""
        battle = Battle(self.level, self._dice())
        try:
            agreed = self._replay(battle, self.choices[:choices])
        except BaseException:
            battle.close()
            raise
        if agreed == len(battle.choices):
            return battle
        battle.close()
        return self.resume(agreed)

    def _dice(self) -> Dice:
        if self.seed is None:
            return ScriptedDice(chain.from_iterable(self.rolls))
        return SeededDice(self.seed)

    def _replay(self, battle: Battle, choices: tuple[Chosen, ...]) -> int:
        """Returns the number of the last decision that is reached through the stored events."""
        agreed = seen = 0
        for number, chosen in enumerate(choices):
            decision, events = battle.decision, battle.events
            if tuple(events[seen:]) != self.events[seen : chosen.at]:
                return agreed
            agreed, seen = number, chosen.at
            if not decision or (decision.kind, decision.fighter) != chosen[:2]:
                return agreed
            if chosen.option not in decision.options:
                return agreed
            battle.choose(chosen.option, chosen.reason, chosen.weighed)
        return len(choices)
