import gc
import weakref

import pygame
import pytest

from game import load_level
from game.lessons import load_lesson
from game.lessons.rules_shown import rules_shown
from game.storage.folders import home
from game.text.language import LANGUAGES, language
from game.text.rulebook import rulebook
from game.ui.lessons import demo
from tests.support.window import Player, layout_faults

DUELS = (("mill-race", "fate"), ("guard-and-thief", "brawl"))


def until_captioned(player):
    scene = player.scene
    while not (scene.captions and scene.show.head.caught_up):
        player.wait(seconds=0.1)
    player.wait()
    return scene.captions[0]


def test_unattended_it_explains_each_rule_once_and_comes_round_again(monkeypatch):
    monkeypatch.setattr(demo, "PROGRAMME", DUELS)
    monkeypatch.setattr(demo.Demo, "speed", "instant")
    with Player() as player:
        player.click("demo")
        first, explained, played = weakref.ref(player.scene), [], ["fate"]
        while len(played) < 3:
            if player.scene.captions:
                explained.append(player.scene.captions[0])
            waiting = player.scene.captions or player.scene.match.over
            player.wait(seconds=60 if waiting else 0)
            if player.scene.match.level.rules != played[-1]:
                played.append(player.scene.match.level.rules)
        assert played == ["fate", "brawl", "fate"]
        assert {"F1", "F7", "F8", "G1", "G4", "B1", "B2", "B3", "B4"} <= set(explained)
        assert len(explained) == len(set(explained))
        assert until_captioned(player) in explained
        gc.collect()
        assert first() is None
        assert len(player.app.scenes) == 2
    assert [path.name for path in home().glob("[!.]*")] == ["settings.json"]


def test_the_programme_goes_through_every_rule_set():
    with Player() as player:
        player.click("demo")
        played = []
        for _ in demo.PROGRAMME:
            player.click("next")
            played.append(player.scene.match.level.rules)
    assert played == ["brawl", "skirmish", "fate"]


def test_it_stops_to_point_out_an_announced_blow_being_spoilt(monkeypatch):
    record = load_lesson("announced-blows").scenes[1].record
    monkeypatch.setattr(demo.SteppedMatch, "begin", lambda *_: demo.SteppedMatch.replay(record))
    monkeypatch.setattr(demo.Demo, "speed", "instant")
    with Player() as player:
        player.click("demo")
        explained = []
        while (rule := until_captioned(player)) != demo.SPOILT:
            explained.append(rule)
            player.press(pygame.K_RETURN)
        assert "S5" in explained and layout_faults(player.page) == []
        assert player.sees("An announced blow is spoilt") and player.sees("Wren is out of reach")


def test_its_skirmish_announces_and_a_trick_or_a_trait_brings_its_rule():
    assert load_level(*demo.PROGRAMME[-1]).announcer is not None
    for lesson, rules in (("tricks", {"S5", "S6"}), ("traits", {"E1", "E2", "E3"})):
        scenes = load_lesson(lesson).scenes
        shown = [rules_shown(event, each.record.level) for each in scenes for event in each.events]
        assert rules <= {rule for each in shown for rule in each}


def test_the_battle_waits_while_a_caption_is_read_or_paused():
    with Player(speed="instant") as player:
        player.click("demo")
        rule, scene = until_captioned(player), player.scene
        position = scene.show.head.position
        assert player.sees(rulebook(language("en")).page(rule).summary)
        player.wait(4, seconds=1)
        player.press(pygame.K_p)
        player.wait(4, seconds=60)
        assert (scene.captions[0], scene.show.head.position) == (rule, position)
        player.press(pygame.K_p)
        player.wait(seconds=60)
        assert rule not in scene.captions


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_rules_caption_fits_at_full_size(code):
    with Player(code, text_size=125) as player:
        player.click("demo")
        until_captioned(player)
        for page in rulebook(language(code)).pages:
            player.scene.captions[0] = page.id
            player.app.refresh()
            player.wait()
            lines = [each for each in player.page.written if each.text == page.summary]
            assert min(line.rect.h for line in lines) >= 27
            assert layout_faults(player.page) == []
