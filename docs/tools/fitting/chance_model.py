"""Fits the coach's model to the positions of played battles."""

from collections.abc import Sequence
from contextlib import closing
from random import Random
from typing import Any, NamedTuple, get_args

import numpy as np

from docs.tools.fitting.played import PlayedLevel, replayed
from docs.tools.fitting.regression import Array, fit
from game.coach.chance import (
    GOAL_INPUTS,
    ChanceModel,
    doubt_shape,
    goal_inputs,
    logistic,
    score,
)
from game.coach.features import HANDICAPS, LEADS, Features, features
from game.records.replay import ReplayState
from game.rules.types import Rules

RULES: tuple[Rules, ...] = get_args(Rules)
# The share of decisions that are kept, besides the first of each round.
KEPT = 0.08
# How much of a position's target is what came after the next position, not the estimate there.
# Estimates stand in for results because they carry far less of the dice's noise.
LOOK_AHEAD = 0.8
PASSES = 4
# An opening counts for so many positions, since no other tells how a level is balanced.
OPENING_SHARE = 4
# The penalties on weights: those that all rules share, those of one rule set, and a goal's.
RIDGE_SHARED, RIDGE_OWN, RIDGE_GOAL = 1.0, 5.0, 1.0
# Errors are measured on one part of the levels at a time, with weights fitted on the others.
FOLDS = 3
# The ± in standard deviations. Errors have longer tails than a normal law's.
DEVIATIONS = 1.8


class SeenBattle(NamedTuple):
    # From before the first roll.
    positions: list[Features]
    score: float


def seen_battles(played: PlayedLevel) -> list[SeenBattle]:
    with closing(ReplayState(played.level)) as start:
        opening = features(start)
    found = []
    for seed, choices in played.battles:
        random, positions = Random(seed), [opening]
        for battle in replayed(played.level, seed, choices):
            view = battle.view
            if view.over:
                found.append(SeenBattle(positions, score(view)))
            elif view.round > positions[-1].round or random.random() < KEPT:
                positions.append(features(view))
    return found


def fitted_tables(levels: Sequence[list[SeenBattle]]) -> dict[str, Any]:
    """What assets/chance.toml holds."""
    return _weights(levels) | {"doubt": round(DEVIATIONS * _error(levels), 3)}


def _weights(levels: Sequence[list[SeenBattle]]) -> dict[str, Any]:
    battles = [battle for level in levels for battle in level]
    # A long battle has many positions, but they all tell of one result.
    shares = [
        len(each.positions) ** -0.5 * (1 if place else OPENING_SHARE)
        for each in battles
        for place in range(len(each.positions))
    ]
    positions = [position for each in battles for position in each.positions]
    targets = [each.score for each in battles for _ in each.positions]
    for _ in range(PASSES):
        tables = _fitted_once(positions, np.array(targets), np.array(shares))
        model = ChanceModel.of(tables)
        targets = [target for each in battles for target in _targets(model, each)]
    return tables


def _targets(model: ChanceModel, battle: SeenBattle) -> list[float]:
    targets = [battle.score]
    for position in reversed(battle.positions[1:]):
        targets.append(LOOK_AHEAD * targets[-1] + (1 - LOOK_AHEAD) * model.chance(position))
    return targets[::-1]


def _fitted_once(positions: list[Features], targets: Array, shares: Array) -> dict[str, Any]:
    plain = [n for n, each in enumerate(positions) if each.handicap is None]
    weights = _fight_weights([positions[n] for n in plain], targets[plain], shares[plain])
    fights = ChanceModel.of({"weights": weights, "doubt": 0}).terms
    for handicap, names in HANDICAPS.items():
        chosen = [n for n, each in enumerate(positions) if each.handicap == handicap]
        seen = [positions[n] for n in chosen]
        leads = [
            (1 - 2 * each.hampered) * fights[each.rules].log_odds(each.leads, each.scale)
            for each in seen
        ]
        found = fit(
            _with_scaled(list(map(goal_inputs, seen, leads)), seen),
            abs(np.array([each.hampered for each in seen]) - targets[chosen]),
            RIDGE_GOAL,
            shares[chosen],
            ceilings=np.array(list(map(logistic, leads))),
        )
        weights[handicap] = _table((*GOAL_INPUTS, *names), found)
    return {"doubt": 0, "weights": weights}


def _fight_weights(seen: list[Features], targets: Array, shares: Array) -> dict[str, Any]:
    """Each rule set has the weights that all share, and a small correction of its own."""
    inputs = _with_scaled([each.leads for each in seen], seen)
    shared = fit(inputs, targets, RIDGE_SHARED, shares)
    weights: dict[str, Any] = {}
    for rules in RULES:
        own = np.array([each.rules == rules for each in seen])
        found = fit(inputs[own], targets[own], RIDGE_OWN, shares[own], prior=shared)
        weights[rules] = _table(LEADS, found)
    return weights


def _with_scaled(inputs: list[list[float]], seen: list[Features]) -> Array:
    flat = np.array(inputs, dtype=float)
    return np.hstack([flat, flat * np.array([each.scale for each in seen])[:, None]])


def _table(names: Sequence[str], found: Array) -> dict[str, list[float]]:
    pairs = found.round(4).reshape(2, -1).T.tolist()
    return dict(zip(names, pairs, strict=True))


def _error(levels: Sequence[list[SeenBattle]]) -> float:
    """The typical error of an opening estimate, less the dice's noise, in `doubt_shape`s."""
    squares = shapes = 0.0
    for fold in range(FOLDS):
        model = ChanceModel.of(_weights([it for n, it in enumerate(levels) if n % FOLDS != fold]))
        for battles in levels[fold::FOLDS]:
            opening, scores = battles[0].positions[0], np.array([each.score for each in battles])
            value = model.chance(opening)
            squares += (scores.mean() - value) ** 2 - scores.var(ddof=1) / len(scores)
            shapes += doubt_shape(value, opening) ** 2
    return float(np.sqrt(max(squares, 0) / shapes))
