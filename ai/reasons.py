"""Says why an option is good, with the forecast's own numbers, for a player to learn from."""

from collections.abc import Callable
from fractions import Fraction

from ai.announced_value import Values
from ai.option_values import first_shot
from ai.stance_value import placed
from game import Decision, Option
from game.battle.forecast import QuickOdds, quick_odds
from game.messages import Message, message
from game.rules.effects import HELD
from game.world.attacks import Attack
from game.world.decisions import NO_ANSWER, PASS, PICK_UP, PLAIN, YES, DecisionKind

# A chance of a fall, or a gain in one, that is worth being the reason.
_LIKELY = 0.25


def reason_for(prices: Values, decision: Decision, option: Option) -> Message:
    return _REASONS[decision.kind](prices, decision, option)


def _percent(chance: float | Fraction) -> int:
    """Only a certainty reads 0 or 100."""
    exact = round(100 * float(chance), 6)
    return min(max(round(exact), 1), 99) if 0 < exact < 100 else round(exact)


def _fall(prices: Values, attack: Attack) -> float:
    foe = prices.fighter(attack.target)
    left, fighter, health = prices.values.share_left, foe.value.lasting, foe.sheet.vitals
    landings = prices.odds(attack).landings
    return sum([p for p, _, hurt in landings if not left(fighter, health, hurt)])


def _wound(odds: QuickOdds) -> float:
    return sum(chance for chance, _, (_, _, wound) in odds.landings if wound)


def _stance_or_shift(prices: Values, decision: Decision, option: Option) -> Message:
    """Against the most dangerous foe in the front line, as the round will begin."""
    me, foes = prices.fighter(decision.fighter), prices.side(1 - decision.side)
    foe = max(foes, key=lambda each: (not each.profile.shooting, each.value.threat))
    with prices.view.as_round_begins() as state:
        mine, other = placed(state.fighters[me.name].profile, option), state.fighters[foe.name]
    hit, risk = (
        _percent(quick_odds(mine, other.profile, None).hit),
        _percent(quick_odds(other.profile, mine, None).hit),
    )
    if decision.kind == "shift":
        name = "hurry" if mine.shift > 0 else "delay" if mine.shift else "steady"
    else:
        name = option.name
    return message(f"reason-stance-{name}", target=foe.sheet.name, chance=hit, risk=risk)


def _action(prices: Values, decision: Decision, option: Option) -> Message:
    me = prices.fighter(decision.fighter)
    if option == PASS:
        if me.sheet.grip:
            return message("reason-hold", target=me.sheet.grip)
        can_attack = any(each.name == "attack" for each in decision.options)
        return message("reason-too-risky" if can_attack else "reason-nobody-in-reach")
    if option == PICK_UP:
        return message("reason-rearm")
    target = option.target or ""
    if option.name == "tend":
        key = "reason-tend" if prices.view.fighters[target].standing else "reason-wake"
        return message(key, target=target, gain=prices.view.draught_gain(target))
    volley = decision.kind == "volley"
    target = target if decision.announcing else prices.view.target_of(me.sheet.name, target, volley)
    foe = prices.fighter(target)
    attack = Attack(decision.fighter, target, "volley" if volley else "close")
    if target == prices.view.vital:
        return message("reason-vital")
    if (fall := _fall(prices, attack)) >= _LIKELY:
        key = "reason-drop-first" if foe.due == 1 else "reason-drop"
        return message(key, target=target, chance=_percent(fall))
    chance = _percent(prices.odds(attack).hit)
    if (ally := prices.announced_target(foe)) and prices.next_attack(foe) > 1.2 * foe.attack:
        return message("reason-spoil", target=target, chance=chance, ally=ally.name)
    if (opening := _worst_opening(prices, attack)) and me.sheet.grip != target:
        return message("reason-target", target=target, chance=chance, effect=opening)
    return message("reason-target", target=target, chance=chance, points=foe.sheet.points)


def _worst_opening(prices: Values, attack: Attack) -> str | None:
    """Of the target's conditions that deny it an answer, the one that lowers its defence most."""
    me, foe = prices.fighter(attack.attacker).profile, prices.fighter(attack.target).profile
    penalties = foe.modifiers("defence", me, attack)
    silencing = [each.name for each in foe.effects if "no-answer" in each.flags and not each.trait]
    openings = [name for name in silencing if penalties.get(name, 0) < 0]
    return min(openings, key=lambda name: (penalties[name], name != HELD), default=None)


def _weapon(prices: Values, decision: Decision, option: Option) -> Message:
    assert decision.attack
    attacker, target = decision.attack[:2]
    chance = _percent(prices.view.forecast(attacker, target, weapon=option.name).hit)
    if reach := prices.fighter(attacker).profile.wielding(option.name).reach:
        return message("reason-weapon-reach", target=target, chance=chance, reach=reach)
    return message("reason-weapon", target=target, chance=chance)


def _warn(prices: Values, decision: Decision, option: Option) -> Message:
    ally = option.target or ""
    if first_shot(prices, ally):
        return message("reason-warn-archer", target=ally)
    chance = _percent(prices.view.battle_test_chance(ally))
    return message("reason-warn", target=ally, chance=chance)


