"""What a hit costs under the fate dice: damage, knockback and piercing blows (F11 to F13)."""

from game.rules.fate import SKULL, STAR
from game.rules.moves import MoveEffect
from game.rules.types import Quality, Terms, floored
from game.rules.weapons import Weapon

LEAST_KNOCKBACK = 2
_BONUS_TIMES: dict[Quality, int] = {"superior": 1, "extraordinary": 2}


def loss(
    weapon: Weapon, damage_bonus: int, quality: Quality, effect: MoveEffect, modifiers: Terms
) -> Terms:
    """The Endurance that a hit costs, with the move's change and any modifiers (F11)."""
    terms = {"damage": weapon.damage}
    if quality in _BONUS_TIMES:
        terms[quality] = _BONUS_TIMES[quality] * damage_bonus
    if effect.damage_bonus:
        terms["aimed"] = effect.damage_bonus * damage_bonus
    if effect.loss:
        terms["move"] = effect.loss
    return floored(terms | modifiers)


def loss_after_knockback(loss: int) -> int:
    """Half the loss, rounded up (F12)."""
    return (loss + 1) // 2


def pierces(weapon: Weapon, fate: int, effect: MoveEffect) -> bool:
    """Whether a hit with this fate die is a piercing blow (F13)."""
    if weapon.edge is None or effect.piercing == "never":
        return False
    return effect.piercing == "always" or fate == STAR or (fate != SKULL and fate >= weapon.edge)


def injury(weapon: Weapon, effect: MoveEffect) -> Terms:
    """The TN of the protection roll (F13)."""
    return {"injury": weapon.injury, "move": effect.injury}


def armour_dice(armour: int, effect: MoveEffect) -> int:
    """The mastery dice of the protection roll (F13)."""
    return max(armour + effect.armour_dice, 0)
