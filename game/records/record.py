"""A record is the save, the replay and the undo history at once."""

from dataclasses import dataclass
from typing import NamedTuple

from game.battle.battle import Battle
from game.battle.choices import Chosen
from game.battle.dice import ScriptedDice, SeededDice, possible
from game.content.additions import with_additions
from game.content.models import Level
from game.content.recruits import with_fighter
from game.rules.types import REVISION
from game.world.decisions import Decision
from game.world.events import Event, Faces, Improvised, Joined
from game.world.rulings import ImpossibleRuling, Ruling, RulingMade

# Each side's policy by name, or None for a person. Only ever shown, never loaded.
Players = tuple[str | None, str | None]


class TableDice(NamedTuple):
    """In table mode: which sides type their dice in, the seed of the game's own, and so on."""

    typed: tuple[bool, bool]
    seed: int
    # The game master wants to set the next roll that the game would make.
    setting: bool = False
    # The side whose points are kept off the screen.
    hidden: int | None = None


@dataclass(frozen=True, slots=True)
class Record:
    level: Level
    seed: int | None
    players: Players
    choices: tuple[Chosen, ...]
    rolls: tuple[Faces, ...]
    events: tuple[Event, ...]
    revision: int = REVISION
    rulings: tuple[RulingMade, ...] = ()
    table: TableDice | None = None

    @classmethod
    def of(cls, battle: Battle, players: Players = (None, None)) -> "Record":
        history = tuple(battle.choices), tuple(battle.rolls), tuple(battle.events)
        return cls(battle.level, battle.seed, players, *history, rulings=battle.rulings)

    @property
    def cast(self) -> Level:
        """The level, with every fighter who joined the battle later and every move made up."""
        level, sides = self.level, [side.name for side in self.level.sides]
        for event in self.events:
            if isinstance(event, Joined | Improvised):
                level = with_additions(level, event.brings)
            if isinstance(event, Joined):
                level = with_fighter(level, sides.index(event.side), event.entry)
        return level

    def opening(self) -> Battle:
        """The battle at its first wait. Without a seed, it waits for every roll."""
        return Battle(self.level, ScriptedDice() if self.seed is None else SeededDice(self.seed))

    def ruling_due(self, battle: Battle) -> Ruling | None:
        """The ruling that was made at the wait where this battle is."""
        if len(battle.rulings) == len(self.rulings):
            return None
        ruling, choices, rolls = self.rulings[len(battle.rulings)]
        return ruling if (choices, rolls) == (len(battle.choices), len(battle.rolls)) else None

    def give_next(self, battle: Battle) -> bool:
        """Gives a battle the ruling or the typed dice that come next, if any do and still fit."""
        if ruling := self.ruling_due(battle):
            try:
                battle.rule(ruling)
            except ImpossibleRuling:
                return False
            return True
        request, used = battle.roll_request, len(battle.rolls)
        if request is None or used >= len(self.rolls) or not possible(request, self.rolls[used]):
            return False
        battle.roll(self.rolls[used])
        return True

    def resume(self, choices: int | None = None) -> Battle:
        """The battle after its first so many choices, or as many as today's rules agree with.

        Dice that were typed in are asked for afresh from there on.
        """
        battle = self.opening()
        try:
            agreed = self._replay(battle, len(self.choices[:choices]))
        except BaseException:
            battle.close()
            raise
        if agreed == len(battle.choices):
            return battle
        battle.close()
        return self.resume(agreed)

    def _replay(self, battle: Battle, wanted: int) -> int:
        """Returns how many choices lead through the stored events and no others."""
        stops = [*(chosen.at for chosen in self.choices), len(self.events)]
        agreed = seen = 0
        for number, stop in enumerate(stops):
            while self.give_next(battle):
                pass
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
