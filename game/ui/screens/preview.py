"""A level before it is fought: its two sides on their ground, and its briefing."""

from pygame import Rect

from game.content.models import Level
from game.records.replay import ReplayState
from game.text.level_language import LevelLanguage
from game.ui.app import App
from game.ui.battle.goal_chip import goal_chip
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, inset, left, top
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page
from game.ui.stage import Stage


class Preview:
    def __init__(self, app: App, level: Level) -> None:
        self._app = app
        self._level = level
        self._stage = Stage(level, app.say, app.sound.play)

    def picture(self, page: Page, box: Box, marked: str | None = None) -> dict[str, Rect]:
        """Returns where each fighter is in the window."""
        say, level = self._app.say, self._level
        self._stage.cues.active = marked
        canvas = Canvas(page, box)
        self._stage.resize(canvas.size)
        self._stage.settle(ReplayState(level))
        canvas.show(page, self._stage.draw)
        page.outline(box, theme.LIT, 2)
        goal_chip(
            page, top(inset(box, 8), page.em(26)), LevelLanguage(level, say), ReplayState(level)
        )
        names = (fighter.name for fighter in level.fighters)
        return {name: canvas.to_window(self._stage.body(name)) for name in names}

    def lay_out(self, page: Page, box: Box, aside: float = 0) -> None:
        """`aside` is left free at the right of the name and the facts."""
        say, level = self._app.say, self._level
        words = bottom(box, page.em(92), 6)
        self.picture(page, box)
        heading = left(top(words, page.em(46), 2), words.w - aside)
        page.text(say.name(level.name), top(heading, page.em(26)), theme.HEADING)
        page.text(self._facts(), heading, theme.NOTE)
        briefing = say.name(level.briefing) if level.briefing else say(f"rules-{level.rules}-about")
        page.text(briefing, words, from_top=True)

    def _facts(self) -> str:
        say, level = self._app.say, self._level
        first, second = (say.name(side.name) for side in level.sides)
        parts = [say("menu-against", first=first, second=second)]
        if level.rules != "brawl":
            parts.append(say.word("opening", level.opening))
            if level.volleys and any(fighter.ranged for fighter in level.fighters):
                parts.append(say("menu-volleys", count=level.volleys))
        if not any(level.rule_table.options):
            parts.append(say("table-as-written"))
        return " · ".join(parts)
