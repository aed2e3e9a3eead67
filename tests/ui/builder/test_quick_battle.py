import pytest

from game.builder.quick_battles import random_level
from game.ui.builder import quick_battle
from tests.support.builder import retype
from tests.support.window import Player, layout_faults


@pytest.fixture(autouse=True)
def _unbalanced(monkeypatch):
    monkeypatch.setattr(quick_battle, "quick_level", random_level)


def ready(player, worker):
    while not player.scene.level:
        player.wait(6, 0.1)
        worker.finish()
        player.wait()
    return [fighter.name for fighter in player.scene.level.fighters]


def names(seed):
    return [fighter["name"] for side in random_level(seed)["sides"] for fighter in side["fighters"]]


def test_the_fight_is_the_typed_seeds_and_not_the_one_asked_for_before(player, worker):
    player.click("quick")
    assert player.page.find("play:0").action is None
    retype(player, "seed", "4x2")
    assert ready(player, worker) == names(42)
    player.click("play:1")
    assert player.scene.match.players == ("tactician", None)


def test_another_fight_shows_its_seed_and_opens_in_the_builder(player, worker, monkeypatch):
    player.click("quick")
    monkeypatch.setattr(quick_battle, "fresh_seed", lambda: 1234567)
    player.click("reroll")
    assert ready(player, worker) == names(1234567) and "1234567" in player.texts
    player.click("edit")
    assert [fighter["name"] for fighter in player.scene.draft.fighters] == names(1234567)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_it_fits_with_the_largest_text(worker, monkeypatch, lang):
    monkeypatch.setattr(quick_battle, "fresh_seed", lambda: 7)
    with Player(lang, text_size=125) as player:
        player.click("quick")
        assert layout_faults(player.page) == []
        player.point("close")
        ready(player, worker)
        player.wait()
        worker.finish()
        player.wait()
        assert player.sees("(9 ") and layout_faults(player.page) == []
        player.click("policy\tback")
        player.point("close")
        worker.finish()
        player.wait()
        worker.finish()
        player.wait()
        assert player.sees("95") and layout_faults(player.page) == []
