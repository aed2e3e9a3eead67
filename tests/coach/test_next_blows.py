"""The estimate sees what averages hide: who strikes next, and how many hits are left."""

import pytest

from game.coach.chance import chance
from game.coach.fighter_value import fighter_values
from game.coach.next_blows import _to_fell
from game.records.replay import ReplayState
from tests.support.table import Table, level

# An even exchange hits on a tie, when neither die is rolled again.
PLAIN = {"moves": [], "skills": {"sword": 0, "initiative": 0}, "handfuls": 0}
P_HIT = 21 / 36


def duel(ash, grub):
    return level("brawl", ["Ash"], ["Grub"], Ash=PLAIN | {"life": ash}, Grub=PLAIN | {"life": grub})


@pytest.mark.parametrize(("life", "hits"), [(1, 1), (3, 1), (4, 2), (12, 4)])
def test_the_attacks_that_a_fall_takes_follow_the_negative_binomial_law(life, hits):
    state = ReplayState(duel(20, life))
    ash, grub = state.fighters.values()
    mean, square = _to_fell(fighter_values(state), ash.profile, grub.profile, grub.vitals)
    assert mean == pytest.approx(hits / P_HIT)
    assert square - mean**2 == pytest.approx(hits * (1 - P_HIT) / P_HIT**2)


def test_the_point_of_life_that_takes_one_more_hit_counts_most():
    """A hit takes 3 Life."""
    five, six, seven = (chance(ReplayState(duel(life, 6))) for life in (5, 6, 7))
    assert seven - six > 1.5 * (six - five) > 0


def test_when_one_hit_ends_it_whoever_is_about_to_strike_is_the_favourite():
    table = Table(duel(3, 3))
    table.until("action", "Ash")
    assert chance(table.view) > 0.55
    table.until("action", "Grub")
    assert chance(table.view) < 0.45
