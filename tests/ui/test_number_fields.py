"""Every number stops at its ends, and can be typed."""

import pygame
import pytest

from tests.support.screens import open_screen
from tests.support.window import Player

# The screen, the control, and what it shows at its lower and its upper end.
NUMBERS = [
    ("settings", "music", "0%", "100%"),
    ("settings", "effects", "0%", "100%"),
    ("settings", "text_size", "100%", "125%"),
    ("settings", "speed", "Slow", "Instant"),
    ("settings", "window", "1152 × 648", "2560 × 1440"),
    ("watch", "speed", "Slow", "Instant"),
    ("rulings", "stat:life", "0", "60"),
    ("rulings", "number:attack", "−20", "+20"),
    ("builder", "edit:volleys", "0 volleys", "3 volleys"),
]
pytestmark = pytest.mark.usefixtures("idle_workers")


def shown(player, name):
    rect = player.page.find(name).rect
    return "".join(each.text for each in player.page.written if rect.contains(each.rect))


def wheel(player, name, y, flipped=False):
    player.point(name)
    player.send(pygame.Event(pygame.MOUSEWHEEL, y=y, flipped=flipped))


@pytest.mark.parametrize(("screen", "name", "low", "high"), NUMBERS)
def test_a_scale_stops_at_its_ends(screen, name, low, high):
    with Player() as player:
        open_screen(player, screen)
        player.tab_to(name)
        for turn, key, end in ((99, pygame.K_RIGHT, high), (-99, pygame.K_LEFT, low)):
            wheel(player, name, turn)
            assert shown(player, name) == end
            player.press(key)
            assert shown(player, name) == end


@pytest.mark.parametrize(
    ("screen", "name", "entries"),
    [
        ("settings", "music", {"30": "30%", "100": "100%", "999": "100%", "47": "50%", "x": "50%"}),
        ("settings", "text_size", {"125": "125%", "110": "112%", "5": "100%"}),
        ("rulings", "stat:life", {"12": "12", "99": "60", "-3": "3", "123": "3", "²": "3"}),
        ("rulings", "number:attack", {"-12": "−12", "+4": "+4", "-99": "−20", "-": "0"}),
        ("builder", "edit:volleys", {"2": "2 volleys", "9": "3 volleys"}),
    ],
)
def test_a_typed_number_becomes_the_nearest_that_is_allowed(screen, name, entries):
    with Player() as player:
        open_screen(player, screen)
        player.click(name)
        for text, expected in entries.items():
            for character in text:
                player.write(character)
            player.press(pygame.K_RETURN)
            assert shown(player, name) == expected


def test_home_end_and_backspace_edit_a_number():
    with Player() as player:
        open_screen(player, "rulings")
        player.click("stat:life")
        for key, life in ((pygame.K_HOME, "0"), (pygame.K_END, "60"), (pygame.K_BACKSPACE, "6")):
            player.press(key)
            assert shown(player, "stat:life") == life


@pytest.mark.parametrize(("y", "flipped", "music"), [(1, False, 7), (-1, True, 7), (0, False, 6)])
def test_the_wheel_pushed_up_raises_a_number_with_natural_scrolling_too(y, flipped, music):
    with Player() as player:
        open_screen(player, "settings")
        wheel(player, "music", y, flipped)
        assert player.app.settings.music == music
