"""The thing that each place's trick is played with, as tricks.toml arranges it."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from pygame import Surface

from game.storage.folders import bundled
from game.ui.art.face import INK, outlined
from game.ui.art.grids import Point, sheet
from game.ui.art.places.layers import Loop, Sprite

_LOOP_SECONDS = 0.8


class TrickProp(NamedTuple):
    """Its points run from the middle of the far edge of the ground."""

    animation: str
    ready: list[Loop]
    spent: list[Loop]
    thrown: Surface
    source: Point
    tag: Point


@cache
def trick_prop(place: str) -> TrickProp:
    entry = tomllib.loads(bundled("assets", "art", "places", "tricks.toml").read_text("utf-8"))[
        place
    ]
    ready, spent = ([*map(_layer, entry[state])] for state in ("ready", "spent"))
    thrown = _picture(entry["thrown"])
    return TrickProp(entry["animation"], ready, spent, thrown, entry["source"], entry["tag"])


def _layer(entry: dict[str, Any]) -> Loop:
    def sprite(picture: Surface) -> Sprite:
        return picture, picture.get_rect(midbottom=entry["at"]).topleft

    frames = [sprite(_picture(name)) for name in entry["frames"]]
    return Loop(frames, len(frames) / _LOOP_SECONDS)


def _picture(name: str) -> Surface:
    """A grid that is borrowed from a place is left as it is drawn there."""
    place, _, grid = name.rpartition("/")
    picture = sheet(f"places/{place or 'tricks'}")[grid].surface()
    return picture if place else outlined(picture, INK)
