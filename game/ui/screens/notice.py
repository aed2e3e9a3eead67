"""Something that the player must read before going on."""

from collections.abc import Sequence
from itertools import pairwise

from game.messages import Fault
from game.text.faults import explain
from game.ui.app import App, Scene
from game.ui.kit.boxes import bottom, centred
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog

_WIDTH = 760


class Notice(Scene):
    overlay = True

    def __init__(self, app: App, text: str) -> None:
        super().__init__(app)
        self.text = text

    def lay_out(self, page: Page) -> None:
        height = page.height(self.text, _WIDTH - 40) + page.em(36) + 100
        room = dialog(page, _WIDTH, height, self.say("menu-notice"))
        close = centred(bottom(room, page.em(36), 10), 200, page.em(36))
        button(page, "close", close, self.say("menu-ok"), self.back, look="primary")
        page.text(self.text, room)
        page.first_focus = "close"


def tell_faults(app: App, faults: Sequence[Fault]) -> None:
    if faults:
        # A path is long, and once is enough.
        told = [faults[0]] + [
            fault._replace(file="") if fault.file == before.file else fault
            for before, fault in pairwise(faults[:8])
        ]
        app.push(Notice(app, "\n".join(explain(fault, app.say) for fault in told)))
