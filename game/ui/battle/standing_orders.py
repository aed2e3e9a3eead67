"""Standing orders: which of the player's decisions are made without asking."""

from fractions import Fraction
from typing import get_args

from game.battle.battle import View
from game.battle.choices import Choice
from game.messages import message
from game.policies.loading import ADVISER, load_policy
from game.rules.moves import lands
from game.ui.saving.settings import Order, Settings
from game.world.decisions import NO, NO_ANSWER, YES, Decision, Option

__all__ = ["ADVISER", "ORDERED", "ORDERS", "advice", "follow"]

ORDERS: tuple[Order, ...] = get_args(Order)
# The setting that holds each kind of decision's order.
ORDERED = {"answer": "answer", "knockback": "knockback", "hope": "hope", "bonus-die": "bonus_die"}
_ORDERED = message("prompt-by-order")
# Any chance below this shows as 5% or less.
_LONG_SHOT = Fraction(55, 1000)


def advice(view: View, decision: Decision) -> Choice:
    return load_policy(ADVISER).choose(view, decision)


def follow(settings: Settings, view: View, decision: Decision) -> Choice | None:
    """The choice that the standing orders make, or None if the player is to be asked."""
    if len(decision.options) == 1:
        return Choice(decision.options[0])
    order: Order = getattr(settings, ORDERED[decision.kind]) if decision.kind in ORDERED else "ask"
    answering = decision.kind == "answer"
    match order:
        case "ask":
            return None
        case "adviser":
            return advice(view, decision)
        case "never":
            return Choice(NO_ANSWER if answering else NO, _ORDERED)
        case "always":
            return Choice(
                _best_answer(view, decision) if answering else decision.options[0], _ORDERED
            )
        case "matters":
            return _unless_it_matters(view, decision)


def _best_answer(view: View, decision: Decision) -> Option:
    answers = [option for option in decision.options if option != NO_ANSWER]
    return _best_of(answers, advice(view, decision))


def _best_of(options: list[Option], advised: Choice) -> Option:
    worth = dict(advised.weighed)
    return max(options, key=lambda option: worth.get(option, float("-inf")))


def _unless_it_matters(view: View, decision: Decision) -> Choice | None:
    if decision.kind == "knockback":
        return None if _knockback_saves(view, decision) else Choice(NO, _ORDERED)
    advised = advice(view, decision)
    match decision.kind:
        case "answer":
            matters = _has_a_price(view, advised.option)
            if matters and _is_a_long_shot(view, decision, advised.option):
                free = [each for each in decision.options if not _has_a_price(view, each)]
                return Choice(_best_of(free, advised), _ORDERED)
        case "hope":
            matters = advised.option == YES or _hope_turns_the_blow(decision)
        case _:
            matters = decision.roll == "protection" or view.bonus_dice(decision.side) == 1
    return None if matters else advised


def _is_a_long_shot(view: View, decision: Decision, answer: Option) -> bool:
    assert decision.attack is not None
    return view.odds(decision.attack._replace(answer=answer.name)).answer < _LONG_SHOT


def _has_a_price(view: View, answer: Option) -> bool:
    """Whether it spends a handful or the place's one trick, or gives its user a condition."""
    move = view.level.rule_table.moves.get(answer.name)
    return bool(move and (move.spends_handful or move.place or move.effect.own_conditions))


def _knockback_saves(view: View, decision: Decision) -> bool:
    assert decision.blow is not None
    taken, halved = view.prospect(decision.blow), view.prospect(decision.blow, knockback=True)
    return halved.state == "standing" and (taken.state != "standing" or taken.weary > halved.weary)


def _hope_turns_the_blow(decision: Decision) -> bool:
    turn = decision.turnabout
    return turn is None or lands(turn.with_hope) != lands(turn.without)
