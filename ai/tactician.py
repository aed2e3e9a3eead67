"""Weighs every option by the forecast, and takes the best."""

from collections.abc import Callable, Iterable
from operator import itemgetter

from ai.announced_stances import stance_values
from ai.announced_value import Values
from ai.attack_value import declared
from ai.option_values import attack_with, warning
from ai.prices import PricedFighter
from ai.reasons import reason_for
from game import Choice, Decision, Option, View
from game.battle.choices import Weighed
from game.policies.protocol import CostlyReasons, Policy
from game.rules.harm import loss_after_knockback
from game.rules.stances import rearward_room
from game.world.attacks import Attack
from game.world.decisions import NO_ANSWER, PASS, PICK_UP, PLAIN, YES, DecisionKind

# In attacks, what it costs to pass. It brings the draw of round 50 nearer, and bores the watcher.
IDLING = 0.5

Weigh = Callable[[Option], float]


class Tactician(CostlyReasons):
    def choose(self, view: View, decision: Decision) -> Choice:
        prices = Values(view)
        weighed = weigh(prices, decision)
        option = best_of(weighed)
        return Choice(option, reason_for(prices, decision, option), weighed)

    def unexplained(self) -> Policy:
        # A user's subclass may choose otherwise.
        return UnexplainedTactician() if type(self) is Tactician else self


class UnexplainedTactician:
    def choose(self, view: View, decision: Decision) -> Choice:
        return Choice(best_of(weigh(Values(view), decision)))


def best_of(weighed: Iterable[tuple[Option, float]]) -> Option:
    return max(weighed, key=itemgetter(1))[0]


def weigher(prices: Values, decision: Decision) -> Weigh:
    """What gives an option its value, in percentages of a side's remaining worth."""
    return _WEIGHERS[decision.kind](prices, decision)


def weigh(prices: Values, decision: Decision) -> Weighed:
    value = weigher(prices, decision)
    # Rounded, so that a last digit which differs between machines is most unlikely to decide.
    return tuple([(option, round(value(option) * 1000) / 1000) for option in decision.options])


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
    me, w = prices.fighter(decision.fighter), prices.w
    alike: dict[object, float] = {}

    def value(option: Option) -> float:
        name = option.target or ""
        if option.name == "attack":
            if decision.announcing:
                return attack(prices.fighter(name)) * _chance_still_there(prices, me, name)
            return attack(prices.fighter(prices.view.target_of(me.name, name)))
        if option == PASS and me.sheet.grip:
            return prices.keeping_hold(me, prices.fighter(me.sheet.grip))
        if option == PASS:
            return -IDLING * prices.urgency * me.attack
        if option == PICK_UP:
            disarming = next(each for each in me.profile.effects if each.disarms)
            turns = max(prices.turns_left(me) - 0.5, 0.5)
            return w.pick_up * (prices.attack_lost(disarming, me) * turns)
        return _tending(prices, me, name)

    def attack(foe: PricedFighter) -> float:
        if me.profile.stats.carried_weapons and not me.profile.shooting:
            weapons = me.profile.usable_weapons
            return max(attack_with(prices, me, foe, decision.plain, each.name) for each in weapons)
        sheet = foe.sheet
        singular = foe.profile.marks or foe.name in prices.intents
        key = foe.value, foe.due, sheet.handfuls, sheet.hope, sheet.draughts, singular and foe.name
        if key not in alike:
            gain, risk = prices.best_attack(me, foe, decision.plain)
            alike[key] = gain - w.answer_risk * risk / prices.urgency**2
        return alike[key]

    return value


def _chance_still_there(prices: Values, me: PricedFighter, name: str) -> float:
    """Roughly, that an announced target will neither have fallen nor have left the line."""
    foe, w = prices.fighter(name), prices.w
    earlier = [prices.fighter(ally) for ally, each in prices.intents.items() if each.attacks(name)]
    taken = min(sum(each.value.next_threat for each in earlier) / foe.value.stamina, 1)
    chance = 1 + w.piling_on * len(earlier) - w.overkill * taken
    room = rearward_room(len(prices.standing[foe.side]), len(prices.standing[me.side]))
    return chance * w.elusive if foe.profile.archer and room and not me.profile.shooting else chance


def _tending(prices: Values, me: PricedFighter, name: str) -> float:
    sheet, w = prices.view.fighters[name], prices.w
    if not (gain := prices.view.draught_gain(name)) and sheet.standing:
        return -2 * IDLING * prices.urgency * me.attack
    health = sheet.vitals._replace(endurance=sheet.endurance + gain, state="standing")
    after = prices.values.lasting_value(sheet.profile, health)
    if sheet.standing:
        patient = prices.fighter(name)
        value = w.tending * (after.worth / patient.value.worth - 1) * patient.price
    else:
        value = w.waking * (after.worth * prices.rate[me.side])
        value += w.waking_attack * (after.threat * prices.harm_price[1 - me.side])
    return value - prices.draught_price(me)


