"""What is drawn around each trick as it lands, and how a place's prop gets to its victim."""

from collections.abc import Callable

import pygame
from pygame import Vector2

from game.ui.stage import particles, shapes
from game.ui.stage.move_animations import PROP_FLIGHT
from game.ui.stage.move_effects import HitSpot
from game.ui.stage.pictures import prop
from game.ui.stage.visual_effects import FLOOR

_WATER = ("white", "blue-light", "blue-light", "blue")
_SLUDGE = ("green-light", "green", "green", "green-dark")
_STRAW = ("gold-light", "gold", "gold-dark")
_FIRE = ("gold-light", "gold", "orange", "red")


def _hover(hit: HitSpot, name: str, place: Vector2, seconds: float, later: float) -> None:
    hit.show(shapes.tossed(prop(name), place, place - Vector2(0, 4), 3, 0), seconds, later)


def _splash(hit: HitSpot, colours: tuple[str, ...], count: int, height: float) -> None:
    chance, floor = hit.effects.chance, hit.victim.goal.y
    hit.show(particles.grains(chance, hit.at, hit.off(6, -height), 38, count, colours, floor), 1.0)


def _taunt(hit: HitSpot) -> None:
    hit.star(8, "pink", 4)
    _hover(hit, "jeer", hit.user.spot("above") + hit.off(-8, -12), 0.8, 0.1)
    steam = particles.puffs(
        hit.effects.chance, hit.victim.spot("above"), Vector2(18, -12), 4, 4, ("red", "pink")
    )
    for later in (0.25, 0.5):
        hit.show(steam, 0.3, later)


def _feint(hit: HitSpot) -> None:
    """The blow that never comes is a pale arc overhead."""
    high = hit.victim.spot("head") - hit.off(14)
    hit.show(shapes.crescent(high, hit.off(20, 18), -120, -20, "steel"), 0.3, -0.3)
    _hover(hit, "query", hit.victim.spot("above") - Vector2(0, 5), 0.7, 0)
    hit.cut(16, -7, 2, "blue-light")
    hit.show(shapes.closing(hit.at, 34, 16, "blue-light"), 0.5, 0.15)


def _play_dead(hit: HitSpot) -> None:
    feet = hit.user.goal - hit.off(6)
    hit.show(particles.dust(hit.effects.chance, feet, 20), 0.45, 0.46)
    hit.show(shapes.tossed(prop("soul"), feet - (0, 8), feet - (0, 10), 26, 0), 0.7, 0.46)
    _hover(hit, "query", hit.victim.spot("above") - Vector2(0, 5), 0.6, 0.55)


def _cut_strap(hit: HitSpot) -> None:
    hit.cut(3, -17, 3, "tan")
    hit.sparks(8, ("tan", "wood", "gold"))
    floor = hit.victim.goal + hit.off(28, -3)
    hit.show(shapes.tossed(prop("breastplate"), hit.at, floor, 26, 1), 0.36)
    hit.show(shapes.tossed(prop("breastplate"), floor, floor + hit.off(9), 6, 1), 0.3, 0.36)


def _low_blow(hit: HitSpot) -> None:
    hit.sweep((12, 16), 110, -10, "violet")
    hit.star(13, "violet", 5)
    mouth = hit.victim.spot("neck") - hit.off(12)
    for step in range(3):
        breath = shapes.tossed(prop("puff"), mouth, mouth + hit.off(-16, step * 7 - 16), 2, 0)
        hit.show(breath, 0.4, 0.1 + step * 0.08)


def _gash(hit: HitSpot) -> None:
    for step in range(3):
        beside = hit._replace(at=hit.at + hit.off(step * 5 - 5))
        beside.cut(-7, 14, 2.5, "red", step * 0.05)
    hit.sparks(16, ("red", "red-dark"), 6)
    hit.show(shapes.rising(hit.effects.chance, hit.at, "blood", 6, -18), 0.8, 0.15)


def _send_prop(hit: HitSpot, end: Vector2, height: float, turns: int, later: float = 0) -> None:
    assert hit.prop is not None
    start = hit.prop.source
    picture = pygame.transform.flip(hit.prop.art.thrown, end.x < start.x, False)
    hit.show(shapes.tossed(picture, start, end, height, turns), PROP_FLIGHT, later - PROP_FLIGHT)


def _sack(hit: HitSpot) -> None:
    _send_prop(hit, hit.victim.spot("above"), 22, 0)
    flour = particles.puffs(hit.effects.chance, hit.at, Vector2(30, -16), 9, 9, ("bone", "white"))
    hit.show(flour, 0.6)
    _splash(hit, _STRAW, 50, 24)
    hit.quake(0, 40, 0.1)


def _sluice(hit: HitSpot) -> None:
    assert hit.prop is not None
    start, feet = hit.prop.source, hit.victim.goal
    away = 1 if feet.x >= start.x else -1
    wave = pygame.transform.flip(pygame.transform.scale2x(hit.prop.art.thrown), away < 0, False)
    crest = Vector2(0, -14)
    hit.show(shapes.tossed(wave, start + crest, feet + crest, 0, 0), PROP_FLIGHT, -PROP_FLIGHT)
    hit.show(shapes.tossed(wave, feet + crest, feet + crest + (away * 30, 0), 0, 0), 0.2)
    for step in range(6):
        wake = shapes.ring(start.lerp(feet, step / 5), 6, 20, "blue-light", 0.3)
        hit.show(wake, 0.7, PROP_FLIGHT * (step / 5 - 1), FLOOR)
    _splash(hit, _WATER, 80, 44)


def _sludge(hit: HitSpot) -> None:
    for step, part in enumerate(("chest", "head", "legs")):
        _send_prop(hit, hit.victim.spot(part), 34 - 8 * step, 1, step * 0.07)
    hit.star(15, "green", 7)
    _splash(hit, _SLUDGE, 50, 14)
    hit.show(shapes.rising(hit.effects.chance, hit.at, "slime", 8, -20), 0.9, 0.1)


def _scarecrow(hit: HitSpot) -> None:
    assert hit.prop is not None
    _send_prop(hit, hit.at, 26, 1)
    picture = hit.prop.art.thrown
    hit.show(shapes.tossed(picture, hit.at, hit.at + Vector2(0, 3), 4, 0), 0.5)
    _splash(hit, _STRAW, 40, 28)


def _campfire(hit: HitSpot) -> None:
    _send_prop(hit, hit.at, 30, 2)
    hit.effects.shade(1.1, hit.when - PROP_FLIGHT)
    blaze = particles.puffs(
        hit.effects.chance, hit.at, Vector2(12, -30), 7, 9, ("red", "orange", "gold")
    )
    hit.show(blaze, 0.5)
    hit.show(shapes.rising(hit.effects.chance, hit.at + Vector2(0, 10), "flame", 12, 38), 1.0)
    _splash(hit, _FIRE, 30, 40)


TRICK_FLOURISHES: dict[str, Callable[[HitSpot], None]] = {
    "taunt": _taunt,
    "feint": _feint,
    "play-dead": _play_dead,
    "cut-strap": _cut_strap,
    "low-blow": _low_blow,
    "gash": _gash,
    "sack": _sack,
    "sluice": _sluice,
    "sludge": _sludge,
    "scarecrow": _scarecrow,
    "campfire": _campfire,
}
