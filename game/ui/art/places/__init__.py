"""The places where battles are fought."""

import pygame

from game.ui.art.places import granary, mill_race, orc_camp, sewer, wheat_field
from game.ui.art.places.layers import Layer
from game.ui.art.places.place_builder import GROUND, PlaceBuilder

__all__ = ["GROUND", "PLACES", "Backdrop"]

_BUILDERS = {
    "granary": granary.build,
    "mill-race": mill_race.build,
    "sewer": sewer.build,
    "wheat-field": wheat_field.build,
    "orc-camp": orc_camp.build,
}
PLACES = tuple(_BUILDERS)
# The places are composed for at least this much. A smaller canvas shows the foot of the middle.
_LEAST = (400, 150)


class Backdrop:
    """A place painted for one size of canvas, whose bottom `GROUND` rows are walkable.

    With `trick`, it leaves out the scenery that the prop of the place's trick stands in for.
    """

    def __init__(self, place: str, size: tuple[int, int], trick: bool = False) -> None:
        if place not in _BUILDERS:
            raise ValueError(f"No place is called {place!r}. Choose from {', '.join(PLACES)}.")
        self.place, self.size = place, size
        width, height = max(size[0], _LEAST[0]), max(size[1], _LEAST[1])
        self._corner = (size[0] // 2 - width // 2, size[1] - height)
        stage = PlaceBuilder(place, (width, height), trick)
        _BUILDERS[place](stage)
        stage.finish()
        self._back, self._front = stage.back, stage.front

    def draw(self, canvas: pygame.Surface, seconds: float) -> None:
        """Everything behind the fighters."""
        self._draw(self._back, canvas, seconds)

    def draw_front(self, canvas: pygame.Surface, seconds: float) -> None:
        """The little that passes in front of the fighters."""
        self._draw(self._front, canvas, seconds)

    def _draw(self, layers: list[Layer], canvas: pygame.Surface, seconds: float) -> None:
        left, top = self._corner
        sprites = (sprite for layer in layers for sprite in layer.at(seconds))
        canvas.fblits([(picture, (left + x, top + y)) for picture, (x, y) in sprites])
