"""The window on a desktop: its size, and what it asks of the system."""

import os

import pygame
import pytest

from game.ui.app import App
from game.ui.kit.page import Page
from game.ui.saving.settings import load_settings
from game.ui.screens.settings_screen import WINDOWS
from game.ui.window.display import on_desktop
from tests.support.window import FRAME, Player


def resized_by_the_desktop(player, size, *events):
    player.app.display._window.size = size
    for kind in events:
        pygame.event.post(pygame.Event(kind))
    player.app.tick(FRAME)


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1920, 1080), (1280, 720)), ((1366, 768), (1280, 672)), ((960, 540), (944, 444))],
)
def test_the_window_opens_clear_of_the_taskbar(monkeypatch, desktop, size):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    app = App("en")
    opened = app.display.size
    app.close()
    assert opened == size
    assert load_settings()[0].window == (1280, 720)


@pytest.mark.parametrize("desktop", WINDOWS)
def test_a_window_cut_down_to_its_desktop_keeps_the_zoom_of_its_art(monkeypatch, desktop):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    assert Page(on_desktop(desktop), 1).zoom == Page(desktop, 1).zoom


@pytest.mark.parametrize("order", [1, -1])
def test_the_size_of_a_maximised_window_is_not_remembered(order):
    with Player() as player:
        resized_by_the_desktop(player, (1300, 700), pygame.WINDOWRESIZED)
        events = [pygame.WINDOWMAXIMIZED, pygame.WINDOWRESIZED][::order]
        resized_by_the_desktop(player, (1920, 1040), *events)
        # Coming back from the taskbar, it is said to be restored though it is still maximised.
        resized_by_the_desktop(player, (1920, 1040), pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)
    assert load_settings()[0].window == (1300, 700)


def test_a_size_chosen_after_restoring_is_remembered_through_full_screen():
    with Player() as player:
        resized_by_the_desktop(player, (1920, 1040), pygame.WINDOWMAXIMIZED, pygame.WINDOWRESIZED)
        resized_by_the_desktop(player, (1300, 700), pygame.WINDOWRESTORED, pygame.WINDOWRESIZED)
        player.press(pygame.K_F11)
        player.app.tick(FRAME)
    assert load_settings()[0].window == (1300, 700)


def test_windows_is_asked_for_points_before_video_starts(monkeypatch):
    hints, start = [], pygame.display.init

    def init():
        hints.append(os.environ.get("SDL_WINDOWS_DPI_SCALING"))
        start()

    monkeypatch.delenv("SDL_WINDOWS_DPI_SCALING", raising=False)
    monkeypatch.setattr(pygame.display, "init", init)
    with Player():
        assert hints[0] == "1"


def test_the_screensaver_may_run():
    with Player():
        assert pygame.display.get_allow_screensaver()
