"""The game master's desk: pick a fighter, change what needs changing, and apply it."""

from collections.abc import Callable
from functools import partial

from game.rules.effects import HELD
from game.rules.types import Stat
from game.systems.game_master.validate import conditions_to_rule
from game.text.numbers import signed
from game.ui.app import Scene
from game.ui.art.icons import effect_icon
from game.ui.battle.context import BattleContext
from game.ui.battle.sheet import summary
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, left, right, top
from game.ui.kit.controls import Tip
from game.ui.kit.lists import Scroll, two_line_row
from game.ui.kit.number_field import number_field
from game.ui.kit.page import Page
from game.ui.kit.widgets import Emphasis, button, button_width, dialog
from game.ui.screens.setup import labelled
from game.ui.table.add_fighter import AddToBattle
from game.ui.table.captions import captioned
from game.ui.table.match import TableMatch
from game.ui.table.pending_changes import PendingChanges
from game.world.rulings import (
    MOST_ADJUSTMENT,
    MOST_BONUS_DICE,
    ImpossibleRuling,
    RemoveFighter,
    Ruling,
    SetInitiative,
)

_LOSSES = {"takes": 1, "heals": -1}
_ADJUSTMENTS = range(-MOST_ADJUSTMENT, MOST_ADJUSTMENT + 1)


