"""Weighs every option by the forecast, and takes the best."""

from collections.abc import Callable, Iterable
from operator import itemgetter

from ai.announced_stances import stance_values
from ai.announced_value import SPOILT, Values
from ai.prices import PricedFighter
from ai.reasons import reason_for
from game import Choice, Decision, Option, View
from game.battle.choices import Weighed
from game.rules.stances import rearward_room
from game.world.attacks import Attack
from game.world.decisions import NO_ANSWER, PASS, PICK_UP, PLAIN, YES, DecisionKind

# Every round spent passing brings the draw of round 50 nearer, and bores whoever is watching.
IDLING = 0.5

Weigh = Callable[[Option], float]


class Tactician:
    def choose(self, view: View, decision: Decision) -> Choice:
        prices = Values(view)
        weighed = weigh(prices, decision)
        option = best_of(weighed)
        return Choice(option, reason_for(prices, decision, option), weighed)


def best_of(weighed: Iterable[tuple[Option, float]]) -> Option:
    return max(weighed, key=itemgetter(1))[0]


def weigh(prices: Values, decision: Decision) -> Weighed:
    """Each option with its value, in percentages of a side's remaining worth."""
    value = _WEIGHERS[decision.kind](prices, decision)
    # Rounded, so that a last digit which differs between machines is most unlikely to decide.
    return tuple([(option, round(value(option), 3) + 0.0) for option in decision.options])


def _stance_or_shift(prices: Values, decision: Decision) -> Weigh:
    return stance_values(prices, decision).value


def _volley(prices: Values, decision: Decision) -> Weigh:
    def value(option: Option) -> float:
        if option.target is None:
            return -1.0
        target = prices.view.target_of(decision.fighter, option.target, volley=True)
        return prices.attack(Attack(decision.fighter, target, "volley"))

    return value


def _action(prices: Values, decision: Decision) -> Weigh:
    me = prices.fighters[decision.fighter]
    alike: dict[object, float] = {}

    def value(option: Option) -> float:
        if option == PASS:
            grip = me.sheet.grip
            return (
                prices.keeping_hold(me, prices.fighters[grip])
                if grip
                else -IDLING * prices.attack_price(me)
            )
        if option == PICK_UP:
            disarming = next(each for each in me.profile.effects if each.disarms)
            better = prices.attack_price(me) - prices.attack_price(me, disarming)
            return better * max(prices.turns_left(me) - 0.5, 0.5)
        if option.name == "tend":
            return _tending(prices, me, option.target or "")
        name = option.target or ""
        if decision.announcing:
            return attack(prices.fighters[name]) * _chance_still_there(prices, me, name)
        return attack(prices.fighters[prices.view.target_of(decision.fighter, name)])

    def attack(foe: PricedFighter) -> float:
        sheet = foe.sheet
        singular = sheet.marks or sheet.vital or sheet.name in prices.incoming
        key = foe.profile, foe.health, sheet.due, sheet.handfuls, singular and sheet.name
        if key not in alike:
            alike[key] = prices.best_attack(me, foe, decision.plain)
        return alike[key]

    return value


def _chance_still_there(prices: Values, me: PricedFighter, name: str) -> float:
    """Roughly, that an announced target will neither have fallen nor have left the line."""
    foe, view = prices.fighters[name], prices.view
    earlier = [
        prices.attack(Attack(ally, name, move=intent.move))
        for ally, intent in view.intents.items()
        if intent.attacks(name)
    ]
    chance = max(1 - sum(earlier) / foe.price, 0.2) ** 0.5 if earlier else 1.0
    room = rearward_room(len(prices.sides[foe.side]), len(prices.sides[me.side]))
    return chance * (SPOILT if foe.profile.archer and room and not me.profile.shooting else 1)


