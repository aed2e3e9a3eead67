"""Where typing goes in the field that has the focus."""

import pygame

from game.ui.kit.keyboard import Keystroke


class Caret:
    def __init__(self) -> None:
        self._field: str | None = None
        # Counted from the end, where it starts.
        self._after = 0
        self.selects_all = False
        # What has been typed so far, in a number field.
        self.digits: str | None = None

    def enter(self, field: str | None) -> None:
        if field != self._field:
            self._field, self._after, self.selects_all = field, 0, False
            self.digits = None

    def split(self, text: str) -> tuple[str, str]:
        at = max(len(text) - self._after, 0)
        return text[:at], text[at:]

    def typed(self, text: str, characters: str, most: int) -> str:
        """The text with these characters in it. A backspace rubs one out, and DEL the next."""
        before, after = ("", "") if self.selects_all else self.split(text)
        if characters == "\b":
            before = before[:-1]
        elif characters == "\x7f":
            after = after[1:]
        else:
            before += characters[: max(most - len(before + after), 0)]
        self._after, self.selects_all = len(after), False
        return before + after

    def moved(self, text: str, stroke: Keystroke) -> bool:
        """Returns whether the key was one for the caret. An empty field lets the arrows go by."""
        if stroke.key == pygame.K_a and stroke.command:
            self.selects_all = True
            return True
        places = {
            pygame.K_LEFT: len(text) if self.selects_all else self._after + 1,
            pygame.K_RIGHT: 0 if self.selects_all else self._after - 1,
            pygame.K_HOME: len(text),
            pygame.K_END: 0,
        }
        if not text or not stroke.plain or stroke.key not in places:
            return False
        self._after, self.selects_all = min(max(places[stroke.key], 0), len(text)), False
        return True
