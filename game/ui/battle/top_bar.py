"""The round, the order of action, and the way to the menu."""

from collections.abc import Callable
from functools import partial

import pygame

from game.ui.battle.context import BattleContext
from game.ui.battle.sheet import summary, trouble_icon, troubles
from game.ui.kit import theme
from game.ui.kit.boxes import Box, centred, inset, left, right, top
from game.ui.kit.controls import Action, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, Emphasis, button, button_width, explained

HEIGHT = 62
_TILE = 52
_NAMED_TILE = 116
_RAISE = 6
_LOOKS: dict[bool, Emphasis] = {False: "plain", True: "chosen"}


def lay_out_top_bar(
    page: Page,
    box: Box,
    show: BattleContext,
    menu: Action,
    tools: Action | None = None,
    more: Callable[[Page, Box], None] | None = None,
) -> None:
    """`more` takes what it needs of the room beside the menu."""
    page.fill(box, theme.INK)
    room = inset(box, 10, 0)
    title, phase = _phase(show)
    heading = inset(left(room, page.em(190), 8), 0, 3)
    page.text(title, top(heading, heading.h * 0.56), theme.HEADING)
    page.text(phase, heading, theme.SMALL)
    label = show.say("window-menu")
    place = inset(right(room, button_width(page, label, icon=True), 8), 0, 13)
    button(page, "menu", place, label, menu, icon="menu")
    if tools:
        label = show.say("window-tools")
        tip = partial(Tip, label, show.say("window-tools-about"))
        place, look = inset(right(room, button_width(page, label), 8), 0, 13), _LOOKS[show.tools]
        button(page, "tools", place, label, tools, look=look, tip=tip, key=pygame.K_t)
    if more:
        more(page, room)
    _order(page, room, show)


def _phase(show: BattleContext) -> tuple[str, str]:
    field, say = show.field, show.say
    if field.round:
        arranging = "window-shifts" if show.level.rules == "brawl" else "window-stances"
        phase = "window-over" if field.over else "window-combat" if field.order else arranging
        return say("window-round", number=field.round), say(phase)
    if field.volley:
        title = say("window-volley", number=field.volley, volleys=show.level.volleys)
        return title, say("window-over" if field.over else "window-approach")
    rules = show.language.word("rules", show.level.rules)
    return say("window-opening"), rules


def _order(page: Page, box: Box, show: BattleContext) -> None:
    """Until the order is set, the two rosters stand in for it."""
    field = show.field
    names = [name for name in field.order or field.fighters if field.fighters[name].standing]
    if field.actor and field.actor in names and len(names) * _TILE > box.w:
        # With no room for all, those who have acted give way first.
        spare = len(names) - int(box.w // _TILE)
        names = names[min(spare, names.index(field.actor)) :]
    pitch = min(_NAMED_TILE if show.match.at_table else _TILE + 3, box.w / max(len(names), 1))
    row = centred(box, pitch * len(names), box.h)
    coming = next((name for name in field.order if field.fighters[name].due), None)
    for name in names:
        slot, sheet, next_up = (
            left(row, pitch),
            field.fighters[name],
            name == coming and not field.over,
        )
        turn = (name == field.actor, next_up, sheet.due, bool(field.order))
        facts = (tuple(slot), sheet.profile, sheet.vitals, *turn)
        show.section(page, f"order:{name}", facts, partial(_tile, page, slot, show, name, next_up))


def _tile(page: Page, slot: Box, show: BattleContext, name: str, coming: bool) -> None:
    field, sheet = show.field, show.field.fighters[name]
    acting = name == field.actor
    tile = Box(slot.x + 1, slot.y + 2 + (0 if acting else _RAISE), slot.w - 3, _TILE)
    page.fill(tile, theme.LIT if acting else theme.RAISED)
    # A narrow tile shows less of the face, rather than a smaller one.
    face = centred(tile.move(0, -1), _TILE, _TILE)
    if show.match.at_table:
        face.move_ip(max(tile.w - _TILE - ICON, 0) / 2, -5)
    page.clipped(tile, partial(show.portrait, page, name, face))
    page.fill(Box(tile.x, tile.bottom - 4, tile.w, 4), theme.INK)
    page.fill(Box(tile.x, tile.bottom - 4, tile.w * sheet.health, 4), theme.SIDES[sheet.side])
    if field.order and not (acting or sheet.due):
        page.fill(tile, theme.INK, 150)
    page.outline(tile, theme.GOLD if acting else theme.SIDES[sheet.side], 3 if acting else 1)
    if ailing := troubles(sheet):
        badge = Box(tile.right - ICON, tile.y, ICON, ICON)
        page.fill(badge, theme.INK)
        page.icon(trouble_icon(show, ailing[0]), badge)
    turn = show.say("window-now" if acting else "window-next") if acting or coming else ""
    if show.match.at_table:
        _name_tag(page, tile, show.language.name(name), turn, acting)
    elif turn:
        _tag(page, tile, turn, acting)
    explained(page, f"order:{name}", tile, partial(summary, show, name))


def _tag(page: Page, tile: Box, text: str, acting: bool) -> None:
    tag = Box(tile.x, tile.bottom - (8 if acting else 14), tile.w, 15)
    page.fill(tag, theme.GOLD if acting else theme.SOFT)
    page.text(text, tag, theme.Style(round(11 / page.text_scale), theme.INK, bold=True), "centre")


def _name_tag(page: Page, tile: Box, name: str, turn: str, acting: bool) -> None:
    """At a table, where nobody knows the figures by sight. The turn's tag needs a wide tile."""
    size = round((12 if tile.w > 2 * _TILE - 20 else 10) / page.text_scale)
    style = theme.Style(size, theme.INK if acting else theme.TEXT, bold=True)
    tag = Box(tile.x + 1, tile.bottom - 19, tile.w - 2, 15)
    page.fill(tag, theme.GOLD if acting else theme.INK, 255 if acting else 215)
    page.text(page.elided(name, tag.w, style), tag, style, "centre")
    if turn and tile.w > 2 * _TILE - 20:
        _tag(page, Box(tile.x, tile.y, _TILE - 4, 8 if acting else 14), turn, acting)
