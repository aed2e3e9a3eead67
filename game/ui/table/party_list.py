"""The party's members as a list to pick from."""

from collections.abc import Callable, Container
from functools import partial

from game.builder.draft_fighters import DraftFighter
from game.content.parsing.faults import Table
from game.messages import BadInput
from game.table.party import GROUPS, Group, Party, as_fighter
from game.text.faults import explain
from game.text.language import Language
from game.ui.kit import theme
from game.ui.kit.boxes import Box
from game.ui.kit.lists import Scroll, two_line_row
from game.ui.kit.page import Page


class PartyList:
    def __init__(self, say: Language, rules: str) -> None:
        self._say, self._rules = say, rules
        self._scroll = Scroll("party")
        try:
            self.party, self._trouble = Party.own(), ""
        except BadInput as error:
            self.party, self._trouble = Party(), explain(error.faults[0], say)

    def lay_out(
        self,
        page: Page,
        box: Box,
        pick: Callable[[Group, Table], None],
        present: Container[str] = (),
    ) -> None:
        """A hero who is `present` is not offered again."""
        members = [
            (group, member)
            for group in GROUPS
            for member in self.party.data[group]
            if group == "creatures" or member["name"] not in present
        ]
        if self._trouble:
            page.text(self._trouble, box, theme.SMALL.inked(theme.BAD), from_top=True)
        elif not any(self.party.data[group] for group in GROUPS):
            page.text(self._say("table-party-empty"), box, theme.NOTE, from_top=True)
        for (group, member), row in self._scroll.rows(page, box, members, page.em(44)):
            name, action = member["name"], partial(pick, group, member)
            two_line_row(page, f"{group}:{name}", row, name, self._facts(group, member), action)

    def _facts(self, group: Group, member: Table) -> str:
        say, fighter = self._say, DraftFighter(as_fighter(member), self._rules)
        facts = [say(f"table-one-of-{group}", gender=fighter["gender"])]
        if self._rules == "brawl":
            facts += [f"{say(f'stat-{key}')} {fighter[key] or '–'}" for key in ("life", "breath")]
        elif fighter["endurance"]:
            facts.append(
                f"{say('stat-endurance')} {fighter['endurance_now']}/{fighter['endurance']}"
            )
            facts += [f"{say('stat-hope')} {fighter['hope']}"] * bool(fighter["hope"])
            facts += [say.word("state", "wounded", gender=fighter["gender"])] * fighter["wounded"]
        return " · ".join(facts)
