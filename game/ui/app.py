"""The loop: events in, a stack of scenes, frames out."""

import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.messages import Fault
from game.storage.folders import home
from game.storage.write_queue import WriteQueue
from game.storage.writing import remove_temporary_files
from game.text.faults import explain
from game.text.language import Language, language, system_language
from game.ui.kit import theme
from game.ui.kit.controls import Tip
from game.ui.kit.keyboard import KeyRepeat, Keystroke
from game.ui.kit.page import Page
from game.ui.kit.pointer import PRESS, Pointer
from game.ui.kit.toasts import Toasts
from game.ui.kit.widgets import tooltip
from game.ui.saving.settings import load_settings, save_settings
from game.ui.sound import Sound
from game.ui.window.display import Display

FRAME_RATE = 60
# Lamps and tails need no more than this, and a window that waits should leave the fan alone.
IDLE_SECONDS = 1 / 10
HIDDEN_RATE = 4
TIP_DELAY = 0.3
_LONGEST_STEP = 0.1


class Scene:
    """One screen. `lay_out` is called again after any input, and after `app.refresh()`."""

    # Shown over the scene beneath it, which is dimmed and stands still.
    overlay = False
    music: str | None = "title"

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def say(self) -> Language:
        return self.app.say

    @property
    def moving(self) -> bool:
        """Whether it needs every frame."""
        return False

    def lay_out(self, page: Page) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        pass

    def nudge(self) -> None:
        """A click, Enter or Space that no control took."""

    def why(self, tip: Tip) -> None:
        """The player wants the whole of a tip that names its rules."""

    def dropped(self, file: Path) -> None:
        """A file was dropped on the window. Only the first scene hears of it."""

    def back(self) -> None:
        self.app.pop()

    def close(self) -> None:
        pass


