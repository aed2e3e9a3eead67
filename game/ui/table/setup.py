"""Lays the table: a level, its rules, and for each side who plays and whose dice are rolled."""

from collections.abc import Sequence
from functools import partial

from game.content.as_written import as_written
from game.content.models import Level
from game.messages import BadInput, Fault
from game.policies.loading import own_tactics, policy_names
from game.table.lineup import Lineup
from game.table.party import Party
from game.text.faults import explain
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, left, right, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog
from game.ui.screens.notice import tell_faults
from game.ui.screens.policy_labels import policy_word
from game.ui.screens.setup import Setup, all_load, labelled
from game.ui.table.lineup_screen import LineupScreen
from game.ui.table.match import TableMatch
from game.ui.table.party_screen import open_party
from game.ui.table.scene import TableScene


class TableSetup(Setup):
    _as_written = False

    def __init__(self, app: App, level: Level | None = None, seed: int | None = None) -> None:
        """A `level` from the command line is offered as it is, until another is picked."""
        self._lineup = Lineup()
        # Why the line-up cannot be played, in which case the level is shown as it is.
        self._faults: Sequence[Fault] = ()
        self._returning = False
        super().__init__(app)
        self._seats: list[str | None] = [None, None]
        self._typed = [True, True]
        self._seed = seed
        if level:
            self._levels.chosen = self._levels.name_of(level)
            self._variants = {level.rules: level}
            self._set_rules(level.rules)

    def _choose(self) -> None:
        self._lineup = self._lineup.for_another_level()
        super()._choose()
        self._leave_skirmish()

    def _played(self, level: Level) -> Level:
        try:
            party = Party.own() if self._lineup.needs_party else Party()
            self._lineup.forget_missing(party)
            level, self._faults = self._lineup.applied(level, party), ()
        except BadInput as error:
            self._faults = error.faults
        return as_written(level) if self._as_written else level

    def _lay_again(self) -> None:
        self._set_rules(self._level.rules)
        self.app.refresh()

    def update(self, seconds: float) -> None:
        """A battle may have left the heroes hurt."""
        if self._returning:
            self._returning = False
            self._lay_again()

    def _open_lineup(self) -> None:
        level = self._variants[self._level.rules]
        self.app.push(LineupScreen(self.app, level, self._lineup, self._lay_again))

    def _toggle_as_written(self) -> None:
        self._as_written = not self._as_written
        own = self._levels.level.rules if self._levels.chosen else self._level.rules
        self._set_rules(
            own if own in self._variants and not self._as_written else self._level.rules
        )
        self._leave_skirmish()

    def _leave_skirmish(self) -> None:
        """Skirmish is ours, so its source takes its place. The rules can still be stepped back."""
        if self._as_written and self._level.rules == "skirmish" and "fate" in self._variants:
            self._set_rules("fate")

    def offer_opponent(self, policy: str) -> None:
        self._seats[1] = policy

    def _start(self) -> None:
        self._lay_again()
        tell_faults(self.app, self._faults)
        if self._faults or not all_load(self.app, self._level, self._seats):
            return
        self._returning = True
        players, typed = (self._seats[0], self._seats[1]), (self._typed[0], self._typed[1])
        self.app.push(TableScene(self.app, TableMatch.lay(self._level, players, typed, self._seed)))

    def lay_out(self, page: Page) -> None:
        say = self.say
        room = dialog(page, 1220, 690, say("menu-table"))
        levels = left(room, 340, 18)
        lineup, party = columns(bottom(levels, page.em(40), 10), 2, 6)
        self._levels.lay_out(page, levels)
        tip = partial(Tip, say("table-lineup"), say("table-lineup-tip"))
        button(page, "lineup", lineup, f"{say('table-lineup')}…", self._open_lineup, tip=tip)
        edit = partial(open_party, self.app, self._level.rules, self._lay_again)
        button(page, "party", party, f"{say('table-party-short')}…", edit)
        buttons = bottom(room, page.em(40), 10)
        first, second, rest = columns(bottom(room, 2 * page.em(54) + 6, 10), 3, 10)
        if self._faults:
            note = explain(self._faults[0], say)
            page.text(note, bottom(room, page.em(40), 4), theme.STRONG.inked(theme.BAD))
        self._preview.lay_out(page, room)
        self._seat(page, first, 0)
        self._seat(page, second, 1)
        self.lay_out_rules(page, top(rest, page.em(54), 6))
        self._projector(page, rest)
        button(page, "start", right(buttons, 280), say("menu-start"), self._start, look="primary")
        button(page, "close", left(buttons, 180), say("menu-back"), self.back)
        self._as_written_button(
            page, centred(buttons, min(page.em(260), buttons.w - 16), buttons.h)
        )
        page.first_focus = "start"

    def _as_written_button(self, page: Page, box: Box) -> None:
        label, on = self.say("table-as-written"), self._as_written
        about = self.say("table-as-written-about", side=self.say.name(self._level.sides[1].name))
        button(
            page,
            "as-written",
            box,
            label,
            self._toggle_as_written,
            icon="check" if on else None,
            look="chosen" if on else "plain",
            tip=partial(Tip, label, about, ("O1",)),
        )

    def _seat(self, page: Page, box: Box, side: int) -> None:
        say, name = self.say, self.say.name(self._level.sides[side].name)
        labelled(
            page,
            f"player:{side}",
            top(box, page.em(54), 6),
            say("table-who", side=name),
            (None, *policy_names(), *own_tactics()),
            self._seats[side],
            self._player,
            partial(self._seats.__setitem__, side),
        )
        labelled(
            page,
            f"dice:{side}",
            box,
            say("table-whose-dice", side=name),
            (True, False),
            self._typed[side],
            lambda typed: say("table-dice-typed" if typed else "table-dice-game"),
            partial(self._typed.__setitem__, side),
        )

    def _player(self, policy: str | None) -> str:
        if policy is None:
            return self.say("window-a-person")
        return self.say("table-ai", policy=policy_word(self.say, policy))

    def _projector(self, page: Page, box: Box) -> None:
        say = self.say
        labelled(
            page,
            "projector",
            box,
            say("table-layout"),
            (False, True),
            self.app.settings.projector,
            lambda on: say("table-projector" if on else "table-screen"),
            lambda on: self.app.change(projector=on),
            partial(Tip, say("table-projector"), say("table-projector-tip")),
        )
