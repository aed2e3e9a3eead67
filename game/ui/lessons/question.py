"""The middle panel of a lesson: the answers to pick from, and then why the right one is right."""

from collections.abc import Callable
from functools import partial

import pygame

from game.lessons.lesson import Prediction
from game.lessons.wording import answer_label, bare_dice
from game.text.language import Language
from game.text.level_language import LevelLanguage
from game.ui.art.dice import fate_die, six_die
from game.ui.battle.prompt import FOOTER, HEADER
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, inset, left, right, rows, top
from game.ui.kit.controls import Action, Control
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, button, digit_keys, plate
from game.world import events as told

_ANSWER = theme.Style(18, bold=True)
_BECAUSE = theme.Style(16)
_DIE = 72


def lay_out_question(
    page: Page,
    box: Box,
    say: LevelLanguage,
    prediction: Prediction,
    tried: set[str],
    pick: Callable[[str], None],
) -> None:
    if prediction.roll:
        _dice(page, top(box, page.em(17) + _DIE, 6), say, prediction.roll)
    else:
        heading = top(box, page.em(HEADER), 2)
        page.text(say("lesson-your-answer"), heading, theme.STRONG.inked(theme.GOLD))
    answers = prediction.answers
    if not prediction.roll:
        cells = rows(box, max(len(answers), 3), 4)
    elif len(answers) < 4:
        cells = columns(box, len(answers), 4)
    else:
        cells = [cell for line in rows(box, 2, 4) for cell in columns(line, 2, 4)]
    for index, (answer, cell) in enumerate(zip(answers, cells, strict=False)):
        # One that was tried can be picked again, to read once more why it is wrong.
        control = Control(f"answer:{answer}", page.pixels(cell), partial(pick, answer))
        control.keys = digit_keys(index)
        room = inset(plate(page, control), 4, 2)
        # In the corner, or the key would read as part of a number.
        key = top(left(room, ICON), ICON)
        right(room, ICON if cell.w > 200 else 0)
        if answer in tried:
            page.icon("cross", key)
        else:
            page.text(str(index + 1), key, theme.NOTE, "centre")
        style = _ANSWER.inked(theme.DIM if answer in tried else theme.TEXT)
        page.text(answer_label(prediction, answer, say.language), room, style, "centre")
    page.first_focus = f"answer:{answers[0]}"


def _dice(page: Page, box: Box, say: LevelLanguage, roll: told.Event) -> None:
    """With no total, and no die greyed by weariness: working those out is the question."""
    hands = bare_dice(roll)
    for index, (hand, room) in enumerate(zip(hands, columns(box, len(hands), 8), strict=True)):
        label = say("lesson-dice", fighter=hand.fighter)
        page.text(label, top(room, page.em(17)), theme.SMALL, "centre")
        faces: list[pygame.Surface] = [fate_die(hand.fate)] if hand.fate else []
        faces += [six_die(face, "foe" if index else "plain") for face in hand.sixes]
        row = centred(room, min(len(faces) * (_DIE + 2), room.w), room.h)
        for face, cell in zip(faces, columns(row, len(faces), 2), strict=True):
            page.picture(face, cell, zoom=2 * page.zoom)


def lay_out_why_not(page: Page, box: Box, say: Language, why: str) -> None:
    page.outline(box.inflate(8, 8), theme.BAD, 2)
    room = inset(box, 4, 2)
    line = top(room, page.em(HEADER), 4)
    page.icon("cross", left(line, ICON, 6))
    page.text(say("lesson-not-quite"), line, _ANSWER.inked(theme.BAD))
    page.text(why, room, _BECAUSE, from_top=True)


def lay_out_verdict(
    page: Page, box: Box, say: Language, heading: str, because: str, go_on: Action
) -> None:
    line = top(box, page.em(HEADER), 4)
    if heading:
        page.icon("check", left(line, ICON, 6))
        page.text(heading, line, _ANSWER.inked(theme.GOOD))
    else:
        page.text(say("lesson-no-question"), line, theme.NOTE)
    footer = bottom(box, page.em(FOOTER) + 4, 4)
    page.text(because, box, _BECAUSE, from_top=True)
    place = right(footer, min(page.em(190), footer.w))
    button(page, "continue", place, say("lesson-continue"), go_on, look="primary")
    page.first_focus = "continue"
