"""Finds the best of a few options by trials, and stops trying those that clearly trail."""

from collections.abc import Callable, Mapping
from math import sqrt
from random import Random
from statistics import pvariance

from ai.tactician import best_of
from game import Option
from game.battle.dice import Dice
from game.battle.spread_dice import spread_dice

# The trials between which each roll is spread. Options are dropped only between two batches.
BATCH = 4
# What an option's value before any trial is worth, in trials.
PRIOR_TRIALS = 3
# An option is dropped once it trails by this many times the uncertainty of that.
SURE = 0.7
# In prices. A few trials that happen to agree must not pass for certainty, so this one is added.
USUAL_DIFFERENCE = 12

# Gives what an option came to with these dice, in prices, and the steps that it took.
Trial = Callable[[Option, Dice], tuple[float, int]]


def race(
    priors: Mapping[Option, float], trial: Trial, steps: float, random: Random
) -> dict[Option, float]:
    """How far each option ends behind the best. All meet the same dice, so that luck cancels."""
    results: dict[Option, list[float]] = {each: [] for each in priors}
    behind: dict[Option, float] = {}
    while len(results) > 1 and steps > 0:
        steps = _try_batch(results, trial, steps, random)
        means = {
            option: (sum(found) + PRIOR_TRIALS * priors[option]) / (len(found) + PRIOR_TRIALS)
            for option, found in results.items()
        }
        best = best_of(means.items())
        # A later option of the same mean must not pass the best.
        behind |= {each: min(means[each] - means[best], -0.001 * (each != best)) for each in means}
        results = {
            option: found
            for option, found in results.items()
            if -behind[option] < SURE * _uncertainty(results[best], found)
        }
    return behind


def _try_batch(
    results: Mapping[Option, list[float]], trial: Trial, steps: float, random: Random
) -> float:
    """Returns the steps that are left, or 0 if they would not pay for another trial of each."""
    for dice in spread_dice(random.getrandbits(52), BATCH):
        spent = 0
        for option, found in results.items():
            value, played = trial(option, dice)
            found.append(value)
            spent += played
        steps -= spent
        if steps < spent:
            return 0
    return steps


def _uncertainty(first: list[float], second: list[float]) -> float:
    gaps = [one - other for one, other in zip(first, second, strict=True)]
    return sqrt((pvariance(gaps) + USUAL_DIFFERENCE**2 / len(gaps)) / (len(gaps) + PRIOR_TRIALS))