def _move(prices: Values, decision: Decision, option: Option) -> Message:
    plain = decision.attack
    assert plain
    if option == PLAIN:
        return _nothing_declared(prices, decision, "reason-no-move")
    move, target = option.name, plain.target
    attack = plain._replace(move=move)
    odds, effect = prices.odds(attack), prices.table.effect(move)
    chance = _percent(odds.move)
    if effect.extra_attack:
        return message("reason-move-extra", move=move, chance=chance)
    fall, plain_fall = _fall(prices, attack), _fall(prices, plain)
    if fall - plain_fall >= _LIKELY / 2:
        chance, was = _percent(fall), _percent(plain_fall)
        return message("reason-move-fall", move=move, target=target, chance=chance, plain=was)
    if effect.conditions:
        return message("reason-inflict", target=target, chance=chance, effect=effect.conditions[0])
    if effect.piercing == "always" and _wound(odds):
        chance, was = _percent(_wound(odds)), _percent(_wound(prices.odds(plain)))
        return message("reason-move-wound", move=move, target=target, chance=chance, plain=was)
    return _more_harm(prices, plain, move, odds)


def _more_harm(prices: Values, plain: Attack, move: str, odds: QuickOdds) -> Message:
    """By how much the least that the move does beats the least that a plain hit does."""
    worked = min((hurt for _, works, hurt in odds.landings if works), default=None)
    least = min((hurt for _, _, hurt in prices.odds(plain).landings), default=None)
    if worked is None or least is None:
        return message("reason-nothing-to-lose")
    loss, life = worked[0] - least[0], worked[1] - least[1]
    if max(loss, life) <= 0:
        return message("reason-nothing-to-lose")
    brawl = prices.view.level.rules == "brawl"
    key = "reason-move-" + ("life" if life >= loss else "breath" if brawl else "loss")
    return message(key, move=move, chance=_percent(odds.move), gain=max(loss, life))


def _nothing_declared(prices: Values, decision: Decision, key: str) -> Message:
    thrown = any(
        prices.table.moves[option.name].spends_handful
        for option in decision.options
        if option.name in prices.table.moves
    )
    left = prices.view.fighters[decision.fighter].handfuls
    return message("reason-keep-handful", left=left) if thrown else message(key)


def _answer(prices: Values, decision: Decision, option: Option) -> Message:
    attack = decision.attack
    assert attack
    if option == NO_ANSWER:
        return _nothing_declared(prices, decision, "reason-no-answer")
    chance = _percent(prices.odds(attack._replace(answer=option.name)).answer)
    effect = prices.table.effect(option.name)
    if effect.own_conditions:
        return message("reason-become", chance=chance, effect=effect.own_conditions[0])
    if effect.conditions:
        first = effect.conditions[0]
        return message("reason-inflict", target=attack.attacker, chance=chance, effect=first)
    return message("reason-counter", target=attack.attacker, chance=chance)


def _bonus_die(prices: Values, decision: Decision, option: Option) -> Message:
    attack, blow = decision.attack, decision.blow
    assert attack
    if blow:
        what, chances = "wound", [float(prices.view.wound_chance(blow, b)) for b in (False, True)]
    else:
        what = "move" if attack.move else "hit"
        chances = [getattr(prices.odds(attack, bonus), what) for bonus in (False, True)]
    plain, chance = map(_percent, chances)
    key = f"reason-die-{what}" if option.name == YES.name else "reason-keep-die"
    return message(key, plain=plain, chance=chance)


def _hope(prices: Values, decision: Decision, option: Option) -> Message:
    blow, turnabout, view = decision.blow, decision.turnabout, prices.view
    if option != YES:
        return message("reason-keep-hope", left=view.fighters[decision.fighter].hope)
    if blow is None:
        return message("reason-hope-deny")
    if turnabout is None:
        falls = view.prospect(blow, wound=True).state != "standing"
        stands = view.prospect(blow).state == "standing"
        return message("reason-hope-stay-up" if falls and stands else "reason-hope-wound")
    if turnabout.without == "hit" and blow.move:
        return message("reason-hope-move", move=blow.move)
    key = "reason-hope-hit" if view.prospect(blow).state == "standing" else "reason-hope-drop"
    return message(key, target=blow.attack.target, loss=blow.loss)


def _knockback(prices: Values, decision: Decision, option: Option) -> Message:
    assert decision.blow
    whole, half = (prices.view.prospect(decision.blow, each) for each in (False, True))
    saved = whole.loss - half.loss
    if half.state != "standing":
        return message("reason-falls-anyway")
    if option != YES:
        return message("reason-keep-action", saved=saved)
    if whole.state != "standing":
        return message("reason-knockback-stay-up", left=half.endurance)
    fresh = whole.weary and not half.weary
    return message("reason-knockback-fresh" if fresh else "reason-knockback", saved=saved)


_REASONS: dict[DecisionKind, Callable[[Values, Decision, Option], Message]] = {
    "volley": _action,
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
