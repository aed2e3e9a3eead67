"""An attack on its way from declaration to blow."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.moves import Stakes
from game.rules.types import AttackKind, Terms


class Attack(NamedTuple):
    attacker: str
    target: str
    kind: AttackKind = "close"
    move: str | None = None
    answer: str | None = None

    @property
    def ranged(self) -> bool:
        return self.kind in ("shot", "volley")


@dataclass(slots=True)
class Aim:
    """An attack under the fate dice, reckoned before they fall."""

    dice: int
    weary: bool
    penalties: Terms
    tn: Terms
    stakes: Stakes


@dataclass(slots=True)
class Exchange:
    """An attack under the opposed d6, reckoned before they fall."""

    skill: int
    attack: Terms
    defence_skill: int
    defence: Terms
    stakes: Stakes


class Blow(NamedTuple):
    """A hit under the fate dice that has yet to land. `move` is set only if it worked."""

    attack: Attack
    move: str | None
    terms: Terms
    fate: int
    piercing: bool
    injury: Terms
    armour_dice: int
    wound: bool = False

    @property
    def loss(self) -> int:
        return sum(self.terms.values())
