"""Random clicks, keys and resizes, from a seed."""

from collections import Counter
from random import Random

import pygame

KEYS = [
    *[pygame.K_RETURN] * 8,
    *[pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT] * 2,
    *[pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN],
    *range(pygame.K_a, pygame.K_z + 1),
]
SIZES = [(1280, 720), (1366, 768), (1152, 648), (1601, 703), (1153, 1000), (700, 400), (1920, 1080)]


def _inputs(player, random):
    page, draw = player.page, random.random()
    anywhere = (random.randrange(page.size[0]), random.randrange(page.size[1]))
    pressable = [each for each in page.controls if each.action or each.slide]
    if draw < 0.4:
        aimed = pressable and random.random() < 0.75
        point = random.choice(pressable).rect.center if aimed else anywhere
        yield pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=random.choice([1] * 9 + [3]))
        if random.random() < 0.9:
            yield pygame.Event(pygame.MOUSEBUTTONUP, pos=point, button=1)
    elif draw < 0.55:
        point = random.choice(page.controls).rect.center if page.controls else anywhere
        yield pygame.Event(pygame.MOUSEMOTION, pos=point)
    elif draw < 0.6:
        yield pygame.Event(pygame.MOUSEWHEEL, y=random.choice([-3, -1, 1, 3]))
    elif draw < 0.68:
        scancode = random.randrange(pygame.KSCAN_1, pygame.KSCAN_9)
        yield pygame.Event(pygame.KEYDOWN, key=0, scancode=scancode, mod=0)
    elif draw < 0.71:
        yield pygame.Event(pygame.TEXTINPUT, text=random.choice("16aé{[<=\u202e鼠"))
    elif draw < 0.995:
        mod = random.choice([0, 0, 0, pygame.KMOD_SHIFT])
        yield pygame.Event(pygame.KEYDOWN, key=random.choice(KEYS), scancode=0, mod=mod)
    else:
        player.app.display.resize(random.choice(SIZES))


def rampage(player, seed, inputs):
    """Returns how many inputs each kind of scene was given."""
    random, visited = Random(seed), Counter()
    while visited.total() < inputs:
        # Several inputs in one frame are where a stale page would be pressed twice.
        burst = random.choice([1, 1, 1, 3])
        events = [event for _ in range(burst) for event in _inputs(player, random)]
        visited[type(player.scene).__name__] += burst
        player.app.frame(events, random.choice([0.016, 0.1, 0.35]))
        player.app.running = True
    return visited
