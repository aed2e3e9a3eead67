"""Special moves as data, and what a margin earns (M1 to M4)."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.rules.effects import HELD
from game.rules.types import Grade, Outcome

Armour = Literal["whole", "halved", "ignored"]
Piercing = Literal["by-edge", "always", "never"]
MoveRestriction = Literal["not-a-shot", "no-handful", "no-point", "unarmed-target", "already-held"]

# When moves are combined, the later of these prevails.
_ARMOUR: tuple[Armour, ...] = ("whole", "halved", "ignored")
_PIERCING: tuple[Piercing, ...] = ("by-edge", "always", "never")
GRADES: tuple[tuple[int, Grade], ...] = ((9, "perfect"), (6, "excellent"), (3, "fine"))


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
    conditions: tuple[str, ...] = ()
    extra_attack: bool = False
    # The conditions that it gives to the fighter who declares it.
    own_conditions: tuple[str, ...] = ()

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
            tuple(dict.fromkeys(self.own_conditions + other.own_conditions)),
        )


PLAIN_HIT = MoveEffect()


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    """A special move. Each exists once in its rule table, so identity is equality."""

    name: str
    as_move: int | None
    as_answer: int | None
    effect: MoveEffect
    as_shot: bool
    needs_point: bool
    spends_handful: bool
    harder_on_large: bool
    # Whether one of its conditions takes the foe's weapon.
    disarms: bool
    # A trick is known only by those who list it, or is offered by this place (S6).
    trick: bool
    place: str | None
    label: str | None = None

    def restriction(self, case: "Circumstances") -> MoveRestriction | None:
        """What keeps a fighter from declaring it (M4, M5, S3)."""
        if case.shot and not self.as_shot:
            return "not-a-shot"
        if self.spends_handful and not case.has_handful:
            return "no-handful"
        if self.needs_point and case.blunt:
            return "no-point"
        if self.disarms and not case.foe_armed:
            return "unarmed-target"
        if HELD in self.effect.conditions and case.foe_held:
            return "already-held"
        return None


class Circumstances(NamedTuple):
    """All that can keep a fighter from declaring a move that it knows."""

    shot: bool
    has_handful: bool
    blunt: bool
    foe_armed: bool
    foe_held: bool


class Stakes(NamedTuple):
    """The margins that an attack is played for. A threshold is None when nothing is declared."""

    reach: int = 0
    move: int | None = None
    answer: int | None = None

    def judge(self, margin: int, star: bool = False) -> Outcome:
        """The outcome of a margin. Thresholds count from 0, whatever the reach (B4, M2, S2)."""
        if star or margin >= self.reach:
            return "move" if self.move is not None and margin >= self.move else "hit"
        if margin >= 0:
            return "fended"
        return "answer" if self.answer is not None and -margin >= self.answer else "miss"


def lands(outcome: Outcome) -> bool:
    """Whether the attack hits, with its move or without."""
    return outcome in ("hit", "move")


def grade(margin: int) -> Grade | None:
    """How good a margin is, from +3 up (M1)."""
    for least, name in GRADES:
        if margin >= least:
            return name
    return None
