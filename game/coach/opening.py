"""Corrects the estimate for one level, by having the adviser play its first rounds a few times.

The model cannot tell which plan a line-up will lead to, and that is most of its error at the start.
Two rounds later the plan has shown, so the correction fades as they are played.
"""

from contextlib import closing
from math import log
from typing import NamedTuple

from game.battle.battle import Battle
from game.battle.spread_dice import spread_dice
from game.battle.state import BattleState
from game.coach.chance import estimate, logistic, opening_chance
from game.coach.estimates import Approximation
from game.coach.playing_on import chance_after_round
from game.content.models import Level
from game.policies.loading import ADVISER, load_policy
from game.records.replay import ReplayState

_SEED = 1 << 43
_ROUNDS = 2
# Trials are counted and never timed. A larger battle gets fewer, since each takes longer.
_MOST_TRIALS, _FIGHTER_TRIALS = 20, 160
# What the model's own estimate is worth, in trials.
_PRIOR_TRIALS = 2
# As measured: the share of the correction that still holds a round later, and the share of the ±
# that is left after no end of trials.
_FADING, _LEAST_DOUBT = 0.4, 0.58


class Correction(NamedTuple):
    log_odds: float = 0.0
    # What the ± is multiplied by, at the start.
    doubt: float = 1.0

    def applied(self, found: Approximation, rounds_played: float) -> Approximation:
        if not (self.log_odds and found.half_width):
            return found
        share = _FADING**rounds_played
        value = logistic(_log_odds(found.value) + share * self.log_odds)
        return Approximation(value, found.half_width * (1 + share * (self.doubt - 1)))


def correction(level: Level) -> Correction:
    """It takes a second or two, so the window leaves it to a worker."""
    adviser, ends = load_policy(ADVISER), []
    trials = min(_FIGHTER_TRIALS // len(level.fighters), _MOST_TRIALS)
    for dice in spread_dice(_SEED, trials):
        with Battle(level, dice) as battle:
            ends.append(chance_after_round(battle, adviser, _ROUNDS))
    prior, weight = opening_chance(level), _PRIOR_TRIALS / (trials + _PRIOR_TRIALS)
    found = weight * prior + sum(ends) / (trials + _PRIOR_TRIALS)
    doubt = (_LEAST_DOUBT**2 + (1 - _LEAST_DOUBT**2) * weight) ** 0.5
    return Correction(_log_odds(found) - _log_odds(prior), doubt)


def rounds_played(state: BattleState) -> float:
    """With the share of this round's turns that have been taken."""
    taken = state.order.index(state.actor) / len(state.order) if state.actor in state.order else 0
    return max(state.round - 1, 0) + taken


def corrected_estimate(state: BattleState) -> Approximation:
    found = estimate(state)
    if not found.half_width:
        return found
    return correction(state.level).applied(found, rounds_played(state))


def opening_estimate(level: Level) -> Approximation:
    """Before any die is rolled."""
    with closing(ReplayState(level)) as start:
        return corrected_estimate(start)


def _log_odds(value: float) -> float:
    value = min(max(value, 1e-6), 1 - 1e-6)
    return log(value / (1 - value))
