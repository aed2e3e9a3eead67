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

    def fact(self, name: str) -> str:
        """What `attack.NAME` reads in a `when`."""
        return {"kind": self.kind, "move": self.move or "plain", "answer": self.answer or "none"}[
            name
        ]


@dataclass(slots=True)
class Aim:
    """The numbers of an attack under the fate dice, worked out before they are rolled."""

    dice: int
    weary: bool
    # The modifiers to the attack roll, to the damage of a hit and to the target's protection roll.
    attack: Terms
    damage: Terms
    protection: Terms
    tn: Terms
    stakes: Stakes
    # The target's reach, if an effect changes it.
    reach: Terms

    @property
    def needed(self) -> int:
        """What the dice alone must total."""
        return sum(self.tn.values()) - sum(self.attack.values())


@dataclass(slots=True)
class Exchange:
    """The numbers of an attack under the opposed d6, worked out before they are rolled."""

    skill: int
    attack: Terms
    defence_skill: int
    defence: Terms
    # The modifiers to the damage of a hit.
    damage: Terms
    stakes: Stakes
    # The target's reach, if an effect changes it.
    reach: Terms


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
    # The modifiers to the target's protection roll.
    protection: Terms = {}  # noqa: RUF012

    @property
    def loss(self) -> int:
        return sum(self.terms.values())

    @property
    def protection_needed(self) -> int:
        """What the dice of the protection roll must total."""
        return sum(self.injury.values()) - sum(self.protection.values())
