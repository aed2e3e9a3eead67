"""This turn's roll, thrown large on the field beside the fighters whom it concerns."""

from functools import partial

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
# How much of the other fighters the dice would sooner hide than go one unit further away.
_PULL = 40


def lay_out_field_dice(page: Page, box: Box, show: BattleContext) -> None:
    at, events = last_roll(show), show.match.events
    if at is None or any(isinstance(each, _CLEARING) for each in events[at : show.head.position]):
        return
    roll = ShownRoll.at(show, at)
    zoom = page.zoom + max(page.zoom // 2, 1)
    dice = min(natural_width(roll.pieces) * zoom / page.unit + 2, box.w - 40)
    words = roll.verdict or roll.heading
    width = min(max(dice, page.width(words, _VERDICT)) + 24, box.w - 16)
    plate = Box(0, 0, width, DIE * zoom / page.unit + page.em(28) + 10)
    # The verdict may widen the plate, and the dice must not move when it does.
    widest = centred(plate, max(dice + 24, page.em(_LONG_VERDICT)), plate.h)
    plate.center = _spot(page, box, widest, roll.event)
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


def _spot(page: Page, field: Box, size: Box, roll: told.Event) -> tuple[float, float]:
    """Above or below the fighter under the blow, hiding as little of the others as it can."""
    bodies = {
        each.name.partition(":")[2]: page.boxed(each.rect)
        for each in page.controls
        if each.name.startswith("fighter:")
    }
    struck = bodies.get(getattr(roll, "target", None) or getattr(roll, "fighter", ""))
    struck = struck or centred(field, 1, 1)
    # The attacker comes up beside it, and numbers rise over its head.
    action = struck.inflate(2 * _ELBOW_ROOM, 0).union(struck.move(0, -_HEADROOM))
    room = Box(field.x + 8, field.y + _ABOVE, field.w - 16, field.h - _ABOVE - _BELOW)

    def nuisance(place: Box) -> float:
        hidden = sum(_overlap(place, body) for body in bodies.values())
        return hidden + 3 * _overlap(place, action) + _PULL * abs(place.centerx - struck.centerx)

    places = (
        size.move_to(center=(struck.centerx + step * size.w / 4, y)).clamp(room)
        for y in (room.top, room.bottom)
        for step in range(-3, 4)
    )
    return min(places, key=nuisance).center


def _overlap(first: Box, second: Box) -> float:
    common = first.clip(second)
    return common.w * common.h
