"""Drives the real window through its own events, as a player would."""

import time
from itertools import count

import pygame

from game.ui.app import App
from game.ui.battle.match import Match
from game.ui.battle.scene import BattleScene
from game.ui.screens.title import Title

FRAME = 1 / 60


class Player:
    """Pages are laid out but, to keep the tests quick, only painted if it `paints`.

    Each frame's writes end before the next frame, unless it is told not to `flush`.
    """

    def __init__(self, lang="en", size=(1280, 720), paints=False, flush=True, **settings):
        self._flush = flush
        self.app = App(lang)
        if not paints:
            self.app.display.show = lambda page: None
        self.app.change(window=size, **settings)
        self.app.push(Title(self.app))
        self.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def page(self):
        return self.app.page

    @property
    def texts(self):
        return [written.text for written in self.page.written]

    def sees(self, words):
        return any(words in text for text in self.texts)

    def fight(self, level, players=(None, "brute"), seed=1):
        return self.open(Match.begin(level, players, seed))

    def open(self, match):
        self.app.push(BattleScene(self.app, match))
        self.wait()
        return next(each for each in self.app.scenes[::-1] if isinstance(each, BattleScene))

    def send(self, *events):
        self._frame(events, FRAME)

    def _frame(self, events, seconds):
        self._settle()
        self.app.frame(events, seconds)
        self._settle()

    def _settle(self):
        if self._flush:
            self.app.writes.flush()

    def wait(self, frames=1, seconds=FRAME):
        for _ in range(frames):
            self._frame((), seconds)

    def until(self, done):
        """A worker takes real time, so after the first frames it leaves the cores some."""
        deadline = time.monotonic() + 120
        for frame in count():
            if done():
                return
            assert time.monotonic() < deadline, "it never happened"
            if frame > 1000:
                time.sleep(0.003)
            self.wait()

    def until_asked(self):
        """Waits for the next prompt. Returns it, or None once the result is up."""
        self.wait()
        self.until(lambda: getattr(self.scene, "prompt", True))
        return getattr(self.scene, "prompt", None)

    def point(self, name):
        control = self.page.find(name)
        assert control, f"no {name} among {[each.name for each in self.page.controls]}"
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=control.rect.center))
        return control.rect.center

    def hover(self, name):
        self.point(name)
        self.wait(4, 0.1)

    def click(self, name):
        self.click_at(self.point(name))

    def click_at(self, point):
        self.send(
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=1),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=point, button=1),
        )

    def press(self, key, scancode=0, mod=0):
        self.send(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod))

    def write(self, text):
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def tab_to(self, name):
        for _ in range(len(self.page.controls) + 1):
            if self.app.pointer.focus == name:
                return
            self.press(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {name}")

    def photograph(self, path):
        self.page.draw(self.app.display.surface)
        pygame.image.save(self.app.display.surface, path)


def layout_faults(page, may_cut=()):
    """Text that leaves its box or the window, lies over other text, or is cut short."""
    window, faults = pygame.Rect((0, 0), page.size), []
    shown = [each for each in page.written if each.rect.w]
    for index, each in enumerate(shown):
        if not each.room.inflate(2, 2).contains(each.rect) or not window.contains(each.rect):
            faults.append(f"leaves its box: {each.text!r}")
        if each.cut and not any(name in each.text for name in may_cut):
            faults.append(f"cut short: {each.text!r}")
        ink = each.rect.inflate(-2, -each.rect.h // 4)
        faults += [
            f"overlap: {each.text!r} and {other.text!r}"
            for other in shown[:index]
            if ink.colliderect(other.rect.inflate(-2, -other.rect.h // 4))
        ]
    faults += [f"off the window: {c.name}" for c in page.controls if not window.colliderect(c.rect)]
    return faults
