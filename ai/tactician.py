"""Weighs every option by the forecast, and takes the best."""

from collections.abc import Callable, Iterable
from operator import itemgetter

from ai.attack_value import Appraisal
from ai.prices import Account
from ai.reasons import reason_for
from ai.stance_value import Formation
from game import Choice, Decision, Option, View
from game.battle.choices import Weighed
from game.world.attacks import Attack
from game.world.decisions import NO_ANSWER, PASS, PICK_UP, PLAIN, YES, DecisionKind

# Every round spent passing brings the draw of round 50 nearer, and bores whoever is watching.
IDLING = 0.5

Weigh = Callable[[Option], float]


class Tactician:
    def choose(self, view: View, decision: Decision) -> Choice:
        books = Appraisal(view)
        weighed = weigh(books, decision)
        option = best_of(weighed)
        return Choice(option, reason_for(books, decision, option), weighed)


def best_of(weighed: Iterable[tuple[Option, float]]) -> Option:
    return max(weighed, key=itemgetter(1))[0]


def weigh(books: Appraisal, decision: Decision) -> Weighed:
    """Each option with its value, in percentages of a side's remaining worth."""
    value = _WEIGHERS[decision.kind](books, decision)
    # Rounded, so that a last digit which differs between machines is most unlikely to decide.
    return tuple([(option, round(value(option), 3) + 0.0) for option in decision.options])


def _formation(books: Appraisal, decision: Decision) -> Weigh:
    return Formation(books, decision).value


def _volley(books: Appraisal, decision: Decision) -> Weigh:
    return lambda option: (
        books.attack(Attack(decision.fighter, option.target, "volley")) if option.target else -1.0
    )


def _action(books: Appraisal, decision: Decision) -> Weigh:
    me = books.accounts[decision.fighter]
    alike: dict[object, float] = {}

    def value(option: Option) -> float:
        if option == PASS:
            grip = me.sheet.grip
            return books.hold(me, books.accounts[grip]) if grip else -IDLING * books.punch(me)
        if option == PICK_UP:
            better = books.punch(me) - books.punch(me, ("disarmed",))
            return better * max(books.turns(me) - 0.5, 0.5)
        if option.name == "tend":
            return _tending(books, me, option.target or "")
        foe = books.accounts[option.target or ""]
        sheet = foe.sheet
        singular = sheet.marks or sheet.name == books.view.vital
        key = foe.posture, foe.health, sheet.due, sheet.handfuls, singular and sheet.name
        if key not in alike:
            alike[key] = books.best_attack(me, foe)
        return alike[key]

    return value


def _tending(books: Appraisal, me: Account, name: str) -> float:
    sheet = books.view.fighters[name]
    patient = books.accounts.get(name) or Account.of(sheet, books.stick)
    health = patient.health._replace(endurance=sheet.endurance + books.view.draught_gain(name))
    after = books.stick.vigour(patient.posture.name, patient.lamed, health).worth
    gain = (after - sheet.standing * patient.vigour.worth) * books.rate(sheet)
    # A draught kept may yet wake someone, and one who wakes loses the rest of this round.
    return (gain if sheet.standing else 0.8 * gain) - (IDLING + 0.1) * (gain <= 0) * books.punch(me)


def _move(books: Appraisal, decision: Decision) -> Weigh:
    attack, me = decision.attack, books.accounts[decision.fighter]
    assert attack

    def value(option: Option) -> float:
        move = None if option == PLAIN else option.name
        return books.attack(attack._replace(move=move)) - books.outlay(move, me)

    return value


def _answer(books: Appraisal, decision: Decision) -> Weigh:
    attack = decision.attack
    assert attack
    return lambda option: (
        0.0 if option == NO_ANSWER else books.answer(attack._replace(answer=option.name))
    )


def _yes_for(gain: float) -> Weigh:
    return lambda option: gain if option == YES else 0.0


def _wound(books: Appraisal, decision: Decision) -> float:
    """What the wound would add to the loss that is coming anyway."""
    assert decision.blow
    me, loss = books.accounts[decision.fighter], decision.blow.loss
    return books.bare_cost(me, (loss, 0, True))[0] - books.bare_cost(me, (loss, 0, False))[0]


def _bonus_die(books: Appraisal, decision: Decision) -> Weigh:
    attack, blow, view = decision.attack, decision.blow, books.view
    assert attack
    if blow:
        safer = float(view.wound_chance(blow) - view.wound_chance(blow, bonus=True))
        gain = safer * _wound(books, decision)
    else:
        gain = books.attack(attack, bonus=True) - books.attack(attack)
    return _yes_for(gain - books.bonus_die(decision.side))


def _hope(books: Appraisal, decision: Decision) -> Weigh:
    attack, blow, turnabout = decision.attack, decision.blow, decision.turnabout
    assert attack
    me = books.accounts[decision.fighter]
    if turnabout is None:
        gain = _wound(books, decision)
        if blow and books.view.prospect(blow).state != "standing":
            gain = 0.0
        return _yes_for(gain - books.hope(me))
    gain = books.blow(blow) if blow else 0.0
    if turnabout.without == "answer":
        gain += books.effect(attack.answer, books.accounts[attack.target], me)
    elif turnabout.without == "hit" and blow:
        gain -= books.blow(books.view.without_move(blow))
    return _yes_for(gain - books.hope(me))


def _knockback(books: Appraisal, decision: Decision) -> Weigh:
    blow, me = decision.blow, books.accounts[decision.fighter]
    assert blow
    wounding, gain = float(books.view.wound_chance(blow)), 0.0
    for wound, chance in ((False, 1 - wounding), (True, wounding)):
        hurt = (blow.loss, 0, wound)
        giving_ground, left = books.cost_giving_ground(me, hurt)
        gain += chance * (books.bare_cost(me, hurt)[0] - giving_ground)
        if left and "holding" in me.posture.marks and me.sheet.grip:
            gain -= chance * max(books.hold(me, books.accounts[me.sheet.grip]) - books.punch(me), 0)
    return _yes_for(gain)


_WEIGHERS: dict[DecisionKind, Callable[[Appraisal, Decision], Weigh]] = {
    "volley": _volley,
    "stance": _formation,
    "shift": _formation,
    "action": _action,
    "move": _move,
    "answer": _answer,
    "bonus-die": _bonus_die,
    "hope": _hope,
    "knockback": _knockback,
}
