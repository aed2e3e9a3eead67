"""The title screen."""

from collections.abc import Callable
from functools import partial

import pygame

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
from game.ui.kit.widgets import button
from game.ui.screens.options import Options
from game.ui.screens.recents import Recents
from game.ui.screens.setup import Setup

# Each figure's look, how far from the middle it stands (left of it if negative), and how far up.
_CAST = (
    (Look("rat", "slinger", "sickle", ranged="sling"), -282, 74),
    (Look("rat", "spear-rat", "boar-spear"), -222, 80),
    (Look("rat", "healer", "staff"), -268, 34),
    (Look("rat", "grainenchef", "flail"), -212, 44),
    (Look("rat", "guard", "needle-sword", shield=True), -166, 68),
    (Look("rat", "thief", "knife"), -150, 28),
    (Look("orc", "pike-orc", "pike"), 284, 78),
    (Look("orc", "shield-bearer", "cleaver", shield=True), 170, 74),
    (Look("orc", "chieftain", "great-axe", large=True), 232, 48),
    (Look("orc", "orc-archer", "knife", ranged="war-bow"), 288, 26),
    (Look("orc", "sneak", "shiv"), 156, 26),
)


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._backdrop: Backdrop | None = None
        self._seconds = 0.0

    def _menu(self) -> list[tuple[str, Callable[[App], Scene]]]:
        return [
            ("play", partial(Setup, watching=False)),
            ("watch", partial(Setup, watching=True)),
            ("recent", Recents),
            ("settings", Options),
        ]

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def lay_out(self, page: Page) -> None:
        canvas = Canvas(page, page.box)
        canvas.show(partial(self._draw, canvas.size))
        if self is not self.app.scenes[-1]:
            return
        room = inset(page.box, 12)
        other = next(code for code in LANGUAGES if code != self.say.code)
        corner = right(top(room.copy(), page.em(32)), page.em(110))
        switch = partial(self.app.change, language=other)
        button(page, "language", corner, language(other)("setting-tongue"), switch)
        self._buttons(page, room)

    def _buttons(self, page: Page, room: Box) -> None:
        (first, opens), *others = self._menu()
        entries: list[tuple[str, Action]] = [
            (name, partial(self._open, scene)) for name, scene in others
        ]
        pitch, lines = page.em(38) + 6, 1 + (len(entries) + 2) // 2
        box = centred(bottom(room, pitch * lines + 70), 440, pitch * lines + 22)
        page.fill(box, theme.INK, 200)
        box = inset(box, 10)
        label, action = self.say(f"menu-{first}"), partial(self._open, opens)
        button(page, first, top(box, pitch + 2, 6), label, action, look="primary")
        cells = [cell for _ in range(lines - 1) for cell in columns(top(box, pitch - 6, 6), 2, 6)]
        for (name, act), cell in zip([*entries, ("quit", self.app.quit)], cells, strict=False):
            button(page, name, cell, self.say(f"menu-{name}"), act)
        page.first_focus = first

    def _open(self, scene: Callable[[App], Scene]) -> None:
        self.app.push(scene(self.app))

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
