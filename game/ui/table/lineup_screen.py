"""Picks who fights on each side, from the party and the bestiary, and how the battle opens."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from game.content.catalogue import bestiary
from game.content.models import MOST_IN_THE_WINDOW, AmbushSkill, Level
from game.content.parsing.faults import Table
from game.content.rule_models import Place
from game.messages import BadInput
from game.rules.types import Opening
from game.table.lineup import Lineup, Pick
from game.table.party import Group
from game.text.effects import capitalised
from game.text.faults import explain
from game.ui.app import App, Scene
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, left, right, top
from game.ui.kit.controls import Tip
from game.ui.kit.lists import Scroll
from game.ui.kit.page import Page
from game.ui.kit.widgets import Emphasis, button, dialog, text_field
from game.ui.screens.setup import labelled
from game.ui.table.party_list import PartyList
from game.ui.table.party_screen import open_party


class LineupScreen(Scene):
    overlay = True

    def __init__(self, app: App, level: Level, lineup: Lineup, closed: Callable[[], None]) -> None:
        """It changes the line-up in place."""
        super().__init__(app)
        self._level, self._lineup, self._closed = level, lineup, closed
        self._side = 0
        self._scrolls = {key: Scroll(key) for key in ("kinds", "side:0", "side:1")}
        self._checked: tuple[str, str] = ("", "")
        self._read_party()

    def _read_party(self) -> None:
        self._list, self._checked = PartyList(self.say, self._level.rules), ("", "")
        self._lineup.forget_missing(self._list.party)

    def back(self) -> None:
        self.app.pop()
        self._closed()

    def _picks(self, side: int) -> list[Pick]:
        return self._lineup.side(self._level, side)

    def _side_name(self, side: int) -> str:
        return self._lineup.names.get(side, "").strip() or self.say.name(
            self._level.sides[side].name
        )

    def _add(self, pick: Pick) -> None:
        if len(picks := self._picks(self._side)) < MOST_IN_THE_WINDOW:
            self._lineup.picks[self._side] = [*picks, pick]
        else:
            self.app.toasts.show(self.say("builder-too-large", most=MOST_IN_THE_WINDOW))

    def _add_member(self, group: Group, member: Table) -> None:
        self._add(Pick(group, member["name"]))

    def _remove(self, side: int, place: int) -> None:
        self._side, picks = side, self._picks(side)
        self._lineup.picks[side] = picks[:place] + picks[place + 1 :]

    def _replace(self, side: int, picks: list[Pick]) -> None:
        self._side, others = side, self._picks(1 - side)
        self._lineup.picks[side] = picks
        if any(each in picks for each in others):
            self._lineup.picks[1 - side] = [each for each in others if each not in picks]

    def lay_out(self, page: Page) -> None:
        say = self.say
        room = dialog(page, 1248, 696, say("table-lineup"))
        self._buttons(page, bottom(room, page.em(36), 8))
        self._opening(page, bottom(room, page.em(52), 10))
        party = left(room, 330, 12)
        edit = partial(open_party, self.app, self._level.rules, self._read_party)
        button(page, "party", top(party, page.em(34), 4), f"{say('table-party')}…", edit)
        present = [p.name for side in (0, 1) for p in self._picks(side) if p.source == "heroes"]
        self._list.lay_out(page, party, self._add_member, present)
        self._kinds(page, left(room, 230, 24))
        for side, box in enumerate(columns(room, 2, 12)):
            self._roster(page, box, side)
        page.first_focus = "party"

    def _kinds(self, page: Page, box: Box) -> None:
        page.text(self.say("table-from-kind"), top(box, page.em(34), 4), theme.SMALL)
        for kind, row in self._scrolls["kinds"].rows(page, box, list(bestiary()), page.em(30), 3):
            name = capitalised(self.say.word("kind", kind))
            tip = partial(Tip, name, self.say(f"kind-{kind}-role"))
            add = partial(self._add, Pick("kind", name, kind))
            button(page, f"kind:{kind}", row, name, add, tip=tip)

    def _roster(self, page: Page, box: Box, side: int) -> None:
        say, chosen = self.say, side == self._side
        look: Emphasis = "chosen" if chosen else "plain"
        label, choose = (
            say("table-adding" if chosen else "table-add-here"),
            partial(setattr, self, "_side", side),
        )
        button(
            page,
            f"side:{side}",
            top(box, page.em(34), 4),
            label,
            choose,
            look=look,
            icon="check" if chosen else None,
        )
        typed, rename = (
            self._lineup.names.get(side, ""),
            partial(self._lineup.names.__setitem__, side),
        )
        text_field(
            page, f"name:{side}", top(box, page.em(32), 4), typed, rename, self._side_name(side)
        )
        heroes = [Pick("heroes", name) for name in self._list.party.members("heroes")]
        first, second = columns(bottom(box, page.em(32), 4), 2, 4)
        fill = partial(self._replace, side, heroes[:MOST_IN_THE_WINDOW]) if heroes else None
        button(page, f"heroes:{side}", first, say("table-all-heroes"), fill)
        button(page, f"clear:{side}", second, say("table-clear"), partial(self._replace, side, []))
        picks = list(enumerate(self._picks(side)))
        for (place, pick), row in self._scrolls[f"side:{side}"].rows(
            page, box, picks, page.em(30), 3
        ):
            remove = partial(self._remove, side, place)
            button(page, f"remove:{side}:{place}", right(row, 34, 2), "", remove, icon="cross")
            page.fill(row, theme.RAISED)
            name = say.name(pick.name) if pick.source == "level" else pick.name
            page.text(name, row.inflate(-16, 0), theme.STRONG.inked(theme.SIDES[side]))

    def _opening(self, page: Page, box: Box) -> None:
        say, level, changes = self.say, self._level, self._lineup.changes
        cells = iter(columns(box, 5, 8))
        choices: dict[str, tuple[Any, Callable[[Any], str]]] = {
            "place": (get_args(Place), partial(say.word, "place"))
        }
        if level.rules != "brawl":
            choices["volleys"] = range(4), str
            choices["opening"] = get_args(Opening), partial(say.word, "opening")
            if changes.get("opening", level.opening) == "ambush":
                choices["ambush_skill"] = get_args(AmbushSkill), partial(say.word, "skill")
        defender = self._lineup.defender
        defender = int(level.sides[1].role == "defender") if defender is None else defender
        caption, defend = say("table-defender"), partial(setattr, self._lineup, "defender")
        labelled(page, "defender", next(cells), caption, (0, 1), defender, self._side_name, defend)
        for (key, (values, word)), cell in zip(choices.items(), cells, strict=False):
            value, change = changes.get(key, getattr(level, key)), partial(changes.__setitem__, key)
            caption = say(f"table-{key.replace('_', '-')}")
            labelled(page, key, cell, caption, values, value, word, change)

    def _buttons(self, page: Page, box: Box) -> None:
        button(page, "close", right(box, 220, 12), self.say("menu-ok"), self.back, look="primary")
        if self._checked[0] != (lineup := repr(self._lineup)):
            try:
                self._lineup.applied(self._level, self._list.party)
                self._checked = lineup, ""
            except BadInput as error:
                self._checked = lineup, explain(error.faults[0], self.say)
        if self._checked[1]:
            page.text(self._checked[1], box, theme.STRONG.inked(theme.BAD))
        else:
            page.text(self.say("table-lineup-about"), box, theme.SMALL)
