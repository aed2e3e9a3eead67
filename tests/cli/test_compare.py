import pytest

from tests.support.lab import DUEL
from tests.support.words import millet, millet_json, refused

TERMS = ("--against", "random", "-n", 40)


def test_each_policy_is_measured_against_the_first_on_the_same_side_and_seeds():
    found = millet_json("compare", DUEL, "random", "brute", "random", "--side", 2, *TERMS)
    first, second, _ = found["variants"]
    gap, none = found["differences"]
    assert gap["difference"] == pytest.approx(second["score"] - first["score"])
    assert (none["difference"], none["verdict"]) == (0, "close")
    assert none["interval"][0] < 0 < none["interval"][1]
    mirror = millet_json("sim", DUEL, "random", "brute", "--no-swap", "-n", 40)
    assert second["wins"] == mirror["wins"][::-1]


def test_one_policy_compares_the_level_without_and_with_its_changes():
    command = ("compare", DUEL, "random", "--set", "Guard.life=1", "--set", "Guard.combat=0")
    found = millet_json(*command, *TERMS)
    assert [len(variant["set"]) for variant in found["variants"]] == [0, 2]
    assert (
        "The change helps Thieves"
        in millet(*command, *TERMS[:2], "--until-sure", "--jobs", 1).stdout
    )


def test_with_several_policies_the_changes_hold_for_all():
    found = millet_json("compare", DUEL, "random", "brute", "--set", "Guard.life=1", *TERMS)
    assert [variant["set"] for variant in found["variants"]] == [["Guard.life=1"]] * 2


def test_one_policy_and_no_change_is_refused():
    assert "nothing to compare" in refused("compare", DUEL, "brute")
