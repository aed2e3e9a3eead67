"""A pixel canvas shown in a box, enlarged by a whole number."""

from collections.abc import Callable

import pygame

from game.ui.kit import theme
from game.ui.kit.boxes import Box
from game.ui.kit.page import Page


class Canvas:
    """It keeps no page: strokes hold it, and pages in a cycle would wait for the collector."""

    def __init__(self, page: Page, box: Box) -> None:
        room = page.pixels(box).clip((0, 0), page.size)
        self._zoom = page.zoom
        self.size = (max(room.w // page.zoom, 1), max(room.h // page.zoom, 1))
        self._rect = pygame.Rect(0, 0, self.size[0] * page.zoom, self.size[1] * page.zoom)
        self._rect.midbottom = room.midbottom
        # Only the margins, as filling what the canvas hides would slow every frame.
        rect = self._rect
        above = room.x, room.y, room.w, rect.y - room.y
        before = room.x, rect.y, rect.x - room.x, rect.h
        after = rect.right, rect.y, room.right - rect.right, rect.h
        for margin in map(pygame.Rect, (above, before, after)):
            if margin.w > 0 and margin.h > 0:
                page.fill(page.boxed(margin), theme.INK)

    def show(self, page: Page, draw: Callable[[], pygame.Surface]) -> None:
        """`draw` is called at every frame."""

        def stroke(surface: pygame.Surface) -> None:
            if surface.get_rect().contains(self._rect):
                small = draw()
                # Scaling straight into the window saves a copy, but needs its pixel format.
                if _format(small) != _format(surface):
                    small = small.convert(surface)
                pygame.transform.scale(small, self._rect.size, surface.subsurface(self._rect))

        page.strokes.append(stroke)

    def to_window(self, rect: pygame.Rect) -> pygame.Rect:
        return pygame.Rect([value * self._zoom for value in rect]).move(self._rect.topleft)


def _format(surface: pygame.Surface) -> tuple[object, ...]:
    return surface.get_bitsize(), surface.get_masks()
