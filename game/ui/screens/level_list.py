"""The battles that can be picked: the bundled ones, then the user's own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.levels import level_names, level_path, load_level, own_levels
from game.content.models import MOST_IN_THE_WINDOW, Level
from game.messages import BadInput, Fault
from game.text.faults import explain
from game.text.language import Language
from game.ui.app import App
from game.ui.battle.match import check_fits
from game.ui.kit.boxes import Box, right, top
from game.ui.kit.lists import Scroll, two_line_row
from game.ui.kit.page import Page
from game.ui.screens.notice import tell_faults

FIRST = "mill-race"


class Listed(NamedTuple):
    path: Path
    own: bool
    level: Level | None
    # Why it cannot be picked.
    faults: tuple[Fault, ...] = ()


def facts(say: Language, level: Level) -> str:
    first, second = (len(side.fighters) for side in level.sides)
    return f"{say.word('rules', level.rules)} · {say('menu-against', first=first, second=second)}"


def _listed(path: Path, own: bool = True) -> Listed:
    level = None
    try:
        level = load_level(path)
        check_fits(level)
    except BadInput as error:
        return Listed(path, own, level, error.faults)
    return Listed(path, own, level)


class LevelList:
    """Picking one that is broken, or too large unless `any_size`, only tells why not."""

    def __init__(self, app: App, changed: Callable[[], None], any_size: bool = False) -> None:
        self._app = app
        self._changed = changed
        self._any_size = any_size
        bundled = {name: _listed(level_path(name), own=False) for name in level_names()}
        sizes = {name: len(each.level.fighters) for name, each in bundled.items() if each.level}
        order = sorted(sizes, key=lambda name: (name != FIRST, sizes[name]))
        self._levels = {name: bundled[name] for name in order}
        self._levels |= {name: _listed(path) for name, path in own_levels().items()}
        self._scroll = Scroll("levels")
        self.chosen = FIRST

    @property
    def level(self) -> Level:
        level = self._levels[self.chosen].level
        assert level is not None
        return level

    @property
    def path(self) -> Path:
        return self._levels[self.chosen].path

    def name_of(self, level: Level) -> str:
        """Empty for one that is not listed, or has been changed."""
        return next((name for name, each in self._levels.items() if each.level == level), "")

    def offer(self, path: Path) -> None:
        """Lists a file from anywhere, as it is now, and picks it. Or raises BadInput."""
        listed = _listed(path)
        if listed.faults:
            raise BadInput(*listed.faults)
        name = next((name for name, each in self._levels.items() if each.path == path), str(path))
        self._levels[name] = listed
        self._scroll.first = list(self._levels).index(name)
        self._choose(name)

    def _choose(self, name: str) -> None:
        listed = self._levels[name]
        if listed.faults and not (listed.level and self._any_size):
            tell_faults(self._app, listed.faults)
            return
        self.chosen = name
        self._changed()

    def lay_out(self, page: Page, box: Box) -> None:
        for name, row in self._scroll.rows(page, box, list(self._levels), page.em(52)):
            listed, action = self._levels[name], partial(self._choose, name)
            lines = self._lines(listed)
            two_line_row(page, f"level:{name}", row, *lines, action, chosen=name == self.chosen)
            if listed.faults:
                page.icon("cross", right(top(row.copy(), 30), 30))

    def _lines(self, listed: Listed) -> tuple[str, str]:
        say, level = self._app.say, listed.level
        if level is None:
            return listed.path.name, explain(listed.faults[0]._replace(file="", place=()), say)
        if listed.faults:
            return level.name, say("builder-too-large", most=MOST_IN_THE_WINDOW)
        file = f" · {listed.path.stem}" * listed.own
        return say.name(level.name), facts(say, level) + file
