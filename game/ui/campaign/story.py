"""The few lines before and after a battle, each beside its speaker's portrait, and the ending."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.campaign.battles import RATS, band_level, chapter_level
from game.campaign.definition import Chapter, campaign_definition
from game.campaign.progress import Campaign
from game.ui.app import App, Scene
from game.ui.art.figures import Look, frames, portrait
from game.ui.art.places import Backdrop
from game.ui.battle.menu import MenuEntry, button_row
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, inset, left, right, rows, top
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Action
from game.ui.kit.page import Page
from game.ui.kit.widgets import dialog
from game.ui.screens.preview import Preview
from game.ui.stage import looks

_SPEECH = theme.Style(16)
_LINE = 62


class Story(Scene):
    overlay = True

    def __init__(self, app: App, campaign: Campaign, chapter: Chapter, onward: Action) -> None:
        super().__init__(app)
        self._chapter = chapter
        self._onward = onward
        self._level = chapter_level(chapter, campaign.band)
        self._looks = looks(band_level(campaign.band)) | looks(self._level)

    def _go_on(self) -> None:
        self.app.pop()
        self._onward()

    def _buttons(self, page: Page, room: Box, label: str, *others: MenuEntry) -> None:
        entries = [MenuEntry("onward", self.say(label), self._go_on), *others]
        row = centred(bottom(room, page.em(36), 10), 270 * len(entries), page.em(36))
        button_row(page, row, entries, lead=True)

    def _lines(self, page: Page, box: Box, moment: str) -> None:
        speakers: Sequence[str] = getattr(self._chapter, moment)
        for number, row in enumerate(rows(box, len(speakers), 5), 1):
            words = self.say(f"story-{self._chapter.name}-{moment}-{number}")
            speaker = speakers[number - 1]
            _line(page, row, self.say.name(speaker), self._looks[speaker], words)


class Prologue(Story):
    def __init__(self, app: App, campaign: Campaign, fight: Action) -> None:
        super().__init__(app, campaign, campaign.chapter, fight)
        self._preview = Preview(app, campaign.level())

    def lay_out(self, page: Page) -> None:
        box = centred(page.box, 1120, 704)
        page.fill(box, theme.PANEL)
        page.outline(box, theme.BRASS, 2)
        room = inset(box, 14, 12)
        self._buttons(
            page, room, "menu-start", MenuEntry("close", self.say("menu-back"), self.back)
        )
        self._lines(page, bottom(room, _LINE * len(self._chapter.before)), "before")
        self._preview.lay_out(page, room)


class Aftermath(Story):
    def __init__(self, app: App, campaign: Campaign, onward: Action) -> None:
        super().__init__(app, campaign, campaign_definition().chapters[campaign.won - 1], onward)

    def lay_out(self, page: Page) -> None:
        height = 100 + page.em(36 + 84 * len(self._chapter.after))
        room = dialog(page, 900, height, self.say.name(self._level.name))
        self._buttons(page, room, "campaign-onward")
        self._lines(page, room, "after")


class Ending(Story):
    overlay = False

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign, campaign.chapter, app.refresh)
        self._campaign = campaign
        self._backdrop: Backdrop | None = None
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def lay_out(self, page: Page) -> None:
        box, campaign = page.box, self._campaign
        panel = bottom(box, _LINE * len(self._chapter.after) + page.em(60) + 34)
        canvas = Canvas(page, box)
        canvas.show(partial(self._draw, canvas.size))
        heading = centred(top(inset(box, 12), 56), 720, 56)
        page.fill(heading, theme.INK, 205)
        page.title(self.say("campaign-saved"), inset(heading, 6), size=2)
        page.fill(panel, theme.PANEL)
        room = centred(panel, 1100, panel.h - 20)
        self._buttons(page, room, "campaign-end")
        tally = self.say(
            "campaign-tally",
            difficulty=self.say(f"campaign-{campaign.difficulty}"),
            defeats=campaign.defeats,
            retreats=campaign.retreats,
        )
        page.text(tally, bottom(room, page.em(22), 4), theme.SMALL, "centre")
        self._lines(page, room, "after")

    def _draw(self, size: tuple[int, int]) -> pygame.Surface:
        if self._backdrop is None or self._backdrop.size != size:
            self._backdrop = Backdrop(self._level.place, size)
        picture, band = pygame.Surface(size), self._level.sides[RATS].fighters
        self._backdrop.draw(picture, self._seconds)
        for index, rat in enumerate(band):
            poses = frames(self._looks[rat.name], "victory")
            sprite = poses[int(self._seconds * 4 + index) % len(poses)]
            aside = (index + 1) // 2 * (-46 if index % 2 else 46)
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
