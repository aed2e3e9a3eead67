"""The worth of what only a level's options let a fighter choose: a weapon, and whom to warn."""

from statistics import fmean

from ai.announced_value import Values
from ai.prices import PricedFighter
from game.coach.fighter_value import fresh
from game.world.attacks import Attack

# The bonus dice that a successful battle test earns, roughly.
_DICE_EARNED = 1.5


def attack_with(
    prices: Values, me: PricedFighter, foe: PricedFighter, plain: bool, weapon: str
) -> float:
    """The weapon stays in hand, so its reach counts against the blows of the next round."""
    gain, risk = prices.best_attack(me, foe, plain, weapon)
    saved = _harm_taken(prices, me, me.profile.weapon().name) - _harm_taken(prices, me, weapon)
    return gain + saved - prices.w.answer_risk * risk / prices.urgency**2


def _harm_taken(prices: Values, me: PricedFighter, weapon: str) -> float:
    """The price of its share of the foes' attacks in one round."""
    values, armed = prices.values, fresh(me.profile.wielding(weapon))
    usual = fmean([values.usual_harm(foe, fresh(me.profile)) for foe in values.panels[me.side]])
    harm = fmean([values.usual_harm(foe, armed) for foe in values.panels[me.side]])
    attacks = len(prices.standing[1 - me.side]) / len(prices.standing[me.side])
    return harm / max(usual, 1e-3) * attacks * prices.mean_attack_price(1 - me.side)


def first_shot(prices: Values, name: str) -> float:
    """Of the shot in the first volley that surprise would cost this fighter."""
    ally = prices.fighter(name)
    if not (ally.profile.archer and prices.view.level.volleys):
        return 0.0
    foes = prices.standing[1 - ally.side]
    return max(prices.attack(Attack(name, foe.name, "volley")) for foe in foes)


def warning(prices: Values, name: str) -> float:
    dice = _DICE_EARNED * float(prices.view.battle_test_chance(name))
    return first_shot(prices, name) + dice * prices.bonus_die_price(prices.fighter(name).side)