def _tending(prices: Values, me: PricedFighter, name: str) -> float:
    sheet = prices.view.fighters[name]
    patient = prices.fighters.get(name) or PricedFighter.of(sheet, prices.values)
    health = patient.health._replace(endurance=sheet.endurance + prices.view.draught_gain(name))
    after = prices.values.value(patient.threats.lasting, health).worth
    gain = (after - sheet.standing * patient.value.worth) * prices.rate(sheet)
    # A draught kept may yet wake someone, and one who wakes loses the rest of this round.
    return (gain if sheet.standing else 0.8 * gain) - (IDLING + 0.1) * (
        gain <= 0
    ) * prices.attack_price(me)


def _move(prices: Values, decision: Decision) -> Weigh:
    attack, me = decision.attack, prices.fighters[decision.fighter]
    assert attack
    trick = prices.view.place_trick
    taken = decision.announcing and any(each.move == trick for each in prices.view.intents.values())

    def value(option: Option) -> float:
        move = None if option == PLAIN else option.name
        gain = prices.attack(attack._replace(move=move)) - prices.outlay(move, me)
        # Only the first to make the place's trick work gets anything from it.
        return SPOILT * gain if move and move == trick and taken else gain

    return value


def _answer(prices: Values, decision: Decision) -> Weigh:
    attack = decision.attack
    assert attack
    return lambda option: (
        0.0 if option == NO_ANSWER else prices.answer(attack._replace(answer=option.name))
    )


def _yes_for(gain: float) -> Weigh:
    return lambda option: gain if option == YES else 0.0


def _wound(prices: Values, decision: Decision) -> float:
    """What the wound would add to the loss that is coming anyway."""
    assert decision.blow
    me, loss = prices.fighters[decision.fighter], decision.blow.loss
    return prices.full_cost(me, (loss, 0, True))[0] - prices.full_cost(me, (loss, 0, False))[0]


def _bonus_die(prices: Values, decision: Decision) -> Weigh:
    attack, blow, view = decision.attack, decision.blow, prices.view
    assert attack
    if blow:
        safer = float(view.wound_chance(blow) - view.wound_chance(blow, bonus=True))
        gain = safer * _wound(prices, decision)
    else:
        gain = prices.attack(attack, bonus=True) - prices.attack(attack)
    return _yes_for(gain - prices.bonus_die_price(decision.side))


def _hope(prices: Values, decision: Decision) -> Weigh:
    attack, blow, turnabout = decision.attack, decision.blow, decision.turnabout
    assert attack
    me = prices.fighters[decision.fighter]
    if turnabout is None:
        gain = _wound(prices, decision)
        if blow and prices.view.prospect(blow).state != "standing":
            gain = 0.0
        return _yes_for(gain - prices.hope_price(me))
    gain = prices.blow(blow) if blow else 0.0
    if turnabout.without == "answer":
        gain += prices.effect(attack.answer, prices.fighters[attack.target], me)
    elif turnabout.without == "hit" and blow:
        gain -= prices.blow(prices.view.without_move(blow))
    return _yes_for(gain - prices.hope_price(me))


def _knockback(prices: Values, decision: Decision) -> Weigh:
    blow, me = decision.blow, prices.fighters[decision.fighter]
    assert blow
    wounding, gain = float(prices.view.wound_chance(blow)), 0.0
    for wound, chance in ((False, 1 - wounding), (True, wounding)):
        hurt = (blow.loss, 0, wound)
        giving_ground, left = prices.cost_with_knockback(me, hurt)
        gain += chance * (prices.full_cost(me, hurt)[0] - giving_ground)
        if left and me.sheet.grip:
            gain -= chance * max(
                prices.keeping_hold(me, prices.fighters[me.sheet.grip]) - prices.attack_price(me),
                0,
            )
    return _yes_for(gain)


_WEIGHERS: dict[DecisionKind, Callable[[Values, Decision], Weigh]] = {
    "volley": _volley,
    "stance": _stance_or_shift,
    "shift": _stance_or_shift,
    "action": _action,
    "move": _move,
    "answer": _answer,
    "bonus-die": _bonus_die,
    "hope": _hope,
    "knockback": _knockback,
}