def _weapon(prices: Values, decision: Decision) -> Weigh:
    assert decision.attack
    me, foe = prices.fighter(decision.fighter), prices.fighter(decision.attack.target)
    return lambda option: attack_with(prices, me, foe, decision.plain, option.name)


def _warn(prices: Values, decision: Decision) -> Weigh:
    return lambda option: warning(prices, option.target or "")


def _move(prices: Values, decision: Decision) -> Weigh:
    assert decision.attack
    me, foe = prices.fighter(decision.fighter), prices.fighter(decision.attack.target)
    striker, struck = prices.profiles(me, foe)
    moves = [declared(striker, struck, None if o == PLAIN else o.name) for o in decision.options]
    gains = prices.each_value(me, foe, moves, prices.boost(me))
    values = {
        option: gain - prices.outlay(each.move, me)
        for option, gain, each in zip(decision.options, gains, moves, strict=True)
    }
    trick = Option(prices.view.place_trick or "") if decision.announcing else None
    if trick in values and any(each.move == trick.name for each in prices.intents.values()):
        # Only the first to make the place's trick work gets anything from it.
        values[trick] *= prices.w.spoilt
    return values.__getitem__


def _answer(prices: Values, decision: Decision) -> Weigh:
    attack = decision.attack
    assert attack
    me, foe = prices.fighter(attack.target), prices.fighter(attack.attacker)

    def value(option: Option) -> float:
        if option == NO_ANSWER:
            return 0.0
        answer = prices.table.moves[option.name]
        chance = prices.odds(Attack(*attack[:3], None, answer.name)).answer
        return chance * prices.effect(answer, me, foe) - prices.outlay(answer, me)

    return value


def _yes_for(gain: float) -> Weigh:
    return lambda option: gain if option.name == YES.name else 0.0


def _wound(prices: Values, decision: Decision) -> float:
    """What the wound would add to the loss that is coming anyway."""
    assert decision.blow
    me, loss = prices.fighter(decision.fighter), decision.blow.loss
    added = prices.full_cost(me, (loss, 0, True)) - prices.full_cost(me, (loss, 0, False))
    return prices.w.wound * added


def _bonus_die(prices: Values, decision: Decision) -> Weigh:
    attack, blow, view = decision.attack, decision.blow, prices.view
    assert attack
    if blow:
        safer = float(view.wound_chance(blow)) - float(view.wound_chance(blow, bonus=True))
        gain = safer * _wound(prices, decision)
    else:
        gain = prices.attack(attack, bonus=True) - prices.attack(attack)
    return _yes_for(gain - prices.bonus_die_price(decision.side))


def _hope(prices: Values, decision: Decision) -> Weigh:
    attack, blow, turnabout = decision.attack, decision.blow, decision.turnabout
    assert attack
    me = prices.fighter(decision.fighter)
    if turnabout is None:
        falls_anyway = blow and prices.view.prospect(blow).state != "standing"
        return _yes_for((0.0 if falls_anyway else _wound(prices, decision)) - prices.hope_price(me))
    gain = prices.blow(blow) if blow else 0.0
    if turnabout.without == "answer" and attack.answer:
        gain += prices.effect(prices.table.moves[attack.answer], prices.fighter(attack.target), me)
    elif turnabout.without == "hit" and blow:
        gain -= prices.blow(prices.view.without_move(blow))
    return _yes_for(gain - prices.hope_price(me))


def _knockback(prices: Values, decision: Decision) -> Weigh:
    blow, me, w = decision.blow, prices.fighter(decision.fighter), prices.w
    assert blow
    wounding = float(prices.view.wound_chance(blow)) if blow.piercing else 0.0
    gain, action = 0.0, w.knockback_now if me.due else w.knockback_later
    for wound, chance in ((False, 1 - wounding), (True, wounding)):
        if chance and (left := prices.share_left(me, (loss_after_knockback(blow.loss), 0, wound))):
            standing_firm = prices.share_left(me, (blow.loss, 0, wound))
            lost = action * prices.action_price(me, left)
            if me.sheet.grip:
                lost += max(prices.keeping_hold(me, prices.fighter(me.sheet.grip)) - me.attack, 0)
            saved = (left - standing_firm) * me.price - lost
            # Whatever the action was worth, a fighter who falls loses it too.
            gain += chance * (saved if standing_firm else w.staying_up * left * me.price)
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
    "warn": _warn,
    "weapon": _weapon,
}
