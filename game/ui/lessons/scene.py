"""One scene of a lesson, on the battle screen."""

from bisect import bisect_right
from contextlib import AbstractContextManager
from functools import partial
from itertools import accumulate

import pygame

from game.lessons.lesson import Lesson, Prediction, Step, Task
from game.lessons.progress import mark_finished
from game.lessons.wording import read, verdict, why_not
from game.ui.app import App
from game.ui.battle.match import check_fits
from game.ui.battle.menu import MenuEntry
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, inset, left, right, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import PANEL_MARGIN, Emphasis, button, button_width, explained, panel
from game.ui.lessons.question import lay_out_question, lay_out_verdict, lay_out_why_not
from game.ui.lessons.stepped_battle import SteppedScene
from game.ui.lessons.summary import Attempt, LessonSummary
from game.ui.lessons.tasks import LessonMatch, LessonPrompter
from game.ui.screens.rule_pages import RulePages
from game.ui.table.board import PROJECTED_TEXT, lay_out_board, lay_out_projected, magnified
from game.world import events as told
from game.world.decisions import Option

_MARGIN = 170
_PROSE = theme.Style(17)
_ASK = theme.Style(17, theme.GOLD, bold=True)
# The field needs the rest. Longer text is set smaller.
_TALLEST_BAND = 124
_PROJECTED_BAND = 24
_PROJECTED_PANELS = 260
_PROJECTED_PROSE = 1.4
# The share of the window's width that says why an answer is wrong.
_WHY_NOT = 0.275


def open_lesson(app: App, lesson: Lesson) -> None:
    check_lesson_fits(lesson)
    app.push(LessonScene(app, lesson))


def check_lesson_fits(lesson: Lesson) -> None:
    for scene in lesson.scenes:
        check_fits(scene.record.level)


