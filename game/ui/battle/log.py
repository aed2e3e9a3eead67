"""The log: what happened and why each AI chose as it did, newest at the bottom."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.battle.choices import Chosen
from game.text.verdicts import attack_verdict
from game.ui.battle.context import BattleContext
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom
from game.ui.kit.controls import Tip
from game.ui.kit.lists import SCROLLBAR, last_start, scrollbar
from game.ui.kit.page import Page
from game.ui.kit.theme import Style
from game.ui.kit.widgets import explained
from game.world import events as told
from game.world.decisions import NO, NO_ANSWER, PLAIN

_STYLES: dict[type, Style] = {
    told.RoundBegan: Style(13, theme.GOLD, bold=True),
    told.VolleyBegan: Style(13, theme.GOLD, bold=True),
    told.Ended: Style(13, theme.GOLD, bold=True),
    told.Fell: Style(13, theme.BAD, bold=True),
    told.Harmed: Style(13, theme.BAD),
    told.Battered: Style(13, theme.BAD),
    told.Marked: Style(13, theme.GOLD),
    told.Tended: Style(13, theme.GOOD),
    told.AttackDeclared: Style(13, theme.TEXT),
}
_ATTACK_ROLLS = (told.AttackRolled, told.ExchangeRolled)
_RULED = Style(13, theme.SIDES[0], bold=True)
# More than any event's working looks back.
_CONTEXT = 24
# More lines than the tallest page holds.
_MOST_SHOWN = 120
_GAP = 1


class Line(NamedTuple):
    name: str
    text: str
    style: Style
    tip: Callable[[], Tip]


def notable(chosen: Chosen) -> bool:
    """Whether its reason is worth a line of the short log."""
    routine = chosen.decision in ("stance", "shift", "bonus-die")
    return not routine and chosen.option not in (PLAIN, NO_ANSWER, NO)


def weighing(show: BattleContext, chosen: Chosen) -> Tip:
    label = partial(show.narrator.option, chosen.decision, chosen.fighter)
    best_first = sorted(chosen.weighed, key=lambda pair: -pair[1])[:8]
    lines = [f"{label(option)}  {show.language.decimal(worth, 2)}" for option, worth in best_first]
    return Tip(label(chosen.option), "\n".join([show.narrator.reason(chosen), *lines]))


class Log:
    def __init__(self, show: BattleContext, whole: bool = False) -> None:
        self._show = show
        self._whole = whole
        # How many of the newest lines are scrolled out of sight.
        self._back = 0
        self._told = 0
        # Each event's words, with what they were written from. A battle can be taken back.
        self._written: dict[int, tuple[tuple[object, ...], str]] = {}

    def lay_out(self, page: Page, box: Box) -> None:
        if self._told != self._show.head.revealed:
            self._told, self._back = self._show.head.revealed, 0
        page.wheels.append((page.pixels(box), self._scroll))
        if self._whole or self._back:
            self._lines(page, box)
        else:
            # Lines are only ever added at the bottom, and many events add none.
            facts = tuple(box), self._show.tools, next(self._entries(), None)
            self._show.section(page, "log", facts, partial(self._lines, page, box))

    def _lines(self, page: Page, box: Box) -> None:
        room = box.copy()
        if self._whole:
            room.w -= SCROLLBAR
        entries = list(islice(self._entries(), self._back + _MOST_SHOWN)) if self._back else []
        if self._back and len(entries) < self._back + _MOST_SHOWN:
            oldest = map(self._line, entries[-_MOST_SHOWN:])
            heights = [page.height(line.text, room.w, line.style) + _GAP for line in oldest]
            end = len(entries) - len(heights) + last_start(heights, room.h)
            self._back = min(self._back, end)
        shown = 0
        for line in map(self._line, islice(self._entries(), self._back, None)):
            height = page.height(line.text, room.w, line.style)
            if height > room.h and shown:
                break
            place = bottom(room, min(height, room.h), _GAP)
            page.text(line.text, place, line.style)
            explained(page, line.name, place, line.tip)
            shown += 1
        if self._whole:
            total = sum(1 for _ in self._entries())
            stop = total - self._back
            scrollbar(page, "log", box, range(stop - shown, stop), total, self._scroll)

    def _scroll(self, step: int) -> None:
        self._back = max(self._back - step, 0)

    def _entries(self) -> Iterator[int | Chosen]:
        """Newest first: an event by its number, or a choice that has a reason."""
        show = self._show
        events, choices = show.match.events, show.match.choices
        left = bisect_left(choices, self._told, key=lambda chosen: chosen.at)
        reasons = self._whole or show.tools
        # A player has seen the dice on the field, and reads only what came of them.
        unsaid = () if reasons else _ATTACK_ROLLS
        for at in range(self._told - 1, -1, -1):
            if self._whole or not (
                show.narrator.minor(events[at]) or isinstance(events[at], unsaid)
            ):
                yield at
            while reasons and left and choices[left - 1].at >= at:
                left -= 1
                if choices[left].reason and (self._whole or notable(choices[left])):
                    yield choices[left]

    def _line(self, entry: int | Chosen) -> Line:
        show = self._show
        if isinstance(entry, Chosen):
            text = show.say(
                "window-reason", fighter=entry.fighter, reason=show.narrator.reason(entry)
            )
            name = f"log:{entry.at}:{entry.decision}"
            return Line(name, text, theme.NOTE, partial(weighing, show, entry))
        event = show.match.events[entry]
        style = _RULED if event.rule == "G5" else _STYLES.get(type(event), theme.SMALL)
        style = style._replace(size=15) if self._whole else style
        source = event, show.say
        if entry not in self._written or self._written[entry][0] != source:
            self._written[entry] = source, self._text(entry)
        return Line(f"log:{entry}", self._written[entry][1], style, partial(self._why, entry))

    def _text(self, at: int) -> str:
        """The short log gives an attack's verdict, and leaves its exact terms to "Why?"."""
        show, events = self._show, self._show.match.events
        event = events[at]
        if isinstance(event, told.MoveDeclared) and not self._whole:
            key = "window-answers" if event.as_answer else "window-tries"
            move = show.say.move(event.move, event.fighter)
            return show.say(key, fighter=event.fighter, move=move)
        if self._whole or not isinstance(event, told.AttackJudged):
            return show.narrator.tell(event)
        verdict = attack_verdict(event, events[max(at - _CONTEXT, 0) : at], show.say)
        return show.say("window-verdict", fighter=event.fighter, verdict=verdict)

    def _why(self, at: int) -> Tip:
        show, events = self._show, self._show.match.events
        working = show.narrator.working(events[at], events[max(at - _CONTEXT, 0) : at])
        return Tip(show.narrator.tell(events[at]), "\n".join(working), (events[at].rule,))
