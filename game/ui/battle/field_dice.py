"""This turn's roll, thrown large on the field beside the fighters whom it concerns."""

from functools import lru_cache, partial
from math import copysign
from typing import NamedTuple

from game.ui.battle.context import BattleContext
from game.ui.battle.dice_tray import DIE, ShownRoll, last_roll, natural_width, place_dice
from game.ui.kit import theme
from game.ui.kit.boxes import Box, centred, inset, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import explained
from game.world import events as told

_VERDICT = theme.Style(18, bold=True)
# Any of these starts new business, and the dice of the old must not pass for its own.
_CLEARING = (told.TurnBegan, told.RoundBegan, told.VolleyBegan, told.AttackDeclared, told.Ended)
# The side banners keep this much of the field's top, and the lanes' labels of its bottom.
_ABOVE, _BELOW = 46, 26
_LONG_VERDICT = 460
_ELBOW_ROOM, _HEADROOM = 110, 40
# A fighter's bar hangs this far under its feet.
_UNDERFOOT = 24
# How much of the action the dice would sooner hide than go one unit further away.
_PULL = 40


class _Spot(NamedTuple):
    # The areas of writing and of fighters that the dice would cover there.
    hides: tuple[int, int]
    nuisance: float
    place: Box


def lay_out_field_dice(page: Page, box: Box, show: BattleContext) -> None:
    at, events = last_roll(show), show.match.events
    if at is None or any(isinstance(each, _CLEARING) for each in events[at : show.head.position]):
        return
    roll = ShownRoll.at(show, at)
    words = roll.verdict or roll.heading
    # They are thrown smaller where that is the only way to hide nobody.
    zoom = page.zoom + max(page.zoom // 2, 1)
    spot = _spot(page, box, show, roll, zoom)
    if any(spot.hides) and (small := _spot(page, box, show, roll, page.zoom)).hides < spot.hides:
        zoom, spot = page.zoom, small
    dice, plate = _dice_width(page, box, roll, zoom), spot.place
    plate = centred(plate, min(max(dice, page.width(words, _VERDICT)) + 24, box.w - 16), plate.h)
    plate.clamp_ip(box)
    ink = theme.SOFT if not roll.verdict else theme.GOOD if _welcome(show, roll) else theme.BAD
    tray = top(plate, plate.h - page.em(28))
    page.fill(centred(tray, dice + 24, tray.h), theme.INK, 150)
    page.fill(plate, theme.INK)
    page.outline(plate, ink if roll.verdict else theme.EDGE, 2)
    page.text(words, inset(plate, 8, 0), _VERDICT.inked(ink), "centre")
    explained(page, "verdict", plate, partial(Tip, roll.heading, roll.verdict))
    place_dice(page, centred(tray, dice, tray.h), show, roll, zoom)


def _welcome(show: BattleContext, roll: ShownRoll) -> bool:
    """To a lone player, a foe's success is bad news."""
    own, roller = (
        show.match.human_sides,
        show.field.fighters.get(getattr(roll.event, "fighter", "")),
    )
    return roll.good == (len(own) != 1 or roller is None or roller.side in own)


def _dice_width(page: Page, field: Box, roll: ShownRoll, zoom: int) -> float:
    return min(natural_width(roll.pieces) * zoom / page.unit + 2, field.w - 40)


def _spot(page: Page, field: Box, show: BattleContext, roll: ShownRoll, zoom: int) -> _Spot:
    """Clear of all writing and of all who stand, if it can be, and then near the blow."""
    # The verdict may widen the plate, and the dice must not move when it does.
    width = max(_dice_width(page, field, roll, zoom) + 24, page.em(_LONG_VERDICT))
    size = Box(0, 0, width, DIE * zoom / page.unit + page.em(28) + 10)
    bodies, banners = _controls(page, "fighter:"), _controls(page, "side:")
    writing = [*banners.values(), *(page.boxed(each.rect).inflate(18, 8) for each in page.written)]
    standing = [
        body.union(body.move(0, _UNDERFOOT))
        for name, body in bodies.items()
        if show.field.fighters[name].standing
    ]
    struck = bodies.get(getattr(roll.event, "target", None) or getattr(roll.event, "fighter", ""))
    struck = struck or centred(field, 1, 1)
    if (roller := bodies.get(getattr(roll.event, "fighter", ""))) and roller is not struck:
        # The attacker comes up beside it.
        reach = copysign(_ELBOW_ROOM, roller.centerx - struck.centerx)
        standing.append(roller.move_to(midbottom=(struck.centerx + reach, struck.bottom)))
    around = (tuple(map(tuple, boxes)) for boxes in ((field, size, struck), writing, standing))
    return _best_spot(*around)


@lru_cache(maxsize=4)
def _best_spot(*around: tuple[tuple[float, ...], ...]) -> _Spot:
    """Remembered, as a roll stays up for several pages on which nobody changes place."""
    (field, size, struck), writing, standing = ([*map(Box, boxes)] for boxes in around)
    # Either may step aside, and numbers rise over the head.
    action = struck.inflate(2 * _ELBOW_ROOM, 0).union(struck.move(0, -_HEADROOM))
    room = Box(field.x + 8, field.y + 4, field.w - 16, field.h - 4 - _BELOW)

    def judged(place: Box) -> _Spot:
        hides = _overlap(place, writing), _overlap(place, standing)
        away = abs(place.centerx - struck.centerx)
        return _Spot(hides, 3 * _overlap(place, [action]) + _PULL * away, place)

    across = (struck.centerx + step * size.w / 4 for step in range(-4, 5))
    places = (
        size.move_to(midtop=(x, y)).clamp(room)
        for x in (*across, room.left, room.centerx, room.right)
        for y in (field.y + _ABOVE, room.bottom, room.top)
    )
    return min(map(judged, places), key=lambda spot: spot[:2])


def _controls(page: Page, prefix: str) -> dict[str, Box]:
    named = (each for each in page.controls if each.name.startswith(prefix))
    return {each.name.removeprefix(prefix): page.boxed(each.rect) for each in named}


def _overlap(place: Box, others: list[Box]) -> int:
    covered = (place.clip(others[index]) for index in place.collidelistall(others))
    return round(sum(common.w * common.h for common in covered))
