"""While the player has nothing to choose: what was just chosen, why, and what else was weighed."""

from bisect import bisect_right
from functools import partial
from operator import attrgetter

from game.battle.choices import Chosen
from game.ui.battle.commentary import lay_out_briefing
from game.ui.battle.context import BattleContext
from game.ui.battle.log import notable, weighing
from game.ui.battle.prompt import HEADER
from game.ui.kit import theme
from game.ui.kit.boxes import Box, left, right, rows, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import bar, explained
from game.world import events as told

_ROWS = 3
_WEIGHED = 6
_STARTS = (told.TurnBegan, told.RoundBegan, told.VolleyBegan)


def _latest(show: BattleContext) -> list[Chosen]:
    """The choices of the turn, the volley or the line-up that is being shown."""
    events, choices, position = show.match.events, show.match.choices, show.head.position
    start = next((i for i in range(position - 1, -1, -1) if isinstance(events[i], _STARTS)), 0)
    at = attrgetter("at")
    # A choice made on seeing the dice would give them away while they are in the air.
    recent = choices[
        bisect_right(choices, start, key=at) : bisect_right(choices, show.head.revealed, key=at)
    ]
    reasoned = [chosen for chosen in recent if chosen.reason]
    telling = [each for each in reasoned if notable(each) or each.decision == "move"]
    return (telling or reasoned)[-_ROWS:]


def lay_out_thoughts(page: Page, box: Box, show: BattleContext) -> None:
    if latest := _latest(show):
        facts = tuple(box), latest, page.pointed
        show.section(page, "thoughts", facts, partial(_thoughts, page, box, show, latest))
    else:
        lay_out_briefing(page, box, show)


def _thoughts(page: Page, box: Box, show: BattleContext, latest: list[Chosen]) -> None:
    say = show.say
    names = [f"thought:{index}" for index in range(len(latest))]
    pointed = dict(zip(names, latest, strict=True)).get(page.pointed or "")
    if weighed := next((each for each in [pointed, *latest[::-1]] if each and each.weighed), None):
        _weighed(page, right(box, box.w * 0.36, 12), show, weighed)
    page.text(say("window-thoughts"), top(box, page.em(HEADER), 2), theme.STRONG.inked(theme.GOLD))
    for name, chosen, row in zip(names, latest, rows(box, _ROWS, 2), strict=False):
        explained(page, name, row, partial(weighing, show, chosen))
        if chosen is weighed and len(latest) > 1:
            page.fill(row, theme.RAISED)
        show.portrait(page, chosen.fighter, left(row, 50, 6))
        label = show.narrator.option(chosen.decision, chosen.fighter, chosen.option)
        heading = top(row, page.em(18))
        if len({each.fighter for each in latest}) > 1:
            # Each name is cut by itself, so that each keeps its own number.
            who = f"· {show.language.name(chosen.fighter)}"
            spare = heading.w - min(page.width(who, theme.STRONG), heading.w * 0.4) - 2
            place = left(heading, min(page.width(label, theme.STRONG), spare), 2)
            page.text(who, heading, theme.STRONG)
            heading = place
        page.text(label, heading, theme.STRONG)
        page.text(show.narrator.reason(chosen), row, theme.SMALL, from_top=True)


def _weighed(page: Page, box: Box, show: BattleContext, chosen: Chosen) -> None:
    heading, title = top(box, page.em(HEADER), 2), show.say("window-weighed")
    page.text(title, heading, theme.NOTE)
    explained(page, "weighed", heading, lambda: Tip(title, show.say("window-weighed-about")))
    best_first = sorted(chosen.weighed, key=lambda pair: -pair[1])[:_WEIGHED]
    low, high = min(best_first[-1][1], 0), max(best_first[0][1], 0)
    for (option, worth), row in zip(best_first, rows(box, _WEIGHED, 1), strict=False):
        taken = option == chosen.option
        line = top(row, row.h - 5)
        bar(page, row, (worth - low) / (high - low or 1), theme.GOLD if taken else theme.EDGE)
        style = theme.Style(13, theme.TEXT if taken else theme.SOFT, bold=taken)
        figure = show.language.decimal(worth, 2)
        page.text(figure, right(line, page.width(figure, style), 6), style, "right")
        page.text(show.narrator.option(chosen.decision, chosen.fighter, option), line, style)
