import pickle
from itertools import combinations

import pytest

from game.lab.studies import Comparison, Sim, StudySettings, Tournament
from game.lab.tallies import Tally
from tests.support.lab import fought, match


def pair(seed, first_winner, second_winner, number=0):
    return [
        fought(seed, 0, first_winner, number=number),
        fought(seed, 1, second_winner, number=number),
    ]


def test_a_pair_is_one_observation_so_the_sides_own_advantage_cancels():
    sim = Sim([match()], StudySettings(200))
    sim.fold(battle for seed in range(100) for battle in pair(seed, 0, 0))
    assert sim.tally.wins == [100, 100]
    assert sim.tally.score.counts == {0.5: 100}
    assert sim.tally.first_side.counts == {1.0: 100}


def test_a_draw_counts_half():
    sim = Sim([match()], StudySettings(2))
    sim.fold(pair(1, None, 1))
    assert (sim.tally.wins, sim.tally.draws, sim.tally.score.estimate().mean) == ([1, 0], 1, 0.75)


def test_half_a_pair_does_not_count_yet():
    sim = Sim([match()], StudySettings(10))
    assert sim.fold([fought(1, 0, 0)]) == []
    assert sim.battles == sim.tally.battles == 0
    assert len(sim.fold([fought(1, 1, 0)])) == sim.battles == 2


def test_a_sequential_test_ignores_what_was_fought_after_it_was_sure():
    sim = Sim([match()], StudySettings(None, margin=0.03))
    counted = sim.fold(battle for seed in range(100) for battle in pair(seed, 0, 1))
    assert sim.settled
    assert len(counted) == sim.battles == 20


def test_runs_from_neighbouring_seeds_share_no_battle():
    plans = [Sim([match()], StudySettings(400, seed)).plan for seed in (1, 2)]
    first, second = ({plan.planned(n).seed for n in range(400)} for plan in plans)
    assert len(first) == len(second) == 200
    assert not first & second


def test_a_comparison_pairs_its_variants_seed_by_seed():
    study = Comparison([match(sides=(0,)), match("guardian", sides=(0,))], StudySettings(200))
    for seed in range(200):
        # The second variant wins whenever the first does, and on one seed in twenty more.
        study.fold(
            [fought(seed, 0, seed % 2), fought(seed, 0, seed % 2 * (seed % 20 > 1), number=1)]
        )
    first, second = (tally.score.estimate() for tally in study.tallies)
    gap = study.differences[0].estimate()
    assert second.low < first.high
    assert (gap.mean, gap.verdict(even=0)) == (pytest.approx(0.05), "better")


def test_a_tournament_ranks_by_mean_score_and_reads_its_table_both_ways():
    study = Tournament([match(*pair) for pair in ("xy", "xz", "yz")], StudySettings(40))
    for seed in range(20):
        study.fold([*pair(seed, 0, 0), *pair(seed, 1, 0, 1), *pair(seed, 1, 0, 2)])
    assert {name: each.mean for name, each in study.standings().items()} == {
        "z": 1,
        "x": 0.25,
        "y": 0.25,
    }
    assert (study.score("z", "x").mean, study.score("x", "z").mean) == (1, 0)
    assert study.gap("z", "x").low > 0 > study.gap("x", "z").high
    assert study.gap("x", "y").verdict(even=0) == "close"


def test_a_steady_lead_wins_a_tournament_of_few_seeds():
    pairs = list(combinations("vwxyz", 2))
    study = Tournament([match(*each) for each in pairs], StudySettings(40))
    for seed in range(20):
        for number, (a, b) in enumerate(pairs):
            # v and w have the same luck against the rest, and v mostly beats w.
            winners = (0, int(seed % 4 > 0)) if b == "w" else (0, int(a in "vw" and seed % 2))
            study.fold(pair(seed, *winners, number))
    first, second, *_ = study.standings().values()
    assert study.gap("v", "w").mean == pytest.approx(first.mean - second.mean)
    assert study.gap("v", "w").verdict(even=0) == "better"


def test_notable_battles_are_the_typical_win_the_closest_fight_and_the_underdogs_best():
    tally = Tally(match())
    tally.add([fought(1, 0, 0, 2, (0.9, 0)), fought(1, 1, 1, 9, (0, 0.05))])
    tally.add([fought(2, 0, 0, 5, (0.5, 0)), fought(2, 1, 0, 4, (0.3, 0))])
    tally.add([fought(3, 0, 0, 6, (0.4, 0)), fought(3, 1, 0, 4, (0.7, 0))])
    found = {name: (each.seed, each.a_side) for name, each in tally.notable().items()}
    assert found == {"typical": (2, 0), "closest": (1, 1), "upset": (3, 1)}


def test_a_whitewash_has_no_upset_and_all_draws_no_typical_win():
    whitewash, draws = Tally(match()), Tally(match())
    whitewash.add(pair(1, 0, 1))
    draws.add(pair(1, None, None))
    assert list(whitewash.notable()) == ["typical", "closest"]
    assert list(draws.notable()) == ["closest"]


def test_a_study_hardly_grows_with_its_battles():
    def size(seeds):
        sim = Sim([match()], StudySettings(None))
        sim.fold(each for seed in range(seeds) for each in pair(seed, seed % 2, seed % 3 % 2))
        return len(pickle.dumps(sim))

    assert size(3000) < 1.2 * size(300)
