"""What the builder asks: which level to start from, and what to do where work could be lost."""

from collections.abc import Callable, Sequence
from functools import partial

from game.builder.drafts import Draft
from game.messages import BadInput
from game.ui.app import App, Scene
from game.ui.battle.menu import MenuEntry, button_row
from game.ui.kit.boxes import bottom
from game.ui.kit.controls import Action
from game.ui.kit.page import Page
from game.ui.kit.widgets import dialog
from game.ui.screens.level_list import LevelList
from game.ui.screens.notice import tell_faults

_WIDTH = 860


class Question(Scene):
    """The first answer has the focus, so it should be the harmless one."""

    overlay = True

    def __init__(self, app: App, text: str, answers: Sequence[MenuEntry], title: str = "") -> None:
        super().__init__(app)
        self._title = title or self.say("menu-builder")
        self._text = text
        self._answers = answers

    def _answer(self, action: Action) -> None:
        self.app.pop()
        action()

    def lay_out(self, page: Page) -> None:
        height = page.height(self._text, _WIDTH - 40) + page.em(36) + 110
        room = dialog(page, _WIDTH, height, self._title)
        entries = [
            each._replace(action=partial(self._answer, each.action)) for each in self._answers
        ]
        entries.append(MenuEntry("close", self.say("builder-cancel"), self.back))
        button_row(page, bottom(room, page.em(36), 10), entries, lead=True)
        page.text(self._text, room)


def blank_draft(app: App) -> Draft:
    say = app.say
    return Draft.blank(say("builder-untitled"), say.name("Rats"), say.name("Orcs"), say.name)


class StartFrom(Scene):
    overlay = True

    def __init__(self, app: App, take: Callable[[Draft], None]) -> None:
        super().__init__(app)
        self._take = take
        self._levels = LevelList(app, self._open, any_size=True)
        self._levels.chosen = ""

    def _open(self) -> None:
        try:
            self._give(Draft.of_file(self._levels.path))
        except BadInput as error:
            tell_faults(self.app, error.faults)

    def _give(self, draft: Draft) -> None:
        self.app.pop()
        self._take(draft)

    def lay_out(self, page: Page) -> None:
        say = self.say
        room = dialog(page, 680, 690, say("builder-start-from"))
        buttons = bottom(room, page.em(36), 10)
        self._levels.lay_out(page, room)
        blank = MenuEntry("blank", say("builder-blank"), lambda: self._give(blank_draft(self.app)))
        button_row(
            page, buttons, [blank, MenuEntry("close", say("menu-back"), self.back)], lead=True
        )
