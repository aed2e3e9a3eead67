"""Asks whether the player is sure."""

from game.ui.app import App, Scene
from game.ui.battle.menu import MenuEntry, button_row
from game.ui.kit.boxes import bottom
from game.ui.kit.controls import Action
from game.ui.kit.page import Page
from game.ui.kit.widgets import dialog


class Confirm(Scene):
    """Its words are campaign-TOPIC and campaign-TOPIC-ask, which takes the `args`."""

    overlay = True

    def __init__(self, app: App, topic: str, action: Action, **args: str | int) -> None:
        super().__init__(app)
        self._key = f"campaign-{topic}"
        self._action = action
        self._args = args

    def _agree(self) -> None:
        self.app.pop()
        self._action()

    def lay_out(self, page: Page) -> None:
        say, question = self.say, self.say(f"{self._key}-ask", **self._args)
        room = dialog(page, 680, page.height(question, 640) + page.em(38) + 110, say(self._key))
        answers = [
            MenuEntry("no", say("builder-cancel"), self.back),
            MenuEntry("yes", say(self._key), self._agree),
        ]
        button_row(page, bottom(room, page.em(38), 10), answers, lead=True)
        page.text(question, room, align="centre")
