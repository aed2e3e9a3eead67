"""M1 to M4: special moves as data, and what a margin earns."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.rules.types import Condition, Grade, Outcome

Armour = Literal["whole", "halved", "ignored"]
Piercing = Literal["by-edge", "always", "never"]

# When moves are combined, the later of these prevails.
_ARMOUR: tuple[Armour, ...] = ("whole", "halved", "ignored")
_PIERCING: tuple[Piercing, ...] = ("by-edge", "always", "never")
_GRADES: tuple[tuple[int, Grade], ...] = ((9, "perfect"), (6, "excellent"), (3, "fine"))


class MoveEffect(NamedTuple):
    """What a working move adds to the plain hit."""

    life: int = 0
    breath: int = 0
    armour: Armour = "whole"
    loss: int = 0
    damage_bonus: int = 0
    injury: int = 0
    armour_dice: int = 0
    piercing: Piercing = "by-edge"
    conditions: tuple[Condition, ...] = ()
    extra_attack: bool = False

    def together(self, other: "MoveEffect") -> "MoveEffect":
        return MoveEffect(
            self.life + other.life,
            self.breath + other.breath,
            max(self.armour, other.armour, key=_ARMOUR.index),
            self.loss + other.loss,
            self.damage_bonus + other.damage_bonus,
            self.injury + other.injury,
            self.armour_dice + other.armour_dice,
            max(self.piercing, other.piercing, key=_PIERCING.index),
            tuple(dict.fromkeys(self.conditions + other.conditions)),
            self.extra_attack or other.extra_attack,
        )


PLAIN_HIT = MoveEffect()


@dataclass(frozen=True, slots=True)
class Move:
    name: str
    as_move: int | None
    as_answer: int | None
    effect: MoveEffect
    as_shot: bool
    needs_point: bool
    spends_handful: bool
    harder_on_large: bool

    def __hash__(self) -> int:
        # A fighter's moves are in a cache's key at every attack, and all the fields hash slowly.
        return hash(self.name)


class Penalty(NamedTuple):
    attack: int
    defence: int


@dataclass(frozen=True, slots=True)
class RuleTable:
    """The numbers that the game master may set: M3, M4, M5 and S3."""

    moves: Mapping[str, Move]
    penalties: Mapping[str, Penalty]
    awkward: int
    large: int
    forward: int

    def effect(self, move: str | None) -> MoveEffect:
        return self.moves[move].effect if move else PLAIN_HIT


class Stakes(NamedTuple):
    """The margins that an attack is played for. A threshold is None when nothing is declared."""

    reach: int = 0
    move: int | None = None
    answer: int | None = None

    def judge(self, margin: int, star: bool = False) -> Outcome:
        """B4, M2, S2. Thresholds count from margin 0, whatever the reach."""
        if star or margin >= self.reach:
            return "move" if self.move is not None and margin >= self.move else "hit"
        if margin >= 0:
            return "fended"
        return "answer" if self.answer is not None and -margin >= self.answer else "miss"


def lands(outcome: Outcome) -> bool:
    return outcome in ("hit", "move")


def grade(margin: int) -> Grade | None:
    """M1."""
    for least, name in _GRADES:
        if margin >= least:
            return name
    return None
