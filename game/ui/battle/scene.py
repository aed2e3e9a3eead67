"""The battle screen: keeps its parts in step with the match.

Lessons, the table and the campaign are this scene with some of its public methods replaced.
"""

from time import perf_counter

import pygame

from game.messages import Fault, message
from game.policies.failures import failure
from game.policies.protocol import PolicyFailed
from game.storage.slots import SaveSlot
from game.ui.app import App, Scene
from game.ui.battle import timeline, top_bar
from game.ui.battle.ai_reasons import lay_out_thoughts
from game.ui.battle.battlefield import lay_out_field, pointed_fighter
from game.ui.battle.commentary import lay_out_commentary
from game.ui.battle.context import BattleContext
from game.ui.battle.field_dice import lay_out_field_dice
from game.ui.battle.log import Log
from game.ui.battle.match import Match
from game.ui.battle.menu import BattleMenu, MenuEntry, WholeLog, lay_out_seats, seats
from game.ui.battle.prompt import FOOTER, Prompt
from game.ui.battle.prompter import Prompter
from game.ui.battle.result import ResultScreen
from game.ui.battle.sheet import lay_out_sheet
from game.ui.battle.standing_orders import ADVISER
from game.ui.coach.chance_bar import ChanceBar
from game.ui.coach.review_screen import ReviewScreen
from game.ui.kit.boxes import Box, bottom, left, right, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import PANEL_MARGIN, panel
from game.ui.saving.autosave import Autosave, battle_slot
from game.ui.saving.recent_battles import RecentBattleWriter
from game.ui.saving.settings import Speed
from game.ui.screens.notice import tell_faults
from game.ui.screens.why import Why
from game.ui.stage import Highlights

PANELS = 232
# The shares of the window's width that go to the sheet and to the log.
_SHEET, _LOG = 0.235, 0.275
# What one frame may spend on the AI, after its first decision.
_THINKING_SECONDS = 0.001
_VICTORY_SECONDS = 1.2


