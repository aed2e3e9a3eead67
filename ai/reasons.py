"""Says why an option is good, with the forecast's own numbers, for a player to learn from."""

from collections.abc import Callable
from fractions import Fraction

from ai.attack_value import Appraisal
from ai.stance_value import placed
from game import Decision, Option
from game.battle.what_if import Posture, Spread
from game.messages import Message, message
from game.world.attacks import Attack
from game.world.decisions import NO_ANSWER, PASS, PICK_UP, PLAIN, YES, DecisionKind

# A chance of a fall, or a gain in one, that is worth being the reason.
_LIKELY = 0.25


def reason_for(books: Appraisal, decision: Decision, option: Option) -> Message:
    return _REASONS[decision.kind](books, decision, option)


def _percent(chance: float | Fraction) -> int:
    """Only a certainty reads 0 or 100."""
    exact = round(100 * float(chance), 6)
    return min(max(round(exact), 1), 99) if 0 < exact < 100 else round(exact)


def _fall(books: Appraisal, attack: Attack) -> float:
    foe, after = books.accounts[attack.target], books.stick.what_if.after
    landings = books.spread(attack).landings
    return sum(p for p, _, hurt in landings if not after(foe.posture.name, foe.health, hurt))


def _wound(spread: Spread) -> float:
    return sum(chance for chance, _, (_, _, wound) in spread.landings if wound)


def _formation(books: Appraisal, decision: Decision, option: Option) -> Message:
    """Against the most dangerous foe in the front line, as it stands now."""
    me, foes = books.accounts[decision.fighter], books.sides[1 - decision.side]
    foe = max(foes, key=lambda each: (each.posture.stance != "rearward", each.vigour.threat))
    mine: Posture = placed(me.posture, option)
    spread = books.stick.what_if.spread
    hit, risk = (
        _percent(spread(mine, foe.posture, None).hit),
        _percent(spread(foe.posture, mine, None).hit),
    )
    if decision.kind == "shift":
        name = "hurry" if mine.shift > 0 else "delay" if mine.shift else "steady"
    else:
        name = option.name
    return message(f"reason-stance-{name}", target=foe.sheet.name, chance=hit, risk=risk)


def _action(books: Appraisal, decision: Decision, option: Option) -> Message:
    me = books.accounts[decision.fighter]
    if option == PASS:
        if me.sheet.grip:
            return message("reason-hold", target=me.sheet.grip)
        can_attack = any(each.name == "attack" for each in decision.options)
        return message("reason-too-risky" if can_attack else "reason-nobody-in-reach")
    if option == PICK_UP:
        return message("reason-rearm")
    target = option.target or ""
    if option.name == "tend":
        key = "reason-tend" if target in books.accounts else "reason-wake"
        return message(key, target=target, gain=books.view.draught_gain(target))
    foe = books.accounts[target]
    attack = Attack(decision.fighter, target, "volley" if decision.kind == "volley" else "close")
    if target == books.view.vital:
        return message("reason-vital")
    if (fall := _fall(books, attack)) >= _LIKELY:
        key = "reason-drop-first" if foe.sheet.due and not foe.hindered else "reason-drop"
        return message(key, target=target, chance=_percent(fall))
    chance = _percent(books.spread(attack).hit)
    for mark in ("blinded", "held", "prone"):
        if mark in foe.posture.marks and me.sheet.grip != target:
            return message(f"reason-target-{mark}", target=target, chance=chance)
    return message("reason-target", target=target, chance=chance, points=foe.sheet.points)