class App:
    def __init__(self, lang: str | None = None) -> None:
        self.settings, trouble = load_settings()
        self.writes = WriteQueue()
        self.writes.submit(partial(remove_temporary_files, home()))
        self.display = Display(self.settings.window, self.settings.fullscreen)
        self.sound = Sound()
        self.pointer = Pointer(self.sound.play)
        self.toasts = Toasts()
        self.scenes: list[Scene] = []
        self.page = Page(self.display.surface.size, 1)
        self.running = True
        self.say = language(lang or self.settings.language or system_language())
        self._key_repeat = KeyRepeat()
        self._hidden = False
        self._stale = True
        self._since_drawn = self._pointing = 0.0
        self._asked: str | None = None
        self._backcloth: pygame.Surface | None = None
        self._tune_sound()
        self.report(trouble)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._enter()

    def insert(self, depth: int, scene: Scene) -> None:
        """Opens a scene under those that are already up."""
        self.scenes.insert(depth, scene)
        self._enter()

    def pop(self) -> None:
        self.scenes.pop().close()
        self._enter()

    def replace(self, scene: Scene, keep: int = 1) -> None:
        """Closes all but the first `keep` scenes, and opens this one."""
        self.unwind(keep)
        self.push(scene)

    def unwind(self, keep: int = 1) -> None:
        while len(self.scenes) > keep:
            self.scenes.pop().close()
        self._enter()

    def quit(self) -> None:
        self.running = False

    def refresh(self) -> None:
        self._stale = True

    def report(self, fault: Fault | None) -> None:
        """Tells of a trouble that play can go on through."""
        if fault:
            self.toasts.show(explain(fault, self.say))
            self.refresh()

    def change(self, **changes: Any) -> None:
        """Changes settings, at once and for good."""
        self.settings = self.settings.model_copy(update=changes)
        if "language" in changes:
            self.say = language(changes["language"])
        self.display.set_fullscreen(self.settings.fullscreen)
        if "window" in changes and self.display.ordinary_size != self.settings.window:
            self.display.resize(self.settings.window)
        self._tune_sound()
        self._backcloth = None
        self.writes.submit(partial(save_settings, changes))
        self.refresh()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.running:
            self.tick(clock.tick(HIDDEN_RATE if self._hidden else FRAME_RATE) / 1000)

    def tick(self, seconds: float) -> None:
        """One frame, with the events that the window has had since the last."""
        seconds = min(seconds, _LONGEST_STEP)
        self.frame(self._key_repeat.added_to(self.display.events(), seconds), seconds)

    def close(self) -> None:
        self.unwind(0)
        if self.display.ordinary_size != self.settings.window:
            self.change(window=self.display.ordinary_size)
        self.sound.close()
        self.display.close()
        self.writes.close()
        # The window has gone, so the last writes' troubles are told in the terminal.
        for trouble in dict.fromkeys(explain(each, self.say) for each in self.writes.collect()):
            print(trouble, file=sys.stderr)

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        for trouble in self.writes.collect():
            self.report(trouble)
        for event in events:
            if self.running:
                self._handle(event)
        if self._hidden or not self.running:
            return
        self.scenes[-1].update(seconds)
        self._time_tip(seconds)
        self._stale |= self.toasts.expire(seconds) or self.page.size != self.display.surface.size
        self._since_drawn += seconds
        scene = self.scenes[-1]
        ambient = not scene.overlay and self._since_drawn >= IDLE_SECONDS
        if self._stale or scene.moving or ambient:
            self.display.show(self._current_page())
            self._since_drawn = 0

    def _enter(self) -> None:
        self._backcloth = None
        self.pointer.refocus()
        self.refresh()
        if shown := [scene for scene in self.scenes if not scene.overlay]:
            self.sound.music(shown[-1].music)

    def _tune_sound(self) -> None:
        self.sound.set_volume(self.settings.effects / 10, self.settings.music / 10)

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._hide(True)
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self._hide(False)
            case pygame.MOUSEMOTION:
                # The page last drawn is the one that the player is pointing at.
                self._stale |= self.pointer.move(self.page, self.display.to_pixels(event.pos))
            case pygame.MOUSEBUTTONUP:
                self.pointer.release()
            case pygame.DROPFILE:
                self.scenes[0].dropped(Path(event.file))
            case pygame.WINDOWEXPOSED:
                self.refresh()
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEWHEEL | pygame.KEYDOWN | pygame.TEXTINPUT:
                self._command(event, self._current_page())
                self.refresh()

    def _command(self, event: pygame.Event, page: Page) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.pointer.wheel(page, event.y, getattr(event, "flipped", False))
        elif event.type == pygame.TEXTINPUT:
            self.pointer.typed(page, event.text)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._click(event.button, self.display.to_pixels(event.pos), page)
        else:
            self._key(Keystroke.of(event), page)

    def _key(self, stroke: Keystroke, page: Page) -> None:
        if stroke.toggles_fullscreen and not stroke.repeated:
            self.change(fullscreen=not self.settings.fullscreen)
        elif not self.pointer.key(page, stroke) and not stroke.repeated:
            self._spare_key(stroke.key, page)

    def _click(self, button: int, point: tuple[int, int], page: Page) -> None:
        if button == pygame.BUTTON_RIGHT:
            self.pointer.move(page, point)
            self._why(page, self.pointer.hover)
        elif button == pygame.BUTTON_LEFT:
            taken = self.pointer.press(page, point) or self._why(page, self.pointer.hover)
            if not taken:
                self.scenes[-1].nudge()

    def _spare_key(self, key: int, page: Page) -> None:
        if key == pygame.K_ESCAPE:
            self.scenes[-1].back()
        elif key == pygame.K_w:
            self._why(page, self.pointer.focus)
        elif key in PRESS and not self._why(page, self.pointer.focus):
            self.scenes[-1].nudge()

    def _why(self, page: Page, name: str | None) -> bool:
        control = page.find(name)
        source = control and (control.why or control.tip)
        if not source or not (tip := source()).rules:
            return False
        self.scenes[-1].why(tip)
        return True

    def _hide(self, hidden: bool) -> None:
        self._hidden = hidden
        self.sound.pause(hidden)
        self.refresh()

    def _time_tip(self, seconds: float) -> None:
        if self.pointer.asks != self._asked:
            self._asked, self._pointing = self.pointer.asks, 0
        before, self._pointing = self._pointing, self._pointing + seconds
        self._stale |= bool(self._asked) and before < TIP_DELAY <= self._pointing

    def _current_page(self) -> Page:
        if self._stale:
            self._stale = False
            pointed = self.pointer.pointed, self.pointer.focus
            self.page = self._lay_out()
            self.pointer.settle(self.page)
            if (self.pointer.pointed, self.pointer.focus) != pointed:
                self.page = self._lay_out()
            self._annotate(self.page)
        return self.page

    def _blank_page(self, pointed: str | None = None, focus: str | None = None) -> Page:
        return Page(self.display.surface.size, self.settings.text_size / 100, pointed, focus)

    def _lay_out(self) -> Page:
        page, scene = self._blank_page(self.pointer.pointed, self.pointer.focus), self.scenes[-1]
        page.caret = self.pointer.caret
        page.caret.enter(self.pointer.focus)
        if scene.overlay:
            page.blit(self._dimmed(), page.pixels(page.box))
        scene.lay_out(page)
        return page

    def _annotate(self, page: Page) -> None:
        if focused := page.find(self.pointer.focus):
            page.outline(page.boxed(focused.rect).inflate(4, 4), theme.TEXT, 2)
        self.toasts.lay_out(page)
        asked = page.find(self.pointer.asks)
        if asked and asked.tip and asked.name == self._asked and self._pointing >= TIP_DELAY:
            tip = asked.tip()
            hint = "window-why-right" if asked.action else "window-why-hint"
            footnote = self.say(hint, rules=", ".join(tip.rules)) if tip.rules else ""
            tooltip(page, asked.rect, tip, footnote)

    def _dimmed(self) -> pygame.Surface:
        """The scenes under the top overlay, drawn once."""
        surface = self.display.surface
        if self._backcloth is None or self._backcloth.size != surface.size:
            self._backcloth = surface.copy()
            lowest = max(at for at, scene in enumerate(self.scenes) if not scene.overlay)
            for scene in self.scenes[lowest:-1]:
                page = self._blank_page()
                scene.lay_out(page)
                page.draw(self._backcloth)
                self._backcloth.fill((110, 104, 124), special_flags=pygame.BLEND_RGB_MULT)
        return self._backcloth
