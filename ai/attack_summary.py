"""One fighter's attack on another in four numbers, for weighing the many pairs of a whole round."""

from functools import lru_cache
from typing import NamedTuple

from game.battle.forecast import quick_odds
from game.coach.fighter_value import FighterValues, fresh, legal_answers, legal_moves
from game.rules.moves import Move
from game.world.profile import Profile


class AttackSummary(NamedTuple):
    """It holds whatever the health of either party."""

    hit: float
    # In average attacks, with the attacker's usual move.
    harm: float
    # The share of the target's next attack that the attacker's best move for that takes away.
    control: float
    # The share of one of the attacker's attacks that the target's best answer makes up for.
    answer: float


def _potency(values: FighterValues, move: Move, victim: Profile) -> float:
    """How many of the victim's attacks a working move or answer is worth, at most one."""
    shares = [float(move.effect.extra_attack)]
    for condition in victim.table.conditions_of(move.name):
        shares.append(1 - values.threat(victim.with_effect(condition)) / values.threat(victim))
    return max(shares)


@lru_cache(4096)
def _best_declarations(
    values: FighterValues, attacker: Profile, target: Profile, throws: bool, throws_back: bool
) -> tuple[tuple[str | None, float], tuple[str | None, float]]:
    """Between two fresh fighters: the move that best stops the target, and its best answer."""
    table = attacker.table.moves
    moves: dict[tuple[str | None, float], float] = {(None, 0.0): 0.0}
    answers = dict(moves)
    for name in legal_moves(attacker, target):
        move = table[name]
        if move.effect.conditions and (throws or not move.spends_handful):
            potency = _potency(values, move, target)
            moves[name, potency] = potency * quick_odds(attacker, target, name).move
    for name in legal_answers(attacker, target):
        if throws_back or not table[name].spends_handful:
            potency = _potency(values, table[name], fresh(attacker))
            answers[name, potency] = potency * quick_odds(attacker, target, None, name).answer
    return max(moves, key=moves.__getitem__), max(answers, key=answers.__getitem__)


@lru_cache(32768)
def summary(
    values: FighterValues, attacker: Profile, target: Profile, throws: bool, throws_back: bool
) -> AttackSummary:
    """`throws` and `throws_back` are whether the attacker and the target have a handful."""
    rested = fresh(attacker).but(attacker.stance if attacker.shooting else None)
    declared = _best_declarations(values, rested, fresh(target), throws, throws_back)
    (move, control), (answer, back) = declared
    if move:
        control *= quick_odds(attacker, target, move).move
    answers = answer and target.may_answer(attacker.shooting)
    back *= quick_odds(attacker, target, None, answer).answer if answers else 0
    hit = quick_odds(attacker, target, values.usual_move(attacker)).hit
    return AttackSummary(hit, values.usual_harm(attacker, target), control, back)
