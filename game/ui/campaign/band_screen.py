"""The band's sheets, and the moving of charms between its rats and the satchel."""

from functools import partial

from game.campaign.band import MOST_CHARMS, Member
from game.campaign.rewards import Gift
from game.text.level_language import LevelLanguage
from game.text.narrator import Narrator
from game.ui.app import Scene
from game.ui.campaign.current_campaign import CurrentCampaign
from game.ui.campaign.roster import Roster, weapon_facts
from game.ui.campaign.wording import charm_tip, gift_name
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, inset, left, right, rows, top
from game.ui.kit.controls import Control, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, button, button_width, dialog, explained, plate

# The word for each supply, and its name on a sheet.
_SUPPLIES = {"hope": "hope", "millet": "handfuls", "draught": "draughts"}


class BandScreen(Scene):
    overlay = True

    def __init__(self, journey: CurrentCampaign) -> None:
        super().__init__(journey.app)
        self._journey = journey
        self._roster = Roster(journey.campaign.band)
        # The charm that has been picked up, to be put somewhere else.
        self._held: str | None = None

    @property
    def _locked(self) -> bool:
        return self._journey.campaign.lane is not None or self._journey.campaign.over

    def _press(self, wearer: str | None, charm: str | None) -> None:
        """Picks a charm up, or puts the held one down. One that is there takes its old place."""
        campaign, held = self._journey.campaign, self._held
        self._held = None if held else charm
        if held is None or held == charm:
            return
        giver = next((each.name for each in campaign.band if held in each.charms), None)
        moves = [(held, None), (charm, giver), (held, wearer)]
        for moved, to in moves:
            campaign = campaign.with_charm_moved(moved, to) if moved else campaign
        self._journey.move_on(campaign)
        self._roster = Roster(campaign.band)

    def back(self) -> None:
        if self._held:
            self._held = None
        else:
            super().back()

    def lay_out(self, page: Page) -> None:
        say, band = self.say, self._roster.band
        room = dialog(page, 1250, 700, say("campaign-band"))
        footer = bottom(room, page.em(36), 6)
        button(page, "close", right(footer, 200, 16), say("menu-back"), self.app.pop)
        hint = "held" if self._held else "carried" if self._locked else "moving"
        ink = theme.GOLD if self._held else theme.SOFT
        page.text(say(f"campaign-band-{hint}"), footer, theme.SMALL.inked(ink))
        self._satchel(page, bottom(room, 36, 8))
        across = max((len(band) + 1) // 2, 2)
        cards = [card for row in rows(room, 2, 8) for card in columns(row, across, 8)]
        for member, card in zip(band, cards, strict=False):
            page.fill(card, theme.RAISED)
            self._card(page, inset(card, 10, 8), member)
        page.first_focus = "close"

    def _satchel(self, page: Page, box: Box) -> None:
        label, campaign = self.say("campaign-satchel"), self._journey.campaign
        worn = self._held and self._held not in campaign.satchel
        put = partial(self._press, None, None) if worn else None
        button(page, "satchel", left(box, button_width(page, label), 8), label, put)
        for charm in campaign.satchel:
            self._slot(page, f"satchel:{charm}", left(box, 40, 4), None, charm)

    def _slot(self, page: Page, key: str, box: Box, wearer: str | None, charm: str | None) -> None:
        usable = not self._locked and (charm or self._held)
        action = partial(self._press, wearer, charm) if usable else None
        tip = partial(charm_tip, self.say, charm) if charm else None
        if not action:
            page.outline(box, theme.LIT)
        control = Control(key, page.pixels(box), action, tip)
        lit = self._held is not None and charm in (None, self._held)
        room = inset(plate(page, control, "chosen" if lit else "plain"), 8, 0)
        if charm is None:
            page.text(self.say("campaign-no-charm"), room, theme.NOTE, "centre")
            return
        page.icon(charm, left(room, ICON, 4))
        if wearer:
            name = gift_name(self.say, Gift(kind="charm", name=charm))
            page.text(name, room, theme.SMALL.inked(theme.GOLD))

    def _card(self, page: Page, box: Box, member: Member) -> None:
        say, roster, name = self.say, self._roster, member.name
        sheet = roster.sheets[name]
        for index, cell in enumerate(columns(bottom(box, 38, 4), MOST_CHARMS, 6)):
            charm = member.charms[index] if index < len(member.charms) else None
            self._slot(page, f"slot:{name}:{index}", cell, name, charm)
        heading = top(box, 58, 2)
        roster.face(page, name, left(heading, 58, 10))
        title = top(heading, 30)
        called = say.name(name)
        page.text(called, left(title, page.width(called, theme.HEADING), 8), theme.HEADING)
        words = LevelLanguage(roster.level, say)
        for trait in (each for each in sheet.traits if each not in member.charms):
            tip, cell = (
                partial(Tip, words.effect(trait, name), words.describe(trait)),
                right(title, ICON),
            )
            explained(page, f"{trait}:{name}", cell, tip)
            page.icon(trait, cell)
        page.text(roster.kind(say, name), title, theme.SMALL)
        colour = theme.BAD if sheet.wounds else theme.TEXT
        page.text(roster.state(say, name), heading, theme.BODY.inked(colour))
        self._supplies(page, top(box, page.em(24), 2), member)
        for weapon in filter(None, (sheet.weapon, sheet.ranged)):
            line, word = top(box, page.em(20)), say.word("weapon", weapon.name).capitalize()
            style = theme.Style(13, bold=True)
            page.text(word, left(line, page.width(word, style), 6), style)
            page.text(weapon_facts(say, sheet, weapon), line, theme.SMALL)
        self._moves(page, bottom(box, 30), member)

    def _supplies(self, page: Page, box: Box, member: Member) -> None:
        for stat, key in _SUPPLIES.items():
            now = member.left(key)
            if most := member.rested().left(key):
                text = f"{self.say(f'stat-{stat}-short')} {now}/{most}"
                style = theme.SMALL.inked(theme.TEXT if now else theme.BAD)
                chip = left(box, ICON + 4 + page.width(text, style), 10)
                tip = partial(Tip, self.say(f"stat-{stat}"), self.say(f"stat-{stat}-about"))
                explained(page, f"{stat}:{member.name}", chip, tip)
                page.icon(stat, left(chip, ICON, 4))
                page.text(text, chip, style)

    def _moves(self, page: Page, box: Box, member: Member) -> None:
        narrator, name = Narrator(self._roster.level, self.say), member.name
        for move in self._roster.moves(name):
            cell, label = left(box, 30, 4), narrator.move_name(move, name)
            explained(page, f"{move}:{name}", cell, partial(Tip, label, narrator.move_effect(move)))
            page.icon(move, cell)
            if move in member.learnt:
                page.outline(cell, theme.GOLD)
