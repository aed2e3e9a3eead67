"""The learner's own choices: made in the battle's real prompts, and judged before they count."""

from collections.abc import Callable, Sequence

from game.battle.choices import Chosen
from game.lessons.lesson import RehearsedScene, Task
from game.lessons.script import default_option
from game.ui.battle.context import BattleContext
from game.ui.battle.option_prompt import OptionPrompt
from game.ui.battle.prompt import Prompt
from game.ui.battle.prompter import Prompter
from game.ui.battle.stance_prompt import StancePrompt
from game.ui.kit.boxes import Box
from game.ui.kit.page import Page
from game.ui.lessons.stepped_battle import SteppedMatch
from game.ui.saving.settings import Settings
from game.world.decisions import Decision, Option
from game.world.events import Event

Judge = Callable[[Task, dict[str, Option]], None]


class LessonMatch(SteppedMatch):
    """Shows the rehearsed events. A live battle is only brought up for a prompt to read."""

    def __init__(self, scene: RehearsedScene, judge: Judge) -> None:
        # Nobody plays a side, so the banners name no player.
        super().__init__(scene.record, ("", ""))
        self._scene = scene
        self._judge = judge
        self.task: Task | None = None

    @property
    def all_events(self) -> Sequence[Event]:
        return self._scene.events

    @property
    def choices(self) -> Sequence[Chosen]:
        return ()

    @property
    def question(self) -> Decision | None:
        return self.battle.decision if self.battle else None

    def set_task(self, task: Task | None) -> None:
        if self.battle:
            self.battle.close()
        self.task, record = task, self._scene.record
        self._history = record.resume(task.after) if task else record

    def advance(self, settings: Settings) -> bool:
        """The script has made every other choice, so standing orders have no say."""
        return False

    def commit(self, *options: Option) -> None:
        if self.task:
            self._judge(self.task, dict(zip(self.task.together, options, strict=False)))


class _Unhinted(Prompt):
    def hint_button(self, page: Page, footer: Box) -> None:
        """The adviser plays to win, and would often contradict the lesson."""


class _Options(_Unhinted, OptionPrompt):
    def standing_order(self, page: Page, box: Box) -> None:
        """A lesson always asks, and changes nothing in the player's own battles."""


class _Stances(_Unhinted, StancePrompt):
    pass


class LessonPrompter(Prompter):
    def __init__(self, show: BattleContext, match: LessonMatch) -> None:
        super().__init__(show)
        self._match = match

    def prompt_for(self, decision: Decision) -> Prompt:
        task = self._match.task
        if task is None or decision.kind not in ("stance", "shift"):
            return _Options(self.show, decision, self.undo)
        fighter = task.decision.fighter
        wishes = {**task.together, fighter: default_option(task.decision)}
        prompt = _Stances(self.show, decision, self.undo, wishes)
        if select := prompt.click(fighter):
            select()
        return prompt
