"""The user's files in the menus, and dropped on the window."""

import pygame
import pytest
import tomli_w

from game.content.levels import level_from
from game.records.files import load_record, save_record
from game.storage.folders import bundled
from game.ui.battle.scene import BattleScene
from game.ui.saving.recent_battles import recent_battles
from tests.support.builder import drop, housed, shelved
from tests.support.files import duel, fighter, fought

TACTIC = "fallback = 'brute'\nrules = []"


@pytest.fixture
def elsewhere(tmp_path):
    def write(name, contents):
        text = contents if isinstance(contents, str) else tomli_w.dumps(contents)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def step_to(player, stepper, words):
    for _ in range(8):
        if not player.sees(words):
            player.click(stepper)


@pytest.mark.parametrize("screen", ["play", "lab", "table"])
def test_own_levels_and_tactics_are_listed_and_the_unfit_say_why(player, screen):
    shelved("levels", "good.toml", duel(name="A good one"))
    shelved("levels", "bad.toml", duel(volleys=9))
    shelved("levels", "host.toml", duel(fighter(count=11)))
    shelved("tactics", "sly.toml", TACTIC)
    player.click(screen)
    player.press(pygame.K_PAGEDOWN)
    assert all(map(player.sees, ["A good one", "9 is over the limit", "Too large for the window"]))
    player.click("level:bad")
    assert player.sees("key volleys")
    player.click("close")
    step_to(player, "player:1" if screen == "table" else "policy:1", "sly")
    assert player.sees("sly")


def test_a_broken_tactic_is_listed_as_such_and_starts_no_battle(player):
    shelved("tactics", "bad.toml", "fallback = 'nobody'\nrules = []")
    player.click("play")
    step_to(player, "policy:1", "Broken: bad")
    player.hover("policy:1")
    assert player.sees("Broken: bad") and player.sees("unknown policy “nobody”")
    player.click("start")
    assert player.sees("unknown policy") and not player.page.find("start")


def test_a_dropped_level_and_tactic_meet_on_the_set_up_screen(player, elsewhere, monkeypatch):
    monkeypatch.setattr(BattleScene, "update", lambda *_: None)
    drop(player, tactic := elsewhere("sly.toml", TACTIC.upper().replace("RULES", "Rules")))
    drop(player, elsewhere("mine.toml", duel()))
    player.click("start")
    assert (player.scene.match.level.name, player.scene.match.players[1]) == ("Duel", str(tactic))


def test_a_dropped_record_opens_in_the_viewer(player, tmp_path):
    save_record(record := fought(level_from(duel())), tmp_path / "no-suffix")
    drop(player, tmp_path / "no-suffix")
    assert list(player.app.scenes[1].match.events) == list(record.events)


def test_a_dropped_lesson_begins(player):
    drop(player, bundled("assets", "starters", "en", "lesson.toml"))
    assert type(player.scene).__name__ == "LessonScene"


def test_a_dropped_python_file_is_never_run(player, elsewhere, tmp_path):
    drop(player, elsewhere("mine.PY", f"open({str(tmp_path / 'ran')!r}, 'w').close()"))
    assert player.sees("never run") and not (tmp_path / "ran").exists()


def test_what_cannot_be_opened_says_why(player, elsewhere, tmp_path):
    for path, words in [
        (tmp_path, "a folder"),
        (elsewhere("a.png", "\0\0\0"), "not a text file"),
        (elsewhere("a.json", "[]"), "not the record"),
        (elsewhere("host.toml", duel(fighter(count=11))), "at most 10"),
    ]:
        drop(player, path)
        assert player.sees(words) and len(player.app.scenes) == 2
        player.click("close")


def test_a_drop_during_a_battle_loses_nothing(player, elsewhere):
    first = player.fight(level_from(housed(name="First")))
    player.until_asked()
    question, choices = first.match.question, len(first.match.choices)
    drop(player, elsewhere("mine.toml", duel()))
    player.click("start")
    player.until_asked()
    kept = [load_record(path) for path in recent_battles()]
    assert [(each.level.name, len(each.choices)) for each in kept] == [("First", choices)]
    player.app.unwind(2)
    assert player.until_asked() and player.scene.match.question == question


@pytest.mark.parametrize("name", ["[bold]", "<script>", "=1+1", "{x}", "{ $side }", "%s\\n"])
def test_a_name_stays_text_on_every_screen(player, name):
    data = housed(name=f"{name}L", briefing=f"{name}B", volleys=0)
    data["sides"][0]["name"] = f"{name}S"
    data["sides"][0]["fighters"][0]["name"] = f"{name}F"
    shelved("levels", "odd.toml", data)
    for step in ("play", "level:odd"):
        player.click(step)
    assert all(player.sees(name + letter) for letter in "LBS")
    for step in ("close", "builder", "open", "level:odd"):
        player.click(step)
    assert {f"{name}L", f"{name}F", f"Play: {name}S"} <= set(player.texts)
    player.fight(level_from(data), ("brute", "brute"))
    player.until(lambda: player.page.find("review"))
    assert f"{name}F" in player.texts and player.sees(f"{name}S")
    player.click("review")
    player.press(pygame.K_l)
    assert player.sees(f"{name}F")
