"""Adds a fighter to a battle: a kind from the bestiary, or a copy of one who is there."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.additions import Additions
from game.content.catalogue import bestiary
from game.content.models import FighterEntry
from game.content.parsing.faults import Table
from game.content.recruits import copy_of, of_kind
from game.messages import BadInput
from game.table.enlisting import enlisted
from game.table.party import Group
from game.text.faults import explain
from game.ui.app import Scene
from game.ui.battle.context import BattleContext
from game.ui.kit import theme
from game.ui.kit.boxes import bottom, columns, left, right, top
from game.ui.kit.lists import Scroll, two_line_row
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog
from game.ui.screens.setup import labelled
from game.ui.table.match import TableMatch
from game.ui.table.party_list import PartyList
from game.world.rulings import AddFighter, ImpossibleRuling, Ruling


class AddToBattle(Scene):
    overlay = True

    def __init__(
        self,
        show: BattleContext,
        match: TableMatch,
        side: int,
        pending: Sequence[Ruling],
        ruled: Callable[[], None],
    ) -> None:
        super().__init__(show.app)
        self._show, self._match, self._side, self._ruled = show, match, side, ruled
        self._pending = pending
        level = match.live.view.level
        self._offered = {
            "kind": {
                kind: of_kind(level, kind, self.say.word("kind", kind).capitalize())
                for kind in bestiary()
            },
            "copy": {entry.name: copy_of(level, entry.name) for entry in level.fighters},
        }
        self._scrolls = {source: Scroll(source) for source in self._offered}
        self._party = PartyList(self.say, level.rules)
        self._refusal = ""

    def lay_out(self, page: Page) -> None:
        say = self.say
        room = dialog(page, 1220, 690, say("table-add"))
        pick = partial(setattr, self, "_side")
        place, caption = left(top(room, page.em(54), 10), 340), say("table-joins")
        labelled(page, "side", place, caption, (0, 1), self._side, self._show.side_name, pick)
        footer = bottom(room, page.em(38), 8)
        button(page, "close", left(footer, 180, 12), say("menu-back"), self.back)
        page.text(self._refusal, right(footer, footer.w), theme.STRONG.inked(theme.BAD))
        party, *others = columns(room, 3, 18)
        page.text(say("table-party"), top(party, page.em(24), 2), theme.HEADING)
        self._party.lay_out(page, party, self._enlist, self._match.live.view.fighters)
        for (source, offered), box in zip(self._offered.items(), others, strict=True):
            page.text(say(f"table-from-{source}"), top(box, page.em(24), 2), theme.HEADING)
            for key, row in self._scrolls[source].rows(page, box, list(offered), page.em(44)):
                entry = offered[key]
                add = partial(self._add, entry)
                name = say.name(entry.name)
                two_line_row(page, f"{source}:{key}", row, name, self._facts(entry), add)
        page.first_focus = "side"

    def _facts(self, entry: FighterEntry) -> str:
        stats = ("life", "breath") if self._show.level.rules == "brawl" else ("endurance",)
        figures = [f"{self.say(f'stat-{stat}')} {getattr(entry, stat)}" for stat in stats]
        return " · ".join([*figures, self._show.say.weapon(entry.weapon or "bare-hands")])

    def _enlist(self, group: Group, member: Table) -> None:
        try:
            self._add(*enlisted(self._party.party, member, self._match.live.view.level))
        except BadInput as error:
            self._refusal = explain(error.faults[0], self.say)

    def _add(self, entry: FighterEntry, brings: Additions | None = None) -> None:
        try:
            self._match.rule(*self._pending, AddFighter(self._side, entry, brings))
        except ImpossibleRuling as refused:
            self._refusal = self.say.say(refused.cause)
            self.app.sound.play("refuse")
        else:
            self._ruled()
