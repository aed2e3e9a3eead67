"""A pixel canvas shown in a box, enlarged by a whole number."""

from collections.abc import Callable

import pygame

from game.ui.kit import theme
from game.ui.kit.boxes import Box
from game.ui.kit.page import Page


class Canvas:
    def __init__(self, page: Page, box: Box) -> None:
        room = page.pixels(box).clip((0, 0), page.size)
        self._page = page
        self._zoom = page.zoom
        self.size = (max(room.w // page.zoom, 1), max(room.h // page.zoom, 1))
        self._rect = pygame.Rect(0, 0, self.size[0] * page.zoom, self.size[1] * page.zoom)
        self._rect.midbottom = room.midbottom
        if self._rect != room:
            page.fill(box, theme.INK)

    def show(self, draw: Callable[[], pygame.Surface]) -> None:
        """`draw` is called at every frame."""

        def stroke(surface: pygame.Surface) -> None:
            if surface.get_rect().contains(self._rect):
                # Scaling straight into the window saves a copy, but needs its pixel format.
                small = pygame.Surface(self.size, 0, surface)
                small.blit(draw(), (0, 0))
                pygame.transform.scale(small, self._rect.size, surface.subsurface(self._rect))

        self._page.strokes.append(stroke)

    def to_window(self, rect: pygame.Rect) -> pygame.Rect:
        return pygame.Rect([value * self._zoom for value in rect]).move(self._rect.topleft)
