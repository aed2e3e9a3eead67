"""What a key means on any layout, and the repeating of a key that is held down."""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pygame

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
REPEAT_DELAY = 0.35
REPEAT_INTERVAL = 0.06

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
# SDL reports AltGr as the right Alt or as Mode, and Windows takes Ctrl+Alt for it too.
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE
_KEYPAD_WITHOUT_NUM_LOCK = {
    pygame.K_KP_0: pygame.K_INSERT,
    pygame.K_KP_1: pygame.K_END,
    pygame.K_KP_2: pygame.K_DOWN,
    pygame.K_KP_3: pygame.K_PAGEDOWN,
    pygame.K_KP_4: pygame.K_LEFT,
    pygame.K_KP_5: pygame.K_CLEAR,
    pygame.K_KP_6: pygame.K_RIGHT,
    pygame.K_KP_7: pygame.K_HOME,
    pygame.K_KP_8: pygame.K_UP,
    pygame.K_KP_9: pygame.K_PAGEUP,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}


class Keystroke(NamedTuple):
    key: int
    scancode: int
    mod: int
    # The text that the key also sends, as an event of its own.
    text: str
    # Whether it comes of holding the key down, and not of pressing it.
    repeated: bool

    @classmethod
    def of(cls, event: pygame.Event) -> "Keystroke":
        key, scancode, text = event.key, event.scancode, getattr(event, "unicode", "")
        # A Mac has no NumLock, so there only the text shows that the keypad gives digits.
        if key in _KEYPAD_WITHOUT_NUM_LOCK and not (text or event.mod & pygame.KMOD_NUM):
            key, scancode = _KEYPAD_WITHOUT_NUM_LOCK[key], pygame.KSCAN_UNKNOWN
        elif pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z and _of_another_script(key):
            key = pygame.K_a + scancode - pygame.KSCAN_A
        return cls(key, scancode, event.mod, text, getattr(event, "repeated", False))

    @property
    def plain(self) -> bool:
        """Whether no modifier but Shift is held."""
        return not self.mod & (_COMMAND | _ALT)

    @property
    def command(self) -> bool:
        """Whether Ctrl or Cmd is held, and not as a part of AltGr."""
        return bool(self.mod & _COMMAND) and not self.mod & _ALT

    @property
    def toggles_fullscreen(self) -> bool:
        alt_enter = self.key in ENTER and bool(self.mod & pygame.KMOD_ALT)
        return alt_enter or (self.key == pygame.K_F11 and self.plain)


def _of_another_script(key: int) -> bool:
    """A key's code is the character that it types. Keys that type none have larger codes."""
    return 0x7F < key <= 0xFFFF and not unicodedata.name(chr(key), "").startswith("LATIN")


class KeyRepeat:
    """Repeats the key that is held down, at most once a frame.

    pygame's own repeat runs on a timer, which goes on firing through a slow frame because the
    key's release has not been read yet.
    """

    def __init__(self) -> None:
        self._held: pygame.Event | None = None
        self._wait = 0.0

    def added_to(self, events: Iterable[pygame.Event], seconds: float) -> Iterator[pygame.Event]:
        """One frame's events, followed by a repeat if one is due."""
        self._wait -= seconds
        for event in events:
            if event.type == pygame.KEYDOWN:
                self._held, self._wait = event, REPEAT_DELAY
            elif self._held and event.type == pygame.KEYUP:
                self._held = None if event.scancode == self._held.scancode else self._held
            yield event
        if self._held and self._wait <= 0:
            self._wait = REPEAT_INTERVAL
            yield pygame.Event(pygame.KEYDOWN, {**self._held.dict, "repeated": True})
