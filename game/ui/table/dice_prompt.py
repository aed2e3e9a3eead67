"""Asks for the faces of one roll, by click or by key."""

from functools import partial

import pygame

from game.battle.awaited_roll import Awaited
from game.rules.fate import SKULL, STAR
from game.ui.art.dice import fate_die, six_die
from game.ui.battle.context import BattleContext
from game.ui.battle.prompt import FOOTER, HEADER
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, left, right, top
from game.ui.kit.controls import Control
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, button_width, digit_keys, plate
from game.ui.table import roll_descriptions
from game.ui.table.match import TableMatch

# By place, so that the twelve faces run along the top row of any keyboard.
FACE_KEYS: dict[int, tuple[int, ...]] = {
    **{index + 1: digit_keys(index) for index in range(9)},
    10: (pygame.KSCAN_0, pygame.KSCAN_KP_0),
    SKULL: (pygame.KSCAN_MINUS, pygame.KSCAN_KP_MINUS),
    STAR: (pygame.KSCAN_EQUALS, pygame.KSCAN_KP_MULTIPLY),
}
_LETTERED = {SKULL: "table-key-skull", STAR: "table-key-star"}
_SLOT = 44


class DicePrompt:
    def __init__(self, show: BattleContext, match: TableMatch, awaited: Awaited) -> None:
        self._show, self._match = show, match
        self.awaited = awaited
        self._sides = awaited.request.dice
        self._stakes = roll_descriptions.stakes(show, match.live.view, awaited)
        undone = match.undone_faces
        # 0 for a die that has no face yet.
        self._faces = list(undone) if len(undone) == len(self._sides) else [0] * len(self._sides)
        self._at = 0
        self._refused = False

    def lay_out(self, page: Page, box: Box) -> None:
        question = roll_descriptions.question(self._show, self.awaited)
        page.text(question, top(box, page.em(HEADER)), theme.STRONG.inked(theme.GOLD))
        self._footer(page, bottom(box, page.em(FOOTER), 5))
        page.text(self._stakes, top(box, page.em(34), 1), theme.SMALL, from_top=True)
        self._slots(page, top(box, max(box.h * 0.38, _SLOT), 3))
        self._keypad(page, box)

    def _picture(self, index: int, face: int) -> pygame.Surface:
        if self._sides[index] == STAR:
            return fate_die(face)
        bonus = self.awaited.bonus and index == len(self._sides) - 1
        return six_die(face, "bonus" if bonus else "plain")

    def _slots(self, page: Page, box: Box) -> None:
        width = min(box.h, box.w / len(self._faces) - 3)
        for index, face in enumerate(self._faces):
            slot = left(box, width, 3)
            control = Control(f"slot:{index}", page.pixels(slot), partial(self._select, index))
            plate(page, control, "chosen" if index == self._at else "plain")
            if face:
                page.picture(self._picture(index, face), slot, zoom=2 * page.zoom)
            else:
                page.text(f"d{self._sides[index]}", slot, theme.NOTE, "centre")
        left(box, 8)
        if box.w > page.em(130):
            style = theme.STRONG.inked(theme.BAD) if self._refused else theme.SMALL
            page.text(self._guidance(), box, style)

    def _guidance(self) -> str:
        if self._refused:
            return self._show.say("table-no-such-face")
        if all(self._faces):
            return self._show.say("table-check-dice")
        bonus = self.awaited.bonus and self._at == len(self._sides) - 1
        fated = self._sides[0] == STAR
        die = "bonus" if bonus else "plain" if not fated else "mastery" if self._at else "fate"
        return self._show.say(f"table-give-{die}")

    def _keypad(self, page: Page, box: Box) -> None:
        sides = self._sides[self._at]
        cells = columns(centred(box, min(box.w, sides * 84), box.h), sides, 2)
        # Under the first face, where no click reaches it: the keys of faces that this die lacks.
        lacking = tuple(key for face in FACE_KEYS if face > sides for key in FACE_KEYS[face])
        page.add(
            Control("refuse", page.pixels(cells[0]), self._refuse, keys=lacking, focusable=False)
        )
        for face, cell in enumerate(cells, 1):
            give = partial(self._give, face)
            plate(page, Control(f"face:{face}", page.pixels(cell), give, keys=FACE_KEYS[face]))
            key = self._show.say(_LETTERED[face]) if face in _LETTERED else str(face % 10)
            page.text(key, bottom(cell, page.em(14)), theme.Style(11, theme.DIM), "centre")
            page.picture(self._picture(self._at, face), cell, zoom=2 * page.zoom)
        for face, letter in _LETTERED.items():
            press = partial(self._give, face) if face <= sides else self._refuse
            page.shortcuts[ord(self._show.say(letter).lower())] = press

    def _footer(self, page: Page, box: Box) -> None:
        say = self._show.say
        confirm = self._confirm if all(self._faces) else None
        place = right(box, page.em(130), 6)
        button(page, "confirm", place, say("table-confirm"), confirm, look="primary")
        erase = self._erase if any(self._faces) else None
        for name, action, key in (
            ("throw", self._match.throw, pygame.K_r),
            ("erase", erase, pygame.K_BACKSPACE),
        ):
            label = say(f"table-{name}")
            button(page, name, left(box, button_width(page, label), 6), label, action, key=key)
        page.first_focus = "confirm"

    def _select(self, index: int) -> None:
        self._at, self._refused = index, False

    def _give(self, face: int) -> None:
        self._faces[self._at] = face
        empty = (index for index, each in enumerate(self._faces) if not each)
        self._select(next(empty, min(self._at + 1, len(self._faces) - 1)))
        if all(self._faces):
            self._show.app.pointer.refocus()

    def _erase(self) -> None:
        given = [index for index, face in enumerate(self._faces) if face]
        self._faces[self._at if self._at in given else given[-1]] = 0
        self._select(self._faces.index(0))

    def _refuse(self) -> None:
        self._refused = True
        self._show.app.sound.play("refuse")

    def _confirm(self) -> None:
        self._match.enter(tuple(self._faces))
