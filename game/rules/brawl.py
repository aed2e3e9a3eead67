"""The exchange of exploding d6, and what a hit costs in a brawl (B3, B5)."""

from collections.abc import Sequence

from game.rules.moves import MoveEffect
from game.rules.types import Terms, floored
from game.rules.weapons import Weapon


def rolls_again(faces: Sequence[int], skill: int) -> bool:
    """A 6 is rolled again, at most as many times as the skill's level (B3)."""
    return faces[-1] == 6 and len(faces) <= skill


def damage(
    weapon: Weapon, force: int, armour: int, effect: MoveEffect, modifiers: Terms
) -> tuple[Terms, Terms]:
    """The Life lost, and the Breath (B5). Modifiers to damage change the Life alone (E2)."""
    worn = {"whole": armour, "halved": armour // 2, "ignored": 0}[effect.armour]
    life = {"damage": weapon.life, "force": force, "armour": -worn, "move": effect.life}
    breath = {"damage": weapon.breath, "force": force, "armour": -worn, "move": effect.breath}
    return floored(life | modifiers), floored(breath)
