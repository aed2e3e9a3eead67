"""The list of lessons, a track for each rule set."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, get_args

from game.content.user_files import own_folder
from game.lessons.lesson import Lesson
from game.lessons.loading import bundled_lessons, lesson_name, load_lesson, own_lessons
from game.lessons.progress import load_progress
from game.lessons.wording import read
from game.messages import BadInput, escaped
from game.rules.types import Rules
from game.ui.app import App, Scene
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, inset, left, right, top
from game.ui.kit.controls import Control
from game.ui.kit.lists import Scroll
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, button, dialog, plate
from game.ui.lessons.scene import open_lesson
from game.ui.screens.notice import tell_faults

_ROW = 46


class Row(NamedTuple):
    path: Path
    name: str
    number: int | None


class LessonList(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        numbered = enumerate(bundled_lessons().items(), 1)
        self._bundled = [Row(path, name, number) for number, (name, path) in numbered]
        self._own = [Row(path, lesson_name(path), None) for path in own_lessons().values()]
        self._scrolls = {name: Scroll(name) for name in (*get_args(Rules), "own")}
        # Read as they scroll into sight. None for one with faults.
        self._lessons: dict[Path, Lesson | None] = {}
        self._finished: tuple[str, ...] | None = None

    def _lesson(self, path: Path) -> Lesson | None:
        if path not in self._lessons:
            self._lessons[path] = None
            with suppress(BadInput):
                self._lessons[path] = load_lesson(path)
        return self._lessons[path]

    @property
    def finished(self) -> tuple[str, ...]:
        if self._finished is None:
            progress, troubles = self.app.writes.call(load_progress)
            self._finished = progress.finished
            for trouble in troubles:
                self.app.report(trouble)
        return self._finished

    def lay_out(self, page: Page) -> None:
        say = self.say
        room = dialog(page, 1200, 230 + page.em(62 + 6 * _ROW) + 30, say("menu-lessons"))
        footer = bottom(room, page.em(36), 10)
        close = right(footer, 200, 10)
        to_do = [row for row in self._bundled if row.name not in self.finished]
        total = len(self._bundled)
        page.text(say("lesson-tally", done=total - len(to_do), lessons=total), footer, theme.SMALL)
        page.first_focus = f"lesson:{to_do[0].name}" if to_do else "close"
        *tracks, own = columns(room, 4, 14)
        for rules, column in zip(get_args(Rules), tracks, strict=True):
            rows = [row for row in self._bundled if self._track(row) == rules]
            self._heading(page, column, say.word("rules", rules), say(f"rules-{rules}-about"))
            self._rows(page, column, rules, rows)
        self._heading(page, own, say("lesson-own"), say("lesson-own-about"))
        self._rows(page, own, "own", self._own)
        if not self._own:
            page.text(escaped(str(own_folder("lessons"))), own, theme.NOTE, from_top=True)
        button(page, "close", close, say("menu-back"), self.back)

    def _track(self, row: Row) -> Rules | None:
        lesson = self._lesson(row.path)
        return lesson.track if lesson else None

    def _heading(self, page: Page, column: Box, title: str, about: str) -> None:
        page.text(title, top(column, page.em(26)), theme.HEADING)
        page.text(about, top(column, page.em(52), 4), theme.SMALL, from_top=True)

    def _rows(self, page: Page, column: Box, name: str, rows: list[Row]) -> None:
        for row, box in self._scrolls[name].rows(page, column, rows, page.em(_ROW)):
            key = f"lesson:{row.name if row.number else row.path.name}"
            control = Control(key, page.pixels(box), partial(self._open, row.path))
            plate(page, control, "chosen" if key == page.first_focus else "plain")
            room, lesson = inset(box, 8, 2), self._lesson(row.path)
            if row.number:
                page.text(
                    str(row.number), left(room, page.em(22), 4), theme.STRONG.inked(theme.GOLD)
                )
            mark = right(room, ICON, 2)
            if lesson is None or row.name in self.finished:
                page.icon("check" if lesson else "cross", mark)
            title = read(lesson.title, self.say) if lesson else escaped(row.path.name)
            page.text(title, room, theme.STRONG)

    def _open(self, path: Path) -> None:
        """Reads it afresh: a teacher may be changing it in another window."""
        self._lessons.pop(path, None)
        try:
            open_lesson(self.app, load_lesson(path))
            self._finished = None
        except BadInput as error:
            tell_faults(self.app, error.faults)
