"""The master's race between options, on trials whose results are given."""

from collections import Counter
from random import Random

from ai.race import BATCH, race
from game import Option

A, B, C = Option("a"), Option("b"), Option("c")


def raced(priors, results, steps):
    tried = Counter()

    def trial(option, dice):
        tried[option] += 1
        # The same luck befalls every option, and is far larger than their differences.
        return results[option] + Random(dice.seed).gauss(0, 1000), 10

    return race(priors, trial, steps, Random(0)), tried


def test_trials_overturn_the_first_sight_whatever_luck_they_share():
    behind, _ = raced({A: 0, B: -2}, {A: 0, B: 3}, 1000)
    assert behind[A] < behind[B] == 0


def test_an_option_that_clearly_trails_is_dropped_and_the_steps_are_never_overdrawn():
    behind, tried = raced({A: 0, B: 0, C: 0}, {A: 0, B: -0.1, C: -50}, 505)
    assert behind[C] < behind[B] < behind[A] == 0
    assert tried[C] == BATCH and tried[A] == tried[B] == 23
