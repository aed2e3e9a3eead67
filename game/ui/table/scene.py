"""The battle screen at a table: dice to type in, rulings, undo, and a layout for a projector."""

from functools import partial

import pygame

from game.messages import BadInput
from game.table.party import Party
from game.ui.app import App
from game.ui.battle.menu import MenuEntry, button_row
from game.ui.battle.prompt import FOOTER, HEADER
from game.ui.battle.scene import BattleScene
from game.ui.builder.dialogs import Question
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, inset, left, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import Emphasis, button, button_width
from game.ui.screens.notice import tell_faults
from game.ui.table.board import lay_out_board, lay_out_projected, magnified
from game.ui.table.dice_prompt import DicePrompt
from game.ui.table.improvise import ImproviseDialog
from game.ui.table.match import TableMatch
from game.ui.table.prompts import TablePrompter
from game.ui.table.result import TableResult
from game.ui.table.roster import ROSTER, STANCE_TNS, lay_out_roster, lay_out_stance_tns
from game.ui.table.rulings import Rulings
from game.ui.table.skill_test import SkillTestDialog
from game.world.rulings import RemoveFighter

_PROJECTED_PANELS = 266


class TableScene(BattleScene):
    match: TableMatch

    def __init__(self, app: App, match: TableMatch) -> None:
        super().__init__(app, match)
        self.asking = TablePrompter(self.show, self._improvise)
        self._dice_prompt: DicePrompt | None = None
        self._asked: tuple[object, ...] | None = None

    @property
    def dice_prompt(self) -> DicePrompt | None:
        """Several inputs may come within one frame, and the first may have answered it."""
        return self._dice_prompt if self._asked == self._moment() else None

    def _moment(self) -> tuple[object, ...]:
        match = self.match
        return match.progress, match.held, match.awaited, self.show.head.caught_up, self.say

    def update(self, seconds: float) -> None:
        match, head = self.match, self.show.head
        # Never ahead of what is shown, so that an undo or a ruling applies to what the room sees.
        if head.caught_up and not head.paused and match.live.roll_request and not match.awaited:
            match.throw()
        super().update(seconds)
        if (moment := self._moment()) != self._asked:
            self._asked, awaited = moment, match.awaited if head.caught_up else None
            self.show.follow_settings()
            self._dice_prompt = DicePrompt(self.show, match, awaited) if awaited else None
            if awaited or match.held:
                self.app.pointer.refocus()
            self.app.refresh()

    def save(self) -> None:
        if not self.match.over:
            self._autosave.save(self.match)

    def undo(self) -> None:
        self.asking.undo()
        self.show.head.seek(len(self.match.events))

    def redo(self) -> None:
        self.match.redo()
        self.show.head.rejoin()
        self.show.head.seek(len(self.match.events))

    def _improvise(self) -> None:
        self.app.push(ImproviseDialog(self.show, self.match, self._ruled))

    def _open(self, desk: type[Rulings | SkillTestDialog]) -> None:
        self.show.head.seek(len(self.match.events))
        self.show.follow_settings()
        waiting = self.match.live.decision or self.match.live.roll_request
        name = waiting.fighter if waiting else ""
        self.app.push(desk(self.show, self.match, name, self._ruled))

    def _ruled(self) -> None:
        self.app.unwind(self.app.scenes.index(self) + 1)
        self.show.head.paused = False

    def _project(self) -> None:
        self.app.change(projector=not self.app.settings.projector)

    @property
    def has_strip(self) -> bool:
        return True

    def lay_out_dice(self, page: Page, field: Box) -> None:
        """The projector has them on its board."""
        if not self.app.settings.projector:
            super().lay_out_dice(page, field)

    def panels_height(self, page: Page) -> float:
        return _PROJECTED_PANELS if self.app.settings.projector else super().panels_height(page)

    def lay_out_panels(self, page: Page, box: Box) -> None:
        if not self.app.settings.projector:
            super().lay_out_panels(page, box)
            return
        board = partial(lay_out_board, show=self.show)
        lay_out_projected(page, box, self.prompt, self.lay_out_middle, board)

    def lay_out_middle(self, page: Page, box: Box) -> None:
        decision = self.match.live.decision
        if self.dice_prompt:
            self.dice_prompt.lay_out(page, box)
        elif decision and self.match.held and not self.match.question and self.show.head.caught_up:
            self._lay_out_held(page, box, decision.fighter)
        else:
            super().lay_out_middle(page, box)

    def _lay_out_held(self, page: Page, box: Box, fighter: str) -> None:
        """An undo has come back to one of the AI's choices."""
        say, match = self.show.say, self.match
        title = say("table-held", fighter=fighter)
        page.text(title, top(box, page.em(HEADER), 2), theme.STRONG.inked(theme.GOLD))
        entries = [
            MenuEntry("go-on", say("table-go-on"), match.go_on),
            MenuEntry("step-in", say("table-step-in"), match.step_in),
        ]
        button_row(page, bottom(box, page.em(FOOTER), 5), entries, lead=True)
        page.text(say("table-held-about"), box, theme.BODY.inked(theme.SOFT), from_top=True)

    def lay_out_field(self, page: Page, box: Box) -> None:
        projected, fated = self.app.settings.projector, self.match.level.rules != "brawl"
        roster = bottom(box, ROSTER * projected)
        tns = bottom(box, STANCE_TNS * (projected and fated))
        super().lay_out_field(page, box)
        with magnified(page, 1):
            if tns.h:
                lay_out_stance_tns(page, tns, self.show)
            if roster.h:
                lay_out_roster(page, roster, self.show)
        if self.dice_prompt:
            self.show.stage.cues.active = self.dice_prompt.awaited.request.fighter

    def whose_turn(self) -> str | None:
        prompt = self.dice_prompt
        return prompt.awaited.request.fighter if prompt else super().whose_turn()

    def lay_out_strip(self, page: Page, box: Box) -> None:
        """It has too many controls to grow with the text size."""
        with magnified(page, 1):
            self._lay_out_tools(page, box)
            super().lay_out_strip(page, box)

    def _lay_out_tools(self, page: Page, box: Box) -> None:
        match, say = self.match, self.say
        on = {"projector": self.app.settings.projector, "hide": match.hidden_side is not None}
        for name, action, key in (
            ("undo", self.undo if match.can_undo else None, pygame.K_u),
            ("redo", self.redo if match.can_redo else None, pygame.K_y),
            ("rulings", None if match.over else partial(self._open, Rulings), pygame.K_g),
            ("test", None if match.over else partial(self._open, SkillTestDialog), pygame.K_j),
            ("projector", self._project, pygame.K_v),
            ("hide", match.hide_next_side, pygame.K_x),
        ):
            label = say(f"table-{name}")
            whole = left(box, button_width(page, label) + 6)
            page.fill(whole, theme.INK)
            about = f"{say(f'table-{name}-tip')}\n{say('window-key', key=chr(key).upper())}"
            lit = on.get(name)
            place, tip = inset(whole, 3).move(3, 0), partial(Tip, label, about)
            look: Emphasis = "chosen" if lit else "plain"
            button(page, f"table:{name}", place, label, action, look=look, tip=tip, key=key)

    def menu_entries(self) -> list[MenuEntry]:
        dice = [
            MenuEntry(
                f"dice:{side}",
                self.say(
                    f"table-to-{'game' if typed else 'typed'}", side=self.show.side_name(side)
                ),
                partial(self.match.switch_dice, side),
            )
            for side, typed in enumerate(self.match.dice.typed)
        ]
        end = [MenuEntry("end", self.say("table-end"), self._ask_who_yields)]
        return [*dice, *end * (not self.match.over), *super().menu_entries()]

    def _ask_who_yields(self) -> None:
        sides = [
            MenuEntry(f"yield:{side}", self.show.side_name(side), partial(self._withdraw, side))
            for side in (1, 0)
        ]
        self.app.push(Question(self.app, self.say("table-end-about"), sides, self.say("table-end")))

    def _withdraw(self, side: int) -> None:
        self.show.head.seek(len(self.match.events))
        self.match.rule(*(RemoveFighter(each.name) for each in self.match.live.view.standing(side)))
        self._ruled()

    def show_result(self) -> None:
        self.app.push(TableResult(self.show, self.endings(), self.epilogue()))

    def _heroes(self) -> list[str]:
        """Those of the party who are here, and have Endurance and Hope to carry over."""
        if self.match.level.rules == "brawl":
            return []
        try:
            return [name for name in Party.own().members("heroes") if name in self.show.entries]
        except BadInput as error:
            self.app.report(error.faults[0])
            return []

    def epilogue(self) -> str:
        heroes = self._heroes()
        return (
            self.say("table-carry-about", names=", ".join(map(self.say.name, heroes)))
            if heroes
            else ""
        )

    def endings(self) -> list[MenuEntry]:
        """The coach weighs dice against choices, and has no place for a ruling."""
        ruled = bool(self.match.live.rulings)
        carry = [MenuEntry("carry", self.say("table-carry"), self._carry_over)] * bool(
            self._heroes()
        )
        return carry + [each for each in super().endings() if not (ruled and each.name == "coach")]

    def _carry_over(self) -> None:
        try:
            party = Party.own()
            party.replaced_by(party.carried_over(self.match.live.view.fighters))
        except BadInput as error:
            tell_faults(self.app, error.faults)
            return
        self.app.toasts.show(self.say("table-carried"))
        self.leave()

    def again(self) -> None:
        fresh = TableMatch.lay(self.match.level, self.match.players, self.match.dice.typed)
        fresh.dice = fresh.dice._replace(hidden=self.match.hidden_side)
        self.app.replace(TableScene(self.app, fresh), keep=self.app.scenes.index(self))
