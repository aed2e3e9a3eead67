"""The demo: captioned battles between AIs, through the rule sets and round again."""

import pygame

from game.content.levels import load_level
from game.lessons.rules_shown import rules_shown, spoils_a_blow
from game.text import rulebook as book
from game.ui.app import App
from game.ui.battle.ai_reasons import lay_out_thoughts
from game.ui.battle.menu import MenuEntry
from game.ui.battle.standing_orders import ADVISER
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, right, rows, top
from game.ui.kit.page import Page
from game.ui.kit.widgets import button
from game.ui.lessons.stepped_battle import SteppedMatch, SteppedScene
from game.ui.saving.settings import Speed

PROGRAMME = (("sewer-ambush", "fate"), ("granary-brawl", "brawl"), ("chieftain", "skirmish"))
# Stands among the rules to explain for the first announced blow that is spoilt.
SPOILT = "spoilt"
# A slow reader's pace, after a moment to find the caption.
_LETTERS_A_SECOND = 16
_GLANCE_SECONDS = 1.5
_CURTAIN_CALL_SECONDS = 5.0
_CAPTION = theme.Style(22)
_HEADING = theme.Style(19, theme.GOLD, bold=True)


class Demo(SteppedScene):
    def __init__(self, app: App, number: int = 0, explained: frozenset[str] = frozenset()) -> None:
        self._number = number
        self._match = SteppedMatch.begin(load_level(*PROGRAMME[number]), (ADVISER, ADVISER))
        super().__init__(app, self._match)
        self._explained = set(explained)
        # The rules to explain before the battle goes on. The first is on screen.
        self.captions: list[str] = []
        self._book = book.rulebook(app.say, self.match.level.rule_table)
        self._held = 0.0
        self._considered = 0
        self._paused = False

    @property
    def speed(self) -> Speed:
        """At "instant" there would be nothing to watch."""
        return "faster" if self.app.settings.speed == "instant" else self.app.settings.speed

    @property
    def moving(self) -> bool:
        return not self._paused

    def update(self, seconds: float) -> None:
        if self._paused:
            return
        self._cue()
        super().update(seconds)
        if self.show.head.caught_up and (self.captions or self.match.over):
            self._held += seconds
            if self._held >= self._hold():
                self._go_on()

    def _cue(self) -> None:
        """Lets the battle be seen as far as the next event that brings a new rule."""
        events, level = self._match.all_events, self.match.level
        while not self.captions and self._considered < len(events):
            event = events[self._considered]
            rules = [*rules_shown(event, level), *[SPOILT] * spoils_a_blow(event)]
            self.captions = [rule for rule in rules if rule not in self._explained]
            self._explained.update(rules)
            self._considered += 1
        if self._considered != len(self.match.events):
            self._match.draw_curtain(self._considered)

    def _caption(self) -> book.RulebookPage | None:
        if self._book.language != self.say.code:
            self._book = book.rulebook(self.say, self.match.level.rule_table)
        due = self.captions and self.show.head.caught_up
        if due and self.captions[0] == SPOILT:
            told = self.say("demo-spoilt-about", told=self._latest())
            return book.RulebookPage("S5", self.say("demo-spoilt"), told, (), ())
        return self._book.page(self.captions[0]) if due else None

    def _hold(self) -> float:
        if caption := self._caption():
            return _GLANCE_SECONDS + len(caption.summary) / _LETTERS_A_SECOND
        return _CURTAIN_CALL_SECONDS

    def _go_on(self) -> None:
        self._held = 0
        self.app.refresh()
        if self.captions:
            del self.captions[0]
        else:
            self.again()

    def again(self) -> None:
        """Each time round starts afresh, for whoever has just walked up."""
        number = (self._number + 1) % len(PROGRAMME)
        read = self._explained.difference(self.captions)
        following = Demo(self.app, number, frozenset(read if number else ()))
        self.app.replace(following, keep=self.app.scenes.index(self))

    def nudge(self) -> None:
        if self._caption():
            self._go_on()
        else:
            super().nudge()

    def menu_entries(self) -> list[MenuEntry]:
        return [MenuEntry("again", self.say("demo-next"), self.again)]

    def _toggle(self) -> None:
        self._paused = not self._paused

    def band_height(self, page: Page) -> float:
        return 116

    def lay_out_strip(self, page: Page, box: Box) -> None:
        self._buttons(page, right(box, page.em(150), 14))
        caption, say = self._caption(), self.say
        if caption:
            heading, text = f"{caption.id} · {caption.title}", caption.summary
            timer = bottom(box, 5, 1)
            # Drawn every frame, while the page is only laid out when the caption changes.
            rect = page.pixels(timer)
            page.strokes.append(lambda surface: self._draw_timer(surface, rect))
        else:
            heading = say("demo-heading", rules=say.word("rules", self.match.level.rules))
            text = self._latest()
        # These are as large as the band allows whatever the text size.
        title, words = (
            s._replace(size=round(s.size / page.text_scale)) for s in (_HEADING, _CAPTION)
        )
        page.text(heading, top(box, 27, 2), title if caption else title.inked(theme.DIM))
        page.text(text, box, words if caption else words.inked(theme.SOFT), from_top=True)

    def _draw_timer(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        remaining = max(1 - self._held / self._hold(), 0)
        surface.fill(theme.BRASS, (rect.x, rect.y, rect.w * remaining, rect.h))

    def _latest(self) -> str:
        narrator, told = self.show.narrator, self.match.events[: self.show.head.revealed]
        return next((narrator.tell(each) for each in told[::-1] if not narrator.minor(each)), "")

    def _buttons(self, page: Page, box: Box) -> None:
        say, (first, second, third) = self.say, rows(box, 3, 3)
        label = say("window-play" if self._paused else "window-pause")
        button(page, "pause", first, label, self._toggle, key=pygame.K_p)
        button(page, "next", second, say("demo-next"), self.again)
        button(page, "leave", third, say("demo-leave"), self.leave)

    def lay_out_middle(self, page: Page, box: Box) -> None:
        lay_out_thoughts(page, box, self.show)
