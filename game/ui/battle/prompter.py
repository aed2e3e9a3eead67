"""Puts the player's decision on screen once the battle has been shown up to it."""

from game.ui.battle.context import BattleContext
from game.ui.battle.option_prompt import OptionPrompt
from game.ui.battle.prompt import Prompt
from game.ui.battle.stance_prompt import StancePrompt
from game.world.decisions import Decision, Option

_PLACINGS = ("stance", "shift")


class Prompter:
    def __init__(self, show: BattleContext) -> None:
        self.show = show
        self._prompt: Prompt | None = None
        self._asked: tuple[object, ...] | None = None
        # The stances of a confirmation that was just undone.
        self._undone: dict[str, Option] = {}

    @property
    def prompt(self) -> Prompt | None:
        """Several inputs may come within one frame, and the first may have answered it."""
        return self._prompt if self._asked == self._moment() else None

    def _moment(self) -> tuple[object, ...] | None:
        match = self.show.match
        if match.question is None or not self.show.head.caught_up:
            return None
        return (
            match.battle,
            len(match.choices),
            len(match.events),
            self.show.language,
            match.hidden_side,
        )

    def update(self) -> None:
        if (moment := self._moment()) != self._asked:
            question = self.show.match.question
            self._asked = moment
            self.show.follow_settings()
            self._prompt = self.prompt_for(question) if moment and question else None
            self.show.app.pointer.refocus()
            self.show.app.refresh()

    def prompt_for(self, decision: Decision) -> Prompt:
        if decision.kind not in _PLACINGS:
            return OptionPrompt(self.show, decision, self.undo)
        field = self.show.field
        last_round = {
            sheet.name: Option(sheet.stance if decision.kind == "stance" else f"{sheet.shift:+}")
            for sheet in field.standing(decision.side)
            if field.round > 1 or not self.show.assisted
        }
        wishes, self._undone = last_round | self._undone, {}
        return StancePrompt(self.show, decision, self.undo, wishes)

    def undo(self) -> None:
        undone = self.show.match.undo()
        self._undone = {each.fighter: each.option for each in undone if each.decision in _PLACINGS}
        self.show.head.rejoin()
