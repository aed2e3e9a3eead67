"""The end of a lesson: what to remember, and the way to the next."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.lessons.lesson import Lesson
from game.lessons.loading import bundled_lessons, load_lesson
from game.lessons.wording import read
from game.ui.app import App, Scene
from game.ui.battle.menu import MenuEntry, button_row
from game.ui.kit import theme
from game.ui.kit.boxes import bottom, top
from game.ui.kit.controls import Action
from game.ui.kit.page import Page
from game.ui.kit.widgets import dialog

_WIDTH = 780
_RECAP = theme.Style(17)


class Attempt(NamedTuple):
    """The steps, by their place in the lesson, that were answered and that had a wrong answer."""

    answered: set[int]
    slips: set[int]

    def skipped(self, lesson: Lesson) -> int:
        return sum(step.act is not None for step in lesson.steps) - len(self.answered)


class LessonSummary(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        lesson: Lesson,
        attempt: Attempt,
        take: Callable[[Lesson], None],
        leave: Action,
    ) -> None:
        super().__init__(app)
        self._lesson = lesson
        self._attempt = attempt
        self._take = take
        self._leave = leave
        self._next = dict(pairwise(bundled_lessons())).get(lesson.name)

    def _entries(self) -> list[MenuEntry]:
        say, following = self.say, self._next
        entries = [
            MenuEntry("leave", say("lesson-leave"), self._leave),
            MenuEntry("again", say("lesson-again"), lambda: self._take(self._lesson)),
        ]
        if following:
            onward = MenuEntry(
                "next", say("lesson-next"), lambda: self._take(load_lesson(following))
            )
            entries.insert(0, onward)
        return entries

    def lay_out(self, page: Page) -> None:
        say, width = self.say, page.em(_WIDTH)
        title, recap = read(self._lesson.title, say), read(self._lesson.recap, say)
        height = page.height(recap, width - 40, _RECAP) + page.em(30 + 26 + 38) + 110
        room = dialog(page, width, height, say("lesson-finished"))
        button_row(page, bottom(room, page.em(38), 8), self._entries(), lead=True)
        skipped = self._attempt.skipped(self._lesson)
        key = "lesson-skipped" if skipped else "lesson-slips"
        tally = say(key, skipped=skipped, slips=len(self._attempt.slips))
        page.text(tally, bottom(room, page.em(26), 6), theme.SMALL)
        page.text(title, top(room, page.em(30), 4), theme.HEADING)
        page.text(recap, room, _RECAP, from_top=True)

    def back(self) -> None:
        self._leave()
