"""Self-play in which the tactician settles its close calls by lot, and what came of each call."""

from collections.abc import Mapping
from functools import cache
from math import exp, log
from random import Random
from typing import NamedTuple, get_args

import numpy as np

from ai.announced_value import Values
from ai.tactician import weigher
from ai.weights import Weights, weights_from
from docs.tools.fitting.regression import Array
from docs.tools.fitting.traced import Traced, gradient
from game import Battle, Decision, Option, SeededDice, View, load_level
from game.builder.quick_battles import random_level, tilted
from game.coach.features import features
from game.content.levels import level_from
from game.content.models import Level
from game.world.decisions import DecisionKind

# In attacks, the gap at which the second best is still taken about one time in four.
CLOSE = 0.13
KINDS: tuple[DecisionKind, ...] = get_args(DecisionKind)
# Far from the seeds that the docs' figures use.
_FIRST_SEED = 1 << 36

# By table of weights.toml, then by name.
Numbers = Mapping[tuple[str, str], float]


class Call(NamedTuple):
    """A close call. `gap` and `slopes` are the second option's less the first's."""

    kind: int
    side: int
    round: int
    position: list[float]
    # 1 if the second was taken and 0 if not, less the chance that it would be.
    surprise: float
    gap: float
    slopes: Array


class Trial(NamedTuple):
    calls: list[Call]
    # The position at the start of each round, from round 0.
    rounds: list[list[float]]
    # The first side's.
    score: float


def position(view: View) -> list[float]:
    """The first side's advantages, from which a regression guesses who wins this noisier play."""
    seen = features(view)
    return [1.0, *(lead * seen.scale for lead in seen.leads)]


@cache
def level_named(name: str | int) -> Level:
    """A bundled level, or for a number a generated one whose sides are about as strong."""
    if isinstance(name, str):
        return load_level(name)
    whole = random_level(_FIRST_SEED + name)
    rats, orcs = whole["sides"]
    orcs["announces"] = whole["rules"] == "skirmish" and name % 3 > 0
    bands = [
        {**whole, "sides": [rats, {**orcs, "fighters": orcs["fighters"][:count]}]}
        for count in range(1, len(orcs["fighters"]) + 1)
    ]
    band = min(bands, key=lambda each: abs(_lead(level_from(each))))
    return level_from(tilted(band, _lead(level_from(band))))


def _lead(level: Level) -> float:
    with Battle(level, SeededDice(0)) as battle:
        worth = Values(battle.view).worth
    return log(worth[0] / worth[1]) + 0.1 * (level.announcer == 1)


def play(numbers: Numbers, name: str | int, seeds: range) -> list[Trial]:
    traced = {key: Traced(value) for key, value in numbers.items()}
    player = _Explorer(as_weights(numbers), as_weights(traced), list(traced.values()))
    return [player.play(level_named(name), _FIRST_SEED + seed) for seed in seeds]


def as_tables(numbers: Numbers) -> dict[str, dict[str, float]]:
    tables: dict[str, dict[str, float]] = {}
    for (table, name), value in numbers.items():
        tables.setdefault(table, {})[name] = value
    return tables


def as_weights(numbers: Numbers) -> Weights:
    return weights_from(as_tables(numbers))


class _Explorer:
    def __init__(self, plain: Weights, traced: Weights, leaves: list[Traced]) -> None:
        self._plain, self._traced, self._leaves = plain, traced, leaves

    def play(self, level: Level, seed: int) -> Trial:
        calls: list[Call] = []
        rounds: list[list[float]] = []
        random = Random(seed)
        with Battle(level, SeededDice(seed)) as battle:
            view = battle.view
            while decision := battle.decision:
                prices = Values(view, self._plain)
                while len(rounds) <= view.round:
                    rounds.append(position(view))
                battle.choose(self._choose(prices, decision, random, calls))
            return Trial(calls, rounds, 0.5 if view.winner is None else 1.0 - view.winner)

    def _choose(
        self, prices: Values, decision: Decision, random: Random, calls: list[Call]
    ) -> Option:
        value = weigher(prices, decision)
        values = {option: value(option) for option in decision.options}
        first = max(values, key=values.__getitem__)
        top, scale = values.pop(first), CLOSE * prices.mean_attack_price(decision.side)
        pulls = [exp(max((each - top) / scale, -30)) for each in values.values()]
        ((second, pull),) = random.choices(list(zip(values, pulls, strict=True)), pulls)
        chance = pull / (1 + pull)
        if chance < 0.04:
            return first
        traced = weigher(Values(prices.view, self._traced), decision)
        slopes = gradient(traced(second) - traced(first))
        taken = random.random() < chance
        calls.append(
            Call(
                KINDS.index(decision.kind),
                decision.side,
                prices.view.round,
                position(prices.view),
                taken - chance,
                values[second] - top,
                np.array([slopes.get(leaf.serial, 0.0) for leaf in self._leaves]),
            )
        )
        return second if taken else first
