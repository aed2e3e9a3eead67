""" "Why?": the working of a number, one click from the rules that gave it."""

from functools import partial

from game.content.models import Level
from game.text.rulebook import rulebook
from game.ui.app import App, Scene
from game.ui.kit import theme
from game.ui.kit.boxes import bottom, centred, columns, top
from game.ui.kit.controls import ASIDE, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog
from game.ui.screens.rule_pages import RulePages

_WIDTH = 880
_LARGE = theme.Style(18)
_ASIDE = theme.Style(14, theme.DIM)


class Why(Scene):
    overlay = True

    def __init__(self, app: App, level: Level, tip: Tip) -> None:
        super().__init__(app)
        self._level = level
        self._tip = tip

    def lay_out(self, page: Page) -> None:
        tip, width = self._tip, page.em(_WIDTH)
        heading = page.height(tip.title, width - 40, theme.HEADING)
        lines = [
            (each, _ASIDE if each.startswith(ASIDE) else _LARGE) for each in tip.text.splitlines()
        ]
        heights = [page.height(each.strip(), width - 40, style) + 3 for each, style in lines]
        body = sum(heights)
        links = [tip.rules[at : at + 3] for at in range(0, len(tip.rules), 3)]
        height = 112 + heading + body + page.em(36) + len(links) * (page.em(36) + 8)
        room = dialog(page, width, height, self.say("window-why"))
        close = centred(bottom(room, page.em(36), 8), 200, page.em(36))
        book = rulebook(self.say, self._level.rule_table)
        for rules in reversed(links):
            cells = columns(bottom(room, page.em(36), 8), len(rules), 8)
            for rule, cell in zip(rules, cells, strict=True):
                if found := book.page(rule):
                    label = self.say("window-rule-page", rule=rule, title=found.title)
                    button(page, f"rule:{rule}", cell, label, partial(self._read, rule))
        page.text(tip.title, top(room, min(heading, room.h / 2), 8), theme.HEADING)
        squeeze = min(room.h / (body or 1), 1)
        for (line, style), tall in zip(lines, heights, strict=True):
            page.text(line.strip(), top(room, tall * squeeze), style)
        button(page, "close", close, self.say("menu-back"), self.back, look="primary")
        page.first_focus = "close"

    def _read(self, rule: str) -> None:
        self.app.push(RulePages(self.app, self._level, rule))
