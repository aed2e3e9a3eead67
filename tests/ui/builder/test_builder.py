import multiprocessing
import time
from copy import deepcopy

import pygame
import pytest

from game import load_level
from game.content.catalogue import appearances, bestiary
from game.content.levels import own_levels
from game.content.models import FighterEntry
from game.storage.folders import home
from game.ui.battle.scene import BattleScene
from tests.support.builder import housed, retype, shelved
from tests.support.files import duel
from tests.support.window import Player, layout_faults

TABS = ("tab:stats", "tab:skills", "tab:gear", "tab:weapons", "tab:moves", "tab:traits")


def clicks(player, *names):
    for name in names:
        player.click(name)


def test_a_battle_is_built_saved_and_found_among_the_levels(player):
    clicks(player, "builder", "edit:place", "edit:volleys\tright", "add:1", "recruit:chieftain")
    retype(player, "edit:name", "Gorm")
    clicks(player, "edit:hope\tright", "edit:endurance")
    player.write("5")
    player.write("7")
    clicks(player, "tab:skills", "edit:skills.axe\tleft", "tab:weapons", "edit:ranged")
    clicks(player, "tab:moves", "edit:moves.trick", "fighter:1:0", "remove", "save")
    level = load_level("my-battle")
    [gorm] = level.sides[1].fighters
    usual = bestiary()["chieftain"]
    assert (level.place, level.volleys, gorm.name, gorm.endurance) == ("sewer", 2, "Gorm", 57)
    assert (
        gorm.skills["axe"] == usual["skills"]["axe"] - 1 and gorm.ranged and "trick" in gorm.moves
    )
    clicks(player, "close", "close", "play", "level:my-battle", "start")
    assert player.scene.match.level == level


def test_announcing_the_places_trick_and_traits_are_switched(player):
    clicks(player, "builder", "edit:place_trick", "side:0", "edit:announces")
    clicks(player, "side:1", "edit:announces", "fighter:0:0", "tab:traits")
    clicks(player, "edit:traits.protector", "edit:traits.vulture", "save")
    level = load_level("my-battle")
    assert (level.announcer, level.offered_trick) == (1, "sluice")
    assert level.fighters[0].traits == ("vulture",)


def test_a_look_and_a_colour_are_picked_and_given_up(player):
    clicks(player, "builder", "fighter:0:0", "tab:gear", "edit:look", "edit:colour")
    fighter = player.scene.draft.fighters[0]
    assert [fighter[key] for key in appearances()] == [names[0] for names in appearances().values()]
    for key in appearances():
        player.tab_to(f"edit:{key}")
        player.press(pygame.K_LEFT)
    assert not player.scene.draft.unsaved


def test_every_key_of_a_fighter_has_a_control_that_tab_reaches(player):
    clicks(player, "builder", "fighter:0:0")
    keys = set()
    for tab in TABS:
        player.tab_to(tab)
        player.press(pygame.K_RETURN)
        edits = [c for c in player.page.controls if c.name.startswith("edit:") and c.focusable]
        player.tab_to(edits[-1].name)
        keys |= {control.name.removeprefix("edit:").partition(".")[0] for control in edits}
    assert keys == set(FighterEntry.model_fields) - {"count"}


@pytest.mark.parametrize(
    ("button", "players"),
    [("play:0", (None, "master")), ("play:1", ("master", None)), ("watch", ("master", "master"))],
)
def test_either_side_is_played_or_both_watched(player, monkeypatch, button, players):
    monkeypatch.setattr(BattleScene, "update", lambda *_: None)
    clicks(player, "builder", "policy", button)
    assert player.scene.match.players == players


def test_undo_takes_back_one_edit_at_a_time(player):
    clicks(player, "builder", "add:0", "recruit:thief")
    with_thief = deepcopy(player.scene.draft.data)
    clicks(player, "edit:hope\tright", "remove", "undo", "undo")
    assert player.scene.draft.data == with_thief
    player.click("undo")
    assert not player.scene.draft.unsaved and player.page.find("undo").action is None


def test_a_fault_is_shown_in_place_and_bars_playing_and_saving(player):
    clicks(player, "builder", "fighter:1:0")
    retype(player, "edit:name", "acorn")
    assert "another fighter is already called “Acorn”: each name must be unique" in player.texts
    assert player.page.find("play:0").action is None
    player.click("save")
    assert player.sees("already called") and not own_levels()


def test_unsaved_work_outlives_the_window_and_is_not_replaced_unasked(worker):
    with Player() as player:
        player.click("builder")
        retype(player, "edit:name", "Half done")
    with Player() as player:
        clicks(player, "builder", "open", "level:chieftain")
        assert player.sees("“Half done” has changes")
        clicks(player, "save", "close")
        assert player.scene.draft.data["name"] == "The chieftain's fire"
    assert load_level("half-done").name == "Half done"


@pytest.mark.parametrize(
    ("answer", "names"),
    [("beside", {"Duel", "My battle"}), ("replace", {"My battle"}), ("close", {"Duel"})],
)
def test_another_file_is_replaced_only_on_request(player, answer, names):
    shelved("levels", "my-battle.toml", duel())
    clicks(player, "builder", "save", answer)
    assert {load_level(name).name for name in own_levels()} == names


def test_a_disk_that_cannot_be_written_is_told_of_and_the_work_stays(player):
    (home() / "levels").write_text("in the way", encoding="utf-8")
    clicks(player, "builder", "edit:volleys\tright", "save")
    assert player.sees("cannot be written")
    player.click("close")
    assert player.scene.draft.unsaved


def test_one_spawned_worker_serves_every_edit_and_ends_with_the_screen():
    before = set(multiprocessing.active_children())
    with Player() as player:
        clicks(player, "builder", "policy\tback")
        balance, started = player.scene.gauge.balance, set()
        for _ in range(3):
            player.click("edit:opening")
            assert balance.battles == 0
            player.until(lambda: time.sleep(0.01) or balance.battles)
            started |= set(multiprocessing.active_children()) - before
        assert player.sees("95% interval") and player.sees("Trickster playing both sides")
        player.click("close")
        assert [process.is_alive() for process in started] == [False]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_page_fits_with_the_largest_text(worker, lang):
    shelved("levels", "housed.toml", housed(briefing="A word."))
    with Player(lang, text_size=125) as player:
        steps = ["builder", "open", "level:housed", "policy\tback", "side:0", "add:0"]
        steps += ["recruit:orc-archer", *TABS, "open", "blank", "close", "save", "replace"]
        for step in steps:
            player.click(step)
            if worker.jobs:
                worker.finish()
                player.wait()
            assert layout_faults(player.page) == [], step


def test_a_name_is_edited_anywhere_along_it(player):
    clicks(player, "builder", "edit:name")
    player.press(pygame.K_a, mod=pygame.KMOD_LCTRL)
    player.write("ill rqce")
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_BACKSPACE):
        player.press(key)
    player.write("a")
    player.press(pygame.K_HOME)
    player.write("M")
    assert player.scene.draft.data["name"] == "Mill race"
    player.press(pygame.K_DELETE)
    assert player.scene.draft.data["name"] == "Mll race"
