"""The campaign's map, from which its other screens open."""

from collections.abc import Callable
from functools import partial

import pygame

from game.campaign.best_runs import BestRuns, best_runs_slot, load_best_runs, save_best_runs
from game.campaign.definition import SACKS, campaign_definition
from game.campaign.progress import Campaign
from game.campaign.roads import road_kinds
from game.campaign.saves import claim_campaign
from game.ui.app import App, Scene
from game.ui.art.icons import icon
from game.ui.art.places.valley import Fork, Valley, halt_before
from game.ui.battle.menu import MenuEntry, button_row
from game.ui.campaign.band_screen import BandScreen
from game.ui.campaign.battle import CampaignBattle
from game.ui.campaign.current_campaign import CurrentCampaign, saved_journey
from game.ui.campaign.dialogs import Confirm
from game.ui.campaign.new_campaign import NewCampaign
from game.ui.campaign.reward_screen import RewardScreen
from game.ui.campaign.road_cards import RoadCard
from game.ui.campaign.roster import Roster
from game.ui.campaign.run_summary import BestRunsScreen, lay_out_summary
from game.ui.campaign.scene_screen import SceneScreen
from game.ui.campaign.story import Aftermath, Ending, Farewell, Prologue
from game.ui.campaign.wording import (
    alarm_text,
    charm_tip,
    rest_gains,
    road_title,
    stragglers_warning,
)
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, inset, left, rows, top
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import PART, Action, Control, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, explained, panel
from game.ui.screens.notice import tell_faults

# Pixels of road a second.
_PACE = 55


def forks_of(campaign: Campaign) -> tuple[Fork, ...]:
    """What the map shows at each stop."""
    taken = {leg.stop: leg.lane for leg in campaign.legs if leg.outcome != "lost"}
    graves = [campaign.legs[death.leg].stop for death in campaign.fallen]
    forks = []
    for number, stop in enumerate(campaign_definition().stops):
        here = [road.kind for road in campaign.roads if number == campaign.stop]
        kinds = tuple(here or road_kinds(campaign.seed, stop))
        forks.append(Fork(stop.name, kinds, taken.get(number), graves.count(number)))
    return tuple(forks)


