"""What a game master may decide on the spot (G5)."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, get_args

from game.content.models import FighterEntry
from game.messages import Message
from game.rules.types import Ruled, Stat

MOST_ADJUSTMENT = 20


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
    """`mark` is one of the level's conditions, or "knocked-back". To be held takes a `holder`."""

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


@dataclass(frozen=True, slots=True)
class RemoveFighter:
    kind: ClassVar[str] = "remove"
    fighter: str


@dataclass(frozen=True, slots=True)
class SetFaces:
    """Stands for the roll that is awaited."""

    kind: ClassVar[str] = "faces"
    faces: tuple[int, ...]


Ruling = Adjust | SetStat | SetCondition | AddFighter | RemoveFighter | SetFaces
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
