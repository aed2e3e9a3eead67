"""A level's goal, shown on the side of the field whose goal it is."""

from functools import partial

from game.battle.state import BattleState
from game.text.goals import goal_text
from game.text.level_language import LevelLanguage
from game.ui.kit import theme
from game.ui.kit.boxes import Box, inset, left, right
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, explained

_STYLE = theme.Style(14, theme.GOLD, bold=True)


def goal_chip(page: Page, strip: Box, say: LevelLanguage, field: BattleState) -> None:
    level = field.level
    if level.goal is None:
        return
    text = goal_text(say)
    if field.rounds_left and field.round and not field.over:
        text = say("goal-left", rounds=field.rounds_left)
    take = right if level.goal_side else left
    box = take(strip, min(page.width(text, _STYLE) + ICON + 18, strip.w / 2))
    page.fill(box, theme.INK, 225)
    page.outline(box, theme.BRASS)
    tip = partial(Tip, say("goal-title"), goal_text(say, "ruling"), ("G1",))
    explained(page, "goal", box, tip)
    room = inset(box, 5, 0)
    page.icon(f"goal-{level.goal.kind}", left(room, ICON, 4))
    page.text(text, room, _STYLE)
