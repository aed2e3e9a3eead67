"""The list of a draft's parts, and the form of the one that is selected."""

from functools import partial

from game.builder.draft_checks import DraftCheck
from game.builder.draft_fighters import DraftFighter
from game.builder.drafts import Draft
from game.content.models import MOST_FIGHTERS, Level
from game.content.parsing.faults import Table
from game.rules.table import RuleTable
from game.text.faults import explain
from game.ui.app import App, Scene
from game.ui.builder.add_fighter import AddFighterDialog
from game.ui.builder.add_from_party import AddFromParty
from game.ui.builder.fighter_cells import FighterCells
from game.ui.builder.form import ROW, Form
from game.ui.builder.level_cells import carried, level_cells, option_cells, side_cells
from game.ui.builder.weapons import WeaponsDialog
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, inset, left, right, top
from game.ui.kit.controls import Control
from game.ui.kit.lists import Scroll
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, Emphasis, button, button_width, plate, text_field

_TABS = ("stats", "skills", "gear", "weapons", "moves", "traits")
_LEVEL_TABS = ("battle", "options")


class Editor:
    """A part is the level, a side or a fighter: the very table, since names are being typed."""

    def __init__(self, app: App, draft: Draft) -> None:
        self._app = app
        self._draft = draft
        self._list = Scroll("parts")
        self._tab, self._level_tab = _TABS[0], _LEVEL_TABS[0]
        # That of the latest draft without faults, so that labels stay while one is mended.
        self._table: RuleTable | None = None
        self.select(draft.data)

    def select(self, part: Table) -> None:
        self.part, self._form, self._in_sight = part, Form(), False

    def carry_on(self, draft: Draft) -> None:
        """With an earlier state of the same draft, on the same row if it has one."""
        row, self._draft = self.row_name, draft
        self.select(self._parts().get(row, draft.data))

    def _open_tab(self, tab: str) -> None:
        self._form = Form()
        if tab in _LEVEL_TABS:
            self._level_tab = tab
        else:
            self._tab = tab

    def _edit_weapons(self, first: str = "") -> None:
        self._app.push(WeaponsDialog(self._app, self._draft, first))

    def _enlist(self, side: int, kind: str | None, species: str) -> None:
        self.select(self._draft.add_fighter(side, kind, species, self._app.say.name))

    def _dismiss(self, side: int) -> None:
        self._draft.remove_fighter(side, self.part)
        self.select(self._draft.sides[side])

    def _parts(self) -> dict[str, Table]:
        """By the names of their rows."""
        parts = {"level": self._draft.data}
        for number, side in enumerate(self._draft.sides):
            parts[f"side:{number}"] = side
            parts |= {f"fighter:{number}:{at}": each for at, each in enumerate(side["fighters"])}
        return parts

    @property
    def row_name(self) -> str:
        return next(name for name, part in self._parts().items() if part is self.part)

    def lay_out_list(self, page: Page, box: Box, review: DraftCheck) -> None:
        parts, pitch = self._parts(), page.em(30) + 3
        if not self._in_sight:
            at, fit = list(parts).index(self.row_name), int((box.h + 3) // pitch)
            self._list.first, self._in_sight = min(max(self._list.first, at - fit + 1), at), True
        for name, row in self._list.rows(page, box, list(parts), pitch - 3, 3):
            sort, _, number = name.partition(":")
            left(row, 14 * (sort == "fighter"))
            add = right(row, page.em(34), 3) if sort == "side" else None
            self._row(
                page, name, row, parts[name], bool(review.faults_of(self._draft, parts[name]))
            )
            if add:
                self._add_button(page, add, int(number), review.level)

    def _add_button(self, page: Page, box: Box, side: int, level: Level | None) -> None:
        room = len(self._draft.sides[side]["fighters"]) < MOST_FIGHTERS
        add = (lambda: self._app.push(self._add_dialog(side, level))) if room else None
        button(page, f"add:{side}", box, "+", add, look="primary")

    def _add_dialog(self, side: int, level: Level | None) -> Scene:
        """The party is offered once the draft loads, since its weapons must fit the level's."""
        party = None
        if level:
            party = partial(AddFromParty, self._app, self._draft, level, side, self.select)
        return AddFighterDialog(self._app, partial(self._enlist, side), party)

    def _row(self, page: Page, name: str, box: Box, part: Table, faulty: bool) -> None:
        control = Control(name, page.pixels(box), partial(self.select, part))
        plate(page, control, "chosen" if part is self.part else "plain")
        room, side = inset(box, 8, 0), self._draft.side_of(part)
        if faulty:
            page.icon("cross", right(room, ICON))
        style = theme.BODY if name.startswith("fighter") else theme.STRONG
        colour = theme.BAD if faulty else theme.GOLD if side is None else theme.SIDES[side]
        page.text(part["name"] or "–", inset(room, 0, 3), style.inked(colour))

    def lay_out_form(self, page: Page, box: Box, review: DraftCheck) -> None:
        say, draft, part = self._app.say, self._draft, self.part
        self._table = review.level.rule_table if review.level else self._table
        header, footer = top(box, page.em(ROW), 8), bottom(box, page.em(20), 2)
        side, faulty, note = draft.side_of(part), review.keys_at_fault(draft, part), ""
        is_fighter = side is not None and "fighters" not in part
        name = left(header, 200 if is_fighter else 460, 8)
        rename = partial(draft.rename, part)
        text_field(page, "edit:name", name, part["name"], rename, say("builder-name"))
        if "name" in faulty:
            page.outline(name, theme.BAD, 2)
        if side is None:
            button(
                page,
                "weapons",
                right(header, 180, 14),
                say("builder-edit-weapons"),
                self._edit_weapons,
            )
            self._tabs(page, header, _LEVEL_TABS, self._level_tab)
            battle = self._level_tab == "battle"
            cells = level_cells(say, draft, review.level) if battle else option_cells(say, draft)
            across, note = 2, carried(say, draft)
        elif is_fighter:
            self._fighter_header(page, header, side)
            recruit = DraftFighter(part, draft["rules"])
            cells, across = FighterCells(
                say, draft, recruit, self._table, self._edit_weapons
            ).of_tab(self._tab)
        else:
            cells, across = side_cells(say, draft, part), 2
        self._form.lay_out(page, box, cells, across, faulty)
        self._remark(page, footer, review, note)

    def _fighter_header(self, page: Page, box: Box, side: int) -> None:
        say, part = self._app.say, self.part
        remove, reset = (
            right(box, button_width(page, say(f"builder-{key}")), gap)
            for key, gap in (("remove", 4), ("reset", 14))
        )
        self._tabs(page, box, _TABS, self._tab)
        button(page, "reset", reset, say("builder-reset"), DraftFighter(part).reset)
        remove_fighter = (
            partial(self._dismiss, side) if self._draft.can_remove_fighter(side, part) else None
        )
        button(page, "remove", remove, say("builder-remove"), remove_fighter)

    def _tabs(self, page: Page, box: Box, tabs: tuple[str, ...], chosen: str) -> None:
        """Each is as wide as its label calls for."""
        labels = [self._app.say(f"builder-tab-{tab}") for tab in tabs]
        widths = [button_width(page, label) for label in labels]
        stretch = (box.w - 4 * (len(tabs) - 1)) / sum(widths)
        for tab, label, width in zip(tabs, labels, widths, strict=True):
            look: Emphasis = "chosen" if tab == chosen else "plain"
            action = partial(self._open_tab, tab)
            button(page, f"tab:{tab}", left(box, width * stretch, 4), label, action, look=look)

    def _remark(self, page: Page, box: Box, review: DraftCheck, note: str) -> None:
        faults = review.faults_of(self._draft, self.part)
        remarks = faults or review.warnings_of(self._draft, self.part)
        if remarks:
            text = explain(remarks[0]._replace(place=()), self._app.say)
            page.text(text, box, theme.SMALL.inked(theme.BAD if faults else theme.GOLD))
        else:
            page.text(note, box, theme.NOTE)