class Rulings(Scene):
    overlay = True

    def __init__(
        self, show: BattleContext, match: TableMatch, name: str, ruled: Callable[[], None]
    ) -> None:
        """`ruled` closes the desk, once a ruling has been made."""
        super().__init__(show.app)
        self._show, self._match, self._ruled = show, match, ruled
        self._view = match.live.view
        self._names = [name for name, each in self._view.fighters.items() if each.state != "gone"]
        self._drafts = {each: PendingChanges(self._view, each) for each in self._names}
        self._name = name if name in self._names else self._names[0]
        self._scroll = Scroll("fighters")
        self._scroll.first = self._names.index(self._name) - 3
        self._marks_scroll = Scroll("marks")
        self._initiative: int | None = None
        self._refusal = ""

    def lay_out(self, page: Page) -> None:
        room = dialog(page, 1220, 690, self.say("table-rulings"))
        self._buttons(page, bottom(room, page.em(38), 6))
        note = self._refusal or self.say("table-rulings-about")
        style = theme.STRONG.inked(theme.BAD) if self._refusal else theme.SMALL
        page.text(note, bottom(room, page.em(26), 4), style, "centre")
        roster = left(room, 310, 18)
        if self._view.level.rules != "brawl":
            self._give_initiative(page, bottom(roster, page.em(54), 6))
        self._roster(page, roster)
        self._heading(page, top(room, 52, 8))
        parts = {"health": self._health, "conditions": self._conditions, "next": self._numbers}
        for (key, part), box in zip(parts.items(), columns(room, 3, 18), strict=True):
            page.text(self.say(f"table-part-{key}"), top(box, page.em(24), 2), theme.HEADING)
            part(page, box, self._drafts[self._name])
        page.first_focus = f"who:{self._name}"

    def _give_initiative(self, page: Page, box: Box) -> None:
        def word(side: int | None) -> str:
            return self.say("table-as-it-is") if side is None else self._show.side_name(side)

        caption, give = self.say("table-initiative"), partial(setattr, self, "_initiative")
        labelled(page, "initiative", box, caption, (None, 0, 1), self._initiative, word, give)

    def _roster(self, page: Page, box: Box) -> None:
        for name, row in self._scroll.rows(page, box, self._names, page.em(44)):
            sheet = self._view.fighters[name]
            state = self.say.word("state", sheet.state, gender=self._show.say.gender(name))
            changed = [self.say("table-changed")] * bool(self._drafts[name].rulings())
            note = " · ".join([self._show.side_name(sheet.side), *(changed or [state])])
            pick = partial(setattr, self, "_name", name)
            two_line_row(
                page, f"who:{name}", row, self.say.name(name), note, pick, name == self._name
            )

    def _heading(self, page: Page, box: Box) -> None:
        label, remove = self.say("table-remove"), partial(self._rule, RemoveFighter(self._name))
        place = right(box, button_width(page, label, icon=True), 10).inflate(0, -14)
        button(page, "remove", place, label, remove, icon="cross")
        self._show.portrait(page, self._name, left(box, 52, 8))
        page.text(self.say.name(self._name), top(box, 28), theme.HEADING.inked(theme.TEXT))
        page.text(summary(self._show, self._name).text, box, theme.SMALL)

    def _health(self, page: Page, box: Box, draft: PendingChanges) -> None:
        say = self.say

        def word(value: int) -> str:
            return "?" if draft.sheet.name in self._show.hidden else str(value)

        for stat in draft.stats:
            place = _captioned(page, box, say(f"table-stat-{stat}"))
            values, change = range(draft.most(stat) + 1), partial(draft.set_value, stat)
            number_field(page, f"stat:{stat}", place, values, draft.value(stat), word, change)
            if stat in draft.losses:
                self._losses(page, _row(page, box), draft, stat)
        if self._view.level.rules != "brawl":
            place = _captioned(page, box, say("table-bonus-dice"))
            values, give = range(MOST_BONUS_DICE + 1), partial(self._set_bonus_dice, draft)
            number_field(page, "bonus-dice", place, values, draft.bonus_dice, str, give)

    def _losses(self, page: Page, box: Box, draft: PendingChanges, stat: Stat) -> None:
        def change(sign: int, points: int) -> None:
            draft.losses[stat] = sign * points

        for (key, sign), cell in zip(_LOSSES.items(), columns(box, 2, 6), strict=True):
            place, points = (
                captioned(page, cell, self.say(f"table-{key}")),
                sign * draft.losses[stat],
            )
            number_field(
                page,
                f"{key}:{stat}",
                place,
                range(1000),
                max(points, 0),
                str,
                partial(change, sign),
            )

    def _set_bonus_dice(self, draft: PendingChanges, dice: int) -> None:
        draft.bonus_dice = dice

    def _conditions(self, page: Page, box: Box, draft: PendingChanges) -> None:
        if HELD in conditions_to_rule(self._view.level):
            foes = [None, *(each.name for each in self._view.standing(1 - draft.sheet.side))]
            caption, hold = self.say("table-held-by"), partial(setattr, draft, "holder")
            labelled(
                page, "holder", _row(page, box), caption, foes, draft.holder, self._holder, hold
            )
        # Those that the fighter came with are first, so that none is hidden down the list.
        marks = sorted(draft.marks, key=lambda mark: mark not in draft.sheet.marks)
        for mark, place in self._marks_scroll.rows(page, box, marks, page.em(32)):
            on, effect = draft.marks[mark], self._view.level.rule_table.effects[mark]
            label = self._show.say.effect(mark, self._name).capitalize()
            look: Emphasis = "chosen" if on else "plain"
            toggle = partial(draft.marks.__setitem__, mark, not on)
            icon = "check" if on else effect_icon(effect)
            tip = partial(Tip, label, self._show.say.describe(mark), (effect.rule,))
            button(page, f"mark:{mark}", place, label, toggle, icon=icon, look=look, tip=tip)

    def _holder(self, name: str | None) -> str:
        return self.say.name(name) if name else self.say("table-nobody")

    def _numbers(self, page: Page, box: Box, draft: PendingChanges) -> None:
        for what, by in draft.numbers.items():
            key = "defence" if (what, self._view.level.rules) == ("attack", "brawl") else what
            place = _captioned(page, box, self.say(f"table-number-{key}"))
            change = partial(draft.numbers.__setitem__, what)
            number_field(page, f"number:{what}", place, _ADJUSTMENTS, by, signed, change)

    @property
    def _pending(self) -> list[Ruling]:
        given: list[Ruling] = [] if self._initiative is None else [SetInitiative(self._initiative)]
        return given + [ruling for draft in self._drafts.values() for ruling in draft.rulings()]

    def _buttons(self, page: Page, box: Box) -> None:
        apply = self._rule if self._pending else None
        button(page, "apply", right(box, 220), self.say("table-apply"), apply, look="primary")
        own_dice = self._set_dice if not all(self._match.dice.typed) else None
        for name, key, action in (
            ("close", "menu-back", self.back),
            ("add", "table-add", self._add),
            ("set-dice", "table-set-dice", own_dice),
        ):
            label = self.say(key)
            button(page, name, left(box, button_width(page, label) + 24, 8), label, action)

    def _add(self) -> None:
        side = self._view.fighters[self._name].side
        self.app.push(AddToBattle(self._show, self._match, side, self._pending, self._ruled))

    def _set_dice(self) -> None:
        if self._rule():
            self._match.set_next_roll()
            self.app.toasts.show(self.say("table-setting-dice"))

    def _rule(self, *more: Ruling) -> bool:
        """Whatever closes the desk takes the changes in hand with it."""
        try:
            if rulings := [*self._pending, *more]:
                self._match.rule(*rulings)
        except ImpossibleRuling as refused:
            self._refusal = self.say.say(refused.cause)
            self.app.sound.play("refuse")
            return False
        self._ruled()
        return True


def _row(page: Page, box: Box) -> Box:
    return top(box, page.em(54), 6)


def _captioned(page: Page, box: Box, caption: str) -> Box:
    """Takes a row, and returns the room under its caption."""
    return captioned(page, _row(page, box), caption)
