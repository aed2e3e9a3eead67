"""Saving as the battle goes, and what is left when things go wrong."""

import errno
import json
import os
import threading

import pygame
import pytest

from game import BadInput, load_level
from game.records.files import load_record, verify
from game.storage.folders import home
from game.ui.battle.scene import BattleScene
from game.ui.saving.autosave import battle_slot
from game.ui.saving.recent_battles import recent_battles
from game.ui.saving.settings import Settings, load_settings
from game.ui.screens.notice import Notice
from game.ui.screens.welcome import welcome
from game.ui.window import launch
from tests.support.window import Player


def press_on(player, decisions):
    for _ in range(decisions):
        if player.until_asked():
            player.press(pygame.K_RETURN)
    return player.until_asked()


def play_and_quit(decisions=3):
    with Player(speed="instant") as player:
        scene = player.fight(load_level("mill-race"))
        return press_on(player, decisions).decision, scene.match.record


def test_continue_resumes_at_the_same_decision_with_the_same_dice_to_come():
    with Player(speed="instant") as player:
        scene = player.fight(load_level("mill-race"))
        press_on(player, 7)
        unbroken = scene.match.record
    decision, _ = play_and_quit(3)
    with Player(speed="instant") as player:
        player.press(pygame.K_RETURN)
        assert player.until_asked().decision == decision
        press_on(player, 4)
        assert player.scene.match.record.events == unbroken.events


def test_a_battle_left_and_continued_is_listed_once():
    play_and_quit()
    for _ in range(2):
        with Player(speed="instant") as player:
            player.click("continue")
            press_on(player, 1)
    assert len(recent_battles()) == 1


def test_a_finished_battle_is_not_offered_and_watching_leaves_the_save_alone():
    _, record = play_and_quit()
    with Player(speed="instant") as player:
        player.fight(load_level("guard-and-thief"), ("brute", "brute"))
        player.until_asked()
        assert load_record(battle_slot().path).events == record.events
        player.app.unwind()
        player.fight(load_level("guard-and-thief"))
        assert press_on(player, 500) is None
        player.click("leave")
        assert not player.page.find("continue")


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda text: text[: len(text) // 2], "battle.json"),
        (lambda text: json.dumps({**json.loads(text), "format": 99}), "99"),
    ],
)
def test_a_save_that_cannot_be_read_is_set_aside_and_the_one_before_is_used(spoil, told):
    _, record = play_and_quit()
    path = battle_slot().path
    spoilt = spoil(path.read_text(encoding="utf-8"))
    path.write_text(spoilt, encoding="utf-8")
    with Player(speed="instant") as player:
        player.click("continue")
        assert isinstance(player.scene, Notice)
        assert told in player.scene.text
        assert "battle.damaged-1.json" in player.scene.text
        player.click("close")
        player.until_asked()
        resumed = player.scene.match.record.choices
        assert resumed in (record.choices, record.choices[:-1])
    assert (home() / "battle.damaged-1.json").read_text(encoding="utf-8") == spoilt


def test_a_full_disk_is_told_and_spoils_no_save(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with Player(speed="instant") as player:
        scene = player.fight(load_level("mill-race"))
        press_on(player, 1)
        saved = battle_slot().path.read_bytes()
        monkeypatch.setattr(os, "fsync", full)
        before = len(scene.match.choices)
        press_on(player, 2)
        assert len(scene.match.choices) > before
        assert "No space left on device" in player.app.toasts.text
    assert battle_slot().path.read_bytes() == saved


def test_an_unexpected_error_leaves_a_record_and_no_traceback(monkeypatch):
    update = BattleScene.update

    def breaking(scene, seconds):
        update(scene, seconds)
        if scene.match.choices:
            raise ZeroDivisionError("a bug")

    monkeypatch.setattr(BattleScene, "update", breaking)
    with pytest.raises(BadInput) as told:
        launch.watch("en", load_level("mill-race"), "brute", "brute", 5)
    cause, trace, record = told.value.faults
    assert cause.cause.args == {"cause": "ZeroDivisionError: a bug"}
    assert trace.file.endswith(".txt")
    kept = load_record(record.file)
    assert kept.seed == 5
    assert verify(kept) is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_any_editor_are_read(encoding):
    home().mkdir()
    (home() / "settings.json").write_text('{"music": 2, "opponent": "blé"}', encoding=encoding)
    assert load_settings() == (Settings(music=2, opponent="blé"), None)


def test_stray_temporary_files_go_when_the_game_starts():
    (home() / "recent").mkdir(parents=True)
    for name in (f".{'a1' * 16}.tmp", f"recent/.{'b2' * 16}.tmp", "notes.tmp"):
        (home() / name).touch()
    with Player():
        assert [path.name for path in home().rglob("*.tmp")] == ["notes.tmp"]


def test_the_drawing_thread_never_syncs_the_disk(monkeypatch):
    threads = []
    monkeypatch.setattr(os, "fsync", lambda _: threads.append(threading.current_thread()))
    with Player(speed="instant") as player:
        player.app.push(welcome(player.app))
        player.fight(load_level("mill-race"))
        press_on(player, 1)
        for clicks in (["campaign", "easy"], ["builder"]):
            player.app.unwind()
            for name in clicks:
                player.wait()
                player.click(name)
    kept = {path.name for path in home().iterdir()}
    assert kept > {"settings.json", "lessons.json", "battle.json", "campaign.json", "draft.toml"}
    assert threads and threading.current_thread() not in threads


def test_nothing_more_is_asked_until_a_slow_disk_has_the_last_decision():
    disk = threading.Event()
    with Player(speed="instant", flush=False) as player:
        scene = player.fight(load_level("mill-race"))
        player.until_asked()
        player.app.writes.submit(lambda: disk.wait(30) and None)
        player.press(pygame.K_RETURN)
        player.wait(30)
        asked, made = scene.prompt, tuple(scene.match.choices)
        disk.set()
    assert asked is None and made
    assert load_record(battle_slot().path).choices == made


def test_a_write_that_fails_as_the_window_closes_is_told_in_the_terminal(monkeypatch, capsys):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with Player(speed="instant") as player:
        player.fight(load_level("mill-race"), ("brute", "brute"))
        monkeypatch.setattr(os, "fsync", full)
    assert "No space left on device" in capsys.readouterr().err
