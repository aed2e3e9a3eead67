"""The one estimate of who will win if both sides play on as the tactician does.

It is a logistic model of a position's features, which opening.py corrects for a level's first
rounds. docs/tools/fit_chance.py fits it, and docs/coach.md says how well it does.
"""

import tomllib
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import cache
from math import exp, sqrt
from operator import mul
from typing import Any, NamedTuple

from game.battle.state import BattleState
from game.coach.estimates import Approximation
from game.coach.features import HANDICAPS, LEADS, Features, features, fights_on
from game.content.models import LAST_ROUND, Level
from game.records.replay import ReplayState
from game.storage.folders import bundled
from game.world.events import Ended, RoundBegan, TurnBegan, VolleyBegan

MODEL_FILE = bundled("assets", "chance.toml")
# The inputs of a goal's model that come before those which `HANDICAPS` names.
GOAL_INPUTS = ("constant", "lead")
# After one of these no blow is under way, so a state then holds all that the dice have done.
TURNING_POINTS = (VolleyBegan, RoundBegan, TurnBegan, Ended)
# However clear a position looks, something may have been missed.
_LEAST_DOUBT = 0.02
# How many times larger the errors are on levels with a goal, as measured.
_GOAL_DOUBT = 1.6


class Terms(NamedTuple):
    """An input counts for its flat weight, plus its scaled weight times the fight's scale."""

    flat: Sequence[float]
    scaled: Sequence[float]

    def log_odds(self, inputs: Sequence[float], scale: float) -> float:
        flat: float = sum(map(mul, self.flat, inputs))
        scaled: float = sum(map(mul, self.scaled, inputs))
        return flat + scale * scaled


class ChanceModel(NamedTuple):
    # By rule set, and by a goal's handicap.
    terms: Mapping[str, Terms]
    # What `doubt_shape` is multiplied by.
    doubt: float

    @classmethod
    def of(cls, tables: Mapping[str, Any]) -> "ChanceModel":
        terms = {}
        for name, table in tables["weights"].items():
            inputs = (*GOAL_INPUTS, *HANDICAPS[name]) if name in HANDICAPS else LEADS
            terms[name] = Terms(*zip(*(table[each] for each in inputs), strict=True))
        return cls(terms, tables["doubt"])

    def chance(self, seen: Features) -> float:
        lead = self.terms[seen.rules].log_odds(seen.leads, seen.scale)
        if seen.handicap is None:
            return 0.5 + (logistic(lead) - 0.5) * _decided(seen)
        # The hampered side must win the fight, and do so in time or with its vital fighter.
        own = -lead if seen.hampered else lead
        spared = self.terms[seen.handicap].log_odds(goal_inputs(seen, own), seen.scale)
        wins = logistic(own) * logistic(spared)
        return 1 - wins if seen.hampered else wins

    def estimate(self, seen: Features) -> Approximation:
        value = self.chance(seen)
        return Approximation(value, _LEAST_DOUBT + self.doubt * doubt_shape(value, seen))


def chance(state: BattleState) -> float:
    """The first side's expected score: 1 for a win, and a half for a draw."""
    return score(state) if _settled(state) else shipped_model().chance(features(state))


def estimate(state: BattleState, turn_over: bool = False) -> Approximation:
    """The same with its ±, which holds the tacticians' true score 9 times in 10."""
    if _settled(state):
        return Approximation(score(state), 0)
    return shipped_model().estimate(features(state, turn_over))


def opening_chance(level: Level) -> float:
    """Before any die is rolled."""
    with closing(ReplayState(level)) as start:
        return chance(start)


def score(state: BattleState) -> float:
    """The first side's, in a battle that is over or that a fall is about to end."""
    if state.over:
        return 0.5 if state.winner is None else 1.0 - state.winner
    return 0.5 + (_beaten(state, 1) - _beaten(state, 0)) / 2


@cache
def shipped_model() -> ChanceModel:
    return ChanceModel.of(tomllib.loads(MODEL_FILE.read_text(encoding="utf-8")))


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-max(min(log_odds, 30), -30)))


def goal_inputs(seen: Features, own_lead: float) -> list[float]:
    """`own_lead` is the hampered side's log odds of winning the fight, were there no goal."""
    return [1, own_lead / (1 + abs(own_lead) / 4) / 4, *seen.goal]


def doubt_shape(value: float, seen: Features) -> float:
    """Errors are widest at even chances, and wider with a goal."""
    return sqrt(value * (1 - value)) * (_GOAL_DOUBT if seen.handicap else 1)


def _decided(seen: Features) -> float:
    """Near 0 when the last round will come before either side has fallen, which is a draw."""
    return 1 / (1 + (seen.rounds / (LAST_ROUND + 1 - seen.round)) ** 4)


def _settled(state: BattleState) -> bool:
    """A replay shows the last fall some events before the end."""
    return state.over or _beaten(state, 0) or _beaten(state, 1)


def _beaten(state: BattleState, side: int) -> bool:
    vital = state.vital and state.fighters[state.vital]
    if vital and vital.side == side and not fights_on(vital.vitals):
        return True
    return not any(fights_on(each.vitals) for each in state.roster(side))
