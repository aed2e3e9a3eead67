"""The band between battles: each member's state, weapons and moves."""

from collections.abc import Iterator
from functools import partial

from game.campaign.band import Band
from game.campaign.battles import RATS, band_level
from game.records.replay import ReplayState
from game.rules.weapons import Weapon
from game.text.language import Language
from game.text.narrator import Narrator
from game.ui.app import App, Scene
from game.ui.art.figures import portrait
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, inset, left, right, rows, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, bar, button, dialog, explained
from game.ui.stage import looks
from game.world.sheet import Sheet

# The word for each supply, and its name on a sheet.
_SUPPLIES = {"hope": "hope", "millet": "handfuls", "draught": "draughts"}


class Roster:
    """A band's sheets as its next battle would start them."""

    def __init__(self, band: Band) -> None:
        self.band = band
        self.level = band_level(band)
        self.sheets = {sheet.name: sheet for sheet in ReplayState(self.level).roster(RATS)}
        self.entries = {entry.name: entry for entry in self.level.sides[RATS].fighters}
        self.looks = looks(self.level)

    def face(self, page: Page, name: str, box: Box) -> None:
        sheet = self.sheets[name]
        page.fill(box, theme.LIT)
        gauge = bottom(box.copy(), 7)
        page.picture(portrait(self.looks[name]), box.move(0, -2))
        bar(page, gauge, sheet.health, theme.BAD if sheet.wounds else theme.GOOD)
        if sheet.wounds:
            page.icon("wounded", Box(box.right - ICON, box.y, ICON, ICON))

    def state(self, say: Language, name: str) -> str:
        sheet, gender = self.sheets[name], self.entries[name].gender
        ailing = ["wounded"] * sheet.wounds + ["weary"] * sheet.weary
        words = [say.word("mark", each, gender=gender) for each in ailing]
        return " · ".join(
            [f"{say('stat-endurance')} {sheet.endurance}/{sheet.max_endurance}", *words]
        )

    def moves(self, name: str) -> list[str]:
        sheet = self.sheets[name]
        return list(dict.fromkeys(sheet.moves + sheet.answers))


def weapon_facts(say: Language, sheet: Sheet, weapon: Weapon) -> str:
    facts = [say("stat-weapon", dice=sheet.skill(weapon.skill), damage=weapon.damage)]
    if weapon.edge and weapon.edge <= 10:
        facts.append(say("campaign-edge", edge=weapon.edge))
    if weapon.reach:
        facts.append(say("campaign-reach", reach=weapon.reach))
    return ", ".join(facts)


class BandScreen(Scene):
    overlay = True

    def __init__(self, app: App, band: Band) -> None:
        super().__init__(app)
        self._roster = Roster(band)

    def lay_out(self, page: Page) -> None:
        room = dialog(page, 1250, 700, self.say("campaign-band"))
        footer = bottom(room, page.em(36), 10)
        button(page, "close", right(footer, 200, 16), self.say("menu-back"), self.back)
        page.text(self.say("campaign-carried"), footer, theme.SMALL)
        across = max((len(self._roster.band) + 1) // 2, 2)
        cards = [card for row in rows(room, 2, 8) for card in columns(row, across, 8)]
        for member, card in zip(self._roster.band, cards, strict=False):
            page.fill(card, theme.RAISED)
            self._card(page, inset(card, 10, 8), member.name)
        page.first_focus = "close"

    def _card(self, page: Page, box: Box, name: str) -> None:
        say, roster = self.say, self._roster
        sheet, entry = roster.sheets[name], roster.entries[name]
        heading = top(box, 58, 4)
        roster.face(page, name, left(heading, 58, 10))
        title = top(heading, 30)
        called = say.name(name)
        page.text(called, left(title, page.width(called, theme.HEADING), 8), theme.HEADING)
        page.text(say.word("kind", entry.kind or "", gender=entry.gender), title, theme.SMALL)
        colour = theme.BAD if sheet.wounds else theme.TEXT
        page.text(roster.state(say, name), heading, theme.BODY.inked(colour))
        self._supplies(page, top(box, page.em(24), 2), sheet)
        for weapon in filter(None, (sheet.weapon, sheet.ranged)):
            line, word = top(box, page.em(20)), say.word("weapon", weapon.name).capitalize()
            style = theme.Style(13, bold=True)
            page.text(word, left(line, page.width(word, style), 6), style)
            page.text(weapon_facts(say, sheet, weapon), line, theme.SMALL)
        top(box, 4)
        self._moves(page, box, name)

    def _supplies(self, page: Page, box: Box, sheet: Sheet) -> None:
        wear = next(each.wear for each in self._roster.band if each.name == sheet.name)
        for stat, key in _SUPPLIES.items():
            now = getattr(sheet, key)
            if most := now + getattr(wear, key):
                text = f"{self.say(f'stat-{stat}-short')} {now}/{most}"
                style = theme.SMALL.inked(theme.TEXT if now else theme.BAD)
                chip = left(box, ICON + 4 + page.width(text, style), 10)
                tip = partial(Tip, self.say(f"stat-{stat}"), self.say(f"stat-{stat}-about"))
                explained(page, f"{stat}:{sheet.name}", chip, tip)
                page.icon(stat, left(chip, ICON, 4))
                page.text(text, chip, style)

    def _moves(self, page: Page, box: Box, name: str) -> None:
        narrator, roster = Narrator(self._roster.level, self.say), self._roster
        learnt = next(each.learnt for each in roster.band if each.name == name)
        for move, cell in zip(roster.moves(name), _cells(box), strict=False):
            label = narrator.move_name(move, name)
            explained(page, f"{move}:{name}", cell, partial(Tip, label, narrator.move_effect(move)))
            page.icon(move, centred(left(cell, ICON, 4), ICON, ICON))
            page.text(label, cell, theme.SMALL.inked(theme.GOLD if move in learnt else theme.SOFT))


def _cells(box: Box) -> Iterator[Box]:
    for row in rows(top(box, min(box.h, 4 * 26)), 4):
        yield from columns(row, 2, 4)
