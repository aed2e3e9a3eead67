"""The last roll: dice tumble, settle and add up against the number they must beat."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import pi, sin
from typing import NamedTuple

import pygame

from game.rules.fate import SKULL, STAR, mastery_value
from game.rules.moves import lands
from game.text.effects import capitalised
from game.text.numbers import number, plus
from game.text.verdicts import attack_verdict
from game.ui.art.dice import fate_die, six_die, tumbling
from game.ui.art.face import lettering
from game.ui.art.palette import Colour
from game.ui.battle.context import BattleContext
from game.ui.battle.playhead import TUMBLE, Playhead
from game.ui.battle.prompt import brief
from game.ui.kit import theme
from game.ui.kit.boxes import Box, right, top
from game.ui.kit.controls import Control, Tip
from game.ui.kit.page import Page, enlarged
from game.world import events as told
from game.world.events import ROLLS

# The height of the largest die's picture.
DIE = 23
_HOP = 7
# More events than lie between a move's declaring and its roll.
_CONTEXT = 12
_VERDICTS = (
    told.AttackJudged,
    told.ProtectionJudged,
    told.AmbushTested,
    told.BattleTested,
    told.Struggled,
    told.SkillTested,
    told.BrawlTested,
)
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
    if isinstance(roll, told.BrawlTested):
        against = _sign(versus, theme.DIM), _sign(number(roll.tn), theme.TEXT)
        return [*_opposed_pieces(roll.faces, roll.total, "plain"), *against]
    if isinstance(roll, told.ExchangeRolled):
        own, other = (roll.faces, roll.total), (roll.defence_faces, roll.defence)
    else:
        assert isinstance(roll, told.Struggled)
        own, other = ((roll.face,), roll.total), ((roll.holder_face,), roll.holder_total)
    between = _sign(versus, theme.DIM)
    return [*_opposed_pieces(*own, "plain"), between, *_opposed_pieces(*other, "foe")]


def _verdict(show: BattleContext, at: int, judged: told.Event | None) -> tuple[str, bool]:
    """In words, and whether the roller did well."""
    say, events = show.say, show.match.events
    match judged:
        case told.AttackJudged() as end:
            return attack_verdict(end, events[max(at - _CONTEXT, 0) : at], say), lands(end.outcome)
        case told.ProtectionJudged() as end:
            return say("window-wound" if end.wound else "window-no-wound"), not end.wound
        case told.AmbushTested() | told.BattleTested() | told.SkillTested() as test if (
            judged is events[at]
        ):
            return show.language.word("quality", test.quality), test.quality != "failure"
        case told.BrawlTested(passed=passed) if judged is events[at]:
            return show.language.word("quality", "success" if passed else "failure"), passed
        case told.Struggled() as struggle if judged is events[at]:
            return say("window-free" if struggle.freed else "window-still-held"), struggle.freed
    return "", True


class ShownRoll(NamedTuple):
    """A roll as far as it has been revealed: it has no verdict while its dice are in the air."""

    event: told.Event
    pieces: list[TrayItem]
    heading: str
    verdict: str
    good: bool
    fresh: bool

    @classmethod
    def at(cls, show: BattleContext, at: int) -> "ShownRoll":
        events, head, say = show.match.events, show.head, show.say
        roll = events[at]
        judged = next((e for e in events[at : head.revealed] if isinstance(e, _VERDICTS)), None)
        verdict, good = _verdict(show, at, judged)
        heading = say(f"window-roll-{roll.event}", fighter=brief(getattr(roll, "fighter", "")))
        pieces = _pieces(roll, getattr(judged, "hope", 0), say("window-versus"))
        return cls(roll, pieces, heading, capitalised(verdict), good, at == head.position - 1)


def last_roll(show: BattleContext) -> int | None:
    """Its place among the events."""
    events, shown = show.match.events, show.head.position
    return next((at for at in range(shown - 1, -1, -1) if isinstance(events[at], ROLLS)), None)


def lay_out_tray(page: Page, box: Box, show: BattleContext, fades: bool = True) -> None:
    """The last roll in a panel, as the projector's board shows it."""
    at = last_roll(show)
    if at is None:
        page.text(show.say("window-no-dice"), box, theme.NOTE, "centre")
        return
    roll, whole, line = ShownRoll.at(show, at), box.copy(), top(box, page.em(20))
    style = theme.STRONG.inked(theme.GOOD if roll.good else theme.BAD)
    place = right(line, min(page.width(roll.verdict, style), line.w), 8)
    page.text(roll.verdict, place, style, "right")
    if not roll.verdict or page.width(roll.heading, theme.NOTE) <= line.w:
        page.text(roll.heading, line, theme.NOTE)
    place_dice(page, box, show, roll, page.zoom)
    # The dice of an earlier turn must not pass for this one's.
    since = show.match.events[at : show.head.position]
    if fades and any(isinstance(each, (told.TurnBegan, told.RoundBegan)) for each in since):
        page.fill(whole, theme.PANEL, 140)


def natural_width(pieces: Sequence[TrayItem]) -> int:
    return sum(piece.picture.width + 2 for piece in pieces)


def place_dice(page: Page, box: Box, show: BattleContext, shown: ShownRoll, zoom: int) -> None:
    """As large as fits, up to `zoom`."""
    room, roll, pieces = page.pixels(box), shown.event, shown.pieces
    natural = natural_width(pieces)
    zoom = max(min(zoom, room.w // natural, (room.h + 3) // DIE), 1)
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
    page.animated = page.animated and page.animated.union(room.inflate(0, 2 * _HOP * zoom))
    page.strokes.append(partial(_draw, show.head, placed, zoom, shown.fresh))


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
            hop = abs(sin(fall * 2.5 * pi)) * fall * _HOP * zoom
            picture = enlarged(tumbling(piece.sides, int(progress * 14) + index * 2), zoom)
            surface.blit(picture, rect.move(0, -hop))
        before = settles
