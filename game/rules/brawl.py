"""B3 and B5: the exchange of exploding d6, and what a hit costs."""

from collections.abc import Sequence

from game.rules.harm import floored
from game.rules.moves import MoveEffect
from game.rules.types import State, Terms
from game.rules.weapons import Weapon


def rolls_again(faces: Sequence[int], skill: int) -> bool:
    """B3. A 6 is rolled again, at most as many times as the skill's level."""
    return faces[-1] == 6 and len(faces) <= skill


def damage(weapon: Weapon, force: int, armour: int, effect: MoveEffect) -> tuple[Terms, Terms]:
    """B5. The Life lost, and the Breath."""
    worn = {"whole": armour, "halved": armour // 2, "ignored": 0}[effect.armour]
    life = {"damage": weapon.life, "force": force, "armour": -worn, "move": effect.life}
    breath = {"damage": weapon.breath, "force": force, "armour": -worn, "move": effect.breath}
    return floored(life), floored(breath)


def state_at(life: int, breath: int) -> State:
    """B5."""
    if life <= 0:
        return "dead"
    return "standing" if breath > 0 else "unconscious"
