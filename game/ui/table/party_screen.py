"""Enters and edits the game master's heroes and creatures, with the builder's own forms."""

from collections import deque
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from math import ceil

from game.builder.draft_checks import DraftCheck
from game.builder.draft_fighters import DraftFighter
from game.builder.drafts import Draft
from game.content.catalogue import appearances
from game.content.levels import level_warnings
from game.content.models import Level
from game.content.parsing.faults import Table
from game.messages import BadInput, Fault
from game.table.party import GROUPS, HURTS, Party, rest
from game.table.party_draft import PartyDraft
from game.table.party_sheets import party_sheets
from game.text.faults import explain
from game.ui.app import App, Scene
from game.ui.art.figures import Look, frames, portrait
from game.ui.battle.menu import MenuEntry
from game.ui.builder.dialogs import Question
from game.ui.builder.editor import Editor
from game.ui.builder.fighter_cells import appearance_cells, gender_cell
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, inset, left, rows, top
from game.ui.kit.controls import Control
from game.ui.kit.number_field import number_field
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog, plate
from game.ui.screens.notice import tell_faults
from game.ui.screens.print_menu import open_page
from game.ui.stage import looks
from game.ui.table.captions import captioned

# Saving waits for a pause, since a write to disk at every key would be felt.
_PAUSE_SECONDS = 0.5
_UNDOS = 200


class PartyEditor(Editor):
    def _parts(self) -> dict[str, Table]:
        return {name: part for name, part in super()._parts().items() if name != "level"}

    def _enlist(self, side: int, kind: str | None, species: str) -> None:
        """What she types next replaces the stock name."""
        super()._enlist(side, kind, species)
        self._app.pointer.type_over("edit:name")

    def carry_on(self, draft: Draft) -> None:
        super().carry_on(draft)
        if self.part is draft.data:
            self.select(draft.sides[0])


def open_party(app: App, rules: str, closed: Callable[[], None]) -> None:
    try:
        app.push(PartyScreen(app, Party.own(), rules, closed))
    except BadInput as error:
        tell_faults(app, error.faults)


