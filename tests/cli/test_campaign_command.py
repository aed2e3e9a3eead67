import pytest

from game import load_level
from game.campaign.progress import Campaign
from tests.support.campaign import starved
from tests.support.words import millet, millet_json, refused


def test_runs_follow_their_seeds_and_each_battle_can_be_saved_for_the_lab(tmp_path, monkeypatch):
    monkeypatch.setattr(Campaign, "level", starved())
    asked = ("campaign", "brute", "--difficulty", "Easy", "--band", "threshers")
    found = millet_json(*asked, "-n", 2, "--seed", 5)
    assert (found["runs"], found["finished"], found["interval"][1]) == (2, 1, 1)
    first, second = found["routes"]
    assert first != second and first[-1] == second[-1] == "The last grain"
    assert millet_json(*asked, "-n", 1, "--seed", 6, "--levels", tmp_path)["routes"] == [second]
    last = load_level(max(tmp_path.glob("6-*.toml")))
    assert last.name == "The last grain" and "leech" in last.fighters[1].traits


def test_lost_runs_are_told_one_by_one():
    told = millet("campaign", "random", "-n", 2).stdout
    assert told.count("lost at") == 2 and "finished 0 of 2" in told


@pytest.mark.parametrize("option", ["--difficulty", "--band", "--roads"])
def test_an_unknown_word_is_refused(option):
    assert "nightmare" in refused("campaign", "brute", option, "nightmare")
