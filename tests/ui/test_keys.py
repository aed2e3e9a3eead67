"""Modifiers, the keypad, other layouts, and keys that are held down."""

import pygame
import pytest

from game import load_level
from game.ui.table.match import TableMatch
from game.ui.table.rulings import Rulings
from game.ui.table.scene import TableScene
from tests.support.window import FRAME, Player


@pytest.fixture
def player():
    with Player(speed="instant") as player:
        yield player


@pytest.fixture
def table(player):
    """A table at which the first side has chosen, and so has something to undo."""
    match = TableMatch.lay(load_level("guard-and-thief"), (None, None), (True, True), seed=1)
    player.app.push(TableScene(player.app, match))
    for _ in range(2):
        player.until_asked()
        player.click("confirm")
    player.until_asked()
    return match


@pytest.fixture
def seed(player, monkeypatch):
    """The quick battle's screen, with the focus in its seed, which reads 123456."""
    monkeypatch.setattr("game.ui.builder.quick_battle.fresh_seed", lambda: 123456)
    monkeypatch.setattr("game.ui.builder.quick_battle.QuickBattle.update", lambda *_: None)
    player.click("quick")
    player.click("seed")
    return player.scene


def key_event(kind, key, scancode=0, mod=0, text=""):
    return pygame.Event(kind, key=key, scancode=scancode, mod=mod, unicode=text)


def hold(player, key, seconds):
    """Through the window's own queue, which is where repeats are added."""
    pygame.event.post(key_event(pygame.KEYDOWN, key))
    for _ in range(round(seconds / 0.1)):
        player.app.tick(0.1)
    pygame.event.post(key_event(pygame.KEYUP, key))
    player.app.tick(FRAME)


@pytest.mark.parametrize("enter", [pygame.K_RETURN, pygame.K_KP_ENTER])
def test_alt_enter_fills_the_screen_and_chooses_nothing(player, table, enter):
    before = list(table.choices)
    player.press(enter, mod=pygame.KMOD_LALT)
    assert player.app.settings.fullscreen and table.choices == before


@pytest.mark.parametrize("mod", ["LCTRL", "RGUI", "LALT", "RALT", "MODE"])
def test_a_key_with_a_modifier_is_no_shortcut(player, table, mod):
    before = player.scene, list(table.choices), player.texts
    for key, scancode in [(pygame.K_u, 0), (pygame.K_g, 0), (pygame.K_SPACE, 0), (0, 30)]:
        player.press(key, scancode, getattr(pygame, f"KMOD_{mod}"))
        assert (player.scene, table.choices, player.texts) == before


@pytest.mark.parametrize(
    ("mod", "text", "digit"),
    [(0, "", False), (pygame.KMOD_NUM, "2", True), (0, "2", True)],
    ids=["NumLock off", "NumLock on", "a Mac"],
)
def test_the_keypad_gives_digits_only_when_it_types_them(player, mod, text, digit):
    player.click("campaign")
    player.wait()
    outset = player.scene
    player.send(key_event(pygame.KEYDOWN, pygame.K_KP_2, pygame.KSCAN_KP_2, mod, text))
    assert (player.scene is not outset) == digit
    assert digit or player.app.pointer.focus == "close"


@pytest.mark.parametrize(
    ("key", "mod", "text", "expected"),
    [
        (pygame.K_a, pygame.KMOD_LCTRL | pygame.KMOD_RALT, "7", "1234567"),
        (pygame.K_a, pygame.KMOD_RALT, "7", "1234567"),
        (pygame.K_7, pygame.KMOD_LCTRL, "7", "123456"),
    ],
)
def test_altgr_types_and_ctrl_does_not(player, seed, key, mod, text, expected):
    player.send(key_event(pygame.KEYDOWN, key, 0, mod, text))
    player.write(text)
    assert seed.seed == expected


def test_ctrl_a_selects_all_on_a_russian_layout(player, seed):
    player.press(ord("ф"), pygame.KSCAN_A, pygame.KMOD_LCTRL)
    player.write("7")
    assert seed.seed == "7"


@pytest.mark.parametrize(
    ("letter", "place", "opens"),
    [
        ("п", pygame.KSCAN_G, True),
        ("\u03b3", pygame.KSCAN_G, True),
        ("g", pygame.KSCAN_U, True),
        ("i", pygame.KSCAN_G, False),
        ("ğ", pygame.KSCAN_G, False),
    ],
)
def test_a_letter_goes_by_its_place_only_if_it_is_not_latin(player, table, letter, place, opens):
    player.press(ord(letter), place)
    assert isinstance(player.scene, Rulings) == opens


@pytest.mark.parametrize("key", [pygame.K_BACKSPACE, pygame.K_u, pygame.K_RETURN, pygame.K_SPACE])
def test_a_held_key_commits_or_undoes_once(player, table, key):
    player.press(pygame.K_RETURN)
    player.until_asked()
    pressed, ask = [], player.app.pointer._sound
    player.app.pointer._sound = lambda name: (pressed.append(name), ask(name))
    hold(player, key, 1)
    assert pressed == ["click"]


def test_a_held_backspace_goes_on_rubbing_out_text(player, seed):
    hold(player, pygame.K_BACKSPACE, 0.7)
    assert seed.seed == "12"


def test_a_held_arrow_runs_through_a_number_and_moves_a_choice_by_one(player):
    player.click("settings")
    for name in ("music", "speed"):
        player.tab_to(name)
        hold(player, pygame.K_LEFT, 1.5)
    assert (player.app.settings.music, player.app.settings.speed) == (0, "faster")


def test_a_tap_during_a_slow_frame_acts_once(player):
    player.click("settings")
    player.tab_to("music")
    # pygame's own repeat would fire from its timer while the frame is drawn.
    assert pygame.key.get_repeat() == (0, 0)
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(key_event(kind, pygame.K_LEFT))
        player.app.tick(2)
    assert player.app.settings.music == 5
