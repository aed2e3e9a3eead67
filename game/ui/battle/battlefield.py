"""The field, and what is written over it at the window's resolution."""

from collections.abc import Callable
from functools import partial

import pygame

from game.text.move_descriptions import explain_move
from game.ui.battle.context import BattleContext
from game.ui.battle.goal_chip import goal_chip
from game.ui.battle.sheet import stat_tip, summary, trouble_tip
from game.ui.kit import fonts, theme
from game.ui.kit.boxes import Box, inset, left, right, top
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Action, Control, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, bar, explained

_BANNER = 290
_NAME_SIZE = 12
_CAPTION = theme.Style(14)


def pointed_fighter(page: Page) -> str | None:
    kind, _, name = (page.pointed or "").partition(":")
    return name if kind in ("fighter", "order", "tab", "blow", "sign") else None


def lay_out_field(
    page: Page, box: Box, show: BattleContext, click: Callable[[str], Action | None], caption: str
) -> None:
    canvas, stage, field = Canvas(page, box), show.stage, show.field
    stage.resize(canvas.size)
    canvas.show(page, stage.draw)
    size = round(_NAME_SIZE * page.unit * min(page.text_scale, 1.12))
    page.strokes.append(partial(_write_names, show, canvas, size))
    _targets(page, canvas, show, click)
    # Whatever the text size, the banners keep to the corners that the fighters leave free.
    strip = top(inset(box, 4), 40)
    for side, take in enumerate((left, right)):
        place = take(strip, _BANNER, 10)
        standing = [each.health for each in field.standing(side)]
        turn = field.initiative, field.round, field.volley, show.player_name(side)
        facts = tuple(place), standing, len(field.roster(side)), field.bonus_dice(side), *turn
        show.section(page, f"banner:{side}", facts, partial(_banner, page, place, show, side))
    goal_chip(page, Box(box.x + 8, strip.bottom + 4, box.w - 16, page.em(26)), show.say, show.field)
    if caption:
        _caption(page, strip, caption)


def _targets(
    page: Page, canvas: Canvas, show: BattleContext, click: Callable[[str], Action | None]
) -> None:
    stage = show.stage
    fighters = {name: each for name, each in show.field.fighters.items() if each.state != "gone"}
    for name, rect in stage.columns():
        if show.language.has(f"stance-{name}-about"):
            tip = partial(_stance_tip, show, name)
            page.add(Control(f"column:{name}:{rect.x}", canvas.to_window(rect), None, tip))
    if (prop := stage.prop()) and (trick := show.level.offered_trick):
        tip = partial(_prop_tip, show, trick)
        page.add(Control("prop", canvas.to_window(prop), None, tip, focusable=False))
    bodies = {name: stage.body(name) for name in fighters}
    for name in sorted(fighters, key=lambda each: (fighters[each].standing, bodies[each].bottom)):
        rect, action = canvas.to_window(bodies[name]), click(name)
        about = None if action else partial(summary, show, name)
        # The keyboard reaches each fighter through the order of action, and each target's row.
        page.add(Control(f"fighter:{name}", rect, action, about, focusable=False))
    for name in fighters:
        if sign := stage.sign(name):
            rect, tip = canvas.to_window(sign), partial(_sign_tip, show, name)
            page.add(Control(f"sign:{name}", rect, click(name), tip, focusable=False))
        for mark, rect in stage.marks(name):
            tip = partial(trouble_tip, show, name, mark)
            page.add(
                Control(f"mark:{mark}:{name}", canvas.to_window(rect), None, tip, focusable=False)
            )


def _stance_tip(show: BattleContext, stance: str) -> Tip:
    return Tip(show.language.word("stance", stance), show.say(f"stance-{stance}-about"), ("F7",))


def _sign_tip(show: BattleContext, name: str) -> Tip:
    key = "window-badge-about" if name in show.field.intents else "window-tally-about"
    return Tip(show.language.name(name), show.say(key), ("S5",))


def _prop_tip(show: BattleContext, trick: str) -> Tip:
    state = show.say("window-prop-ready" if show.field.place_trick else "window-prop-spent")
    title = show.say.move(trick, show.level.fighters[0].name)
    table = show.level.rule_table
    move = table.moves[trick]
    about = explain_move(move, table, show.level.rules, move.as_move is None, show.language)
    if show.field.place_trick and move.as_move is None:
        state += f" {show.say('window-prop-answer')}"
    return Tip(title, f"{about}\n{state}", ("S6",))


def _write_names(show: BattleContext, canvas: Canvas, size: int, surface: pygame.Surface) -> None:
    for name in show.field.fighters:
        if plate := show.stage.nameplate(name):
            room = canvas.to_window(plate)
            text = fonts.elide(show.language.name(name), room.w, size, True)
            lit = name in (show.stage.cues.active, show.stage.cues.pointed)
            label = fonts.outlined(text, size, theme.GOLD if lit else theme.TEXT, theme.INK)
            surface.blit(label, label.get_rect(center=room.center))


def _banner(page: Page, box: Box, show: BattleContext, side: int) -> None:
    """Who is winning, at a glance."""
    field, say = show.field, show.say
    roster, standing = field.roster(side), field.standing(side)
    page.fill(box, theme.INK, 205)
    room = inset(box, 7, 3)
    line = top(room, room.h - 10, 1)
    strength = sum(each.health for each in standing) / len(roster)
    bar(page, room, strength, theme.SIDES[side], from_right=side == 1)
    about = partial(say, "window-strength", strength=show.language.percent(strength))
    explained(page, f"side:{side}", box, lambda: Tip(show.side_name(side), about()))
    count = f"{len(standing)}/{len(roster)}"
    page.text(count, right(line, page.width(count, theme.STRONG), 6), theme.STRONG, "right")
    if dice := field.bonus_dice(side):
        chip = right(line, ICON + page.width(str(dice), theme.SMALL), 8)
        explained(page, f"pool:{side}", chip, partial(stat_tip, show, "bonus-die", dice))
        page.icon("bonus-die", left(chip, ICON))
        page.text(str(dice), chip, theme.SMALL)
    # In a brawl no side has the initiative to show: it is each fighter's Reaction.
    if field.initiative == side and (field.round or field.volley) and show.level.rules != "brawl":
        flag, tip = right(line, ICON, 4), Tip(say("stat-initiative"), say("stat-initiative-about"))
        explained(page, f"initiative:{side}", flag, lambda: tip)
        page.icon("initiative", flag)
    name, style = show.side_name(side), theme.STRONG.inked(theme.SIDES[side])
    player = show.player_name(side)
    wide = max(line.w - page.width(player, theme.SMALL) - 8, line.w / 2)
    page.text(name, left(line, min(page.width(name, style), wide), 8), style)
    page.text(player, line, theme.SMALL)


def _caption(page: Page, strip: Box, caption: str) -> None:
    width = min(page.width(caption, _CAPTION), strip.w - 20)
    height = min(page.height(caption, width, _CAPTION), page.em(58))
    box = Box(strip.centerx - width / 2 - 10, strip.y, width + 20, height + 8)
    page.fill(box, theme.INK, 225)
    page.text(caption, inset(box, 9, 4), _CAPTION, "centre")
