"""Asks for all of a side's stances at once, or in a brawl for who hurries and who delays."""

from collections.abc import Callable
from functools import partial

import pygame

from game.battle.incoming import Incoming
from game.text.numbers import signed
from game.ui.battle import stance_figures, stance_preview
from game.ui.battle.announced import lay_out_blows, move_of
from game.ui.battle.context import BattleContext
from game.ui.battle.prompt import FOOTER, HEADER, Prompt, brief
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, inset, left, right, rows, top
from game.ui.kit.controls import Control, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, button, digit_keys, explained, plate
from game.ui.stage import Highlights
from game.world.decisions import Decision, Option

_MOST_CARDS = 7
_TAB = 52
# Beside the portrait, a tab needs this much for its fighter's name and its danger in words.
_WORDY_TAB = 100
# The width that the cards and the list of blows need together.
_WITH_BLOWS = 700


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
        # What the question is called. A side without stances only picks who shoots from the rear.
        stanceless = decision.kind == "stance" and show.say.is_stanceless(decision.fighter)
        self._subject = "post" if stanceless else decision.kind
        # Whether the foes have announced their blows.
        self._announced = bool(self.battle.view.intents)
        self._plan(wishes, show.assisted)

    @property
    def fighter(self) -> str:
        return self._selected

    @property
    def _rules(self) -> tuple[str, ...]:
        if self.decision.kind == "shift":
            return "B2", "B3"
        return ("F7", "F8", "S5") if self._announced else ("F7", "F8")

    def _why(self, option: Option) -> Tip:
        show, name = self.show, self._selected
        lines = stance_figures.working(show, self._outlook(option), name, self._announced)
        title = show.narrator.option(self.decision.kind, name, option)
        return Tip(title, "\n".join(lines), self._rules)

    def _plan(self, wishes: stance_preview.Wishes, advised: bool = False) -> None:
        self._placings = stance_preview.placings(self.battle, wishes, advised)
        self._wishes = {name: placing.choice.option for name, placing in self._placings.items()}
        self._hinted = False
        self._outlooks: dict[tuple[str, Option], stance_preview.Outlook] = {}
        if self._selected not in self._placings:
            self._selected = self.decision.fighter

    def _outlook(self, option: Option) -> stance_preview.Outlook:
        name = self._selected
        if (name, option) not in self._outlooks:
            wishes = {**self._wishes, name: option}
            self._outlooks[name, option] = stance_preview.outlook(self.battle, wishes, name)
        return self._outlooks[name, option]

    def _tried(self, page: Page) -> stance_preview.Outlook:
        """With the card that is pointed at, or else with the stances as they are set."""
        options = self._placings[self._selected].decision.options
        pointed = (option for option in options if page.pointed == f"card:{option}")
        return self._outlook(next(pointed, self._wishes[self._selected]))

    def columns_wanted(self, page: Page, height: float) -> int:
        return 2 if self._announced else 1

    def lay_out(self, page: Page, box: Box) -> None:
        say, outlook = self.show.say, self._tried(page)
        footer = bottom(box, page.em(FOOTER), 5)
        # With blows to list there is no room for a header, and the question joins the buttons.
        header = footer if self._announced else top(box, page.em(HEADER), 2)
        self._tabs(page, top(box, _TAB, 5), outlook)
        if self._announced and box.w >= page.em(_WITH_BLOWS):
            self._coming(page, right(box, box.w * 0.35, 12), outlook)
        keys = list(stance_figures.figures(self.show, outlook, self._selected, self._announced))
        self._legend(page, left(box, page.em(84), 4), keys)
        self._cards(page, box, len(keys))
        self.undo_button(page, footer)
        self.hint_button(page, footer)
        confirm = right(footer, min(page.em(190), footer.w), 10)
        button(page, "confirm", confirm, say("prompt-confirm"), self._confirm, look="primary")
        question = say(f"prompt-ask-{self._subject}", fighter=self._selected)
        style = theme.STRONG.inked(theme.GOLD)
        page.text(question, header, style, "centre" if self._announced else "left")
        page.shortcuts[pygame.K_PAGEUP] = partial(self._step, -1)
        page.shortcuts[pygame.K_PAGEDOWN] = partial(self._step, 1)
        page.first_focus = "confirm"

    def _tabs(self, page: Page, box: Box, outlook: stance_preview.Outlook) -> None:
        width = min((box.w + 3) / len(self._placings) - 3, 240 if self._announced else 86)
        for name, option in self._wishes.items():
            tab = left(box, width, 3)
            control = Control(f"tab:{name}", page.pixels(tab), partial(self._select, name))
            plate(page, control, "chosen" if name == self._selected else "plain")
            self.show.portrait(page, name, Box(tab.x, tab.y - 1, min(width, 54), _TAB + 1))
            face = left(tab, min(width, 54) if self._announced else width, 2)
            badge = Box(face.right - ICON - 2, face.bottom - ICON - 3, ICON, ICON)
            if self.decision.kind == "stance":
                page.icon(self._icon(option), badge)
            else:
                page.title(option.name, badge.inflate(6, 4).move(-2, 0), theme.TEXT)
            if self._announced and tab.w > ICON:
                self._tally(page, inset(tab, 2, 3), name, outlook)

    def _tally(self, page: Page, box: Box, name: str, outlook: stance_preview.Outlook) -> None:
        show, say, danger = self.show, self.show.say, outlook.dangers.get(name)
        # Three lines share the tab's height, so they cannot grow with the text size.
        style = theme.Style(round(13 / page.text_scale), theme.BAD if danger else theme.DIM)
        bold = style._replace(bold=True)
        if wordy := box.w >= _WORDY_TAB:
            page.text(show.language.name(name), top(box, box.h / 3 + 1), bold.inked(theme.TEXT))
        strays = len(outlook.strays.get(name, ()))
        if danger is None and strays:
            maybe = [say(f"prompt-tally-{key}", blows=strays) for key in ("maybe", "maybe-short")]
            page.text(page.first_fitting([*maybe, "?"], box.w, style), box, style.inked(theme.GOLD))
            return
        if danger is None:
            page.text(say("prompt-tally-none") if wordy else "–", box, style)
            return
        fall, (first, second) = show.language.percent(danger.fall), rows(box, 2)
        blows = say("prompt-tally-blows", blows=danger.blows)
        loss = say("prompt-tally-loss", blows=blows, loss=show.language.decimal(danger.loss))
        lengths = [text + " +?" * bool(strays) for text in (loss, blows, f"×{danger.blows}")]
        page.text(page.first_fitting([*lengths, f"×{danger.blows}"], box.w, style), first, style)
        falls = page.first_fitting([say("prompt-tally-fall", chance=fall), fall], box.w, bold)
        page.text(falls, second, bold if danger.fall else style.inked(theme.DIM))

    def _coming(self, page: Page, box: Box, outlook: stance_preview.Outlook) -> None:
        say, name = self.show.say, self._selected
        strays = outlook.strays.get(name, ())
        blows = [each for each in outlook.incoming if each.attack.target == name or each in strays]
        heading = say("prompt-coming", fighter=brief(name))
        page.text(heading, top(box, page.em(22), 2), theme.STRONG.inked(theme.GOLD))
        if blows:
            lay_out_blows(page, box, self.show, blows, partial(self._timing, outlook))
        else:
            page.text(say("prompt-coming-none"), box, theme.SMALL, from_top=True)

    def _timing(self, outlook: stance_preview.Outlook, blow: Incoming) -> str:
        """Its move, and whether its target has a turn first in which to spoil it."""
        attacker, target = blow.attack[:2]
        if blow.chooses_again:
            within_reach = blow in outlook.strays.get(self._selected, ())
            key = "prompt-blow-maybe" if within_reach else "prompt-blow-elsewhere"
            return self.show.say(key, fighter=brief(self._selected))
        first = next((name for name in outlook.order if name in (attacker, target)), attacker)
        key = "prompt-blow-before" if first == attacker else "prompt-blow-after"
        return self.show.say(key, move=move_of(self.show, blow), fighter=brief(target))

    def _legend(self, page: Page, box: Box, keys: list[str]) -> None:
        say = self.show.say
        for key, cell in zip((self._subject, *keys), _lines(box, len(keys)), strict=True):
            label = say(f"prompt-row-{key}")
            page.text(label, cell, theme.SMALL)
            about = Tip(label, say(f"prompt-row-{key}-about"), self._rules)
            explained(page, f"row:{key}", cell, partial(Tip, *about))

    def _cards(self, page: Page, box: Box, figures: int) -> None:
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
            heading, *cells = _lines(inset(card, 3, 0), figures)
            self._card_heading(page, heading, option, barred=option in bars)
            if option in bars:
                why = self.show.say(f"prompt-short-{bars[option]}")
                page.text(why, cells[0].union(cells[-1]), theme.NOTE, "centre")
                continue
            outlook = self._outlook(option)
            told = stance_figures.figures(self.show, outlook, self._selected, self._announced)
            for (text, ink), cell in zip(told.values(), cells, strict=False):
                page.text(text, cell, theme.STRONG.inked(ink), "centre")

    def _card_heading(self, page: Page, box: Box, option: Option, barred: bool) -> None:
        style = theme.STRONG.inked(theme.DIM if barred else theme.TEXT)
        if self.decision.kind == "shift":
            page.text(signed(int(option.name)), box, style, "centre")
            return
        page.icon("lock" if barred else self._icon(option), left(box, ICON))
        page.text(self.show.narrator.option("stance", self._selected, option), box, style, "centre")

    def _icon(self, stance: Option) -> str:
        key = self.show.say.stance_key(stance.name, self._selected)
        return "plain" if key == "melee" else key

    def hint(self) -> None:
        self._plan({}, advised=True)
        self._hinted = True

    def _select(self, name: str) -> None:
        self._selected = name

    def _step(self, step: int) -> None:
        names = list(self._placings)
        self._select(names[(names.index(self._selected) + step) % len(names)])

    def _wish(self, option: Option) -> None:
        self._plan({**self._wishes, self._selected: option})

    def _confirm(self) -> None:
        self.show.match.commit(*self._wishes.values())

    def click(self, fighter: str) -> Callable[[], None] | None:
        return partial(self._select, fighter) if fighter in self._placings else None

    def incoming(self, page: Page) -> list[Incoming]:
        return self._tried(page).incoming

    def cues(self, page: Page, pointed: str | None) -> tuple[Highlights, str]:
        planned = {name: option.name for name, option in self._wishes.items()}
        cues = Highlights(active=self._selected, planned=planned)
        kind, _, name = (page.pointed or "").partition(":")
        if self._hinted and kind != "card":
            placing = self._placings[self._selected]
            return cues, self.advice_in_words(placing.decision, placing.choice)
        if kind != "card":
            return cues, ""
        cues.pointed = self._selected
        if bar := dict(self._placings[self._selected].decision.barred).get(Option(name)):
            return cues, self.show.say(f"bar-{bar}")
        if self.decision.kind == "shift":
            return cues, self.show.say("prompt-row-shift-about")
        return cues, self.show.say(f"stance-{self.show.say.stance_key(name, self._selected)}-about")


def _lines(box: Box, figures: int) -> list[Box]:
    """A heading as tall as an icon, then a line for each figure."""
    room = inset(box, 0, 3)
    return [top(room, max(room.h / (figures + 1), ICON)), *rows(room, figures)]
