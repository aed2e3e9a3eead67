"""The fighters as pictures: a `Look` goes in; sprites, a portrait or a dropped weapon come out."""

from game.ui.art.figures.bodies import is_beast, known_kind
from game.ui.art.figures.figure import Sprite, frames, one_frame
from game.ui.art.figures.look import Look
from game.ui.art.figures.portraits import portrait
from game.ui.art.figures.poses import POSES
from game.ui.art.figures.weapons import weapon_icon

__all__ = [
    "POSES",
    "Look",
    "Sprite",
    "frames",
    "is_beast",
    "known_kind",
    "one_frame",
    "portrait",
    "weapon_icon",
]
