from collections import Counter
from itertools import product
from math import factorial, prod, sqrt
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.lab.intervals import Estimate, PairedDifferences, ScoreSample

PAIR_SCORES = (0.0, 0.25, 0.5, 0.75, 1.0)


def outcomes(chances, seeds):
    """Every way that so many seeds can fall, with its exact chance."""
    for first in product(range(seeds + 1), repeat=len(chances) - 1):
        counts = (*first, seeds - sum(first))
        if counts[-1] >= 0:
            ways = factorial(seeds) / prod(map(factorial, counts))
            sample = ScoreSample({score: n for score, n in zip(chances, counts, strict=True) if n})
            yield sample, ways * prod(p**n for p, n in zip(chances.values(), counts, strict=True))


def test_wins_and_losses_alone_give_wilsons_interval():
    estimate = ScoreSample({1.0: 81, 0.0: 182}).estimate()
    share, seeds, z = 81 / 263, 263, 1.959964
    centre = (share + z * z / 2 / seeds) / (1 + z * z / seeds)
    reach = z * sqrt(share * (1 - share) / seeds + (z / 2 / seeds) ** 2) / (1 + z * z / seeds)
    assert estimate == pytest.approx((share, centre - reach, centre + reach), abs=1e-6)


@pytest.mark.parametrize("seeds", [5, 12, 30])
@pytest.mark.parametrize("chances", [(0.2, 0.5, 0.3), (0.02, 0.9, 0.08), (0.01, 0.14, 0.85)])
def test_intervals_cover_the_true_score_however_few_the_seeds(chances, seeds):
    truth = chances[1] / 2 + chances[2]
    covered = 0
    for sample, chance in outcomes(dict(zip((0.0, 0.5, 1.0), chances, strict=True)), seeds):
        estimate = sample.estimate()
        covered += chance * (estimate.low <= truth <= estimate.high)
    assert covered > 0.93


def test_intervals_are_no_wider_than_they_need_be():
    found = [(s.estimate(), p) for s, p in outcomes({0.0: 0.2, 0.5: 0.5, 1.0: 0.3}, 30)]
    assert sum(p for estimate, p in found if estimate.low <= 0.55 <= estimate.high) < 0.965


@pytest.mark.parametrize("sequential", [False, True])
def test_twins_leave_room_for_a_rare_difference(sequential):
    estimate = ScoreSample({0.5: 20}).estimate(sequential)
    assert estimate.low < 0.43 < 0.57 < estimate.high
    assert estimate.verdict() == "close"


def test_a_whitewash_is_not_a_certainty_and_a_short_one_is_not_a_verdict():
    assert ScoreSample({1.0: 50}).estimate() == pytest.approx((1, 50 / (50 + 3.8415), 1), abs=1e-5)
    assert ScoreSample({1.0: 3}).estimate().verdict() == "close"
    assert ScoreSample({0.0: 4}).estimate().verdict() == "worse"


def test_no_seed_says_nothing():
    assert ScoreSample().estimate() == (0.5, 0, 1)


@settings(max_examples=40, deadline=None)
@given(st.dictionaries(st.sampled_from(PAIR_SCORES), st.integers(1, 10**7), min_size=1))
def test_the_sequential_interval_holds_the_fixed_one_which_holds_the_mean(counts):
    fixed, sequential = (
        ScoreSample(counts).estimate(),
        ScoreSample(counts).estimate(sequential=True),
    )
    assert 0 <= fixed.low <= fixed.mean <= fixed.high <= 1
    assert sequential.low - 1e-6 <= fixed.low < fixed.high <= sequential.high + 1e-6


def test_looking_after_every_seed_names_a_winner_between_equals_under_one_time_in_twenty():
    def ever_wrong(sequential, seeds=60):
        """Exact: follows the chance of each count of wins that has not yet stopped the test."""
        going = Counter({0: 1.0})
        for played in range(1, seeds + 1):
            reached = Counter()
            for wins, chance in going.items():
                reached.update({wins: chance / 2, wins + 1: chance / 2})
            going = Counter()
            for wins, chance in reached.items():
                sample = ScoreSample(+Counter({1.0: wins, 0.0: played - wins}))
                if sample.estimate(sequential).verdict() == "close":
                    going[wins] = chance
        return 1 - going.total()

    assert 0 < ever_wrong(sequential=True) < 0.05
    assert ever_wrong(sequential=False, seeds=25) > 0.15


def test_a_question_is_settled_by_a_winner_or_by_a_narrow_gap():
    assert Estimate(0.7, 0.51, 0.9).settled(0.03)
    assert Estimate(0.5, 0.48, 0.52).settled(0.03)
    assert not Estimate(0.52, 0.49, 0.55).settled(0.03)


def test_differences_run_from_minus_one_to_one():
    differences = PairedDifferences()
    for difference in [-1] * 30 + [0] * 60 + [1] * 10:
        differences.add(difference)
    estimate = differences.estimate()
    assert estimate == pytest.approx((-0.2, -0.2 - 0.118, -0.2 + 0.118), abs=0.005)
    assert estimate.verdict(even=0) == "worse"


@pytest.mark.parametrize("chance", [0.05, 0.5, 0.9])
def test_an_interval_over_several_levels_holds_the_truth_and_gains_from_them(chance):
    luck, covered, saved = Random(1), 0, 0
    for _ in range(100):
        scores = [sum(luck.random() < chance for _ in range(6)) / 6 for _ in range(12)]
        counts = {score: scores.count(score) for score in scores}
        estimate, wary = ScoreSample(counts, parts=6).estimate(), ScoreSample(counts).estimate()
        covered += estimate.low <= chance <= estimate.high
        saved += wary.high - wary.low - (estimate.high - estimate.low)
    assert covered >= 91
    assert saved / 100 > 0.02