class MapScreen(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._lock = app.writes.call(claim_campaign)
        self.journey, self._troubles = saved_journey(app)
        best, troubles = best_runs_slot().load(load_best_runs)
        self._best, self._troubles = best or BestRuns(), self._troubles + troubles
        # Until a run is begun, the map shows how one might start.
        self._campaign = self.journey.campaign if self.journey else Campaign.begin(0, "normal")
        self._read()
        self._valley: Valley | None = None
        self._seconds = 0.0
        self._opened = False
        self._walked = float(self._halt)
        # The legs whose end has been told.
        self._told = len(self._campaign.legs)

    def _read(self) -> None:
        campaign = self._campaign
        self._roster, self._forks = Roster(campaign.band), forks_of(campaign)
        lanes = range(len(campaign.roads)) if campaign.lane is None else [campaign.lane]
        open_roads = not (campaign.over or campaign.prize)
        self._cards = {lane: RoadCard(campaign, lane) for lane in lanes if open_roads}
        if (best := self._best.including(campaign)) != self._best:
            self._best = best
            self.app.writes.submit(partial(save_best_runs, best))

    def _catch_up(self) -> None:
        if self.journey and self.journey.campaign is not self._campaign:
            self._campaign = self.journey.campaign
            self._read()

    @property
    def _halt(self) -> int:
        return halt_before(self._campaign.place.name, arrived=self._campaign.won)

    @property
    def moving(self) -> bool:
        return self._walked < self._halt

    def update(self, seconds: float) -> None:
        self._catch_up()
        self._seconds += seconds
        instant = self.app.settings.speed == "instant"
        self._walked = self._halt if instant else min(self._walked + _PACE * seconds, self._halt)
        if not self._opened:
            self._opened = True
            self._pick_up()
        elif len(self._campaign.legs) > self._told:
            self._tell()

    def _pick_up(self) -> None:
        """Where the player left off, under any news of a damaged save."""
        if self.journey is None:
            self._offer_new(self.back)
        elif self._campaign.lane is not None:
            self._fight()
        elif self._campaign.prize:
            self._tell()
        tell_faults(self.app, self._troubles)

    def _tell(self) -> None:
        """What came of the last road: the dead, then the story, then the reward or the end."""
        app, campaign = self.app, self._campaign
        self._told, leg = len(campaign.legs), campaign.legs[-1]
        screens: list[Callable[[Action], Scene]] = []
        if dead := [each for each in campaign.deaths if each.leg == self._told - 1]:
            screens.append(partial(Farewell, app, campaign, dead))
        if leg.outcome == "won" and not (leg.road.foes or campaign.over):
            screens.append(partial(Aftermath, app, campaign, leg.road))
        onward: Action = self._conclude
        for screen in reversed(screens):
            onward = partial(app.push, screen(onward))
        onward()

    def _conclude(self) -> None:
        assert self.journey
        if self._campaign.over:
            self.app.push(Ending(self.app, self._campaign))
        elif self._campaign.prize:
            self.app.push(RewardScreen(self.journey))

    def _offer_new(self, cancel: Action) -> None:
        self.app.push(NewCampaign(self.app, self._best, self._begin, cancel))

    def _begin(self, campaign: Campaign) -> None:
        self.journey = CurrentCampaign(self.app, campaign)
        self.journey.save()
        self._walked, self._told = 0, 0

    def _fight(self) -> None:
        assert self.journey
        self.app.push(CampaignBattle(self.journey))

    def _take(self, lane: int) -> None:
        app, journey, campaign = self.app, self.journey, self._campaign
        assert journey
        kind = campaign.roads[lane].kind
        if campaign.lane is not None:
            self._fight()
        elif kind == "scene":
            app.push(SceneScreen(journey, lane))
        elif kind == "rest":
            rest = partial(journey.move_on, campaign.set_out(lane))
            gains = "\n".join(rest_gains(self.say, campaign))
            stragglers = stragglers_warning(self.say, campaign, in_full=True)
            app.push(Confirm(app, "take-rest", rest, gains=gains, stragglers=stragglers))
        else:
            app.push(Prologue(journey, lane, self._fight))

    def _entries(self, journey: CurrentCampaign) -> list[MenuEntry]:
        app, campaign, say = self.app, self._campaign, self.say

        def entry(name: str, action: Action, asks: bool = False) -> MenuEntry:
            asking = partial(app.push, Confirm(app, name, action))
            return MenuEntry(name, say(f"campaign-{name}"), asking if asks else action)

        anew = entry("anew", partial(self._offer_new, app.refresh), asks=not campaign.over)
        entries = [entry("band", lambda: app.push(BandScreen(journey))), anew]
        if campaign.over:
            best = entry("best", partial(app.push, BestRunsScreen(app, self._best)))
            entries = [anew, best, entry("ending", self._conclude)]
        elif campaign.prize:
            entries.insert(0, MenuEntry("reward", say("campaign-choose", picks=1), self._conclude))
        elif campaign.may_fall_back:
            fall_back = partial(journey.move_on, campaign.fallen_back())
            entries.insert(0, entry("fall-back", fall_back, asks=True))
        return [*entries, MenuEntry("close", say("menu-back"), self.back)]

    def lay_out(self, page: Page) -> None:
        self._catch_up()
        box, campaign, say = page.box, self._campaign, self.say
        room = panel(page, bottom(box, 174 + page.em(96)))
        self._map(page, Canvas(page, box))
        if self.journey is None:
            return
        self._stakes(page, top(inset(box, 8), 36))
        footer = bottom(room, 52, 6)
        if campaign.over:
            lay_out_summary(page, say, room, campaign, self._best)
        elif campaign.prize:
            page.text(
                road_title(say, campaign.legs[-1].road), top(room, 60), theme.HEADING, "centre"
            )
        else:
            cells = columns(room, len(self._cards), 8)
            for (lane, card), cell in zip(self._cards.items(), cells, strict=True):
                card.lay_out(page, say, cell, partial(self._take, lane))
            page.first_focus = f"road:{next(iter(self._cards))}"
        self._band(page, footer)
        if self is self.app.scenes[-1]:
            buttons, leads = centred(footer, footer.w, page.em(36)), not self._cards
            button_row(page, buttons, self._entries(self.journey), leads)

    def _map(self, page: Page, canvas: Canvas) -> None:
        if self._valley is None or self._valley.size != canvas.size:
            self._valley = Valley(canvas.size)
        valley, say = self._valley, self.say
        pointed = next((lane for lane in self._cards if page.pointed == f"road:{lane}"), None)
        canvas.show(page, partial(self._draw, valley, pointed))
        for number, fork in enumerate(self._forks if self.journey else ()):
            for lane, kind in enumerate(fork.kinds):
                rect = canvas.to_window(valley.marker(fork, lane))
                about = [say(f"campaign-road-{kind}-about")]
                about += [say("campaign-then-rest")] * campaign_definition().stops[number].rests
                tip = partial(Tip, say(f"campaign-road-{kind}"), " ".join(about))
                if number == self._campaign.stop and lane in self._cards:
                    take = partial(self._take, lane)
                    page.add(Control(f"road:{lane}{PART}map", rect, take, tip, focusable=False))
                elif number > self._campaign.stop:
                    page.add(Control(f"stop:{number}:{lane}", rect, tip=tip, focusable=False))

    def _draw(self, valley: Valley, pointed: int | None) -> pygame.Surface:
        campaign = self._campaign
        here = None if campaign.over else campaign.stop
        valley.draw_roads(self._seconds, self._forks, here, pointed)
        return valley.draw_band(
            self._seconds, self._forks, self._walked, len(campaign.band), self.moving
        )

    def _stakes(self, page: Page, box: Box) -> None:
        """The granary's sacks, and what else bears on the next battle."""
        campaign, say = self._campaign, self.say
        if not campaign.forgiving:
            chip = left(box, 34 * SACKS + 8, 6)
            page.fill(chip, theme.INK, 215)
            tip = partial(
                Tip, say("campaign-sacks", sacks=campaign.sacks), say("campaign-sacks-about")
            )
            explained(page, "sacks", chip, tip)
            for number, cell in enumerate(columns(inset(chip, 4, 1), SACKS)):
                page.picture(icon("grain"), cell, zoom=page.zoom * 3 // 2)
                if number >= campaign.sacks:
                    page.fill(cell, theme.INK, 170)
                    page.icon("cross", cell)
        facts = [say(f"campaign-{campaign.difficulty}"), *self._news()]
        text = " · ".join(facts)
        chip = left(box, min(page.width(text, theme.STRONG) + 20, box.w))
        page.fill(chip, theme.INK, 215)
        page.text(text, chip, theme.STRONG, "centre")

    def _news(self) -> list[str]:
        campaign, say = self._campaign, self.say
        if campaign.over:
            ends = ["saved", "unlocked"] if campaign.won else ["lost"]
            return [say(f"campaign-{each}") for each in ends]
        news = [say("campaign-stop", number=campaign.stop + 1, stops=len(self._forks))]
        news += [say("campaign-pick-road")] * (len(self._cards) > 1)
        news += [say("campaign-hungry")] * bool(campaign.hunger)
        if share := campaign.stragglers_at(campaign_definition().stops[-1]):
            news.append(say("campaign-stragglers", share=say.percent(share / 100)))
        return news + [alarm_text(say, campaign.alarm)] * bool(campaign.alarm)

    def _band(self, page: Page, box: Box) -> None:
        for member in self._roster.band:
            face, name = left(box, 52), member.name
            self._roster.face(page, name, face)
            explained(
                page,
                f"rat:{name}",
                face,
                partial(Tip, self.say.name(name), self._roster.state(self.say, name)),
            )
            worn = left(box, ICON * bool(member.charms), 6)
            for charm, cell in zip(member.charms, rows(worn, 2), strict=False):
                page.icon(charm, cell)
                explained(page, f"charm:{charm}", cell, partial(charm_tip, self.say, charm))

    def close(self) -> None:
        self.app.writes.submit(self._lock.close)

    def nudge(self) -> None:
        self._walked = self._halt
