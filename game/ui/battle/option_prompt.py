"""Asks for one option out of a list: a target, a move, an answer, a yes or a no."""

from collections.abc import Callable
from functools import cached_property, partial
from math import ceil, inf

import pygame

from game.battle.choices import Choice
from game.battle.incoming import Incoming
from game.ui.battle.context import BattleContext
from game.ui.battle.odds_workings import why_of
from game.ui.battle.option_cards import COLUMN, OptionCards, control_name
from game.ui.battle.option_rows import OptionRow, OptionRows
from game.ui.battle.prompt import FOOTER, HEADER, Prompt, brief
from game.ui.battle.standing_orders import ORDERED, ORDERS, advice
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, grid, left, right, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import DIGITS, button, button_width, stepper
from game.ui.stage import Highlights
from game.world.decisions import PASS, Decision, Option

_COLUMNS = ("move", "answer", "hit", "taken", "wound", "drop", "wounded", "falls")
# A card's least height and width, and the width below which it has room for two numbers only.
_LOWEST, NARROWEST, _ROOMY = 34, 245, 380
_GAP = 3
# A short list is laid out as if it were this long, or its cards would be needlessly tall.
_FEWEST_ROWS = 4


class OptionPrompt(Prompt):
    def __init__(self, show: BattleContext, decision: Decision, undo: Callable[[], None]) -> None:
        super().__init__(show, decision, undo)
        self._offers = OptionRows(show, self.battle.view, decision).all()
        self._tending = self.hinted = False
        self._leaf = 0
        # The option last pointed at, which stays while the mouse goes to the "Why?" button.
        self._studied: OptionRow | None = None
        # A hint alone leaves the order as it is, so that a digit keeps its meaning.
        self._ranked = show.assisted
        if self._ranked:
            self._rank()
            self.hint()

    @cached_property
    def _advice(self) -> Choice:
        return advice(self.battle.view, self.decision)

    def _rank(self) -> None:
        """Best first, with the adviser's choice ahead of its equals. A barred one has no worth."""
        advised, worth = self._advice.option, dict(self._advice.weighed)
        self._offers.sort(key=lambda each: (each.option != advised, -worth.get(each.option, -inf)))

    def _listed(self) -> list[OptionRow]:
        if self.decision.kind not in ("action", "volley"):
            return self._offers
        wanted = "tend" if self._tending else "attack"
        return [offer for offer in self._offers if offer.option.name == wanted]

    def _digits(self, shown: list[OptionRow]) -> dict[Option, int]:
        """In a long list of fixed order, a handful keeps one, and 0 is the last: the plain blow."""
        moves = self.show.level.rule_table.moves
        options, last = [offer.option for offer in shown], len(DIGITS) - 1
        if self._ranked or len(options) <= last:
            return {option: digit for digit, option in enumerate(options[: len(DIGITS)])}
        thrown = {name for name, move in moves.items() if move.spends_handful}
        keyed = sorted(options[:-1], key=lambda option: option.name not in thrown)[:last]
        keyed = [*sorted(keyed, key=options.index), options[-1]]
        return {option: digit for digit, option in enumerate(keyed)}

    def columns_wanted(self, page: Page, height: float) -> int:
        return ceil(len(self._listed()) / _rows_in(page, height))

    def lay_out(self, page: Page, box: Box) -> None:
        listed, down = self._listed(), _rows_in(page, box.h)
        across = max(min(ceil(len(listed) / down), int(box.w / page.em(NARROWEST))), 1)
        # Only a level with a great many moves of its own, or a projector, needs a second page.
        leaves = max(ceil(len(listed) / (across * down)), 1)
        self._leaf %= leaves
        shown = listed[self._leaf * across * down :][: across * down]
        keys = self._keys(listed, 3 if box.w / across >= page.em(_ROOMY) else 2)
        cards = OptionCards(page, self.show, self.decision, keys)
        self._header(page, top(box, page.em(HEADER), 2), cards, across, len(keys))
        footer = bottom(box, page.em(FOOTER), 5)
        filled = max(ceil(len(shown) / across), 1)
        box.h *= min(filled / min(_FEWEST_ROWS, down), 1)
        down = filled
        advised = [self._advice.option] if self.hinted else []
        digits = self._digits(shown)
        for offer, cell in zip(shown, grid(box, across, down, _GAP), strict=False):
            action = None if offer.barred else partial(self._choose, offer)
            cards.card(cell, offer, digits.get(offer.option), action, offer.option in advised)
        self._footer(page, footer, leaves)
        names = map(control_name, [*advised, *(each.option for each in shown), PASS])
        reachable = (page.find(name) for name in names)
        page.first_focus = next((each.name for each in reachable if each and each.action), None)

    def _keys(self, listed: list[OptionRow], most: int) -> list[str]:
        """The columns that tell the options apart, or that say anything at all if none does."""
        values = {
            key: [offer.chances[key] for offer in listed if key in offer.chances]
            for key in _COLUMNS
        }
        keys = [key for key in _COLUMNS if any(values[key])]
        if self.decision.kind == "answer":
            return ["answer"]
        if "move" in keys and self.decision.kind == "move":
            keys.remove("hit")
        while len(keys) > most:
            alike = [key for key in keys[1:] if len(set(values[key])) == 1]
            keys.remove(alike[0] if alike else keys[1])
        return keys

    def _header(self, page: Page, box: Box, cards: OptionCards, across: int, keys: int) -> None:
        question, style = self._question(), theme.STRONG.inked(theme.GOLD)
        end, reach = box.right, box.x + page.width(question, style) + 10
        for number, cell in reversed(list(enumerate(columns(box, across, _GAP)))):
            # A long question runs on over the first columns' headings.
            if number == across - 1 or cell.right - keys * page.em(COLUMN) > reach:
                cards.headings(cell, number)
                end = cell.right
        page.text(question, left(box, end - box.x), style)

    def _question(self) -> str:
        decision, attack = self.decision, self.decision.attack
        kind: str = "tend" if self._tending else decision.kind
        if decision.roll:
            kind = f"{kind}-{decision.roll}"
        elif kind == "action" and (decision.plain or decision.announcing):
            kind = "plain" if decision.plain else "announce"
        foe = next((name for name in (attack or ())[:2] if name != decision.fighter), "")
        return self.show.say(
            f"prompt-ask-{kind}", fighter=brief(decision.fighter), foe=brief(str(foe))
        )

    def _footer(self, page: Page, box: Box, leaves: int) -> None:
        say = self.show.say
        self.undo_button(page, box)
        self.hint_button(page, box)
        label = say("window-why")
        button(page, "why", left(box, button_width(page, label), 6), label, self._explain)
        if leaves > 1:
            label = say("prompt-more", leaf=self._leaf + 1, leaves=leaves)
            place = right(box, button_width(page, label), 6)
            button(page, "more", place, label, self._turn, key=pygame.K_m)
        if self.decision.kind in ORDERED and self.show.match.advised:
            self.standing_order(page, box)
        if self.decision.kind in ("action", "volley"):
            self._other_actions(page, box)

    def _other_actions(self, page: Page, box: Box) -> None:
        others: list[tuple[str, str, str, Callable[[], None]]] = [
            (control_name(each.option), each.title, each.option.name, partial(self._choose, each))
            for each in self._offers
            if each.option.target is None
        ]
        if any(offer.option.name == "tend" for offer in self._offers):
            which, icon = ("attack", "plain") if self._tending else ("tend", "tend")
            others.insert(0, ("tending", self.show.say(f"prompt-to-{which}"), icon, self._switch))
        widths = [button_width(page, label, icon=True) for _, label, _, _ in others]
        squeeze = min((box.w - 6 * len(others)) / sum(widths), 1)
        for (name, label, icon, action), width in zip(others, widths, strict=True):
            place = left(box, width * squeeze, 6)
            button(page, name, place, label, action, icon=icon if squeeze > 0.9 else None)

    def standing_order(self, page: Page, box: Box) -> None:
        """On the left: on the right, it would take a click meant for "Confirm all"."""
        app, say, setting = self.show.app, self.show.say, ORDERED[self.decision.kind]
        stepper(
            page,
            "standing-order",
            left(box, min(page.em(290), box.w)),
            ORDERS,
            getattr(app.settings, setting),
            lambda order: say("prompt-order", order=say(f"setting-order-{order}")),
            lambda order: app.change(**{setting: order}),
            lambda: Tip(say("setting-orders"), say(f"setting-{self.decision.kind}-about")),
        )

    def hint(self) -> None:
        self.hinted, self._leaf = True, 0
        self._tending = self._advice.option.name == "tend"
        self.show.app.pointer.refocus()

    def _explain(self) -> None:
        offer = self._studied or self._offers[0]
        tip = why_of(self.show, self.decision, offer, list(offer.chances))
        self.show.app.scenes[-1].why(tip)

    def _turn(self) -> None:
        self._leaf += 1

    def _switch(self) -> None:
        self._tending, self._leaf = not self._tending, 0

    def _choose(self, offer: OptionRow) -> None:
        self.show.match.commit(offer.option)

    def _aimed_at(self, fighter: str | None) -> OptionRow | None:
        listed = self._listed() if fighter else ()
        return next((each for each in listed if each.option.target == fighter), None)

    def _named(self, control: str | None) -> OptionRow | None:
        return next((each for each in self._offers if control_name(each.option) == control), None)

    def click(self, fighter: str) -> Callable[[], None] | None:
        offer = self._aimed_at(fighter)
        return partial(self._choose, offer) if offer and not offer.barred else None

    def fighter_behind(self, control: str | None) -> str | None:
        offer = self._named(control)
        return offer.option.target if offer else None

    def incoming(self, page: Page) -> list[Incoming]:
        offer = self._named(page.pointed) if self.show.app.pointer.asks else None
        return offer.incoming if offer and offer.spoils else self.show.incoming

    def cues(self, page: Page, pointed: str | None) -> tuple[Highlights, str]:
        focused = self._named(self.show.app.pointer.focus)
        under = self._aimed_at(pointed) or self._named(page.pointed)
        offer = self._studied = under or self._studied or focused
        targets = {each.option.target for each in self._listed() if not each.barred}
        cues = Highlights(active=self.fighter, choosable=frozenset(filter(None, targets)))
        if offer is None:
            return cues, self._caption(None)
        cues.pointed, cues.preview = offer.option.target, offer.preview
        # Once an attack is declared, the attacker is at its target and needs no arrow.
        declared = self.decision.attack and self.decision.kind != "weapon"
        cues.aim = None if declared else offer.aim
        return cues, self._caption(offer)

    def _caption(self, offer: OptionRow | None) -> str:
        if self.hinted and (offer is None or offer.option == self._advice.option):
            return self.advice_in_words(self.decision, self._advice)
        if offer is None:
            return ""
        if offer.barred:
            return offer.note
        # A game master with no adviser runs the rules by hand, and wants their exact terms.
        return offer.caption if self.show.match.advised else " · ".join(offer.working)


def _rows_in(page: Page, height: float) -> int:
    """How many cards fit in a column of a prompt of this height."""
    room = height - page.em(HEADER + FOOTER) - 7
    return max(int((room + _GAP) / (page.em(_LOWEST) + _GAP)), 1)
