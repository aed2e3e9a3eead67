"""Picks one of the user's heroes or creatures, of whom the draft gets a copy."""

from collections.abc import Callable

from game.builder.drafts import Draft
from game.content.models import Level
from game.content.parsing.faults import Table
from game.messages import BadInput
from game.table.enlisting import add_to_draft
from game.table.party import Group
from game.ui.app import App, Scene
from game.ui.kit.boxes import bottom, centred
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog
from game.ui.screens.notice import tell_faults
from game.ui.table.party_list import PartyList


class AddFromParty(Scene):
    overlay = True

    def __init__(
        self, app: App, draft: Draft, level: Level, side: int, added: Callable[[Table], None]
    ) -> None:
        super().__init__(app)
        self._draft, self._level, self._side, self._added = draft, level, side, added
        self._list = PartyList(self.say, level.rules)

    def _pick(self, group: Group, member: Table) -> None:
        try:
            fighter = add_to_draft(self._list.party, member, self._level, self._draft, self._side)
        except BadInput as error:
            tell_faults(self.app, error.faults)
            return
        self.app.pop()
        self._added(fighter)

    def lay_out(self, page: Page) -> None:
        room = dialog(page, 680, 660, self.say("table-party"))
        close = centred(bottom(room, page.em(36), 10), 200, page.em(36))
        self._list.lay_out(page, room, self._pick, [each.name for each in self._level.fighters])
        button(page, "close", close, self.say("menu-back"), self.back)
        page.first_focus = "close"
