"""The title screen."""

from functools import partial
from pathlib import Path
from pkgutil import resolve_name

import pygame

from game.messages import BadInput
from game.text.language import LANGUAGES, language
from game.ui.app import App, Scene
from game.ui.art.face import logo
from game.ui.art.figures import Look, frames
from game.ui.art.places import Backdrop
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, inset, right, top
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Action
from game.ui.kit.page import Page
from game.ui.kit.widgets import Emphasis, button, button_width
from game.ui.saving.autosave import battle_slot, campaign_battle_slot
from game.ui.screens.notice import tell_faults
from game.ui.screens.title_menu import MENU

_RESUMES = ("continue", "continue-other")
_OPTIONS = "game.ui.screens.settings_screen:SettingsScreen"

# Each figure's look, how far from the middle it stands (left of it if negative), and how far up.
_CAST = (
    (Look("rat", "slinger", "sickle", ranged="sling"), -282, 74),
    (Look("rat", "spear-rat", "boar-spear"), -230, 84),
    (Look("rat", "healer", "staff"), -268, 34),
    (Look("rat", "grainenchef", "flail"), -222, 40),
    (Look("rat", "guard", "needle-sword", shield=True), -176, 68),
    (Look("rat", "thief", "knife"), -170, 24),
    (Look("orc", "pike-orc", "pike"), 284, 78),
    (Look("orc", "shield-bearer", "cleaver", shield=True), 178, 78),
    (Look("orc", "chieftain", "great-axe", large=True), 240, 46),
    (Look("orc", "orc-archer", "knife", ranged="war-bow"), 288, 26),
    (Look("orc", "sneak", "shiv"), 178, 22),
)


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._backdrop: Backdrop | None = None
        self._seconds = 0.0
        self._awaits_writes = False

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        # What can be continued is read from the disk, which may have been behind.
        if self._awaits_writes and not self.app.writes.busy:
            self.app.refresh()

    def lay_out(self, page: Page) -> None:
        self._awaits_writes = self.app.writes.busy
        canvas = Canvas(page, page.box)
        canvas.show(page, partial(self._draw, canvas.size))
        if self is not self.app.scenes[-1]:
            return
        room = inset(page.box, 12)
        self._corner(page, top(room, page.em(32)))
        self._menu(page, room)

    def _corner(self, page: Page, box: Box) -> None:
        other = next(code for code in LANGUAGES if code != self.say.code)
        buttons: list[tuple[str, str, Action]] = [
            ("quit", self.say("menu-quit"), self.app.quit),
            ("settings", self.say("menu-settings"), partial(self._open, _OPTIONS)),
            (
                "language",
                language(other)("setting-tongue"),
                partial(self.app.change, language=other),
            ),
        ]
        for name, label, action in buttons:
            button(page, name, right(box, button_width(page, label) + 12, 6), label, action)

    def _menu(self, page: Page, room: Box) -> None:
        pitch, resumes = page.em(34) + 5, self._resumes()
        saved = bool(resumes)
        height = page.em(24) + pitch * max(map(len, MENU.values())) + saved * (pitch + 8) + 16
        box = centred(bottom(room, height + 8), 590, height)
        page.fill(box, theme.INK, 215)
        box = inset(box, 10, 8)
        page.first_focus = "continue" if saved else "campaign"
        cells = columns(top(box, pitch + 2, 6), len(resumes), 8) if saved else []
        for name, (key, resume), cell in zip(_RESUMES, resumes, cells, strict=False):
            lead: Emphasis = "primary" if name == page.first_focus else "plain"
            button(page, name, cell, self.say(key), resume, look=lead)
        for (group, screens), column in zip(MENU.items(), columns(box, len(MENU), 8), strict=True):
            page.title(self.say(f"menu-group-{group}"), top(column, page.em(24), 2), theme.SOFT)
            for name, screen in screens.items():
                look: Emphasis = "primary" if name == page.first_focus else "plain"
                label, action = self.say(f"menu-{name}"), partial(self._open, screen)
                button(page, name, top(column, pitch - 5, 5), label, action, look=look)

    def _resumes(self) -> list[tuple[str, Action]]:
        """The battles in hand, the last played first."""
        campaign = partial(self._open, MENU["play"]["campaign"])
        saves: list[tuple[int | None, str, Action]] = [
            (battle_slot().written, "menu-continue", self._resume),
            (campaign_battle_slot().written, "menu-continue-campaign", campaign),
        ]
        saves.sort(key=lambda save: -(save[0] or 0))
        return [(key, resume) for written, key, resume in saves if written is not None]

    def _open(self, screen: str) -> None:
        try:
            self.app.push(resolve_name(screen)(self.app))
        except BadInput as error:
            tell_faults(self.app, error.faults)

    def _resume(self) -> None:
        from game.ui.screens.resume import resume_battle

        resume_battle(self.app)

    def dropped(self, file: Path) -> None:
        from game.ui.builder.dropped_files import open_dropped

        open_dropped(self.app, file)

    def _draw(self, size: tuple[int, int]) -> pygame.Surface:
        if self._backdrop is None or self._backdrop.size != size:
            self._backdrop = Backdrop("granary", size)
        picture = pygame.Surface(size)
        self._backdrop.draw(picture, self._seconds)
        for index, (look, aside, up) in enumerate(sorted(_CAST, key=lambda each: -each[2])):
            poses = frames(look, "idle")
            sprite = poses[int(self._seconds * 4 + index) % len(poses)]
            figure = pygame.transform.flip(sprite.surface, aside > 0, False)
            across = figure.width - sprite.feet[0] if aside > 0 else sprite.feet[0]
            x, y = size[0] // 2 + aside * size[0] // 640, size[1] - up
            pygame.draw.ellipse(picture, theme.PANEL, (x - 11, y - 3, 22, 6))
            picture.blit(figure, (x - across, y - sprite.feet[1]))
        self._backdrop.draw_front(picture, self._seconds)
        picture.blit(logo(), logo().get_rect(midtop=(size[0] // 2, size[1] // 10)))
        return picture

    def back(self) -> None:
        """There is nowhere to go back to, and a stray Escape should not quit."""
