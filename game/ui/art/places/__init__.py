"""The places where battles are fought."""

import pygame

from game.ui.art.palette import PALETTE

PLACES = ("granary", "mill-race", "sewer", "wheat-field", "orc-camp")


class Backdrop:
    def __init__(self, place: str, size: tuple[int, int]) -> None:
        self.place, self.size = place, size

    def draw(self, canvas: pygame.Surface, seconds: float) -> None:
        """Everything behind the fighters."""
        canvas.fill(PALETTE["night"])
        canvas.fill(PALETTE["wood-dark"], (0, self.size[1] - 112, self.size[0], 112))

    def draw_front(self, canvas: pygame.Surface, seconds: float) -> None:
        """What drifts in front of the fighters."""
        x = int(seconds * 6) % self.size[0]
        canvas.set_at((x, self.size[1] // 3), PALETTE["gold"])