def _move(books: Appraisal, decision: Decision, option: Option) -> Message:
    plain = decision.attack
    assert plain
    if option == PLAIN:
        return _nothing_declared(books, decision, "reason-no-move")
    move, target = option.name, plain.target
    attack = plain._replace(move=move)
    spread, effect = books.spread(attack), books.table.effect(move)
    chance = _percent(spread.move)
    if effect.extra_attack:
        return message("reason-move-extra", move=move, chance=chance)
    fall, plain_fall = _fall(books, attack), _fall(books, plain)
    if fall - plain_fall >= _LIKELY / 2:
        chance, was = _percent(fall), _percent(plain_fall)
        return message("reason-move-fall", move=move, target=target, chance=chance, plain=was)
    if effect.conditions:
        return message(f"reason-inflict-{effect.conditions[0]}", target=target, chance=chance)
    if effect.piercing == "always" and _wound(spread):
        chance, was = _percent(_wound(spread)), _percent(_wound(books.spread(plain)))
        return message("reason-move-wound", move=move, target=target, chance=chance, plain=was)
    return _more_harm(books, plain, move, spread)


def _more_harm(books: Appraisal, plain: Attack, move: str, spread: Spread) -> Message:
    """By how much the least that the move does beats the least that a plain hit does."""
    worked = min((hurt for _, works, hurt in spread.landings if works), default=None)
    least = min((hurt for _, _, hurt in books.spread(plain).landings), default=None)
    if worked is None or least is None:
        return message("reason-nothing-to-lose")
    loss, life = worked[0] - least[0], worked[1] - least[1]
    if max(loss, life) <= 0:
        return message("reason-nothing-to-lose")
    brawl = books.view.level.rules == "brawl"
    key = "reason-move-" + ("life" if life >= loss else "breath" if brawl else "loss")
    return message(key, move=move, chance=_percent(spread.move), gain=max(loss, life))


def _nothing_declared(books: Appraisal, decision: Decision, key: str) -> Message:
    thrown = any(
        books.thrown(option.name) for option in decision.options if option.name in books.table.moves
    )
    left = books.view.fighters[decision.fighter].handfuls
    return message("reason-keep-handful", left=left) if thrown else message(key)


def _answer(books: Appraisal, decision: Decision, option: Option) -> Message:
    attack = decision.attack
    assert attack
    if option == NO_ANSWER:
        return _nothing_declared(books, decision, "reason-no-answer")
    chance = _percent(books.spread(attack._replace(answer=option.name)).answer)
    effect = books.table.effect(option.name)
    key = f"reason-inflict-{effect.conditions[0]}" if effect.conditions else "reason-counter"
    return message(key, target=attack.attacker, chance=chance)


def _bonus_die(books: Appraisal, decision: Decision, option: Option) -> Message:
    attack, blow = decision.attack, decision.blow
    assert attack
    if blow:
        what, chances = "wound", [float(books.view.wound_chance(blow, b)) for b in (False, True)]
    else:
        what = "move" if attack.move else "hit"
        chances = [getattr(books.spread(attack, bonus), what) for bonus in (False, True)]
    plain, chance = map(_percent, chances)
    key = f"reason-die-{what}" if option == YES else "reason-keep-die"
    return message(key, plain=plain, chance=chance)


def _hope(books: Appraisal, decision: Decision, option: Option) -> Message:
    blow, turnabout, view = decision.blow, decision.turnabout, books.view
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


def _knockback(books: Appraisal, decision: Decision, option: Option) -> Message:
    assert decision.blow
    whole, half = (books.view.prospect(decision.blow, each) for each in (False, True))
    saved = whole.loss - half.loss
    if half.state != "standing":
        return message("reason-falls-anyway")
    if option != YES:
        return message("reason-keep-action", saved=saved)
    if whole.state != "standing":
        return message("reason-knockback-stay-up", left=half.endurance)
    fresh = whole.weary and not half.weary
    return message("reason-knockback-fresh" if fresh else "reason-knockback", saved=saved)


_REASONS: dict[DecisionKind, Callable[[Appraisal, Decision, Option], Message]] = {
    "volley": _action,
    "stance": _formation,
    "shift": _formation,
    "action": _action,
    "move": _move,
    "answer": _answer,
    "bonus-die": _bonus_die,
    "hope": _hope,
    "knockback": _knockback,
}
