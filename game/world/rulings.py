"""What a game master may decide on the spot (G5)."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, get_args

from game.content.additions import Additions
from game.content.improvisations import Improvisation
from game.content.models import FighterEntry
from game.messages import Message
from game.rules.types import Ruled, Stat

MOST_ADJUSTMENT = 20
MOST_BONUS_DICE = 99
MOST_TN = 60


@dataclass(frozen=True, slots=True)
class Adjust:
    """Adds to a number that the fighter must reach, for its next such roll. 0 takes that back."""

    kind: ClassVar[str] = "adjust"
    fighter: str
    what: Ruled
    by: int


@dataclass(frozen=True, slots=True)
class SetStat:
    kind: ClassVar[str] = "stat"
    fighter: str
    stat: Stat
    value: int


@dataclass(frozen=True, slots=True)
class SetCondition:
    """`mark` is a level's condition, "knocked-back" or "surprised". A hold takes a `holder`."""

    kind: ClassVar[str] = "condition"
    fighter: str
    mark: str
    on: bool = True
    holder: str | None = None


@dataclass(frozen=True, slots=True)
class AddFighter:
    kind: ClassVar[str] = "add"
    side: int
    entry: FighterEntry
    # The weapons, moves and effects of its own that the level lacks.
    brings: Additions | None = field(default=None, metadata={"optional": True})


@dataclass(frozen=True, slots=True)
class RemoveFighter:
    kind: ClassVar[str] = "remove"
    fighter: str


@dataclass(frozen=True, slots=True)
class SetFaces:
    """Stands for the roll that is awaited."""

    kind: ClassVar[str] = "faces"
    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Improvise:
    """Stands for the move or the answer that is asked for."""

    kind: ClassVar[str] = "improvise"
    idea: Improvisation


@dataclass(frozen=True, slots=True)
class CallTest:
    """A roll of any skill, on the fighter's sheet or not, at this level."""

    kind: ClassVar[str] = "test"
    fighter: str
    skill: str
    level: int
    tn: int
    modifier: int = 0


@dataclass(frozen=True, slots=True)
class SetBonusDice:
    """Those that this fighter may spend: its side's, where they are pooled."""

    kind: ClassVar[str] = "bonus-dice"
    fighter: str
    dice: int


@dataclass(frozen=True, slots=True)
class SetInitiative:
    kind: ClassVar[str] = "initiative"
    side: int


# These change the battle as it stands. The other two give it what it is waiting for.
Intervention = (
    Adjust
    | SetStat
    | SetCondition
    | AddFighter
    | RemoveFighter
    | CallTest
    | SetBonusDice
    | SetInitiative
)
Ruling = Intervention | SetFaces | Improvise
RULINGS: dict[str, type[Ruling]] = {each.kind: each for each in get_args(Ruling)}


class RulingMade(NamedTuple):
    """A ruling as a battle remembers it, with how many choices and rolls came before it."""

    ruling: Ruling
    choices: int
    rolls: int


class ImpossibleRuling(ValueError):
    """Nothing was changed. `cause` says why, in any language."""

    def __init__(self, cause: Message) -> None:
        super().__init__(cause)
        self.cause = cause
