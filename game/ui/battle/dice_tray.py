"""The last roll: dice tumble, settle and add up against the number they must beat."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import pi, sin
from typing import NamedTuple

import pygame

from game.rules.fate import SKULL, STAR, mastery_value
from game.rules.moves import lands
from game.text.numbers import number, plus, signed
from game.ui.art.dice import fate_die, six_die, tumbling
from game.ui.art.face import lettering
from game.ui.art.palette import Colour
from game.ui.battle.context import BattleContext
from game.ui.battle.playhead import TUMBLE, Playhead
from game.ui.kit import theme
from game.ui.kit.boxes import Box, right, top
from game.ui.kit.controls import Control, Tip
from game.ui.kit.page import Page, enlarged
from game.world import events as told
from game.world.decisions import PLAIN
from game.world.events import ROLLS

_DIE_RULES = {
    "fate": "F1",
    "skull": "F1",
    "star": "F1",
    "plain": "F2",
    "weary": "F14",
    "bonus": "F5",
}


class TrayItem(NamedTuple):
    """A die, or a sign or a number between the dice."""

    picture: pygame.Surface
    sides: int = 0
    about: str = ""
    # A rerolled 6 throws its next die: this one waits for the one before it.
    thrown_late: bool = False


def _sign(text: str, colour: Colour = theme.SOFT) -> TrayItem:
    return TrayItem(lettering(text.strip().replace(" ", ""), colour))


def _fate_pieces(roll: told.FateRolled, hope: int, versus: str) -> Iterator[TrayItem]:
    first, mastery = roll.faces[0], roll.faces[1:]
    yield TrayItem(fate_die(first), 12, {SKULL: "skull", STAR: "star"}.get(first, "fate"))
    for index, face in enumerate(mastery, 1):
        bonus = getattr(roll, "bonus", False) and index == len(mastery)
        style = "weary" if not mastery_value(face, roll.weary) else "bonus" if bonus else "plain"
        yield TrayItem(six_die(face, style), 6, style)
    if penalty := sum(getattr(roll, "penalties", {}).values()):
        yield _sign(plus(penalty), theme.BAD)
    if hope:
        yield _sign(plus(hope), theme.GOOD)
    yield _sign("=")
    yield _sign(number(roll.total + hope), theme.GOLD)
    if (tn := getattr(roll, "tn", None)) is not None:
        yield _sign(versus, theme.DIM)
        yield _sign(number(tn), theme.TEXT)


def _opposed_pieces(faces: Sequence[int], total: int, style: str) -> Iterator[TrayItem]:
    for index, face in enumerate(faces):
        yield TrayItem(six_die(face, style), 6, "again" if index else f"opposed-{style}", index > 0)
    if modifier := total - sum(faces):
        yield _sign(plus(modifier))
    yield _sign("=")
    yield _sign(number(total), theme.GOLD if style == "plain" else theme.TEXT)


def _pieces(roll: told.Event, hope: int, versus: str) -> list[TrayItem]:
    if isinstance(roll, told.FateRolled):
        return list(_fate_pieces(roll, hope, versus))
    if isinstance(roll, told.ExchangeRolled):
        own, other = (roll.faces, roll.total), (roll.defence_faces, roll.defence)
    else:
        assert isinstance(roll, told.Struggled)
        own, other = ((roll.face,), roll.total), ((roll.holder_face,), roll.holder_total)
    between = _sign(versus, theme.DIM)
    return [*_opposed_pieces(*own, "plain"), between, *_opposed_pieces(*other, "foe")]


def _verdict(show: BattleContext, roll: told.Event, judged: told.Event | None) -> tuple[str, bool]:
    """In words, and whether the roller did well."""
    say, word = show.say, show.language.word
    match judged or roll:
        case told.AttackJudged() as end:
            move = show.narrator.move_name(end.move or PLAIN.name, end.fighter)
            parts = [say(f"window-outcome-{end.outcome}", move=move)]
            if show.level.rules != "fate":
                parts.append(say("window-margin", margin=signed(end.margin)))
            # There is room for one word of praise: the move, else what adds damage, else the grade.
            if end.outcome != "move" and end.quality in ("superior", "extraordinary"):
                parts.append(word("quality", end.quality))
            elif end.outcome != "move" and end.grade:
                parts.append(word("grade", end.grade))
            return ", ".join(parts), lands(end.outcome)
        case told.ProtectionJudged() as end:
            return say("window-wound" if end.wound else "window-no-wound"), not end.wound
        case told.AmbushTested() | told.BattleTested() as test if judged is roll:
            return word("quality", test.quality), test.quality != "failure"
        case told.Struggled() as struggle if judged is roll:
            return say("window-free" if struggle.freed else "window-still-held"), struggle.freed
    return "", True


def last_roll(show: BattleContext) -> int | None:
    """Its place among the events."""
    events, shown = show.match.events, show.head.position
    return next((at for at in range(shown - 1, -1, -1) if isinstance(events[at], ROLLS)), None)


def lay_out_tray(page: Page, box: Box, show: BattleContext, fades: bool = True) -> None:
    events, head, say = show.match.events, show.head, show.say
    at = last_roll(show)
    if at is None:
        page.text(say("window-no-dice"), box, theme.NOTE, "centre")
        return
    roll = events[at]
    verdicts = (told.AttackJudged, told.ProtectionJudged, told.AmbushTested, told.BattleTested)
    judged = next(
        (e for e in events[at : head.revealed] if isinstance(e, (*verdicts, told.Struggled))), None
    )
    whole, line = box.copy(), top(box, page.em(20))
    verdict, good = _verdict(show, roll, judged)
    heading = say(f"window-roll-{roll.event}", fighter=getattr(roll, "fighter", ""))
    style = theme.STRONG.inked(theme.GOOD if good else theme.BAD)
    place = right(line, min(page.width(verdict, style), line.w), 8)
    page.text(verdict[:1].upper() + verdict[1:], place, style, "right")
    if not verdict or page.width(heading, theme.NOTE) <= line.w:
        page.text(heading, line, theme.NOTE)
    pieces = _pieces(roll, getattr(judged, "hope", 0), say("window-versus"))
    _place(page, box, show, pieces, roll, at == head.position - 1)
    # The dice of an earlier turn must not pass for this one's.
    if fades and any(
        isinstance(each, (told.TurnBegan, told.RoundBegan)) for each in events[at : head.position]
    ):
        page.fill(whole, theme.PANEL, 140)


def _place(
    page: Page, box: Box, show: BattleContext, pieces: list[TrayItem], roll: told.Event, fresh: bool
) -> None:
    room = page.pixels(box)
    natural = sum(piece.picture.width + 2 for piece in pieces)
    zoom = max(min(page.zoom, room.w // natural, (room.h + 3) // 23), 1)
    # More dice than the tray holds overlap, rather than spill.
    squeeze = min(room.w / (natural * zoom), 1)
    x, placed = room.centerx - natural * zoom * squeeze / 2, []
    page.add(Control("tray", room, tip=partial(_working, show, roll, None)))
    for index, piece in enumerate(pieces):
        rect = enlarged(piece.picture, zoom).get_rect(midleft=(round(x), room.centery))
        x += (rect.w + 2 * zoom) * squeeze
        placed.append((piece, rect))
        if piece.sides:
            page.add(Control(f"die:{index}", rect, tip=partial(_working, show, roll, piece.about)))
    page.strokes.append(partial(_draw, show.head, placed, zoom, fresh))


def _working(show: BattleContext, roll: told.Event, die: str | None) -> Tip:
    lines, say = show.narrator.working(roll), show.say
    rules = tuple(dict.fromkeys((_DIE_RULES.get(die or "", roll.rule), roll.rule)))
    if die is None:
        return Tip(show.narrator.tell(roll), "\n".join(lines), rules)
    return Tip(say(f"stat-die-{die}"), "\n".join([say(f"stat-die-{die}-about"), *lines]), rules)


def _draw(
    head: Playhead,
    placed: list[tuple[TrayItem, pygame.Rect]],
    zoom: int,
    fresh: bool,
    surface: pygame.Surface,
) -> None:
    progress = head.roll_progress / TUMBLE if fresh else 1
    before = 0.0
    for index, (piece, rect) in enumerate(placed):
        settles = 0.45 + 0.55 * (index + 1) / len(placed)
        if progress >= settles:
            surface.blit(enlarged(piece.picture, zoom), rect)
        elif piece.sides and not (piece.thrown_late and progress < before):
            fall = 1 - progress / settles
            hop = abs(sin(fall * 2.5 * pi)) * fall * 7 * zoom
            picture = enlarged(tumbling(piece.sides, int(progress * 14) + index * 2), zoom)
            surface.blit(picture, rect.move(0, -hop))
        before = settles
