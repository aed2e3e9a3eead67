"""The campaign's map, from which its other screens open."""

from functools import partial

import pygame

from game.battle.dice import fresh_seed
from game.campaign.definition import Difficulty, campaign_definition
from game.campaign.progress import Campaign
from game.campaign.saves import claim_campaign
from game.text.goals import goal_text
from game.text.level_language import LevelLanguage
from game.ui.app import App, Scene
from game.ui.art.places.valley import Valley, halt_before
from game.ui.battle.menu import MenuEntry, button_row
from game.ui.campaign.battle import CampaignBattle
from game.ui.campaign.current_campaign import CurrentCampaign, saved_journey
from game.ui.campaign.dialogs import Confirm, NewCampaign
from game.ui.campaign.reward_screen import RewardScreen
from game.ui.campaign.roster import BandScreen, Roster
from game.ui.campaign.story import Aftermath, Ending, Prologue
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, inset, left, right, top
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import explained, panel
from game.ui.screens.notice import tell_faults

# Pixels of road a second.
_PACE = 55


class MapScreen(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._lock = app.writes.call(claim_campaign)
        self.journey, self._troubles = saved_journey(app)
        self._valley: Valley | None = None
        self._seconds = 0.0
        self._opened = False
        # The campaign as it was last looked at, with its band and its next battle.
        self._seen: Campaign | None = None
        self._see(self._campaign)
        self._walked = float(self._halt)
        # The victories whose story has been told since this screen opened.
        self._told = 0

    @property
    def _campaign(self) -> Campaign:
        """Until one is begun, the map shows how any would start."""
        return self.journey.campaign if self.journey else Campaign.begin(0, "normal")

    @property
    def _halt(self) -> int:
        campaign = self._campaign
        chapter = (
            campaign_definition().chapters[campaign.won - 1]
            if campaign.reward_due
            else campaign.chapter
        )
        return halt_before(chapter.name)

    @property
    def moving(self) -> bool:
        return self._walked < self._halt

    def _see(self, campaign: Campaign) -> None:
        if campaign != self._seen:
            self._seen, self._roster, self._level = (
                campaign,
                Roster(campaign.band),
                campaign.level(),
            )

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        instant = self.app.settings.speed == "instant"
        self._walked = self._halt if instant else min(self._walked + _PACE * seconds, self._halt)
        if not self._opened:
            self._opened = True
            self._pick_up()
        elif self._campaign.won > self._told:
            self._tell_victory()

    def _pick_up(self) -> None:
        """Where the player left off, under any news of a damaged save."""
        if self.journey is None:
            self.app.push(NewCampaign(self.app, self._begin, self.back))
        elif self.journey.battle:
            self._fight()
        self._tell_victory()
        tell_faults(self.app, self._troubles)

    def _tell_victory(self) -> None:
        campaign = self._campaign
        self._told = campaign.won
        if campaign.finished:
            self.app.push(Ending(self.app, campaign))
        elif campaign.reward_due:
            self.app.push(Aftermath(self.app, campaign, self._choose_reward))

    def _begin(self, difficulty: Difficulty) -> None:
        campaign = Campaign.begin(fresh_seed(), difficulty)
        self.journey = CurrentCampaign(self.app, campaign)
        self.journey.move_on(campaign)
        self._walked, self._told = 0, 0

    def _fight(self) -> None:
        assert self.journey
        self.app.push(CampaignBattle(self.journey))

    def _choose_reward(self) -> None:
        assert self.journey
        self.app.push(RewardScreen(self.journey))

    def _fall_back(self) -> None:
        assert self.journey
        self.journey.move_on(self._campaign.fallen_back())

    def _next(self) -> MenuEntry:
        app, campaign, say = self.app, self._campaign, self.say
        if campaign.finished:
            return MenuEntry("go", say("campaign-ending"), self._tell_victory)
        if campaign.reward_due:
            return MenuEntry("go", say("campaign-reward"), self._choose_reward)
        if self.journey and self.journey.battle:
            return MenuEntry("go", say("menu-resume"), self._fight)
        label = say("campaign-retry" if campaign.setbacks else "campaign-march")
        return MenuEntry("go", label, lambda: app.push(Prologue(app, campaign, self._fight)))

    def _entries(self) -> list[MenuEntry]:
        app, campaign, say = self.app, self._campaign, self.say

        def asking(topic: str, action: partial[None]) -> MenuEntry:
            question = Confirm(app, topic, action)
            return MenuEntry(topic, say(f"campaign-{topic}"), partial(app.push, question))

        outset = NewCampaign(app, self._begin, app.refresh)
        return [
            self._next(),
            *[asking("fall-back", partial(self._fall_back))] * campaign.may_fall_back,
            MenuEntry(
                "band", say("campaign-band"), lambda: app.push(BandScreen(app, campaign.band))
            ),
            asking("anew", partial(app.push, outset)),
            MenuEntry("close", say("menu-back"), self.back),
        ]

    def lay_out(self, page: Page) -> None:
        self._see(self._campaign)
        box = page.box
        room = panel(page, bottom(box, page.em(114) + 36))
        self._map(page, Canvas(page, box))
        if self.journey:
            buttons = bottom(room, page.em(36), 8)
            if self is self.app.scenes[-1]:
                button_row(page, buttons, self._entries(), lead=True)
            self._band(page, right(room, 62 * len(self._roster.band), 16))
            self._battle(page, room)

    def _map(self, page: Page, canvas: Canvas) -> None:
        if self._valley is None or self._valley.size != canvas.size:
            self._valley = Valley(canvas.size)
        valley, campaign = self._valley, self._campaign
        canvas.show(partial(self._draw, valley))
        for number, chapter in enumerate(campaign_definition().chapters):
            about = self.say.name(chapter.level["briefing"]) if number >= campaign.won else ""
            tip = partial(Tip, f"{number + 1}. {self.say.name(chapter.level['name'])}", about)
            action = self._next().action if self.journey and number == campaign.won else None
            page.add(
                Control(f"stop:{number}", canvas.to_window(valley.stop(chapter.name)), action, tip)
            )

    def _draw(self, valley: Valley) -> pygame.Surface:
        campaign = self._campaign
        return valley.draw(
            self._seconds, campaign.won, self._walked, len(campaign.band), self.moving
        )

    def _band(self, page: Page, box: Box) -> None:
        campaign, say = self._campaign, self.say
        facts = [say(f"campaign-{campaign.difficulty}")]
        facts += [say("campaign-defeats", defeats=campaign.defeats)] * bool(campaign.defeats)
        facts += [say("campaign-hungry")] * bool(campaign.hunger)
        page.text(" · ".join(facts), bottom(box, box.h - 58), theme.NOTE, "right")
        for name in self._roster.sheets:
            face = left(box, 58, 4)
            self._roster.face(page, name, face)
            explained(page, f"rat:{name}", face, partial(Tip, name, self._roster.state(say, name)))

    def _battle(self, page: Page, box: Box) -> None:
        campaign, say, level = self._campaign, self.say, self._level
        if campaign.finished:
            page.text(say("campaign-saved"), box, theme.HEADING)
            return
        heading = top(box, page.em(26), 2)
        name = say.name(level.name)
        page.text(name, left(heading, page.width(name, theme.HEADING), 14), theme.HEADING)
        number = say(
            "campaign-battle", number=campaign.won + 1, battles=len(campaign_definition().chapters)
        )
        facts = filter(None, (number, goal_text(LevelLanguage(level, say))))
        page.text(" · ".join(facts), heading, theme.SMALL)
        page.text(say.name(level.briefing or ""), inset(box, 0, 1), from_top=True)

    def close(self) -> None:
        self.app.writes.submit(self._lock.close)

    def nudge(self) -> None:
        self._walked = self._halt
