"""Drives table mode in the window, as a game master would."""

import pygame

from game import load_level
from game.ui.table.dice_prompt import FACE_KEYS
from game.ui.table.match import TableMatch
from game.ui.table.scene import TableScene

THIEF = "Queue-Tranchée"
TYPED, ROLLED = (True, True), (False, False)


def sit(master, level, typed=TYPED, players=(None, None), changes=()):
    match = TableMatch.lay(load_level(level, changes=changes), players, typed, seed=3)
    master.app.push(TableScene(master.app, match))
    settle(master)
    return match


def settle(master):
    """Waits until somebody is asked for something."""
    master.wait(2)
    wanted = ("confirm", "hint", "go-on", "again")
    master.until(lambda: any(map(master.page.find, wanted)))


def click(master, *names):
    for name in names:
        while name.startswith("option:") and not master.page.find(name):
            master.click("more")
        master.click(name)
        master.wait(2)


def type_in(master, *faces):
    for face in faces:
        master.press(0, FACE_KEYS[face][0])
    master.press(pygame.K_RETURN)
    settle(master)


def last(match, kind):
    return [event for event in match.events if event.event == kind][-1]


def fill(master, field, text):
    """Types over what a field holds."""
    master.click(field)
    master.press(pygame.K_a, mod=pygame.KMOD_CTRL)
    master.write(text)
