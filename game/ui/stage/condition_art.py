"""What a condition puts on its bearer's body, as assets/art/conditions.toml gives it."""

import tomllib
from functools import cache
from typing import NamedTuple

from pygame import Surface, Vector2

from game.rules.effects import Effect
from game.storage.folders import bundled
from game.ui.stage.pictures import prop
from game.ui.stage.puppet import Puppet
from game.ui.stage.shapes import stamp

_MOTES_ACROSS = (-7, 6, -1)


class ConditionArt(NamedTuple):
    on: str = "chest"
    worn: str = ""
    motes: str = ""
    rise: int = 0
    colour: str = "white"


@cache
def _by_icon() -> dict[str | None, ConditionArt]:
    entries = tomllib.loads(bundled("assets", "art", "conditions.toml").read_text("utf-8"))
    return {icon: ConditionArt(**entry) for icon, entry in entries.items()}


def condition_art(effect: Effect) -> ConditionArt:
    return _by_icon().get(effect.icon, ConditionArt())


def draw_conditions(canvas: Surface, puppet: Puppet, clock: float) -> None:
    for art in map(condition_art, puppet.conditions):
        if not (art.worn or art.motes):
            continue
        place = puppet.spot(art.on) - puppet.goal + puppet.ground - Vector2(0, puppet.lift)
        if art.worn:
            stamp(canvas, prop(art.worn), place)
        for step, across in enumerate(_MOTES_ACROSS if art.motes else ()):
            age = (clock + step / len(_MOTES_ACROSS)) % 1
            stamp(canvas, prop(art.motes), place + Vector2(across, -art.rise * age))