class LessonScene(SteppedScene):
    music = "title"

    def __init__(
        self, app: App, lesson: Lesson, position: int = 0, attempt: Attempt | None = None
    ) -> None:
        """Opens on the scene that has the lesson's step at `position`."""
        self.lesson = lesson
        starts = [0, *accumulate(len(scene.steps) for scene in lesson.scenes)]
        number = bisect_right(starts, position) - 1
        self._first = starts[number]
        self._steps = lesson.scenes[number].steps
        self._match = LessonMatch(lesson.scenes[number], self._judge)
        super().__init__(app, self._match)
        self.asking = LessonPrompter(self.show, self._match)
        self._attempt = attempt or Attempt(set(), set())
        self._begin(position - self._first)
        if self._index:
            self.show.head.seek(self.step.stop)
            return
        # The lining up is skipped, but not a roll or a blow that leads to the first question.
        events = self._match.events
        acts = (at for at, event in enumerate(events) if isinstance(event, told.ROLLS))
        self.show.head.seek(max(next(acts, len(events)) - 1, 0))

    @property
    def step(self) -> Step:
        return self._steps[self._index]

    @property
    def _position(self) -> int:
        return self._first + self._index

    @property
    def _projected(self) -> bool:
        return self.app.settings.projector

    def _begin(self, index: int) -> None:
        self._index = index
        self.answered = self.step.act is None
        self._tried: set[str] = set()
        # The last wrong answer, put into words when it is shown, since the language may change.
        self._slip: str | Option | None = None
        self._match.draw_curtain(self.step.stop)
        self._match.set_task(self.step.act if isinstance(self.step.act, Task) else None)
        self.app.pointer.refocus()

    def _pick(self, answer: str) -> None:
        if self.step.act and answer == self.step.act.right:
            self._succeed()
        else:
            self._fail(answer)

    def _judge(self, task: Task, chosen: dict[str, Option]) -> None:
        moved = {name for name, option in chosen.items() if option != task.together[name]}
        if not moved:
            self._succeed()
        elif moved == {task.decision.fighter}:
            self._fail(chosen[task.decision.fighter])
        else:
            # Someone else's stance was changed, and may stand in the way of the right one.
            self._match.set_task(task)
            self._fail(task.right)

    def _fail(self, slip: str | Option) -> None:
        self._slip = slip
        self._tried.add(str(slip))
        self._attempt.slips.add(self._position)
        self.app.sound.play("refuse")

    def _succeed(self) -> None:
        self.answered, self._slip = True, None
        self._attempt.answered.add(self._position)
        self._match.set_task(None)
        self._match.draw_curtain(self.step.reveal)
        self.app.pointer.refocus()

    def _go_on(self) -> None:
        """To the next step, whether or not this one is answered."""
        app, lesson = self.app, self.lesson
        self._match.draw_curtain(self.step.reveal)
        self.show.head.seek(self.step.reveal)
        if self._index + 1 < len(self._steps):
            self._begin(self._index + 1)
        elif self._position + 1 < len(lesson.steps):
            self._replace(LessonScene(app, lesson, self._position + 1, self._attempt))
        else:
            if not self._attempt.skipped(lesson):
                app.writes.submit(partial(mark_finished, lesson.name))
            app.push(LessonSummary(app, lesson, self._attempt, self._take, self.leave))

    def _go_back(self) -> None:
        self._replace(LessonScene(self.app, self.lesson, self._position - 1, self._attempt))

    def _replace(self, scene: "LessonScene") -> None:
        self.app.replace(scene, keep=self.app.scenes.index(self))

    def _take(self, lesson: Lesson) -> None:
        self._replace(LessonScene(self.app, lesson))

    def again(self) -> None:
        self._take(self.lesson)

    def menu_entries(self) -> list[MenuEntry]:
        return [MenuEntry("again", self.say("lesson-again"), self.again)]

    def _why_not(self) -> str:
        step, act, slip = self.step, self.step.act, self._slip
        if not (isinstance(act, Task) and isinstance(slip, Option)):
            return read(step.wrong[str(slip)], self.say)
        if slip == act.right:
            return self.show.say("lesson-not-them", fighter=act.decision.fighter)
        return why_not(step, act, slip, self.show.narrator)

    def _heights(self, page: Page, step: Step, width: float) -> tuple[float, float]:
        said = page.height(read(step.say, self.say), width, _PROSE) if step.say else 0
        return said, page.height(read(step.ask, self.say), width, _ASK) if step.ask else 0

    def band_height(self, page: Page) -> float:
        """The same for the whole scene, or the field would jump at every step."""
        width, least = page.box.w - page.em(_MARGIN) - 38, page.em(82)
        with self._prose(page):
            needed = max(sum(self._heights(page, step, width)) for step in self._steps)
        tallest = _TALLEST_BAND + page.box.h - 720 + _PROJECTED_BAND * self._projected
        return min(max(needed, least) + 16, tallest)

    def _prose(self, page: Page) -> AbstractContextManager[None]:
        return magnified(page, _PROJECTED_PROSE if self._projected else page.text_scale)

    def lay_out_strip(self, page: Page, box: Box) -> None:
        self._margin(page, left(box, page.em(_MARGIN), 14))
        step = self.step
        with self._prose(page):
            said, asked = self._heights(page, step, box.w)
            share = min(box.h / (said + asked), 1)
            if step.say:
                page.text(read(step.say, self.say), top(box, said * share), _PROSE, from_top=True)
            if step.ask:
                page.text(read(step.ask, self.say), box, _ASK, from_top=True)

    def _margin(self, page: Page, box: Box) -> None:
        say, lesson, rules = self.say, self.lesson, self.step.rules
        number = self._position
        links = bottom(box, page.em(26), 2)
        count = say("lesson-step", number=number + 1, steps=len(lesson.steps))
        line = bottom(box, page.em(18))
        if self.step.ruling:
            label = say("lesson-ruling")
            tag = right(line, page.width(label, theme.SMALL) + 2, 4)
            page.text(label, tag, theme.SMALL.inked(theme.SIDES[1]))
            explained(page, "ruling", tag, partial(Tip, label, say("lesson-ruling-about")))
        shortest = f"{number + 1}/{len(lesson.steps)}"
        page.text(page.first_fitting([count, shortest], line.w, theme.SMALL), line, theme.SMALL)
        title = theme.Style(14, bold=True)
        page.text(read(lesson.title, say), box, title, from_top=True)
        for rule, cell in zip(rules, columns(links, max(len(rules), 1), 3), strict=False):
            label = say("lesson-rule", rule=rule) if len(rules) < 3 else rule
            key = pygame.K_r if rule == rules[0] else None
            button(page, f"rule:{rule}", cell, label, partial(self._read, rule), key=key)

    def _read(self, rule: str) -> None:
        self.app.push(RulePages(self.app, self.match.level, rule))

    def lay_out_buttons(self, page: Page, room: Box) -> None:
        say, lit = self.say, self._projected
        for key, action, shortcut in (
            ("table-projector", lambda: self.app.change(projector=not lit), pygame.K_v),
            ("lesson-skip", self._go_on, pygame.K_PAGEDOWN),
            ("lesson-back", self._go_back if self._position else None, pygame.K_PAGEUP),
        ):
            label, tip = say(key), partial(Tip, say(key), say(f"{key}-tip"))
            place = inset(right(room, button_width(page, label), 6), 0, 13)
            look: Emphasis = "chosen" if lit and shortcut == pygame.K_v else "plain"
            button(page, key, place, label, action, look=look, tip=tip, key=shortcut)

    def panels_height(self, page: Page) -> float:
        return _PROJECTED_PANELS if self._projected else super().panels_height(page)

    def lay_out_panels(self, page: Page, box: Box) -> None:
        if self._slip is not None and not self._has_side_panel(page, box):
            self._lay_out_why_not(page, panel(page, right(box, box.w * _WHY_NOT)))
            self.lay_out_middle(page, panel(page, box))
        elif self._projected:
            lay_out_projected(page, box, self.prompt, self.lay_out_middle, self._lay_out_board)
        else:
            super().lay_out_panels(page, box)

    def _has_side_panel(self, page: Page, box: Box) -> bool:
        """Whether the answers leave room beside them, so that a slip need not move them."""
        with magnified(page, PROJECTED_TEXT[0] if self._projected else page.text_scale):
            room = box.h - 2 * PANEL_MARGIN
            return not self.prompt or self.prompt.columns_wanted(page, room) <= 1

    def lay_out_sides(self, page: Page, sheet: Box | None, log: Box | None) -> None:
        if log and self._slip is not None:
            self._lay_out_why_not(page, panel(page, log))
            log = None
        super().lay_out_sides(page, sheet, log)

    def _lay_out_board(self, page: Page, box: Box) -> None:
        """While a question is open it has the log, since a roll's working could answer it."""
        if self.answered:
            lay_out_board(page, box, self.show)
            return
        with magnified(page, PROJECTED_TEXT[0]):
            (self.log.lay_out if self._slip is None else self._lay_out_why_not)(page, box)

    def _lay_out_why_not(self, page: Page, box: Box) -> None:
        lay_out_why_not(page, box, self.say, self._why_not())

    def lay_out_dice(self, page: Page, field: Box) -> None:
        """The projector has them on its board."""
        if not self._projected:
            super().lay_out_dice(page, field)

    def lay_out_middle(self, page: Page, box: Box) -> None:
        step, say = self.step, self.say
        if self.answered:
            words = verdict(step, self.show.narrator), read(step.because, say)
            lay_out_verdict(page, box, say, *words, self._go_on)
        elif self.prompt:
            self.prompt.lay_out(page, box)
        elif isinstance(step.act, Prediction) and self.show.head.caught_up:
            lay_out_question(page, box, self.show.say, step.act, self._tried, self._pick)
        else:
            page.text(say("window-skip-hint"), box, theme.NOTE, "centre")
