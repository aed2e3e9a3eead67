"""F11 to F14: what a hit costs under the fate dice."""

from typing import NamedTuple

from game.rules.fate import SKULL, STAR
from game.rules.moves import MoveEffect
from game.rules.types import Quality, State, Terms
from game.rules.weapons import Weapon

DRAUGHT = 6
LEAST_KNOCKBACK = 2
_BONUS_TIMES: dict[Quality, int] = {"superior": 1, "extraordinary": 2}


class Aftermath(NamedTuple):
    endurance: int
    wounds: int
    state: State


def floored(terms: Terms) -> Terms:
    """M4, B5. No loss goes below 0; the shortfall is a term, so that the terms still add up."""
    total = sum(terms.values())
    return terms if total >= 0 else {**terms, "floor": -total}


def loss(weapon: Weapon, damage_bonus: int, quality: Quality, effect: MoveEffect) -> Terms:
    """F11, with the move's change."""
    terms = {"damage": weapon.damage}
    if quality in _BONUS_TIMES:
        terms[quality] = _BONUS_TIMES[quality] * damage_bonus
    if effect.damage_bonus:
        terms["aimed"] = effect.damage_bonus * damage_bonus
    if effect.loss:
        terms["move"] = effect.loss
    return floored(terms)


def halved(loss: int) -> int:
    """F12, rounding up."""
    return (loss + 1) // 2


def pierces(weapon: Weapon, fate: int, effect: MoveEffect) -> bool:
    """F13."""
    if weapon.edge is None or effect.piercing == "never":
        return False
    return effect.piercing == "always" or fate == STAR or (fate != SKULL and fate >= weapon.edge)


def injury(weapon: Weapon, effect: MoveEffect) -> Terms:
    """F13. The TN of the protection roll."""
    return {"injury": weapon.injury, "move": effect.injury}


def armour_dice(armour: int, effect: MoveEffect) -> int:
    return max(armour + effect.armour_dice, 0)


def weary(endurance: int, fatigue: int) -> bool:
    """F14."""
    return endurance < fatigue


def suffer(before: Aftermath, loss: int, wound: bool, minion: bool) -> Aftermath:
    """F14. The target may be down already: every blow of a volley lands."""
    endurance = max(before.endurance - loss, 0)
    wounds = before.wounds + wound
    state = before.state
    if state == "dead" or (wound and before.wounds and not endurance):
        state = "dead"
    elif not endurance:
        state = "dying" if wounds else "unconscious"
    elif wound and (before.wounds or minion):
        state = "unconscious"
    return Aftermath(endurance, wounds, state)
