"""Asks for all of a side's stances at once, or in a brawl for who hurries and who delays."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from game.text.numbers import signed
from game.ui.battle import stance_preview
from game.ui.battle.context import BattleContext
from game.ui.battle.odds_terms import roll_terms
from game.ui.battle.prompt import FOOTER, HEADER, Prompt
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, inset, left, right, rows, top
from game.ui.kit.controls import ASIDE, Control, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, button, digit_keys, explained, plate
from game.ui.stage import Highlights
from game.world.decisions import Decision, Option

_MOST_CARDS = 7
_MOST_TOLD = 6


class StancePrompt(Prompt):
    def __init__(
        self,
        show: BattleContext,
        decision: Decision,
        undo: Callable[[], None],
        wishes: stance_preview.Wishes,
    ) -> None:
        super().__init__(show, decision, undo)
        self._selected = decision.fighter
        self._plan(wishes)

    @property
    def fighter(self) -> str:
        return self._selected

    @property
    def _rules(self) -> tuple[str, ...]:
        return ("F7", "F8") if self.decision.kind == "stance" else ("B2", "B3")

    def _why(self, option: Option) -> Tip:
        say, outlook = self.show.say, self._outlook(option)
        lines = [
            ASIDE + say("prompt-row-hits-about"),
            *map(self._reckoned, outlook.attacks[:_MOST_TOLD]),
        ]
        lines += [
            ASIDE + say("prompt-row-is-hit-about"),
            *map(self._reckoned, outlook.threats[:_MOST_TOLD]),
        ]
        title = self.show.narrator.option(self.decision.kind, self._selected, option)
        return Tip(title, "\n".join(lines), self._rules)

    def _reckoned(self, meeting: stance_preview.Meeting) -> str:
        show, (attacker, target, odds) = self.show, meeting
        chance = show.language.percent(odds.hit)
        line = show.say("prompt-why-meeting", fighter=attacker, foe=target, chance=chance)
        return " · ".join([line, *roll_terms(show, odds)])

    def _plan(self, wishes: stance_preview.Wishes) -> None:
        self._placings = stance_preview.placings(self.battle, wishes)
        self._wishes = {name: placing.choice.option for name, placing in self._placings.items()}
        self._hinted = False
        self._guesses = (
            stance_preview.guesses(self.battle, self._wishes) if self.show.match.advised else ()
        )
        self._outlooks: dict[tuple[str, Option], stance_preview.Outlook] = {}
        if self._selected not in self._placings:
            self._selected = self.decision.fighter

    def _outlook(self, option: Option) -> stance_preview.Outlook:
        name = self._selected
        if (name, option) not in self._outlooks:
            wishes = {**self._wishes, name: option}
            self._outlooks[name, option] = stance_preview.outlook(self.battle, wishes, name)
        return self._outlooks[name, option]

    def lay_out(self, page: Page, box: Box) -> None:
        say, kind = self.show.say, self.decision.kind
        question = say(f"prompt-ask-{kind}", fighter=self._selected)
        page.text(question, top(box, page.em(HEADER), 2), theme.STRONG.inked(theme.GOLD))
        footer = bottom(box, page.em(FOOTER), 5)
        self._tabs(page, top(box, 52, 5))
        self._legend(page, left(box, page.em(84), 4))
        self._cards(page, box)
        self.undo_button(page, footer)
        self.hint_button(page, footer)
        confirm = right(footer, min(page.em(190), footer.w))
        button(page, "confirm", confirm, say("prompt-confirm"), self._confirm, look="primary")
        page.first_focus = "confirm"

    def _tabs(self, page: Page, box: Box) -> None:
        width = min((box.w + 3) / len(self._placings) - 3, 86)
        for name, option in self._wishes.items():
            tab = left(box, width, 3)
            control = Control(f"tab:{name}", page.pixels(tab), partial(self._select, name))
            plate(page, control, "chosen" if name == self._selected else "plain")
            badge = Box(tab.right - ICON - 2, tab.bottom - ICON - 3, ICON, ICON)
            self.show.portrait(page, name, Box(tab.x, tab.y, min(width, 54), 49))
            if self.decision.kind == "stance":
                page.icon(option.name, badge)
            else:
                page.title(option.name, badge.inflate(6, 4).move(-2, 0), theme.TEXT)

    def _legend(self, page: Page, box: Box) -> None:
        say = self.show.say
        keys = (self.decision.kind, "hits", "is-hit")
        for key, cell in zip(keys, _lines(box), strict=True):
            label = say(f"prompt-row-{key}")
            page.text(label, cell, theme.SMALL)
            about = Tip(label, say(f"prompt-row-{key}-about"), self._rules)
            explained(page, f"row:{key}", cell, partial(Tip, *about))

    def _cards(self, page: Page, box: Box) -> None:
        decision, chosen = self._placings[self._selected].decision, self._wishes[self._selected]
        options = [*decision.options, *(option for option, _ in decision.barred)]
        first = max(min(options.index(chosen) - _MOST_CARDS // 2, len(options) - _MOST_CARDS), 0)
        shown = options[first : first + _MOST_CARDS]
        bars = dict(decision.barred)
        for index, (option, card) in enumerate(
            zip(shown, columns(box, len(shown), 3), strict=True)
        ):
            action = None if option in bars else partial(self._wish, option)
            control = Control(f"card:{option}", page.pixels(card), action, keys=digit_keys(index))
            control.why = None if option in bars else partial(self._why, option)
            plate(page, control, "chosen" if option == chosen else "plain")
            heading, hits, is_hit = _lines(inset(card, 3, 0))
            self._card_heading(page, heading, option, barred=option in bars)
            if option in bars:
                why = self.show.say(f"prompt-short-{bars[option]}")
                page.text(why, hits.union(is_hit), theme.NOTE, "centre")
            else:
                outlook = self._outlook(option)
                self._chance(page, hits, stance_preview.mean_hit(outlook.attacks), theme.GOOD)
                self._chance(page, is_hit, stance_preview.mean_hit(outlook.threats), theme.BAD)

    def _card_heading(self, page: Page, box: Box, option: Option, barred: bool) -> None:
        style = theme.STRONG.inked(theme.DIM if barred else theme.TEXT)
        if self.decision.kind == "shift":
            page.text(signed(int(option.name)), box, style, "centre")
            return
        page.icon("lock" if barred else option.name, left(box, ICON))
        page.text(self.show.language.word("stance", option.name), box, style, "centre")

    def _chance(
        self, page: Page, box: Box, chance: Fraction | None, colour: tuple[int, int, int]
    ) -> None:
        text = "–" if chance is None else self.show.language.percent(chance)
        page.text(text, box, theme.STRONG.inked(colour), "centre")

    def hint(self) -> None:
        self._plan({})
        self._hinted = True

    def _select(self, name: str) -> None:
        self._selected = name

    def _wish(self, option: Option) -> None:
        self._plan({**self._wishes, self._selected: option})

    def _confirm(self) -> None:
        self.show.match.commit(*self._wishes.values())

    def click(self, fighter: str) -> Callable[[], None] | None:
        return partial(self._select, fighter) if fighter in self._placings else None

    def cues(self, page: Page, pointed: str | None) -> tuple[Highlights, str]:
        planned = {name: option.name for name, option in self._wishes.items()}
        cues = Highlights(active=self._selected, guesses=self._guesses, planned=planned)
        kind, _, name = (page.pointed or "").partition(":")
        if self._hinted and kind != "card":
            placing = self._placings[self._selected]
            return cues, self.advice_in_words(placing.decision, placing.choice)
        if kind != "card":
            return cues, self.show.say("prompt-guesses") if self._guesses else ""
        if bar := dict(self._placings[self._selected].decision.barred).get(Option(name)):
            return cues, self.show.say(f"bar-{bar}")
        stance = self.decision.kind == "stance"
        return cues, self.show.say(f"stance-{name}-about" if stance else "prompt-row-shift-about")


def _lines(box: Box) -> list[Box]:
    return rows(inset(box, 0, 3), 3)
