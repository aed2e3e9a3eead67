"""What the very first launch offers: the campaign, or the first lesson."""

from game.lessons.loading import bundled_lessons, load_lesson
from game.lessons.progress import mark_finished
from game.messages import BadInput
from game.ui.app import App, Scene
from game.ui.battle.menu import MenuEntry, button_row
from game.ui.kit import theme
from game.ui.kit.boxes import bottom
from game.ui.kit.page import Page
from game.ui.kit.widgets import dialog
from game.ui.lessons.lesson_list import LessonList
from game.ui.lessons.scene import open_lesson
from game.ui.screens.notice import tell_faults


class Welcome(Scene):
    overlay = True

    def lay_out(self, page: Page) -> None:
        say, width = self.say, page.em(720)
        text, style = say("lesson-offer"), theme.Style(17)
        height = page.height(text, width - 40, style) + page.em(38) + 100
        room = dialog(page, width, height, say("lesson-offer-title"))
        entries = [
            MenuEntry("campaign", say("lesson-offer-campaign"), self._campaign),
            MenuEntry("accept", say("lesson-offer-yes"), self._accept),
            MenuEntry("decline", say("lesson-offer-no"), self.back),
        ]
        button_row(page, bottom(room, page.em(38), 10), entries, lead=True)
        page.text(text, room, style, from_top=True)

    def _campaign(self) -> None:
        from game.ui.campaign.map_screen import MapScreen

        self.app.pop()
        try:
            self.app.push(MapScreen(self.app))
        except BadInput as error:
            tell_faults(self.app, error.faults)

    def _accept(self) -> None:
        self.app.pop()
        self.app.push(LessonList(self.app))
        open_lesson(self.app, load_lesson(next(iter(bundled_lessons().values()))))


def welcome(app: App) -> Welcome:
    """Whatever the answer, and even with none, it is not offered again."""
    app.writes.submit(mark_finished)
    return Welcome(app)
