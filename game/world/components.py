"""The components. A fighter has only those that its rules, its gear and its fortunes call for.

Those of fighters and effects are immutable: a change replaces one, so forks can share them.
"""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from game.content.models import FighterEntry
from game.rules.effects import Effect, Occasion
from game.rules.moves import Move
from game.rules.types import Role, Ruled, Stance, State
from game.rules.weapons import Weapon
from game.world.attacks import Attack, Blow

# Every fighter has these.


class Identity(NamedTuple):
    name: str
    side: int
    # The fighter as the level wrote it.
    entry: FighterEntry


class Skills(NamedTuple):
    levels: tuple[tuple[str, int], ...]


class Combat(NamedTuple):
    value: int


# Under the fate dice.


class Body(NamedTuple):
    value: int
    damage_bonus: int
    # What Hope adds to an attack with the favourite weapon (F10).
    favoured: int
    favourite: str | None
    # Whether every attack with that weapon adds Body, with no Hope spent.
    favourite_adds_body: bool = False


class Parry(NamedTuple):
    value: int


class Endurance(NamedTuple):
    now: int
    maximum: int
    fatigue: int


class Wounds(NamedTuple):
    number: int


class Hope(NamedTuple):
    left: int


class OwnBonusDice(NamedTuple):
    """Those that it earned, where the side does not pool them (F5)."""

    left: int


class InStance(NamedTuple):
    stance: Stance


# In a brawl.


class Force(NamedTuple):
    value: int


class Life(NamedTuple):
    now: int
    maximum: int


class Breath(NamedTuple):
    now: int
    maximum: int


class Shift(NamedTuple):
    """This round's hurry, or delay if it is negative (B2)."""

    value: int


# Gear and training.


class CloseWeapon(NamedTuple):
    weapon: Weapon


class CarriedWeapons(NamedTuple):
    """The close weapons that it may choose among for each attack, the one in hand included."""

    weapons: tuple[Weapon, ...]


class RangedWeapon(NamedTuple):
    weapon: Weapon


class Shield(NamedTuple):
    value: int


class Armour(NamedTuple):
    value: int
    # What it adds to a protection roll, like the 1 of 3d+1 (F13).
    bonus: int = 0


class Handfuls(NamedTuple):
    left: int


class Draughts(NamedTuple):
    left: int


class SpecialMoves(NamedTuple):
    moves: tuple[Move, ...]
    answers: tuple[Move, ...]


# Tags, which say all that they have to by being there.


class Large:
    pass


class Minion:
    pass


class Stanceless:
    """Its side takes no stances (F8)."""


class Vital:
    """Its fall loses the battle for its side (G1)."""


class Due:
    """Its turn in this round is still to come (G4)."""


class HasCovered:
    """It has taken an ally's blow in this round or this volley, which it does only once."""


class Thrown:
    """It has spent a handful on an attack that is yet to be rolled."""


# These come and go.


class Down(NamedTuple):
    state: State


class Attackers(NamedTuple):
    """Those who have attacked it in close combat this round (G3)."""

    names: tuple[str, ...]


class Intent(NamedTuple):
    """What it has announced, until its turn comes (S5). `move` is None for a plain blow."""

    action: str
    target: str | None
    move: str | None

    def attacks(self, name: str) -> bool:
        return self.action == "attack" and self.target == name


class Held(NamedTuple):
    holder: str
    failed_struggles: int = 0


class Holding(NamedTuple):
    held: str


class Immune(NamedTuple):
    """The conditions that it has just shaken off, and cannot be given yet (M5)."""

    conditions: frozenset[str]
    # Those that it can be given again once the turn under way is over.
    ending: frozenset[str] = frozenset()


class Adjustments(NamedTuple):
    """What the game master has added to the numbers of its next rolls (G5)."""

    changes: tuple[tuple[Ruled, int], ...]


# Each trait or condition that a fighter bears is an entity with these.


class ActiveEffect(NamedTuple):
    fighter: str
    effect: Effect


class Duration(NamedTuple):
    last_round: int


class Giver(NamedTuple):
    """Who gave a condition that draws its bearer's attacks."""

    name: str


class Triggers(NamedTuple):
    occasions: frozenset[Occasion]


# The sides and the battle itself are entities too.


class SideIdentity(NamedTuple):
    name: str
    role: Role
    unprepared: bool
    announces: bool


@dataclass(slots=True)
class Mutable:
    """A component that changes in place, of which each fork needs its own copy."""

    def copy(self) -> Self:
        return replace(self)


@dataclass(slots=True)
class BonusDice(Mutable):
    left: int = 0


@dataclass(slots=True)
class Progress(Mutable):
    round: int = 0
    # The number of the volley under way, or 0.
    volley: int = 0
    initiative: int = 0
    # Whether the game master gave it, so that the opening no longer does (G5).
    initiative_ruled: bool = False
    order: tuple[str, ...] = ()
    # Whose turn it is.
    actor: str | None = None
    # The place's tricks that have worked.
    used_up: frozenset[str] = frozenset()
    over: bool = False
    winner: int | None = None


@dataclass(slots=True)
class Volley(Mutable):
    """The shots that are declared, and the blows that have yet to land."""

    shots: tuple[Attack, ...] = ()
    blows: tuple[Blow, ...] = ()


@dataclass(slots=True)
class Steps(Mutable):
    """The work under way, as a stack of immutable steps with the next on top."""

    stack: list[Any] = field(default_factory=list)

    def copy(self) -> Self:
        return replace(self, stack=self.stack.copy())


@dataclass(slots=True)
class RollCounts(Mutable):
    """How often each fighter has rolled for each purpose: all the state that seeded dice need."""

    counts: dict[tuple[str, str], int] = field(default_factory=dict)
    # Added to every count. A policy's fork starts far past any count that a real battle reaches.
    offset: int = 0

    def copy(self) -> Self:
        return replace(self, counts=self.counts.copy())
