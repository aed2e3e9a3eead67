"""The whole state of a battle. Frozen components are shared between forks, the others cloned."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from operator import attrgetter
from typing import Any, Self

from game.rules.moves import Move
from game.rules.types import Mark, Role, Ruled, Stance, State
from game.rules.weapons import Weapon
from game.world.attacks import Attack, Blow


class Fixed:
    __slots__ = ()

    def clone(self) -> Self:
        return self


class Changing:
    """Holds immutable values only, so a shallow clone is a whole one."""

    __slots__ = ()

    def clone(self) -> Self:
        kind: type = type(self)
        return type(self)(*_values(kind)(self))


@cache
def _values(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    # copy.copy and dataclasses.replace take five times as long, and look-ahead forks a lot.
    getter = attrgetter(*kind.__slots__)
    return getter if len(kind.__slots__) > 1 else lambda component: (getter(component),)


# A fighter's components.


@dataclass(frozen=True, slots=True)
class Identity(Fixed):
    name: str
    side: int
    large: bool
    minion: bool
    stanceless: bool


@dataclass(frozen=True, slots=True)
class Skills(Fixed):
    levels: Mapping[str, int]
    moves: tuple[Move, ...]
    answers: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Might(Fixed):
    body: int
    favoured_body: int
    damage_bonus: int
    combat: int
    force: int


@dataclass(frozen=True, slots=True)
class Arms(Fixed):
    close: Weapon | None
    ranged: Weapon | None
    hands: Weapon
    favourite: str | None


@dataclass(frozen=True, slots=True)
class Defence(Fixed):
    parry: int
    shield: int
    armour: int


@dataclass(slots=True)
class Endurance(Changing):
    now: int
    most: int
    fatigue: int
    wounds: int


@dataclass(slots=True)
class Vitals(Changing):
    life: int
    most_life: int
    breath: int
    most_breath: int


@dataclass(slots=True)
class Supplies(Changing):
    hope: int
    handfuls: int
    draughts: int


@dataclass(slots=True)
class Footing(Changing):
    state: State
    stance: Stance = "open"
    shift: int = 0


@dataclass(slots=True)
class Conditions(Changing):
    marks: tuple[Mark, ...] = ()
    # The other party to a hold, whichever of the two this fighter is.
    grip: str | None = None
    failed_struggles: int = 0
    blinded_through: int = 0
    just_stood: bool = False
    # G5. What the game master has added to the numbers of its next rolls.
    ruled: tuple[tuple[Ruled, int], ...] = ()

    def adjust(self, what: Ruled, by: int) -> None:
        self.ruled = tuple(each for each in self.ruled if each[0] != what)
        if by:
            self.ruled += ((what, by),)

    def use_up(self, *rolled: Ruled) -> None:
        self.ruled = tuple(each for each in self.ruled if each[0] not in rolled)

    def add(self, mark: Mark) -> None:
        if mark not in self.marks:
            self.marks += (mark,)

    def remove(self, mark: Mark) -> None:
        self.marks = tuple(other for other in self.marks if other != mark)


@dataclass(slots=True)
class Turn(Changing):
    due: bool = False
    attackers: tuple[str, ...] = ()


# A side's components.


@dataclass(frozen=True, slots=True)
class Banner(Fixed):
    name: str
    role: Role
    unprepared: bool


@dataclass(slots=True)
class BonusDice(Changing):
    left: int = 0


# The battle's own components.


@dataclass(slots=True)
class Progress(Changing):
    round: int = 0
    initiative: int = 0
    order: tuple[str, ...] = ()
    over: bool = False
    winner: int | None = None


@dataclass(slots=True)
class Volley(Changing):
    """What is declared and what is in the air."""

    shots: tuple[Attack, ...] = ()
    blows: tuple[Blow, ...] = ()


@dataclass(slots=True)
class Agenda:
    """The work under way, as a stack of immutable steps with the next on top."""

    steps: list[Any] = field(default_factory=list)

    def clone(self) -> "Agenda":
        return Agenda(self.steps.copy())


@dataclass(slots=True)
class Luck:
    """How often each fighter has rolled for each purpose: all the state that seeded dice need."""

    rolled: dict[tuple[str, str], int] = field(default_factory=dict)

    def clone(self) -> "Luck":
        return Luck(self.rolled.copy())
