"""The panel in which the player is asked for a choice."""

from collections.abc import Callable

import pygame

from game.battle.battle import Battle
from game.battle.choices import Choice, Chosen
from game.battle.incoming import Incoming
from game.text.shortening import shortened
from game.ui.battle.context import BattleContext
from game.ui.kit.boxes import Box, left
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, button_width
from game.ui.stage import Highlights
from game.world.decisions import Decision

HEADER = 24
FOOTER = 30
_LONGEST_NAME = 18


def brief(name: str) -> str:
    """A name short enough to leave room for the question around it."""
    return shortened(name, _LONGEST_NAME)


class Prompt:
    def __init__(self, show: BattleContext, decision: Decision, undo: Callable[[], None]) -> None:
        assert show.match.battle is not None
        self.show = show
        self.battle: Battle = show.match.battle
        self.decision = decision
        self._undo = undo

    @property
    def fighter(self) -> str:
        """Whose sheet to show."""
        return self.decision.fighter

    def fighter_behind(self, control: str | None) -> str | None:
        """The fighter whom one of its controls stands for."""
        return None

    def columns_wanted(self, page: Page, height: float) -> int:
        """With more than one it takes the log's room, and with more than three the sheet's."""
        raise NotImplementedError

    def incoming(self, page: Page) -> list[Incoming]:
        """The announced blows as the option pointed at would leave them."""
        raise NotImplementedError

    def lay_out(self, page: Page, box: Box) -> None:
        raise NotImplementedError

    def cues(self, page: Page, pointed: str | None) -> tuple[Highlights, str]:
        """What the field shows of the option pointed at, and a caption for it."""
        raise NotImplementedError

    def click(self, fighter: str) -> Callable[[], None] | None:
        """What a click on this fighter does."""
        raise NotImplementedError

    def hint(self) -> None:
        """Shows the adviser's choice, and why."""
        raise NotImplementedError

    def advice_in_words(self, decision: Decision, advice: Choice) -> str:
        narrator, chosen = self.show.narrator, Chosen(decision.kind, decision.fighter, *advice, 0)
        option = narrator.option(decision.kind, decision.fighter, advice.option)
        return self.show.say("prompt-advice", option=option, reason=narrator.reason(chosen))

    def hint_button(self, page: Page, footer: Box) -> None:
        say = self.show.say
        label, tip = say("prompt-hint"), Tip(say("prompt-hint-about"), say("window-key", key="H"))
        box = left(footer, button_width(page, label), 6)
        button(page, "hint", box, label, self.hint, tip=lambda: tip, key=pygame.K_h)

    def undo_button(self, page: Page, footer: Box) -> None:
        if self.show.match.can_undo:
            label = self.show.say("prompt-undo")
            box = left(footer, button_width(page, label, icon=True), 6)
            button(page, "undo", box, label, self._undo, icon="undo", key=pygame.K_BACKSPACE)
