import pytest

from tests.support.lab import DUEL
from tests.support.words import millet, millet_json, refused

TOURNAMENT = ("tournament", DUEL, "random", "brute", "guardian", "-n", 20)


def test_every_pairing_is_the_sim_of_those_two(tmp_path):
    found = millet_json(*TOURNAMENT, "--csv", tmp_path / "rows.csv")
    score = millet_json("sim", DUEL, "brute", "random", "-n", 20)["score"]
    table = found["cross_table"]
    assert (table["brute"]["random"], table["random"]["brute"]) == pytest.approx((score, 1 - score))
    scores = [each["score"] for each in found["standings"]]
    assert scores == sorted(scores, reverse=True)
    assert scores == pytest.approx([sum(row.values()) / 2 for row in table.values()])
    assert found["battles"] == len((tmp_path / "rows.csv").read_bytes().splitlines()) - 1 == 60


def test_the_terminal_shows_a_cross_table():
    ranked = list(millet_json(*TOURNAMENT)["cross_table"])
    assert ["Policy", *ranked] in [line.split() for line in millet(*TOURNAMENT).stdout.splitlines()]


@pytest.mark.parametrize(
    ("policies", "cause"),
    [(["brute"], "two policies"), (["brute", "brute"], "twice"), (["brute", "randm"], "random")],
)
def test_a_field_that_cannot_meet_is_refused(policies, cause):
    assert cause in refused("tournament", DUEL, *policies)
