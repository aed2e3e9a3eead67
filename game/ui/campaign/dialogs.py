"""What the campaign asks before it acts: whether the player is sure, and how hard to make it."""

from collections.abc import Callable
from functools import partial

from game.campaign.definition import Difficulty, campaign_definition
from game.ui.app import App, Scene
from game.ui.art.figures import Look, frames
from game.ui.battle.menu import MenuEntry, button_row
from game.ui.kit import theme
from game.ui.kit.boxes import bottom, centred, columns, inset, top
from game.ui.kit.controls import Action, Control
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog, digit_keys, plate

_FACES = {
    "easy": Look("orc", "rabble", "club"),
    "normal": Look("orc", "shield-bearer", "cleaver", shield=True),
    "hard": Look("orc", "chieftain", "great-axe", large=True),
}


class Confirm(Scene):
    """Its words are campaign-TOPIC and campaign-TOPIC-ask."""

    overlay = True

    def __init__(self, app: App, topic: str, action: Action) -> None:
        super().__init__(app)
        self._key = f"campaign-{topic}"
        self._action = action

    def _agree(self) -> None:
        self.app.pop()
        self._action()

    def lay_out(self, page: Page) -> None:
        say, question = self.say, self.say(f"{self._key}-ask")
        room = dialog(page, 680, page.height(question, 640) + page.em(38) + 110, say(self._key))
        answers = [
            MenuEntry("no", say("builder-cancel"), self.back),
            MenuEntry("yes", say(self._key), self._agree),
        ]
        button_row(page, bottom(room, page.em(38), 10), answers, lead=True)
        page.text(question, room, align="centre")


class NewCampaign(Scene):
    overlay = True

    def __init__(self, app: App, begin: Callable[[Difficulty], object], cancel: Action) -> None:
        super().__init__(app)
        self._begin = begin
        self._cancel = cancel

    def _choose(self, difficulty: Difficulty) -> None:
        self.app.pop()
        self._begin(difficulty)

    def lay_out(self, page: Page) -> None:
        say = self.say
        room = dialog(page, 980, 270 + page.em(180), say("campaign-title"))
        page.text(say("campaign-about"), top(room, page.em(62), 10), align="centre")
        close = centred(bottom(room, page.em(36), 12), 200, page.em(36))
        cards = columns(room, len(campaign_definition().difficulties), 12)
        for index, (name, card) in enumerate(
            zip(campaign_definition().difficulties, cards, strict=True)
        ):
            choose = partial(self._choose, name)
            control = Control(name, page.pixels(card), choose, keys=digit_keys(index))
            inside = inset(plate(page, control), 12)
            page.picture(frames(_FACES[name], "idle")[0].surface, top(inside, 150), flip=True)
            page.text(say(f"campaign-{name}"), top(inside, page.em(28)), theme.HEADING, "centre")
            page.text(say(f"campaign-{name}-about"), inside, align="centre", from_top=True)
        button(page, "close", close, say("menu-back"), self.back)
        page.first_focus = "normal"

    def back(self) -> None:
        self.app.pop()
        self._cancel()
