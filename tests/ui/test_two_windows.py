"""Two games on one folder lose nothing of each other's."""

import threading
from itertools import combinations

import pygame
from filelock import FileLock

from game import load_level
from game.builder.autosave import autosaved_draft, claim_draft
from game.campaign.progress import Campaign
from game.campaign.saves import campaign_slot, campaign_text, load_campaign
from game.lessons.progress import load_progress, mark_finished, progress_slot
from game.records.files import load_record
from game.storage.folders import home
from game.ui.battle.match import Match
from game.ui.saving.autosave import battle_slot
from game.ui.saving.recent_battles import recent_battles
from game.ui.saving.settings import load_settings
from tests.support.campaign import at, starved
from tests.support.other_window import Steps, other_window
from tests.support.window import Player


def test_no_interleaving_loses_a_victory_and_a_killed_game_blocks_nobody(monkeypatch):
    monkeypatch.setattr(Campaign, "level", starved())
    with other_window() as there, Player(speed="instant") as player:
        here, shown = Steps(player), {}
        for turns in combinations(range(6), 3):
            campaign_slot().save(campaign_text(at("door")))
            steps = {window: iter(["open", "win", "leave"]) for window in (here, there)}
            shown[turns] = 0
            for turn in range(6):
                window = here if turn in turns else there
                result = window.do(step := next(steps[window]))
                shown[turns] += result if step == "win" else 0
            assert load_campaign(campaign_slot().path).stop == shown[turns] > 0, turns
        assert shown[0, 1, 2] == shown[3, 4, 5] == 2

        assert there.do("open") and not here.do("open")
        assert player.sees("The campaign is open in another window")
        there.kill()
        here.do("leave")
        assert here.do("open") and player.scene.journey.campaign.stop == 2


def test_the_battle_in_hand_and_the_draft_stay_with_the_window_that_has_them():
    with other_window() as there, Player(speed="instant") as player:
        there.do("fight")
        theirs = battle_slot().path.read_bytes()
        player.app.refresh()
        player.wait()
        player.click("continue")
        assert player.sees("This battle is open in another window")
        player.click("close")
        match = player.fight(load_level("mill-race")).match
        for _ in range(2):
            player.until_asked()
            player.press(pygame.K_RETURN)
        player.until_asked()
        player.wait()
        assert player.sees("saved in Recent battles")
        assert [load_record(path).events for path in recent_battles()] == [tuple(match.events)]
        assert battle_slot().path.read_bytes() == theirs

        for step in ("leave", "build"):
            there.do(step)
        Steps(player).do("leave")
        player.click("builder")
        assert player.sees("The builder is open in another window")
        player.click("close")
        there.do("leave")
        player.click("continue")
        assert player.scene.match.level == load_level("guard-and-thief")
        with claim_draft():
            assert autosaved_draft()[0]


def test_a_window_changes_only_the_settings_that_it_was_asked_to():
    with Player() as player:
        player.app.writes.flush()
        (home() / "settings.json").write_text('{"music": 1}', encoding="utf-8")
        player.app.change(effects=2)
        player.app.writes.flush()
        settings, _ = load_settings()
    assert (settings.music, settings.effects) == (1, 2)


def test_a_lesson_waits_for_another_game_to_save_its_progress():
    mark_finished()
    with FileLock(progress_slot().path.with_name(".lessons.json.lock")):
        (ticking := threading.Thread(target=mark_finished, args=["reach"])).start()
        ticking.join(0.1)
        progress_slot().save('{"finished": ["wounds"]}')
    ticking.join()
    assert load_progress()[0].finished == ("wounds", "reach")


def test_two_ways_of_playing_on_from_one_battle_are_both_kept():
    with Player(speed="instant") as player:
        for option in (0, -1):
            match = Match.begin(load_level("mill-race"), (None, None), 1)
            scene = player.open(match)
            for _ in range(2):
                match.commit(match.battle.decision.options[option])
            scene.leave()
    assert len(recent_battles()) == 2
