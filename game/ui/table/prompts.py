"""The prompts at a table, where every move and answer can also be made up."""

from collections.abc import Callable

import pygame

from game.ui.battle.context import BattleContext
from game.ui.battle.option_prompt import OptionPrompt
from game.ui.battle.prompt import Prompt
from game.ui.battle.prompter import Prompter
from game.ui.kit.boxes import Box, right
from game.ui.kit.controls import Action, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, button_width
from game.world.decisions import OPEN_ENDED, Decision


class OpenEndedPrompt(OptionPrompt):
    def __init__(
        self, show: BattleContext, decision: Decision, undo: Callable[[], None], improvise: Action
    ) -> None:
        super().__init__(show, decision, undo)
        self._improvise = improvise

    def _footer(self, page: Page, box: Box, leaves: int) -> None:
        say = self.show.say
        label = say("table-improvise")
        tip = Tip(label, f"{say('table-improvise-tip')}\n{say('window-key', key='I')}")
        place = right(box, button_width(page, label), 6)
        button(
            page, "improvise", place, label, self._improvise,
            look="chosen", tip=lambda: tip, key=pygame.K_i,
        )  # fmt: skip
        super()._footer(page, box, leaves)

    def standing_order(self, page: Page, box: Box) -> None:
        """No order answers for a player who might want to improvise."""


class TablePrompter(Prompter):
    def __init__(self, show: BattleContext, improvise: Action) -> None:
        super().__init__(show)
        self._improvise = improvise

    def prompt_for(self, decision: Decision) -> Prompt:
        if decision.kind in OPEN_ENDED:
            return OpenEndedPrompt(self.show, decision, self.undo, self._improvise)
        return super().prompt_for(decision)
