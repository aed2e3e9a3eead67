"""Random clicks, drags, keys, wheel turns and resizes, from a seed."""

from collections import Counter
from random import Random
from unittest.mock import patch

import pygame

from game.ui.screens.settings_screen import TEXT_SIZES, WINDOWS
from game.ui.window.display import SMALLEST
from tests.support.screens import open_screen

KEYS = [
    *[pygame.K_RETURN] * 8,
    *[pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT] * 2,
    *[pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN],
    *[pygame.K_HOME, pygame.K_END, pygame.K_DELETE, pygame.K_KP_ENTER],
    *[pygame.K_KP_2, pygame.K_KP_4, pygame.K_KP_6, pygame.K_KP_8],
    *range(pygame.K_a, pygame.K_z + 1),
]
MODIFIERS = [
    *[0] * 14,
    *[pygame.KMOD_LSHIFT, pygame.KMOD_NUM] * 2,
    *[pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI, pygame.KMOD_LCTRL | pygame.KMOD_RALT],
]
SIZES = [*WINDOWS[:3], SMALLEST, (1601, 703), (1153, 1000), (2560, 648), (1152, 2000)]
# The smallest and the largest window, each with the smallest and the largest text.
EXTREMES = [
    {"window": window, "text_size": text_size}
    for window in (SMALLEST, WINDOWS[-1])
    for text_size in (TEXT_SIZES[0], TEXT_SIZES[-1])
]
# How many inputs it may spend away from its screen before it is put back.
_LEASH = 25


def _key(key, scancode=0, mod=0, **more):
    return pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, **more)


def _mouse(player, random):
    page, draw = player.page, random.random()

    def anywhere():
        return random.randrange(page.size[0]), random.randrange(page.size[1])

    def on(wanted):
        controls = [each for each in page.controls if wanted(each)]
        aimed = controls and random.random() < 0.8
        return random.choice(controls).rect.center if aimed else anywhere()

    if draw < 0.6:
        point = on(lambda each: each.action or each.slide or each.type)
        yield pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=random.choice([1] * 9 + [3]))
        if random.random() < 0.9:
            yield pygame.Event(pygame.MOUSEBUTTONUP, pos=point, button=1)
    elif draw < 0.7:
        yield pygame.Event(pygame.MOUSEBUTTONDOWN, pos=on(lambda each: each.slide), button=1)
        # A drag goes on beyond the window's edge.
        path = [anywhere(), random.choice([anywhere(), (-50, -50), (9000, 9000)])]
        yield from (pygame.Event(pygame.MOUSEMOTION, pos=point) for point in path)
        yield pygame.Event(pygame.MOUSEBUTTONUP, pos=path[-1], button=1)
    elif draw < 0.85:
        yield pygame.Event(pygame.MOUSEMOTION, pos=on(lambda each: True))
    else:
        yield pygame.Event(pygame.MOUSEMOTION, pos=on(lambda each: each.nudge))
        turn = random.choice([-40, -3, -1, 0, 1, 3, 40])
        yield pygame.Event(pygame.MOUSEWHEEL, y=turn, flipped=random.random() < 0.3)


def _inputs(player, random):
    draw = random.random()
    if draw < 0.58:
        yield from _mouse(player, random)
    elif draw < 0.65:
        yield _key(0, random.randint(pygame.KSCAN_1, pygame.KSCAN_0), random.choice(MODIFIERS))
    elif draw < 0.67:
        yield _key(ord("ж"), random.randint(pygame.KSCAN_A, pygame.KSCAN_Z))
    elif draw < 0.73:
        yield pygame.Event(pygame.TEXTINPUT, text=random.choice("0169-+²aé{[<=\u202e鼠"))
    elif draw < 0.995:
        mod, repeated = random.choice(MODIFIERS), random.random() < 0.1
        yield _key(random.choice(KEYS), mod=mod, repeated=repeated)
    else:
        player.app.display.resize(random.choice(SIZES))


def rampage(player, screen, settings, seed, inputs):
    """Starts inside a screen, with these settings. Returns the inputs given to each scene."""
    random = Random(f"{screen} {seed}")
    # The battles that it starts take their seeds from its own.
    with patch("game.battle.dice.randbelow", Random(random.random()).randrange):
        return _rampage(player, screen, settings, random, inputs)


def _rampage(player, screen, settings, random, inputs):
    visited, away = Counter(), _LEASH
    while visited.total() < inputs:
        if away >= _LEASH:
            player.app.change(fullscreen=False, **settings)
            home, away = type(open_screen(player, screen)), 0
            player.page.draw(player.app.display.surface)
        # Several inputs in one frame are where a stale page would be pressed twice.
        burst = random.choice([1, 1, 1, 3])
        events = [event for _ in range(burst) for event in _inputs(player, random)]
        visited[type(player.scene).__name__] += burst
        away = 0 if type(player.scene) is home else away + burst
        player.app.frame(events, random.choice([0.016, 0.1, 0.35]))
        player.app.running = True
    return visited
