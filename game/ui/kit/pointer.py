"""Routes the mouse and the keyboard to a page's controls, and keeps the focus."""

from collections.abc import Callable

import pygame

from game.ui.kit.caret import Caret
from game.ui.kit.controls import Control, following, toward, under
from game.ui.kit.keyboard import ENTER, Keystroke
from game.ui.kit.page import Page

_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
PRESS = (*ENTER, pygame.K_SPACE)
_RUBBERS = {pygame.K_BACKSPACE: "\b", pygame.K_DELETE: "\x7f"}
_NEVER_TYPED = (pygame.K_ESCAPE, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
# These only move about. Held down, any other key acts once, or Enter would answer prompts that
# nobody has read and Backspace would undo a run of choices.
_REPEATING = (*_ARROWS, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_n, pygame.K_b)


class Pointer:
    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self._sound = play_sound
        self.focus: str | None = None
        self.hover: str | None = None
        self.caret = Caret()
        self.mouse = (-1, -1)
        self.by_mouse = False
        # A focus that the game placed shows no tip: nobody asked for one.
        self._asked = False
        self._dragged: str | None = None
        # The text that the last key will also send, which a field that it opened must not take.
        self._echo = ""

    @property
    def pointed(self) -> str | None:
        return self.hover if self.by_mouse and self.hover else self.focus

    @property
    def asks(self) -> str | None:
        """The control whose tip is wanted."""
        return self.hover if self.by_mouse else self.focus if self._asked else None

    def refocus(self) -> None:
        """The next page's own first focus takes over."""
        self.focus, self._asked = None, False

    def type_over(self, field: str) -> None:
        """What is typed next replaces this field's text."""
        self.focus = field
        self.caret.enter(field)
        self.caret.selects_all = True

    def settle(self, page: Page) -> None:
        """Finds its place on a new page."""
        if not page.find(self.focus):
            self.focus, self._asked = page.first_focus, False
        hovered = under(page.controls, self.mouse)
        self.hover = hovered.name if hovered else None

    def move(self, page: Page, point: tuple[int, int]) -> bool:
        """Returns whether the page must be laid out again."""
        before = self.pointed, self.asks
        self.mouse, self.by_mouse = point, True
        self.settle(page)
        if dragged := page.find(self._dragged):
            self._slide(dragged)
        return bool(dragged) or before != (self.pointed, self.asks)

    def press(self, page: Page, point: tuple[int, int]) -> bool:
        """Returns whether anything took the click."""
        self._dragged = self.caret.digits = None
        self.move(page, point)
        control = page.find(self.hover)
        if control is None or not (control.action or control.slide or control.type):
            return False
        if control.focusable:
            self.focus = control.name
        if control.slide:
            self._dragged = control.name
            self._slide(control)
        else:
            self._activate(control)
        return True

    def release(self) -> None:
        self._dragged = None

    def wheel(self, page: Page, up: int, flipped: bool) -> None:
        """With natural scrolling `up` comes `flipped`, which suits a list but not a value."""
        if not up:
            return
        scrolls = [move for rect, move in page.wheels if rect.collidepoint(self.mouse)]
        control = page.find(self.hover)
        if scrolls:
            scrolls[-1](-up)
        elif control and control.nudge:
            control.nudge(-up if flipped else up)

    def typed(self, page: Page, text: str) -> None:
        echo, self._echo = self._echo, ""
        if text != echo and (focused := page.find(self.focus)) and focused.type:
            focused.type(text)

    def key(self, page: Page, stroke: Keystroke) -> bool:
        """Returns whether the key is dealt with, which it also is when it must do nothing."""
        focused, key = page.find(self.focus), stroke.key
        if stroke.repeated and not _repeats(key, focused):
            return True
        self._echo = "" if focused and focused.type and not stroke.command else stroke.text
        if (focused and focused.steer and focused.steer(stroke)) or not stroke.plain:
            return True
        self.by_mouse = False
        if key == pygame.K_TAB:
            self._go(following(page.controls, focused, -1 if stroke.mod & pygame.KMOD_SHIFT else 1))
        elif key in _ARROWS:
            self._arrow(page, focused, _ARROWS[key])
        elif focused and focused.type and key not in _NEVER_TYPED:
            self._edit(focused, key)
        elif digit := next((each for each in page.controls if stroke.scancode in each.keys), None):
            self._activate(digit)
        elif key in page.shortcuts:
            self._sound("click")
            page.shortcuts[key]()
        elif key in PRESS and focused and (focused.action or not focused.tip):
            self._activate(focused)
        else:
            return False
        return True

    def _edit(self, field: Control, key: int) -> None:
        """Letters come as text input, so as keys they are only kept from being shortcuts."""
        if key in _RUBBERS and field.type:
            field.type(_RUBBERS[key])
        elif key in ENTER and field.submit:
            field.submit()

    def _arrow(self, page: Page, focused: Control | None, way: tuple[int, int]) -> None:
        if focused is None:
            self._go(following(page.controls, None, 1))
        elif focused.nudge and way[0]:
            self._sound("click")
            focused.nudge(way[0])
        else:
            self._go(toward(page.controls, focused, way))

    def _go(self, control: Control | None) -> None:
        if control:
            self.focus, self._asked = control.name, True
            self._sound("focus")

    def _activate(self, control: Control) -> None:
        if control.action:
            self._sound("click")
            control.action()
        elif not control.type:
            self._sound("refuse")

    def _slide(self, control: Control) -> None:
        if control.slide:
            share = (self.mouse[0] - control.rect.left) / max(control.rect.w - 1, 1)
            control.slide(min(max(share, 0), 1))


def _repeats(key: int, focused: Control | None) -> bool:
    if focused and key in (pygame.K_LEFT, pygame.K_RIGHT):
        return focused.repeats
    return key in _REPEATING or bool(focused and focused.type and key in _RUBBERS)
