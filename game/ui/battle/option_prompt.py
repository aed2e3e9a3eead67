"""Asks for one option out of a list: a target, a move, an answer, a yes or a no."""

from collections.abc import Callable
from functools import partial
from math import ceil

import pygame

from game.ui.battle.context import BattleContext
from game.ui.battle.odds_workings import why_of
from game.ui.battle.option_rows import OptionRow, OptionRows
from game.ui.battle.prompt import FOOTER, HEADER, Prompt, brief
from game.ui.battle.standing_orders import ORDERED, ORDERS, advice
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, inset, left, right, rows, top
from game.ui.kit.controls import PART, Control, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, button_width, digit_keys, explained, plate, stepper
from game.ui.stage import Highlights
from game.world.decisions import NO_ANSWER, PASS, PLAIN, Decision

# The plain blow and the three most useful moves. The rest are under More.
ROWS = 4
_COLUMNS = ("hit", "taken", "move", "answer", "wound", "drop", "wounded", "falls")
_COLUMN_WIDTH = 52


class OptionPrompt(Prompt):
    def __init__(self, show: BattleContext, decision: Decision, undo: Callable[[], None]) -> None:
        super().__init__(show, decision, undo)
        self._advice = advice(self.battle.view, decision)
        self._offers = OptionRows(show, self.battle.view, decision).all()
        self._tending = self.hinted = False
        self._leaf = 0

    def _listed(self) -> list[OptionRow]:
        if self.decision.kind in ("action", "volley"):
            wanted = "tend" if self._tending else "attack"
            offers = [offer for offer in self._offers if offer.option.name == wanted]
        else:
            offers = self._offers
        if len(offers) <= ROWS:
            return offers
        if not (self.hinted or self.show.match.advised):
            return offers
        worth = dict(self._advice.weighed)
        return sorted(
            offers,
            key=lambda offer: (
                offer.barred,
                offer.option not in (PLAIN, NO_ANSWER),
                offer.option != self._advice.option,
                -worth.get(offer.option, float("-inf")),
            ),
        )

    def lay_out(self, page: Page, box: Box) -> None:
        listed = self._listed()
        shown = listed[self._leaf * ROWS :][:ROWS]
        keys = [key for key in _COLUMNS if any(key in offer.chances for offer in listed)]
        self._header(page, top(box, page.em(HEADER), 2), keys)
        self._footer(page, bottom(box, page.em(FOOTER), 5), len(listed))
        for index, (offer, row) in enumerate(zip(shown, rows(box, ROWS, 3), strict=False)):
            self._row(page, row, offer, index, keys)
        advised = [self._advice.option] * self.hinted
        names = map(_name, [*advised, *(each.option for each in shown), PASS])
        reachable = (page.find(name) for name in names)
        page.first_focus = next((each.name for each in reachable if each and each.action), None)

    def _header(self, page: Page, box: Box, keys: list[str]) -> None:
        say = self.show.say
        right(box, 6)
        for key, cell in zip(keys, _cells(page, box, len(keys)), strict=True):
            heading = right(cell.copy(), cell.w - 5)
            page.text(say(f"prompt-column-{key}"), heading, theme.NOTE, "right")
            explained(page, f"column:{key}", cell, partial(self._column_tip, key))
        page.text(self._question(), box, theme.STRONG.inked(theme.GOLD))

    def _column_tip(self, key: str) -> Tip:
        say = self.show.say
        return Tip(
            say(f"prompt-column-{key}"),
            say(f"prompt-column-{key}-about", rules=self.show.level.rules),
        )

    def _question(self) -> str:
        decision, attack = self.decision, self.decision.attack
        kind: str = "tend" if self._tending else decision.kind
        if decision.roll:
            kind = f"{kind}-{decision.roll}"
        foe = next((name for name in (attack or ())[:2] if name != decision.fighter), "")
        return self.show.say(
            f"prompt-ask-{kind}", fighter=brief(decision.fighter), foe=brief(str(foe))
        )

    def _row(self, page: Page, box: Box, offer: OptionRow, index: int, keys: list[str]) -> None:
        name, action = _name(offer.option), None if offer.barred else partial(self._choose, offer)
        why = partial(why_of, self.show, self.decision, offer)
        control = Control(name, page.pixels(box), action, why=partial(why, keys))
        control.keys = digit_keys(index)
        plate(page, control)
        room = inset(box, 6, 0)
        page.text(str(index + 1), left(room, page.em(10), 2), theme.NOTE)
        self._emblem(page, offer, left(room, 28, 4))
        long = page.width(offer.note, theme.SMALL) > room.w - len(keys) * page.em(_COLUMN_WIDTH)
        if not offer.barred:
            for key, cell in zip(keys, _cells(page, room, len(keys)), strict=True):
                cell.h *= 0.53 if long else 1
                if (chance := offer.chances.get(key)) is not None:
                    style = theme.STRONG.inked(theme.TEXT if chance else theme.DIM)
                    page.text(self.show.language.percent(chance), cell, style, "right")
                    part = Control(f"{name}{PART}{key}", page.pixels(cell), action, focusable=False)
                    part.tip = partial(why, [key])
                    page.add(part)
        heading = top(room, room.h * 0.53) if offer.note else room
        style = theme.STRONG.inked(theme.DIM if offer.barred else theme.TEXT)
        if self.hinted and offer.option == self._advice.option:
            self._advised(page, heading, offer.title)
        page.text(offer.title, heading, style)
        if offer.note:
            # A long note runs on under the odds, which then keep to the title's line.
            room.w = max(room.w, inset(box, 6, 0).right - room.x if long else 0)
            page.text(offer.note, room, theme.NOTE if offer.barred else theme.SMALL)

    def _emblem(self, page: Page, offer: OptionRow, box: Box) -> None:
        if offer.barred:
            page.icon("lock", box)
        elif offer.option.target:
            self.show.portrait(page, offer.option.target, box)
        else:
            page.icon(offer.icon or "star", box)

    def _advised(self, page: Page, heading: Box, title: str) -> None:
        tag, style = self.show.say("prompt-advised"), theme.NOTE.inked(theme.GOLD)
        width = page.width(tag, style)
        used = min(page.width(title, theme.STRONG), heading.w - width - 8)
        page.text(tag, Box(heading.x + used + 8, heading.y, width, heading.h), style)
        heading.w = used

    def _footer(self, page: Page, box: Box, listed: int) -> None:
        say = self.show.say
        self.undo_button(page, box)
        self.hint_button(page, box)
        if listed > ROWS:
            leaves = ceil(listed / ROWS)
            label = say("prompt-more", leaf=self._leaf + 1, leaves=leaves)
            place = right(box, button_width(page, label), 6)
            button(page, "more", place, label, partial(self._turn, leaves), key=pygame.K_m)
        if self.decision.kind in ORDERED and self.show.match.advised:
            self.standing_order(page, box)
        if self.decision.kind in ("action", "volley"):
            self._other_actions(page, box)

    def _other_actions(self, page: Page, box: Box) -> None:
        others: list[tuple[str, str, str, Callable[[], None]]] = [
            (_name(offer.option), offer.title, offer.option.name, partial(self._choose, offer))
            for offer in self._offers
            if offer.option.target is None
        ]
        if any(offer.option.name == "tend" for offer in self._offers):
            which, icon = ("attack", "plain") if self._tending else ("tend", "tend")
            others.insert(0, ("tending", self.show.say(f"prompt-to-{which}"), icon, self._switch))
        widths = [button_width(page, label, icon=True) for _, label, _, _ in others]
        squeeze = min((box.w - 6 * len(others)) / sum(widths), 1)
        for (name, label, icon, action), width in zip(others, widths, strict=True):
            button(page, name, left(box, width * squeeze, 6), label, action, icon=icon)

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

    def _turn(self, leaves: int) -> None:
        self._leaf = (self._leaf + 1) % leaves

    def _switch(self) -> None:
        self._tending, self._leaf = not self._tending, 0

    def _choose(self, offer: OptionRow) -> None:
        self.show.match.commit(offer.option)

    def _aimed_at(self, fighter: str | None) -> OptionRow | None:
        listed = self._listed()
        return next((each for each in listed if fighter and each.option.target == fighter), None)

    def click(self, fighter: str) -> Callable[[], None] | None:
        offer = self._aimed_at(fighter)
        return partial(self._choose, offer) if offer and not offer.barred else None

    def cues(self, page: Page, pointed: str | None) -> tuple[Highlights, str]:
        by_name = {_name(offer.option): offer for offer in self._offers}
        focus = self.show.app.pointer.focus or ""
        offer = self._aimed_at(pointed) or by_name.get(page.pointed or "") or by_name.get(focus)
        targets = {each.option.target for each in self._listed() if not each.barred}
        cues = Highlights(active=self.fighter, choosable=frozenset(filter(None, targets)))
        if offer is None:
            return cues, self._caption(None)
        cues.pointed, cues.preview = offer.option.target, offer.preview
        # Once an attack is declared, the attacker is at its target and needs no arrow.
        cues.aim = None if self.decision.attack else offer.aim
        return cues, self._caption(offer)

    def _caption(self, offer: OptionRow | None) -> str:
        if self.hinted and (offer is None or offer.option == self._advice.option):
            return self.advice_in_words(self.decision, self._advice)
        if offer is None:
            return ""
        return offer.note if offer.barred else " · ".join(offer.working)


def _name(option: object) -> str:
    return f"option:{option}"


def _cells(page: Page, box: Box, count: int) -> list[Box]:
    """Takes the columns of odds from the right of the box."""
    return columns(right(box, count * page.em(_COLUMN_WIDTH), 4), count) if count else []
