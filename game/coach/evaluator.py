"""Judges a position at the start of a round, having learnt from battles on that very level.

Playing every trial to its end would be exact, but takes some thirty times as long to be as sure.
"""

from collections.abc import Sequence
from math import log
from operator import mul
from statistics import fmean

from game.battle.battle import Battle
from game.battle.dice import SeededDice
from game.battle.state import BattleState
from game.coach.regression import fit, predict
from game.content.models import Level
from game.policies.loading import load_policy
from game.policies.protocol import Policy
from game.records.replay import ReplayState
from game.rules.effects import HOLDING
from game.world.sheet import Sheet

BATTLES = 800
# Far from any seed that a person would type.
_FIRST_SEED = 1 << 40
_MOST_CARELESS_ROUNDS = 3
_MOST_POSITIONS = 2400


def score(field: BattleState) -> float:
    """Of a battle that is over, for the first side."""
    return 0.5 if field.winner is None else 1.0 - field.winner


def play_round(battle: Battle, policy: Policy) -> None:
    """Up to the first decision of a later round, or to the end."""
    view = battle.view
    this_round = view.round
    while (decision := battle.decision) and view.round == this_round:
        battle.choose(policy.choose(view, decision).option)


def _play_random_opening(
    battle: Battle, policy: Policy, careless: Policy, number: int, side: int
) -> None:
    """One side plays a few rounds at random, or the judge would never see the favourite behind."""
    view, rounds = battle.view, number % (_MOST_CARELESS_ROUNDS + 1)
    while rounds and (decision := battle.decision) and view.round <= rounds:
        battle.choose((careless if decision.side == side else policy).choose(view, decision).option)


class PositionEvaluator:
    def __init__(self, level: Level, policy: Policy) -> None:
        self._punch = _mean_damages(ReplayState(level))
        careless = load_policy("random")
        positions: list[tuple[list[float], float]] = []
        for seed in range(_FIRST_SEED, _FIRST_SEED + BATTLES):
            with Battle(level, SeededDice(seed)) as battle:
                _play_random_opening(battle, policy, careless, *divmod(seed, 2))
                seen = []
                while battle.decision:
                    seen.append(self._features(battle.view))
                    play_round(battle, policy)
                positions += [(features, score(battle.view)) for features in seen]
        kept = positions[:: len(positions) // _MOST_POSITIONS + 1]
        self._weights = fit([features for features, _ in kept], [result for _, result in kept])

    def chance(self, field: BattleState) -> float:
        """The first side's."""
        if field.over:
            return score(field)
        return predict(self._weights, self._features(field))

    def _features(self, field: BattleState) -> list[float]:
        first, second = (self._side(field, side) for side in (0, 1))
        return [
            1.0,
            field.round / 10,
            *(own - other for own, other in zip(first, second, strict=True)),
            # Who is hurt matters too: a chieftain is not so much rabble.
            *(each.health * each.standing for each in field.fighters.values()),
            *(each.standing for each in field.fighters.values()),
        ]

    def _side(self, field: BattleState, side: int) -> list[float]:
        standing = field.standing(side)
        punch = [self._punch[each.name] for each in standing]
        whole = sum(punch)

        def share(troubled: Sequence[float]) -> float:
            return sum(map(mul, punch, troubled)) / whole

        spare = sum(each.hope + each.handfuls + 2 * each.draughts for each in standing)
        return [
            log(whole),
            log(sum(each.points for each in standing)),
            share([each.health for each in standing]),
            share([each.weary for each in standing]),
            share([each.wounds > 0 for each in standing]),
            share([_hampered(each) for each in standing]),
            share([_lastingly_hampered(each) for each in standing]),
            (spare + field.bonus_dice(side) / 2) / (3 * len(field.roster(side))),
        ]


def _hampered(sheet: Sheet) -> bool:
    """Whether it has a passing condition. To hold a foe is not one."""
    return any(not each.lasting and each is not HOLDING for each in sheet.profile.effects)


def _lastingly_hampered(sheet: Sheet) -> bool:
    return any(each.lasting and not each.trait for each in sheet.profile.effects)


def _mean_damages(start: BattleState) -> dict[str, float]:
    """What each fighter's plain blow takes from the average foe. Never 0, for the logarithm."""

    def punch(name: str, foe: Sheet) -> float:
        odds = start.forecast(name, foe.name)
        return float(odds.loss + odds.life_loss)

    return {
        name: 0.1 + fmean(punch(name, foe) for foe in start.roster(1 - sheet.side))
        for name, sheet in start.fighters.items()
    }
