"""The prop of the place's trick on the field: ready, or used up for the rest of the battle."""

from math import inf

from pygame import Rect, Surface, Vector2

from game.ui.art.places import GROUND
from game.ui.art.places.trick_props import trick_prop
from game.ui.stage.pictures import tag


class PlaceProp:
    def __init__(self, place: str, area: Rect) -> None:
        self.art = trick_prop(place)
        self._origin = Vector2(area.centerx, area.bottom - GROUND)
        self.source = self._origin + self.art.source
        self.tag = Rect(0, 0, 13, 13).move_to(center=self._origin + self.art.tag)
        # When its animation sets it off, which is before the event that uses the trick up.
        self.used_at = inf

    @property
    def rect(self) -> Rect:
        first, *others = (
            picture.get_rect(topleft=corner)
            for layer in self.art.ready
            for picture, corner in layer.at(0)
        )
        return first.unionall(others).move(self._origin)

    def draw(self, canvas: Surface, ready: bool, clock: float) -> None:
        layers = self.art.ready if ready else self.art.spent
        sprites = (sprite for layer in layers for sprite in layer.at(clock))
        canvas.fblits([(picture, self._origin + corner) for picture, corner in sprites])
        if ready:
            canvas.blit(tag(self.art.animation, "gold"), self.tag)