class BattleScene(Scene):
    music: str | None = "battle"
    # Whether the bar of chances is kept up to date.
    coached = True

    def __init__(self, app: App, match: Match, slot: SaveSlot | None = None) -> None:
        super().__init__(app)
        self.match = match
        self.show = BattleContext(app, match)
        self.asking = Prompter(self.show)
        self.log = Log(self.show)
        self.chance_bar = ChanceBar(self.show)
        self._keeper = RecentBattleWriter(app)
        self._autosave = Autosave(app, slot or battle_slot(), self._keeper)
        self._seen: tuple[object, ...] = ()
        self._just_staged = False
        self._subject = next(iter(self.show.entries))
        self._followed: str | None = None
        self._failed: tuple[PolicyFailed, tuple[object, ...]] | None = None
        # Seconds since the end was shown, or None until it is.
        self._ended: float | None = None

    @property
    def prompt(self) -> Prompt | None:
        return self.asking.prompt

    @property
    def moving(self) -> bool:
        return self.show.stage.moving or self.show.head.busy

    @property
    def speed(self) -> Speed:
        return self.app.settings.speed

    def update(self, seconds: float) -> None:
        head = self.show.head
        self.show.follow_settings()
        self.save()
        # Staging an event, forecasting the announced blows, laying the page out and thinking each
        # get a frame of their own.
        if forecasting := self._just_staged:
            self.show.stage.show_incoming(self.show.incoming)
        stale, position = forecasting or self._notice_changes(), head.position
        head.update(seconds, self.speed)
        staged = position != head.position and head.busy
        self._just_staged = staged and not forecasting and bool(self.show.field.intents)
        if self._failed:
            self._confess(*self._failed)
        elif head.caught_up or not (stale or position != head.position):
            self._think()
        self.asking.update()
        if self.coached:
            self.chance_bar.update()
        self._finish(seconds)

    def _notice_changes(self) -> bool:
        head, before = self.show.head, self._seen
        self._seen = (head.position, head.revealed, head.caught_up, len(self.match.events) // 64)
        if changed := self._seen != before:
            self.app.refresh()
        return changed

    def save(self) -> None:
        if self._ended is None and (self.match.question or self.match.just_committed):
            self._autosave.save(self.match)

    def may_advance(self) -> bool:
        """Whether the battle may run further ahead of what is shown."""
        return True

    def _think(self) -> None:
        # Nothing more is asked until the last decision is on disk, so a kill loses one at most.
        if self.app.writes.busy:
            return
        deadline = perf_counter() + _THINKING_SECONDS
        try:
            while self.may_advance() and self.match.advance(self.app.settings):
                if perf_counter() > deadline:
                    break
        except PolicyFailed as failed:
            self._failed = failed, self.match.progress

    def _confess(self, failed: PolicyFailed, progress: tuple[object, ...]) -> None:
        """Once the battle has been shown that far, unless it has taken another turn since."""
        if progress != self.match.progress:
            self._failed = None
        elif self.show.head.caught_up:
            self._failed = None
            faults = failure(self.match.shown_record, failed.decision, failed.fault).faults
            self.match.hand_over(failed.decision.side, ADVISER)
            tell_faults(self.app, [*faults, Fault(message("window-adviser-plays-on"))])

    def _finish(self, seconds: float) -> None:
        if not self.match.over:
            self._ended = None
            self.app.sound.music(self.music)
        elif self.show.field.over and self.show.head.caught_up:
            if self._ended is None:
                self._ended = 0
                self.conclude()
            if self._ended < _VICTORY_SECONDS:
                self._ended += _VICTORY_SECONDS if self.app.settings.speed == "instant" else seconds
                if self._ended >= _VICTORY_SECONDS:
                    self.show_result()

    def conclude(self) -> None:
        """The end has just been shown."""
        own = self.match.human_sides
        self.app.sound.music(None)
        self.app.sound.play("defeat" if own and self.show.field.winner not in own else "victory")
        self._keeper.keep(self.match)
        self._autosave.finish()

    def show_result(self) -> None:
        self.app.push(ResultScreen(self.show, self.endings(), self.epilogue()))

    def epilogue(self) -> str:
        """A line under the result."""
        return ""

    def endings(self) -> list[MenuEntry]:
        """The buttons of the result screen. The first has the focus."""
        return [
            MenuEntry("again", self.say("result-again"), self.again),
            MenuEntry("coach", self.say("coach-review"), self.review),
            MenuEntry("review", self.say("result-review"), self.app.pop),
            MenuEntry("leave", self.say("menu-leave"), self.leave),
        ]

    def menu_entries(self) -> list[MenuEntry]:
        """What the menu offers beside the log, the rules and the settings. It closes first."""
        return [*seats(self.show), MenuEntry("again", self.say("result-again"), self.again)]

    def review(self) -> None:
        self.app.push(ReviewScreen(self.show, self.play_on))

    def play_on(self, side: int, choices: int) -> None:
        """Back to a decision, with that side in the player's hands."""
        self.app.unwind(self.app.scenes.index(self) + 1)
        self.match.take_over_at(side, choices)
        self.show.head.rejoin()

    def again(self) -> None:
        fresh = BattleScene(self.app, Match.begin(self.match.level, self.match.rematch))
        self.app.replace(fresh, keep=self.app.scenes.index(self))

    def leave(self) -> None:
        self.app.unwind(self.app.scenes.index(self))

    @property
    def has_strip(self) -> bool:
        return self.show.tools or self.app.settings.chance_bar

    def lay_out(self, page: Page) -> None:
        self.show.follow_settings()
        box = page.box
        bar = top(box, top_bar.HEIGHT)
        # The panels take the room of a strip that is put away, so that the field keeps its size.
        panels = bottom(box, self.panels_height(page) + timeline.HEIGHT)
        strip = top(panels, timeline.HEIGHT) if self.has_strip else None
        page.animated = page.pixels(box)
        self.lay_out_field(page, box)
        self.lay_out_panels(page, panels)
        prompt_keys = dict(page.shortcuts)
        if strip:
            self.lay_out_strip(page, strip)
        tools = self._toggle_tools if self.match.human_sides else None
        top_bar.lay_out_top_bar(page, bar, self.show, self.back, tools)
        timeline.add_keys(page, self.show)
        page.shortcuts[pygame.K_c] = self.chance_bar.toggle
        page.shortcuts[pygame.K_l] = lambda: self.app.push(WholeLog(self.show))
        # A translation may print any letter on a prompt, so its keys come before the screen's.
        page.shortcuts |= prompt_keys

    def _toggle_tools(self) -> None:
        show = self.show
        show.tools_wanted = not show.tools
        if not show.tools_wanted and show.head.paused:
            show.head.seek(len(self.match.events) if self.match.question else show.head.position)
            show.head.paused = False

    def panels_height(self, page: Page) -> float:
        return page.em(PANELS)

    def lay_out_field(self, page: Page, box: Box) -> None:
        show, prompt, pointed = self.show, self.prompt, pointed_fighter(page)
        cues, caption = prompt.cues(page, pointed) if prompt else (Highlights(show.field.actor), "")
        cues.pointed = pointed or cues.pointed
        show.stage.cues = cues
        show.stage.show_incoming(prompt.incoming(page) if prompt else show.incoming)
        lay_out_field(page, box.copy(), show, prompt.click if prompt else lambda _: None, caption)
        self.lay_out_dice(page, box)

    def lay_out_dice(self, page: Page, field: Box) -> None:
        # They must not hide a fighter whom the player is asked to pick.
        if not self.prompt or self.prompt.decision.attack:
            lay_out_field_dice(page, field, self.show)

    def lay_out_strip(self, page: Page, box: Box) -> None:
        self.chance_bar.lay_out(page, box)
        timeline.lay_out_timeline(page, box, self.show)
        if not self.match.human_sides:
            page.first_focus = page.first_focus or "pause"

    def lay_out_panels(self, page: Page, box: Box) -> None:
        width, prompt = box.w, self.prompt
        wanted = prompt.columns_wanted(page, box.h - 2 * PANEL_MARGIN) if prompt else 1
        sheet = left(box, width * _SHEET) if wanted <= 3 else None
        log = right(box, width * _LOG) if wanted <= 1 else None
        self.lay_out_middle(page, panel(page, box))
        self.lay_out_sides(page, sheet, log)

    def lay_out_sides(self, page: Page, sheet: Box | None, log: Box | None) -> None:
        if sheet:
            lay_out_sheet(page, panel(page, sheet), self.show, self._whose_sheet(page))
        if log:
            self.log.lay_out(page, panel(page, log))

    def lay_out_middle(self, page: Page, box: Box) -> None:
        if self.prompt:
            self.prompt.lay_out(page, box)
            return
        if self.show.tools:
            lay_out_seats(page, bottom(box, page.em(FOOTER), 5), self.show, self.show_result)
        self.lay_out_commentary(page, box)

    def lay_out_commentary(self, page: Page, box: Box) -> None:
        (lay_out_thoughts if self.show.tools else lay_out_commentary)(page, box, self.show)

    def whose_turn(self) -> str | None:
        return self.prompt.fighter if self.prompt else self.show.field.actor

    def _whose_sheet(self, page: Page) -> str:
        """The actor's, until the player points at someone else."""
        followed = self.whose_turn()
        if followed != self._followed:
            self._followed, self._subject = followed, followed or self._subject
        self._subject = pointed_fighter(page) or self._subject
        # A focus that the game has placed on a target is not the player's pointing.
        asked = self.app.pointer.asks
        if self.prompt and asked and (target := self.prompt.fighter_behind(page.pointed)):
            return target
        # Going back in time may have taken away one who joined the battle late.
        if self._subject not in self.show.entries:
            self._subject = next(iter(self.show.entries))
        return self._subject

    def nudge(self) -> None:
        if not self.show.head.caught_up:
            self.show.head.skip()

    def why(self, tip: Tip) -> None:
        self.app.push(Why(self.app, self.match.level, tip))

    def back(self) -> None:
        self.app.push(BattleMenu(self.show, self.menu_entries, self.leave))

    def keep(self) -> None:
        """Among the recent battles too, where the next battle's saves cannot replace it."""
        self.save()
        self._keeper.keep(self.match)

    def close(self) -> None:
        self.keep()
        self._autosave.close()
        self.chance_bar.close()
        self.match.close()
