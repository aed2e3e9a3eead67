"""The window as a whole: settings, its size, and no display."""

import os
import subprocess
import sys

import pygame
import pytest

from game import load_level
from game.storage.folders import home
from game.ui.saving.settings import Settings, load_settings
from tests.support.window import Player


def test_settings_are_remembered():
    with Player() as player:
        player.click("settings")
        for name in ("language", "text_size\tright", "music\tright", "shake", "speed", "hope"):
            player.click(name)
        assert player.sees("Réglages")
        player.app.display.resize((1400, 800))
    changed = {"language": "fr", "text_size": 112, "music": 7, "shake": False, "speed": "fast"}
    assert load_settings() == (Settings(**changed, hope="always", window=(1400, 800)), None)


@pytest.mark.parametrize("text", ["{", '{"format": 2}', '{"music": 99}'])
def test_unreadable_settings_are_set_aside_and_the_player_is_told(text):
    home().mkdir()
    (home() / "settings.json").write_text(text, encoding="utf-8")
    with Player() as player:
        assert player.sees("settings.damaged-1.json")
    assert (home() / "settings.damaged-1.json").read_text(encoding="utf-8") == text


def test_play_goes_on_when_nothing_can_be_written():
    home().write_text("a file where the folder should be", encoding="utf-8")
    with Player(speed="instant") as player:
        player.fight(load_level("guard-and-thief"), ("brute", "brute"))
        assert player.until_asked() is None
        assert str(home()) in player.app.toasts.text


def test_a_minimised_window_stands_still():
    with Player() as player:
        head = player.fight(load_level("mill-race"), ("brute", "brute")).show.head
        player.send(pygame.Event(pygame.WINDOWMINIMIZED))
        position = head.position
        player.wait(20, 0.1)
        assert head.position == position
        player.send(pygame.Event(pygame.WINDOWRESTORED))
        player.wait(20, 0.1)
        assert head.position > position


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_it_points_to_millet_run(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    bare["XDG_RUNTIME_DIR"] = str(tmp_path)
    done = subprocess.run(
        [sys.executable, "-m", "game"], env=bare, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "millet run" in done.stderr
    assert "Traceback" not in done.stderr
