"""Edits a draft's weapons: the armoury's, and new ones."""

from functools import partial

from game.builder.draft_weapons import DraftWeapons
from game.builder.drafts import Draft
from game.content.catalogue import armoury
from game.content.skills import skill_id
from game.text.effects import capitalised
from game.text.language import Language
from game.text.level_language import move_with_aliases
from game.ui.app import App, Scene
from game.ui.builder.form import ROW, Form, FormCell, choice, number, switch
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, inset, left, top
from game.ui.kit.controls import Action, Control
from game.ui.kit.lists import Scroll
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog, plate, text_field

# Each number, with the rules that use it.
_NUMBERS = {
    **dict.fromkeys(("damage", "edge", "injury"), ("fate", "skirmish")),
    **dict.fromkeys(("life", "breath"), ("brawl",)),
    "reach": ("brawl", "skirmish"),
}


def weapon_label(say: Language, draft: Draft, name: str) -> str:
    return draft.weapons.get(name, {}).get("label") or say.word("weapon", name)


class WeaponsDialog(Scene):
    overlay = True

    def __init__(self, app: App, draft: Draft, first: str = "") -> None:
        super().__init__(app)
        self._draft, self._weapons = draft, DraftWeapons(draft)
        self._list, self._stats, self._awkward = Scroll("weapons"), Form(), Form("awkward")
        self._select(first if first in draft.weapons else self._names()[0])
        self._list.first = max(self._names().index(self._name) - 5, 0)

    def _names(self) -> list[str]:
        """The level's new ones first."""
        return sorted(self._draft.weapons, key=lambda name: name in armoury())

    def _select(self, name: str) -> None:
        self._name, self._typed = name, weapon_label(self.say, self._draft, name)
        self._edited = False

    def _type(self, text: str) -> None:
        self._typed, self._edited = text, True

    def _take_name(self) -> None:
        """A name is taken once it is typed, since on its way it may be another weapon's."""
        name = self._name
        if self._edited and self._weapons.is_free(self._typed, but=name):
            name = self._weapons.rename(name, self._typed)
        self._select(name)

    def _open(self, name: str) -> None:
        same = name == self._name
        self._take_name()
        self._select(self._name if same else name)

    def _set(self, key: str, value: object) -> None:
        self._take_name()
        self._weapons.set(self._name, key, value)

    def _set_skill(self, skill: str | None) -> None:
        self._take_name()
        self._set("skill", skill or skill_id(self._name))

    def _add(self) -> None:
        self._take_name()
        self._select(self._weapons.copy(self._name, self.say("builder-weapon-untitled")))
        self._list.first = 0
        self.app.pointer.type_over("edit:name")

    def _remove(self) -> None:
        self._weapons.remove(self._name)
        self._select(self._name if self._name in armoury() else self._names()[0])

    def close(self) -> None:
        self._take_name()

    def lay_out(self, page: Page) -> None:
        say, weapons = self.say, self._weapons
        room = dialog(page, 1180, 620, say("builder-weapons"))
        back, add, remove, _ = columns(bottom(room, page.em(36), 10), 4, 8)
        for name, row in self._list.rows(page, left(room, 270, 18), self._names(), page.em(30), 3):
            self._row(page, row, name)
        self._heading(page, top(room, page.em(ROW), 10))
        self._stats.lay_out(page, top(room, 3 * (page.em(ROW) + 6), 6), self._cells(), 3, ())
        page.text(say("builder-weapon-awkward"), top(room, page.em(22), 4), theme.SMALL)
        self._awkward.lay_out(page, room, self._awkward_cells(), 4, ())
        button(page, "close", back, say("menu-back"), self.back)
        adding = self._add if weapons.has_room else None
        button(page, "new-weapon", add, say("builder-weapon-new"), adding, look="primary")
        label = say("builder-reset" if self._name in armoury() else "builder-remove")
        removing: Action | None = self._remove if weapons.can_remove(self._name) else None
        button(page, "remove-weapon", remove, label, removing)
        page.first_focus = f"weapon:{self._name}"

    def _row(self, page: Page, box: Box, name: str) -> None:
        chosen = name == self._name
        control = Control(f"weapon:{name}", page.pixels(box), partial(self._open, name))
        plate(page, control, "chosen" if chosen else "plain")
        ink = theme.GOLD if self._weapons.is_own(name) else theme.TEXT
        word = self._typed if chosen else weapon_label(self.say, self._draft, name)
        page.text(capitalised(word), inset(box, 8, 3), theme.BODY.inked(ink))

    def _heading(self, page: Page, box: Box) -> None:
        say, place = self.say, left(box, 340, 12)
        if self._name in armoury():
            page.text(capitalised(say.word("weapon", self._name)), place, theme.HEADING)
        else:
            name = say("builder-name")
            text_field(
                page, "edit:name", place, self._typed, self._type, name, submit=self._take_name
            )
        if self._edited and not self._weapons.is_free(self._typed, but=self._name):
            page.outline(place, theme.BAD, 2)
            page.text(say("builder-weapon-name-taken"), box, theme.SMALL.inked(theme.BAD))
        elif bearers := self._weapons.bearers(self._name):
            text = say("builder-weapon-bearers", fighters=", ".join(bearers))
            page.text(text, box, theme.NOTE)

    def _cells(self) -> list[FormCell]:
        say, value, cells = self.say, partial(self._weapons.value, self._name), []
        for key, rules in _NUMBERS.items():
            allowed = range(1, 13) if key == "edge" else range(1000)
            control = number(allowed, value(key), partial(self._set, key))
            label, about = say(f"builder-weapon-{key}"), say(f"builder-weapon-{key}-about")
            cells.append(
                FormCell(key, label, control, 0.5, about, self._draft["rules"] not in rules)
            )
        skills: list[str | None] = [*self._draft.skills]
        skills += [None] * (skill_id(self._name) not in skills)
        control = choice(skills, value("skill"), partial(say.word, "skill"), self._set_skill)
        blunt = partial(self._set, "blunt", not value("blunt"))
        return [
            *cells,
            FormCell(
                "skill",
                say("builder-weapon-skill"),
                control,
                0.56,
                say("builder-weapon-skill-about"),
            ),
            switch(
                "blunt",
                say("builder-weapon-blunt"),
                value("blunt"),
                blunt,
                say("builder-weapon-blunt-about"),
            ),
        ]

    def _awkward_cells(self) -> list[FormCell]:
        awkward = self._weapons.value(self._name, "awkward")
        return [
            switch(
                f"awkward.{move}",
                move_with_aliases(move, self.say),
                move in awkward,
                partial(self._weapons.toggle_awkward, self._name, move),
            )
            for move in self._draft.moves
        ]
