"""The band between battles: each member's sheet, face and state."""

from game.campaign.band import Band
from game.campaign.battles import RATS, band_level
from game.records.replay import ReplayState
from game.rules.weapons import Weapon
from game.text.language import Language
from game.ui.art.figures import portrait
from game.ui.campaign.wording import weapon_traits
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, bar
from game.ui.stage import looks
from game.world.sheet import Sheet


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

    def kind(self, say: Language, name: str) -> str:
        entry = self.entries[name]
        return say.word("kind", entry.kind or "", gender=entry.gender)

    def moves(self, name: str) -> list[str]:
        sheet = self.sheets[name]
        return list(dict.fromkeys(sheet.moves + sheet.answers))


def weapon_facts(say: Language, sheet: Sheet, weapon: Weapon) -> str:
    dice = say("stat-weapon", dice=sheet.skill(weapon.skill), damage=weapon.damage)
    return ", ".join([dice, *weapon_traits(say, weapon.edge, weapon.reach)])
