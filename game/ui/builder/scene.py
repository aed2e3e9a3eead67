"""The battle builder: keeps the picture, the balance and the kept copy in step with the draft."""

from collections import deque
from copy import deepcopy
from functools import partial
from pathlib import Path

from game.builder.autosave import autosave_draft, autosaved_draft, claim_draft
from game.builder.draft_checks import DraftCheck
from game.builder.drafts import Draft
from game.builder.level_files import free_path
from game.content.models import MOST_IN_THE_WINDOW, Level
from game.content.parsing.faults import Table
from game.messages import BadInput, Fault, message
from game.policies.worker import Worker
from game.ui.app import App, Scene
from game.ui.battle.menu import MenuEntry
from game.ui.builder.balance_panel import BalancePanel
from game.ui.builder.dialogs import Question, StartFrom, blank_draft
from game.ui.builder.editor import Editor
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, left, right
from game.ui.kit.controls import Action, Control
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, panel
from game.ui.screens.notice import Notice, tell_faults
from game.ui.screens.preview import Preview
from game.ui.table.setup import TableSetup

# Keeping waits for a pause, since a write to disk at every key would be felt.
_PAUSE_SECONDS = 0.5
_UNDOS = 200


def open_builder(app: App, draft: Draft) -> None:
    try:
        builder = Builder(app)
    except BadInput as error:
        tell_faults(app, error.faults)
        return
    app.push(builder)
    builder.offer(draft)


class Builder(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._lock = app.writes.call(claim_draft)
        self._worker = Worker()
        self.gauge = BalancePanel(app, self._worker)
        kept, self._troubles = autosaved_draft()
        self._take(kept or blank_draft(app))

    def offer(self, draft: Draft) -> None:
        """In place of the one in hand, whose changes are not dropped unasked."""
        say = self.say
        # A bundled level's fighters are shown under their translated names, so those are edited.
        fighters = [each for side in draft.sides for each in side["fighters"]]
        for part in (draft.data, *draft.sides, *([] if draft.file else fighters)):
            draft.rename(part, say.name(part["name"]))
        take = partial(self._take, Draft(draft.data, draft.file))
        if not self.draft.unsaved:
            take()
            return
        answers = [
            MenuEntry("save", say("builder-save-first"), partial(self._save, then=take)),
            MenuEntry("discard", say("builder-discard"), take),
        ]
        text = say("builder-unsaved", name=self.draft.data["name"])
        self.app.push(Question(self.app, text, answers))

    def _take(self, draft: Draft) -> None:
        self.draft = draft
        self._editor = Editor(self.app, draft)
        # The draft after each edit, the last being as it is now.
        self._history: deque[Table] = deque(maxlen=_UNDOS)
        self._preview: Preview | None = None
        self._follow()

    def _follow(self) -> None:
        """Controls change the draft and no more. All that depends on it catches up here."""
        if self._history and self.draft.data == self._history[-1]:
            return
        self._history.append(deepcopy(self.draft.data))
        self._review = DraftCheck.of(self.draft)
        self._keep_in: float | None = _PAUSE_SECONDS
        self.gauge.show(level := self._review.level)
        # While there are faults, the last sound picture stays.
        if level:
            self._preview = None if level.too_many_to_show else Preview(self.app, level)

    def _undo(self) -> None:
        self._history.pop()
        self.draft = Draft(self._history.pop(), self.draft.file, self.draft.saved)
        self._editor.carry_on(self.draft)
        self._follow()

    def update(self, seconds: float) -> None:
        troubles, self._troubles = self._troubles, []
        tell_faults(self.app, troubles)
        self._follow()
        self.gauge.update()
        if self._keep_in is not None:
            self._keep_in -= seconds
            if self._keep_in <= 0:
                self._keep()

    def _keep(self) -> None:
        self._keep_in = None
        self.app.writes.submit(partial(autosave_draft, deepcopy(self.draft)))

    def close(self) -> None:
        self._keep()
        self.app.writes.submit(self._lock.close)
        self._worker.close()

    def _save(self, then: Action | None = None) -> None:
        say, path = self.say, self.draft.destination()
        if self._review.faults:
            tell_faults(self.app, [Fault(message("builder-not-saved")), *self._review.faults])
        elif self.draft.would_lose(path):
            beside = partial(self._write, free_path("levels", path.stem), then)
            answers = [
                MenuEntry("beside", say("builder-keep-both"), beside),
                MenuEntry("replace", say("builder-replace"), partial(self._write, path, then)),
            ]
            self.app.push(Question(self.app, say("builder-exists", file=str(path)), answers))
        else:
            self._write(path, then)

    def _write(self, path: Path, then: Action | None) -> None:
        try:
            self.draft.save(path)
        except BadInput as error:
            tell_faults(self.app, error.faults)
            return
        self._keep()
        if then:
            then()
        self.app.push(Notice(self.app, self.say("builder-saved", file=str(path))))

    def _lay_table(self, level: Level) -> None:
        self.app.push(TableSetup(self.app, level))

    def lay_out(self, page: Page) -> None:
        self._follow()
        room = panel(page, page.box)
        buttons = bottom(room, page.em(36), 8)
        self._editor.lay_out_list(page, left(room, 250, 14), self._review)
        form = bottom(room, page.em(218), 10)
        gauge = right(room, 300, 14)
        self._editor.lay_out_form(page, form, self._review)
        self._picture(page, room)
        self.gauge.lay_out(page, gauge, self._review.faults)
        self._buttons(page, buttons)
        page.first_focus = self._editor.row_name

    def _picture(self, page: Page, box: Box) -> None:
        if self._preview is None:
            page.fill(box, theme.INK)
            if self._review.level:
                text = self.say("builder-too-large", most=MOST_IN_THE_WINDOW)
                page.text(text, box, theme.BODY, "centre")
            return
        part, fighters = self._editor.part, {each["name"]: each for each in self.draft.fighters}
        marked = part["name"] if fighters.get(part["name"]) is part else None
        for name, rect in self._preview.picture(page, box, marked).items():
            if name in fighters:
                select = partial(self._editor.select, fighters[name])
                page.add(Control(f"figure:{name}", rect, select, focusable=False))
        if self._review.faults:
            page.fill(box, theme.INK, 150)

    def _buttons(self, page: Page, box: Box) -> None:
        say, app = self.say, self.app
        starts = right(box, 500, 8)
        back, start_from, undo, save, table = columns(box, 5, 8)
        button(page, "close", back, say("menu-back"), self.back)
        label = say("builder-start-from")
        button(page, "open", start_from, label, lambda: app.push(StartFrom(app, self.offer)))
        can_undo = len(self._history) > 1
        button(page, "undo", undo, say("builder-undo"), self._undo if can_undo else None)
        button(page, "save", save, say("builder-save") + " *" * self.draft.unsaved, self._save)
        level = self._review.level
        laying = partial(self._lay_table, level) if level and not level.too_many_to_show else None
        button(page, "table", table, say("menu-table"), laying)
        self.gauge.lay_out_starts(page, starts)