class PartyScreen(Scene):
    """Whatever is sound is saved as she goes."""

    overlay = True

    def __init__(self, app: App, party: Party, rules: str, closed: Callable[[], None]) -> None:
        """`rules` say which stats are shown as being in play."""
        super().__init__(app)
        self._saved, self._closed = party, closed
        self._headings = [self.say(f"table-{group}") for group in GROUPS]
        self._draft = PartyDraft.of(party, rules, self._headings)
        self._editor = PartyEditor(app, self._draft)
        self._editor.select([*self._draft.fighters, self._draft.sides[0]][0])
        self._history: deque[Table] = deque(maxlen=_UNDOS)
        self._faults: tuple[Fault, ...] = ()
        self._unsaved: Fault | None = None
        self._shown: tuple[Table, Level | None] | None = None
        self._save_in: float | None = None
        self._follow()

    def _follow(self) -> None:
        if self._history and self._draft.data == self._history[-1]:
            return
        self._history.append(deepcopy(self._draft.data))
        self._faults, self._shown = tuple(self._draft.party.faults(self._headings)), None
        self._save_in = _PAUSE_SECONDS

    def _undo(self) -> None:
        self._history.pop()
        self._draft = PartyDraft(self._history.pop())
        self._editor.carry_on(self._draft)
        self._follow()

    def update(self, seconds: float) -> None:
        self._follow()
        if self._save_in is not None:
            self._save_in -= seconds
            if self._save_in <= 0:
                self._save()
                self.app.refresh()

    def _save(self) -> None:
        self._follow()
        self._save_in, self._unsaved, party = None, None, self._draft.party
        if self._faults or party.text() == self._saved.text():
            return
        try:
            self._saved = self._saved.replaced_by(deepcopy(party))
        except BadInput as error:
            self._unsaved = error.faults[0]

    def _print(self) -> None:
        party, rules = self._draft.party, self._draft["rules"]
        open_page(self.app, "party", partial(party_sheets, party, (), rules, self.say))

    def back(self) -> None:
        self._save()
        if trouble := self._unsaved or next(iter(self._faults), None):
            leave = MenuEntry("discard", self.say("builder-discard"), self._leave)
            text = f"{self.say('table-party-unsaved')}\n{explain(trouble, self.say)}"
            self.app.push(Question(self.app, text, [leave], self.say("table-party")))
        else:
            self._leave()

    def _leave(self) -> None:
        self.app.pop()
        self._closed()

    def close(self) -> None:
        self._save()

    def _alone(self, member: Table) -> Level | None:
        """A level that has the member first, for its picture and its labels."""
        if self._shown is None or self._shown[0] is not member:
            heading = self._headings[self._draft.side_of(member) or 0]
            try:
                self._shown = (
                    member,
                    self._draft.party.tried([member], self._draft["rules"], heading),
                )
            except BadInput:
                self._shown = member, None
        return self._shown[1]

    def lay_out(self, page: Page) -> None:
        self._follow()
        say, part = self.say, self._editor.part
        room = dialog(page, 1248, 696, say("table-party"))
        self._buttons(page, bottom(room, page.em(36), 8))
        self._editor.lay_out_list(page, left(room, 220, 14), DraftCheck(None, self._faults))
        page.first_focus = "edit:name" if "fighters" not in part else "add:0"
        if "fighters" in part:
            page.text(say("table-party-about"), inset(room, 160, 0), theme.BODY, "centre")
            return
        level = self._alone(part)
        self._figure(page, top(room, 156, 12), part, level)
        _gallery(page, bottom(room, 116, 4), part)
        warnings = tuple(level_warnings(level)) if level else ()
        self._editor.lay_out_form(page, room, DraftCheck(level, self._faults, warnings))

    def _figure(self, page: Page, box: Box, member: Table, level: Level | None) -> None:
        frame, say = left(box, box.h, 18), self.say
        page.fill(frame, theme.RAISED)
        if level:
            look = looks(level)[level.fighters[0].name]
            page.picture(frames(look, "idle")[0].surface, frame, zoom=2 * page.zoom)
        hero = self._draft.side_of(member) == 0
        *places, hope, resting = columns(bottom(box, page.em(54), 4), 5, 8)
        about = say("table-hero-about" if hero else "table-creature-about")
        page.text(about, box, theme.BODY.inked(theme.SOFT))
        fighter = DraftFighter(member)
        cells = [*appearance_cells(say, fighter), gender_cell(say, fighter)]
        for cell, place in zip(cells, places, strict=True):
            cell.control(page, cell.key, captioned(page, place, cell.label))
        if hero:
            self._hope_left(page, captioned(page, hope, say("table-hope-now")), member)
            action = partial(rest, member) if member.keys() & set(HURTS) else None
            button(page, "rest", bottom(resting, hope.h), say("table-rest"), action)

    def _hope_left(self, page: Page, box: Box, hero: Table) -> None:
        full = DraftFighter(hero)["hope"]

        def change(hope: int) -> None:
            hero["hope_now"] = hope
            if hope == full:
                del hero["hope_now"]

        number_field(page, "hope-now", box, range(1000), hero.get("hope_now", full), str, change)

    def _buttons(self, page: Page, box: Box) -> None:
        say, heroes = self.say, self._draft.sides[0]["fighters"]
        button(page, "close", left(box, 220, 14), say("menu-back"), self.back)
        undo = self._undo if len(self._history) > 1 else None
        button(page, "undo", left(box, 180, 8), say("builder-undo"), undo)
        hurt = any(hero.keys() & set(HURTS) for hero in heroes)
        rest_all = partial(_rest_all, heroes) if hurt else None
        button(page, "rest-all", left(box, 240, 14), say("table-rest-all"), rest_all)
        printing = self._print if heroes and not self._faults else None
        button(page, "print", left(box, 160, 14), say("print-button"), printing)
        if self._unsaved:
            page.text(
                explain(self._unsaved._replace(file=""), say), box, theme.SMALL.inked(theme.BAD)
            )
        else:
            key = "table-party-faulty" if self._faults else "table-party-saved"
            page.text(
                say(key), box, theme.SMALL.inked(theme.BAD if self._faults else theme.DIM), "right"
            )


def _rest_all(heroes: list[Table]) -> None:
    for hero in heroes:
        rest(hero)


def _gallery(page: Page, box: Box, member: Table) -> None:
    """Every figure at a glance. The keyboard steps through them beside the picture instead."""
    names, species = appearances()["look"], DraftFighter(member)["species"] or ""
    cells = (cell for row in rows(box, 2, 3) for cell in columns(row, ceil(len(names) / 2), 3))
    for name, cell in zip(names, cells, strict=False):
        pick = partial(member.__setitem__, "look", name)
        control = Control(f"look:{name}", page.pixels(cell), pick, focusable=False)
        plate(page, control, "chosen" if member.get("look") == name else "plain")
        page.picture(portrait(Look(species, name)), cell)
