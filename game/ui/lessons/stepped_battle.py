"""A battle that is shown a little at a time, with words under it. Lessons and the demo share it."""

from collections.abc import Sequence

import pygame

from game.battle.battle import Battle
from game.records.record import Players, Record
from game.ui.battle import top_bar
from game.ui.battle.match import Match
from game.ui.battle.menu import WholeLog
from game.ui.battle.scene import BattleScene
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, inset, top
from game.ui.kit.page import Page
from game.world.events import Event


class SteppedMatch(Match):
    """Only the events before the curtain exist for the screen, so no part of it can tell more."""

    def __init__(self, history: Battle | Record, players: Players) -> None:
        super().__init__(history, players)
        self._shown: Sequence[Event] = ()

    @property
    def all_events(self) -> Sequence[Event]:
        return super().events

    @property
    def events(self) -> Sequence[Event]:
        return self._shown

    def draw_curtain(self, count: int) -> None:
        self._shown = self.all_events[:count]


class SteppedScene(BattleScene):
    """Nobody's own battle: it is never saved, kept among the recent ones or reviewed."""

    coached = False

    def save(self) -> None:
        pass

    def keep(self) -> None:
        pass

    def conclude(self) -> None:
        pass

    def show_result(self) -> None:
        pass

    def close(self) -> None:
        self.match.close()

    def band_height(self, page: Page) -> float:
        raise NotImplementedError

    def lay_out_buttons(self, page: Page, room: Box) -> None:
        """Any of its own, beside the menu."""

    def lay_out(self, page: Page) -> None:
        self.show.follow_settings()
        box = page.box
        bar = top(box, top_bar.HEIGHT)
        panels = bottom(box, self.panels_height(page))
        band = bottom(box, self.band_height(page))
        self.lay_out_field(page, box)
        self.lay_out_panels(page, panels)
        page.fill(band, theme.INK)
        page.fill(Box(band.x, band.y, band.w, 2), theme.BRASS)
        self.lay_out_strip(page, inset(band, 12, 7))
        top_bar.lay_out_top_bar(page, bar, self.show, self.back, more=self.lay_out_buttons)
        page.shortcuts[pygame.K_l] = lambda: self.app.push(WholeLog(self.show))
