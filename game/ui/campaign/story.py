"""The lines before and after a battle, each beside its speaker's portrait, and the endings."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.campaign.battles import COVER_COST, ORCS, RATS, band_level, battle_data, under_fire
from game.campaign.definition import campaign_definition
from game.campaign.progress import Campaign, Death
from game.campaign.roads import Road
from game.content.levels import level_from
from game.lessons.loading import bundled_lessons, load_lesson
from game.lessons.progress import load_progress
from game.ui.app import App, Scene
from game.ui.art.figures import Look, frames, portrait
from game.ui.art.places import Backdrop
from game.ui.battle.menu import MenuEntry, button_row
from game.ui.campaign.current_campaign import CurrentCampaign
from game.ui.campaign.lab import open_in_lab
from game.ui.campaign.road_cards import prize_row
from game.ui.campaign.run_summary import epitaph
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, inset, left, right, rows, top
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Action
from game.ui.kit.page import Page
from game.ui.kit.widgets import dialog
from game.ui.lessons.scene import open_lesson
from game.ui.screens.preview import Preview
from game.ui.stage import looks

_SPEECH = theme.Style(16)
_LINE = 58


def cast_of(campaign: Campaign) -> dict[str, str]:
    """Who speaks for each rat of the first band: itself, or else another who stands in."""
    definition, names = campaign_definition(), [member.name for member in campaign.band]
    parts = list(definition.bands[definition.first_band].rats)
    spare = [name for name in names if name not in parts]
    others = spare + [name for name in names if name in parts and name != definition.hero]
    absent = [part for part in parts if part not in names]
    stand_ins = {part: others[n % len(others)] for n, part in enumerate(absent) if others}
    return {part: part for part in parts} | stand_ins


class Story(Scene):
    overlay = True

    def __init__(self, app: App, campaign: Campaign, road: Road, onward: Action) -> None:
        super().__init__(app)
        self._road = road
        self._chapter = None if road.foes else campaign_definition().chapters[road.name]
        self._onward = onward
        self._level = level_from(battle_data(road, campaign.band))
        self._looks = looks(band_level(campaign.band)) | looks(self._level)
        self._cast = cast_of(campaign)

    def _go_on(self) -> None:
        self.app.pop()
        self._onward()

    def _buttons(self, page: Page, room: Box, entries: Sequence[MenuEntry]) -> None:
        width = min(270 * len(entries), room.w)
        button_row(page, centred(bottom(room, page.em(36), 8), width, page.em(36)), entries, True)

    def _onward_button(self, page: Page, room: Box) -> None:
        self._buttons(page, room, [MenuEntry("onward", self.say("campaign-onward"), self._go_on)])

    def _speeches(self, moment: str) -> list[tuple[str, str]]:
        """Each speaker with the words. A line that nobody is left to speak is not spoken."""
        parts = {part.lower(): self.say.name(name) for part, name in self._cast.items()}
        speakers = [self._cast.get(each, each) for each in getattr(self._chapter, moment, ())]
        return [
            (speaker, self.say(f"story-{self._road.name}-{moment}-{number}", **parts))
            for number, speaker in enumerate(speakers, 1)
            if speaker in self._looks
        ]

    def _lines(self, page: Page, box: Box, speeches: Sequence[tuple[str, str]]) -> None:
        for (speaker, words), row in zip(speeches, rows(box, len(speeches) or 1, 4), strict=False):
            _line(page, row, self.say.name(speaker), self._looks[speaker], words)


class Prologue(Story):
    def __init__(self, journey: CurrentCampaign, lane: int, fight: Action) -> None:
        campaign = journey.campaign
        super().__init__(journey.app, campaign, campaign.roads[lane], fight)
        self._journey = journey
        self._lane = lane
        self._preview = Preview(self.app, campaign.level(lane))
        # The battle's lessons that the player has yet to finish, read again after each.
        self._to_learn: list[str] | None = None

    def _set_out(self, covered: bool) -> None:
        self._journey.move_on(self._journey.campaign.set_out(self._lane, covered))
        self._go_on()

    def _lessons(self) -> list[str]:
        if self._to_learn is None:
            wanted = self._chapter.lessons if self._chapter else ()
            done = self.app.writes.call(load_progress)[0].finished if wanted else ()
            self._to_learn = [name for name in wanted if name not in done]
        return self._to_learn

    def _learn(self) -> None:
        open_lesson(self.app, load_lesson(bundled_lessons()[self._lessons()[0]]))
        self._to_learn = None

    def update(self, seconds: float) -> None:
        self._lessons()

    def _entries(self) -> list[MenuEntry]:
        say, data = self.say, partial(self._journey.campaign.level_data, self._lane)
        entries = [MenuEntry("onward", say("menu-start"), partial(self._set_out, False))]
        if self._to_learn:
            label = say("campaign-learn", lessons=len(self._to_learn))
            entries.insert(0, MenuEntry("learn", label, self._learn))
        if under_fire(self._level):
            entries.append(MenuEntry("cover", say("campaign-cover"), partial(self._set_out, True)))
        return [
            *entries,
            MenuEntry("lab", say("campaign-lab"), lambda: open_in_lab(self.app, data())),
            MenuEntry("close", say("menu-back"), self.back),
        ]

    def lay_out(self, page: Page) -> None:
        box, speeches = centred(page.box, 1120, 704), self._speeches("before")
        page.fill(box, theme.PANEL)
        page.outline(box, theme.BRASS, 2)
        room = inset(box, 14, 10)
        self._buttons(page, room, self._entries())
        if under_fire(self._level):
            warning = self.say("campaign-cover-about", cost=COVER_COST)
            page.text(warning, bottom(room, page.em(20), 4), theme.SMALL.inked(theme.BAD), "centre")
        self._lines(page, bottom(room, _LINE * len(speeches), 4), speeches)
        prize = Box(room.right - 480, room.bottom - page.em(92), 480, page.em(46))
        self._preview.lay_out(page, room, aside=prize.w + 10)
        prize_row(page, self.say, "prize", prize, self._road.prizes[0])


class Aftermath(Story):
    def lay_out(self, page: Page) -> None:
        speeches = self._speeches("after")
        height = 100 + page.em(36 + 84 * len(speeches))
        room = dialog(page, 900, height, self.say.name(self._level.name))
        self._onward_button(page, room)
        self._lines(page, room, speeches)


class Farewell(Story):
    """For those who were killed in the last battle, and the hero if he was dragged clear."""

    def __init__(self, app: App, campaign: Campaign, dead: list[Death], onward: Action) -> None:
        super().__init__(app, campaign, campaign.legs[-1].road, onward)
        self._campaign = campaign
        self._dead = dead
        self._looks = looks(band_level(tuple(each.member for each in dead)))

    def lay_out(self, page: Page) -> None:
        say, hero = self.say, campaign_definition().hero
        mourned = any(each.member.name != hero for each in self._dead)
        title = say("campaign-farewell" if mourned else "campaign-close-call")
        room = dialog(page, 860, 110 + page.em(36 + 100 * len(self._dead)), title, theme.BAD)
        self._onward_button(page, room)
        for death, row in zip(self._dead, rows(room, len(self._dead), 5), strict=True):
            member = death.member
            page.fill(row, theme.RAISED)
            down = frames(self._looks[member.name], "down")[-1].surface
            page.picture(down.subsurface(down.get_bounding_rect()), left(row, 150, 10))
            after = say("campaign-record", felled=member.felled, charms=len(member.charms))
            after = say("campaign-dragged-about") if member.name == hero else after
            page.text(f"{epitaph(say, self._campaign, death)}\n{after}", inset(row, 6), _SPEECH)


class Ending(Story):
    """Whoever has the granary cheers in it."""

    overlay = False

    def __init__(self, app: App, campaign: Campaign) -> None:
        last = Road(kind="story", name=campaign_definition().stops[-1].battles[0])
        super().__init__(app, campaign, last, app.refresh)
        self._won = campaign.won
        self._backdrop: Backdrop | None = None
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def lay_out(self, page: Page) -> None:
        box, speeches = page.box, self._speeches("after" if self._won else "lost")
        panel = bottom(box, _LINE * len(speeches) + page.em(36) + 34)
        canvas = Canvas(page, box)
        canvas.show(page, partial(self._draw, canvas.size))
        heading = centred(top(inset(box, 12), 56), 720, 56)
        page.fill(heading, theme.INK, 205)
        title, ink = ("saved", theme.GOLD) if self._won else ("lost", theme.BAD)
        page.title(self.say(f"campaign-{title}"), inset(heading, 6), ink, size=2)
        page.fill(panel, theme.PANEL)
        room = centred(panel, 1100, panel.h - 20)
        self._onward_button(page, room)
        self._lines(page, room, speeches)

    def _draw(self, size: tuple[int, int]) -> pygame.Surface:
        if self._backdrop is None or self._backdrop.size != size:
            self._backdrop = Backdrop(self._level.place, size)
        picture, victors = pygame.Surface(size), self._level.sides[RATS if self._won else ORCS]
        self._backdrop.draw(picture, self._seconds)
        for index, fighter in reversed(list(enumerate(victors.fighters))):
            poses = frames(self._looks[fighter.name], "victory")
            sprite = poses[int(self._seconds * 4 + index) % len(poses)]
            aside = (index + 1) // 2 * (-1 if index % 2 else 1) * (46 if self._won else 58)
            x, y = size[0] // 2 + aside, size[1] - 34 - abs(aside) // 7
            pygame.draw.ellipse(picture, theme.PANEL, (x - 11, y - 3, 22, 6))
            picture.blit(sprite.surface, (x - sprite.feet[0], y - sprite.feet[1]))
        self._backdrop.draw_front(picture, self._seconds)
        return picture


def _line(page: Page, row: Box, speaker: str, look: Look, words: str) -> None:
    """The rats speak from the left and the orcs from the right, as they stand on the field."""
    foe = look.species == "orc"
    page.fill(row, theme.RAISED)
    face = (right if foe else left)(row, 60, 10)
    page.fill(face, theme.LIT)
    page.picture(portrait(look), face, flip=foe)
    page.outline(face, theme.SIDES[foe])
    name = (right if foe else left)(row, page.em(130), 10)
    page.text(speaker, name, theme.STRONG.inked(theme.SIDES[foe]), "right" if foe else "left")
    page.text(words, inset(row, 8, 2), _SPEECH, "right" if foe else "left")
