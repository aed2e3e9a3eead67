"""Watching, replaying and changing seats."""

import dataclasses
import multiprocessing

import pygame
import pytest

from game import BadInput, Battle, SeededDice, load_level, load_policy, play
from game.records.files import load_record, verify
from game.records.record import Record
from game.storage.folders import home
from game.ui.battle.match import Match
from game.ui.battle.result import ResultScreen
from game.ui.saving.recent_battles import recent_battles
from game.ui.screens.notice import Notice
from game.ui.screens.setup import start_battle
from tests.support.invariants import live_worlds
from tests.support.lab import BULLY_LEVEL, BULLY_TACTIC
from tests.support.window import Player

AIS = ("trickster", "brute")


@pytest.fixture
def player():
    with Player() as player:
        yield player


def fought(level="mill-race", players=AIS, seed=1):
    with Battle(load_level(level), SeededDice(seed)) as battle:
        play(battle, [load_policy(name) for name in players])
        return Record.of(battle, players)


def scrub(player, share):
    track = player.page.find("timeline").rect
    player.click_at((track.left + round(share * (track.w - 1)), track.centery))


def test_the_window_shows_the_same_battle_as_the_command_line(player):
    player.app.change(speed="faster")
    scene = player.fight(load_level("mill-race"), AIS)
    while player.scene is scene:
        player.wait(1, 0.2)
    assert tuple(scene.match.events) == fought().events


def test_pause_holds_and_a_step_stops_short_of_the_next_roll(player):
    head = player.open(Match.replay(fought())).show.head
    player.until(lambda: head.position > 2)
    player.click("pause")
    held = head.position
    player.wait(20, 0.1)
    assert head.position == held
    player.click("step")
    player.wait(20, 0.1)
    assert head.position == held + 1
    player.click("back")
    assert head.position == held


def test_a_click_skips_the_animation(player):
    head = player.open(Match.replay(fought())).show.head
    before = head.position
    player.click_at((640, 150))
    assert head.position > before + 5


def test_scrubbing_goes_back_and_forth(player):
    record = fought()
    show = player.open(Match.replay(record)).show
    scrub(player, 0.99)
    assert any(not sheet.standing for sheet in show.field.fighters.values())
    scrub(player, 0)
    assert all(sheet.health == 1 for sheet in show.field.fighters.values())


def test_each_choice_shows_its_reason_and_what_was_weighed(player):
    record = fought(players=("tactician", "tactician"))
    show = player.open(Match.replay(record)).show
    chosen = next(each for each in record.choices if each.decision == "action")
    show.head.toggle()
    show.head.seek(chosen.at)
    player.wait()
    assert player.sees(show.narrator.reason(chosen))
    assert f"{max(worth for _, worth in chosen.weighed):.2f}" in player.texts


def test_a_side_is_taken_over_in_mid_replay_and_handed_back(player):
    record = fought()
    scene = player.open(Match.replay(record))
    scrub(player, 0.4)
    position = scene.show.head.position
    player.app.change(speed="instant")
    player.click("take:1")
    assert player.until_asked().decision.side == 1
    assert tuple(scene.match.events[:position]) == record.events[:position]
    player.press(pygame.K_ESCAPE)
    player.click("hand:1")
    assert player.until_asked() is None
    assert verify(load_record(recent_battles()[0])) is None


def test_taking_over_a_record_never_runs_the_policy_that_it_names(player, tmp_path):
    trap = tmp_path / "trap.py"
    trap.write_text("raise SystemExit", encoding="utf-8")
    record = dataclasses.replace(fought(), players=("brute", f"{trap}:Trap"))
    scene = player.open(Match.replay(record))
    player.click("take:0")
    assert scene.match.players == (None, "tactician")


def test_a_finished_battle_is_listed_and_replays(player):
    player.app.change(speed="instant")
    player.fight(load_level("guard-and-thief"), AIS)
    player.until_asked()
    player.click("leave")
    player.click("recent")
    assert player.sees("The guard and the thief")
    player.press(pygame.K_RETURN)
    player.until(lambda: isinstance(player.scene, ResultScreen))
    assert len(recent_battles()) == 1


def test_a_slow_policy_thinks_in_a_worker_and_plays_as_it_would_here():
    def watched():
        with Player(speed="instant") as player:
            scene = player.fight(load_level("guard-and-thief"), ("master", "brute"))
            player.until(lambda: scene.match.over)
            assert multiprocessing.active_children()
            return tuple(scene.match.events)

    worlds = live_worlds()
    assert watched() == fought("guard-and-thief", ("master", "brute")).events
    assert not multiprocessing.active_children()
    assert live_worlds() <= worlds


@pytest.mark.parametrize("body", ["raise KeyError('oops')", "import os; os._exit(3)"])
def test_a_failing_policy_is_reported_and_the_adviser_plays_on(player, tmp_path, body):
    file = tmp_path / "mine.py"
    file.write_text(f"class Mine:\n  def choose(self, view, decision):\n    {body}\n", "utf-8")
    scene = player.fight(load_level("guard-and-thief"), (f"{file}:Mine", "brute"), seed=7)
    player.until(lambda: isinstance(player.scene, Notice))
    assert "The guard and the thief" in player.scene.text
    assert "seed 7" in player.scene.text
    (saved,) = (home() / "failures").iterdir()
    assert str(saved) in player.scene.text
    assert scene.show.head.caught_up
    assert scene.match.players == ("tactician", "brute")
    player.click("close")
    player.wait(5)
    assert not (home() / "battle.json").exists()


def test_more_than_ten_a_side_is_refused_by_name():
    with pytest.raises(BadInput) as refusal:
        Match.begin(load_level("mill-race", changes=["Morg.count=8"]), AIS)
    assert refusal.value.faults[0].cause == ("window-too-many", {"side": "Orcs", "most": 10})


def test_a_tactic_that_names_a_trait_of_the_level_plays_in_the_window(player, tmp_path):
    level, tactic = tmp_path / "alley.toml", tmp_path / "mine.toml"
    level.write_text(BULLY_LEVEL, encoding="utf-8")
    tactic.write_text(BULLY_TACTIC, encoding="utf-8")
    player.app.change(speed="instant")
    start_battle(player.app, load_level(level), (str(tactic), "random"))
    match = player.scene.match
    player.until(lambda: match.over)
    assert match.players[0] == str(tactic)
    assert any(getattr(each.reason, "key", "") == "tactic-rule" for each in match.choices)
