"""A fighter as policies and the window see it: every stat, and no way to change one."""

from operator import attrgetter
from typing import Any

from game.rules.types import Mark, Ruled, Stance, State
from game.rules.weapons import Weapon
from game.systems.attack_math import reach
from game.world.fighter import Fighter


def _reads(path: str) -> Any:
    return property(attrgetter(f"_fighter.{path}"))


class Sheet:
    """Follows the battle as it goes. A stat that the rules in play do not use is 0."""

    __slots__ = ("_fighter",)

    name: str = _reads("name")
    side: int = _reads("side")
    large: bool = _reads("identity.large")
    minion: bool = _reads("identity.minion")
    state: State = _reads("footing.state")
    standing: bool = _reads("standing")
    stance: Stance = _reads("footing.stance")
    shift: int = _reads("footing.shift")
    reaction: int = _reads("reaction")
    marks: tuple[Mark, ...] = _reads("conditions.marks")
    # Who holds it, or whom it holds.
    grip: str | None = _reads("conditions.grip")
    failed_struggles: int = _reads("conditions.failed_struggles")
    # The round at whose end it sees again, if it is blinded.
    blinded_through: int = _reads("conditions.blinded_through")
    # It cannot be knocked down again yet.
    just_stood: bool = _reads("conditions.just_stood")
    # What the game master has added to the numbers of its next rolls.
    ruled: tuple[tuple[Ruled, int], ...] = _reads("conditions.ruled")
    # Whether its turn in this round is still to come.
    due: bool = _reads("turn.due")

    endurance: int = _reads("endurance.now")
    max_endurance: int = _reads("endurance.most")
    fatigue: int = _reads("endurance.fatigue")
    weary: bool = _reads("weary")
    wounds: int = _reads("endurance.wounds")
    life: int = _reads("vitals.life")
    max_life: int = _reads("vitals.most_life")
    breath: int = _reads("vitals.breath")
    max_breath: int = _reads("vitals.most_breath")

    hope: int = _reads("supplies.hope")
    handfuls: int = _reads("supplies.handfuls")
    draughts: int = _reads("supplies.draughts")

    body: int = _reads("might.body")
    damage_bonus: int = _reads("might.damage_bonus")
    combat: int = _reads("might.combat")
    force: int = _reads("might.force")
    parry: int = _reads("defence.parry")
    shield: int = _reads("defence.shield")
    armour: int = _reads("defence.armour")
    armed: bool = _reads("armed")
    ranged: Weapon | None = _reads("arms.ranged")

    def __init__(self, fighter: Fighter) -> None:
        self._fighter = fighter

    def __repr__(self) -> str:
        return f"<Sheet of {self.name}>"

    def skill(self, name: str) -> int:
        return self._fighter.skill(name)

    @property
    def weapon(self) -> Weapon:
        """What it fights with in close combat now: bare hands if it is disarmed."""
        return self._fighter.weapon()

    @property
    def reach(self) -> int:
        return reach(self._fighter)

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(move.name for move in self._fighter.skills.moves)

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(move.name for move in self._fighter.skills.answers)

    @property
    def points(self) -> int:
        """What stands between it and a fall: Endurance, or the lesser of Life and Breath."""
        return self.endurance if self.max_endurance else min(self.life, self.breath)

    @property
    def health(self) -> float:
        """The same as a share of the most that it can have, from 0 to 1."""
        if self.max_endurance:
            return self.endurance / self.max_endurance
        return min(self.life / self.max_life, self.breath / self.max_breath)
