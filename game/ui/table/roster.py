"""The projector's roster: each fighter's points, Hope and wounds, and each stance's TN."""

from functools import partial

from game.rules.stances import STANCE_TN
from game.ui.battle.context import BattleContext
from game.ui.battle.sheet import summary
from game.ui.kit import theme
from game.ui.kit.boxes import Box, inset, left, right, rows
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, explained
from game.world.sheet import Sheet

ROSTER = 56
STANCE_TNS = 20
_WIDEST = 320
_ROOMY, _CRAMPED = 230, 150


def lay_out_stance_tns(page: Page, box: Box, show: BattleContext) -> None:
    """Each under its column's label. Until there are columns, they are listed."""
    page.fill(box, theme.INK)
    say, style = show.say, theme.Style(16, theme.GOLD, bold=True)
    tns: dict[str, str] = {
        stance: say("table-stance-tn", tn=tn) for stance, tn in STANCE_TN.items()
    }
    labels = [each for each in page.controls if each.name.startswith("column:")]
    if not labels:
        listed = (f"{show.language.word('stance', name)} {tn}" for name, tn in tns.items())
        page.text("  ·  ".join(listed), box, style, "centre")
    for label in labels:
        place, stance = page.boxed(label.rect), label.name.split(":")[1]
        # A side without stances counts the same wherever it stands (F8).
        if show.level.sides[place.centerx > box.centerx].stances:
            page.text(tns[stance], Box(place.x, box.y, place.w, box.h), style, "centre")


def lay_out_roster(page: Page, box: Box, show: BattleContext) -> None:
    page.fill(box, theme.INK)
    rosters = [[each for each in show.field.roster(n) if each.state != "gone"] for n in (0, 1)]
    width = min((box.w - 6) / max(*map(len, rosters), 1), _WIDEST)
    gap = 16 if width > _ROOMY else 3
    for roster, row in zip(rosters, rows(inset(box, 3, 1), 2, 2), strict=True):
        for sheet in roster:
            _card(page, left(row, width - gap, gap), show, sheet)


def points_left(sheet: Sheet) -> list[tuple[str, int, int]]:
    """Each as its stat, its value and its most. A supply has no most, which is given as 0."""
    if not sheet.max_endurance:
        return [("life", sheet.life, sheet.max_life), ("breath", sheet.breath, sheet.max_breath)]
    endurance = "endurance", sheet.endurance, sheet.max_endurance
    return [endurance, ("hope", sheet.hope, 0), ("bonus-die", sheet.bonus_dice, 0)]


def _card(page: Page, box: Box, show: BattleContext, sheet: Sheet) -> None:
    acting, roomy = sheet.name == show.field.actor, box.w >= _ROOMY
    page.fill(box, theme.LIT if acting else theme.RAISED)
    page.outline(box, theme.GOLD if acting else theme.EDGE)
    explained(page, f"roster:{sheet.name}", box, partial(summary, show, sheet.name))
    size = 19 if roomy else 16 if box.w >= _CRAMPED else 13
    room, style = inset(box, 4, 0), theme.Style(size, bold=True)
    # On a narrow card, the name matters more than the bonus dice.
    shown = 0 if sheet.name in show.hidden else 3 if box.w >= _CRAMPED else 2
    for stat, now, most in points_left(sheet)[:shown][::-1]:
        if now or most:
            text = f"{now}/{most}" if most and roomy else str(now)
            ink = theme.GOLD if most and sheet.weary else theme.TEXT
            page.text(text, right(room, page.width(text, style)), style.inked(ink))
            icon = "weary" if most and sheet.weary else "wounded" if most and sheet.wounds else stat
            page.icon(icon, right(room, ICON, 1))
    if roomy and sheet.wounds and (sheet.weary or sheet.name in show.hidden):
        page.icon("wounded", right(room, ICON))
    style = style.inked(theme.SIDES[sheet.side] if sheet.standing else theme.DIM)
    page.text(page.elided(show.language.name(sheet.name), room.w, style), room, style)
    if not sheet.standing:
        page.fill(Box(box.x + 2, box.centery, box.w - 4, 1), theme.DIM)
