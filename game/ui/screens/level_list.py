"""The battles that can be picked."""

from collections.abc import Callable
from functools import partial

from game.content.levels import level_names, load_level
from game.content.models import Level
from game.text.language import Language
from game.ui.app import App
from game.ui.kit.boxes import Box
from game.ui.kit.lists import Scroll, two_line_row
from game.ui.kit.page import Page

FIRST = "mill-race"


def facts(say: Language, level: Level) -> str:
    first, second = (len(side.fighters) for side in level.sides)
    return f"{say.word('rules', level.rules)} · {say('menu-against', first=first, second=second)}"


class LevelList:
    def __init__(self, app: App, changed: Callable[[], None]) -> None:
        self._app = app
        self._changed = changed
        levels = {name: load_level(name) for name in level_names()}
        order = sorted(levels, key=lambda name: (name != FIRST, len(levels[name].fighters)))
        self._levels = {name: levels[name] for name in order}
        self._scroll = Scroll("levels")
        self.chosen = FIRST

    @property
    def level(self) -> Level:
        return self._levels[self.chosen]

    def _choose(self, name: str) -> None:
        self.chosen = name
        self._changed()

    def lay_out(self, page: Page, box: Box) -> None:
        say = self._app.say
        for name, row in self._scroll.rows(page, box, list(self._levels), page.em(52)):
            level, action = self._levels[name], partial(self._choose, name)
            lines = say.name(level.name), facts(say, level)
            two_line_row(page, f"level:{name}", row, *lines, action, chosen=name == self.chosen)
