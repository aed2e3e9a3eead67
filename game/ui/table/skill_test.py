"""Calls for a skill roll against a TN, from one fighter or several."""

from collections.abc import Callable
from functools import partial

from game.content.parsing.spelling import LONGEST_NAME, plain_spaces
from game.content.rule_models import MOST_DICE
from game.content.skills import COMMON_SKILLS
from game.messages import escaped
from game.rules.fate import TEST_TN
from game.systems.game_master.skill_tests import pass_chance
from game.text.numbers import signed
from game.ui.app import Scene
from game.ui.battle.context import BattleContext
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, left, right, top
from game.ui.kit.lists import Scroll
from game.ui.kit.number_field import number_field
from game.ui.kit.page import Page
from game.ui.kit.widgets import Emphasis, button, dialog, text_field
from game.ui.table.captions import captioned
from game.ui.table.match import TableMatch
from game.world.rulings import MOST_ADJUSTMENT, MOST_TN, CallTest

# A d6 and a skill fall far short of the fate dice's usual TN.
_BRAWL_TN = 6


class SkillTestDialog(Scene):
    overlay = True

    def __init__(
        self, show: BattleContext, match: TableMatch, name: str, ruled: Callable[[], None]
    ) -> None:
        super().__init__(show.app)
        self._show, self._match, self._ruled = show, match, ruled
        view = match.live.view
        self._sheets = {name: each for name, each in view.fighters.items() if each.standing}
        self._rollers = {name} & self._sheets.keys()
        known = (skill for entry in view.level.fighters for skill in entry.skills)
        self._skills = list(dict.fromkeys([*COMMON_SKILLS, *known]))
        self._skill, self._other = self._skills[0], ""
        # The levels that she has typed over the sheets' own.
        self._levels: dict[str, int] = {}
        self._numbers = {"tn": _BRAWL_TN if view.level.rules == "brawl" else TEST_TN, "modifier": 0}
        self._scrolls = Scroll("skills"), Scroll("rollers")

    def _test(self, name: str) -> CallTest:
        skill = escaped(plain_spaces(self._other)).strip()[:LONGEST_NAME] or self._skill
        level = self._levels.get(name, self._sheets[name].skill(skill))
        return CallTest(name, skill, level, **self._numbers)

    def lay_out(self, page: Page) -> None:
        say = self.say
        room = dialog(page, 1100, page.em(190 + 40 * max(len(self._sheets), 7)), say("table-test"))
        buttons = bottom(room, page.em(38), 8)
        call = self._call if self._rollers else None
        button(page, "call", right(buttons, 240), say("table-call"), call, look="primary")
        button(page, "close", left(buttons, 180), say("menu-back"), self.back)
        self._what(page, left(room, 480, 24))
        caption = top(room, page.em(20))
        page.text(say("table-test-chance"), right(caption, 86, 6), theme.SMALL, "right")
        page.text(say("table-test-level"), right(caption, 130, 6), theme.SMALL, "centre")
        page.text(say("table-test-who"), caption, theme.SMALL)
        for name, row in self._scrolls[1].rows(page, room, list(self._sheets), page.em(36)):
            self._roller(page, row, name)
        page.first_focus = "tn"

    def _what(self, page: Page, box: Box) -> None:
        say, numbers = self.say, self._numbers
        first, second = columns(top(box, page.em(54), 8), 2, 8)
        for key, cell, values, word in (
            ("tn", first, range(MOST_TN + 1), str),
            ("modifier", second, range(-MOST_ADJUSTMENT, MOST_ADJUSTMENT + 1), signed),
        ):
            place, change = captioned(page, cell, say(f"table-test-{key}")), numbers.__setitem__
            number_field(page, key, place, values, numbers[key], word, partial(change, key))
        place = captioned(page, bottom(box, page.em(54), 8), say("table-test-other"))
        text_field(page, "other", place, self._other, partial(setattr, self, "_other"))
        lines = [self._skills[at : at + 3] for at in range(0, len(self._skills), 3)]
        box = captioned(page, box, say("table-test-skill"))
        for line, row in self._scrolls[0].rows(page, box, lines, page.em(36)):
            for skill, cell in zip(line, columns(row, 3, 4), strict=False):
                look: Emphasis = "chosen" if skill == self._skill and not self._other else "plain"
                label, pick = say.word("skill", skill), partial(self._pick, skill)
                button(page, f"skill:{skill}", cell, label, pick, look=look)

    def _pick(self, skill: str) -> None:
        self._skill, self._other, self._levels = skill, "", {}

    def _roller(self, page: Page, box: Box, name: str) -> None:
        test, rolls = self._test(name), name in self._rollers
        chance = self.say.percent(pass_chance(test, self._sheets[name].profile))
        style = theme.STRONG.inked(theme.GOLD if rolls else theme.DIM)
        page.text(chance, right(box, 86, 6), style, "right")
        level, change = right(box, 130, 6), partial(self._levels.__setitem__, name)
        toggle = partial(self._rollers.symmetric_difference_update, {name})
        look: Emphasis = "chosen" if rolls else "plain"
        icon = "check" if rolls else None
        button(page, f"who:{name}", box, self.say.name(name), toggle, icon=icon, look=look)
        number_field(page, f"level:{name}", level, range(MOST_DICE + 1), test.level, str, change)

    def _call(self) -> None:
        # The last one called for is rolled first.
        tests = [self._test(name) for name in self._sheets if name in self._rollers]
        self._match.rule(*tests[::-1])
        self._match.go_on()
        self._ruled()
