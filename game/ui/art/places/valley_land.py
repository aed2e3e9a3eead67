"""Paints all that stands still on the campaign's map."""

from collections.abc import Iterator
from math import cos, sin, tau
from random import Random
from typing import Any

import pygame
from pygame import Rect, Vector2

from game.ui.art.places.painting import Painting, grid
from game.ui.art.places.valley_plan import legs, plan, river

# What every window of the usual shape shows. Beyond it the forest goes on.
_KNOWN = Rect(-330, -150, 660, 300)
_WORLD = Rect(-700, -420, 1400, 840)
_FOOTHILLS = -108
_SPOILT = "GB gb ht"
_ASHEN = "Bb tf"
_CROPS = {"wheat": ("Y", "y", "L"), "stubble": ("t", "B", "T"), "greens": ("b", "d", "h")}

Prop = tuple[float, float, str]


def paint_land(area: Rect) -> Painting:
    land = Painting(area)
    _meadows(land)
    _waste(land)
    for field in plan()["fields"]:
        _field(land, field)
    _mountains(land)
    _road(land)
    _water(land)
    for x, y in plan()["bridges"]:
        _bridge(land, x, y)
    placed = [(each["at"][1], each["at"][0], each["prop"]) for each in plan()["props"]]
    props = sorted([*placed, *_palisade(), *_woods(), *_strays(land)])
    props = [each for each in props if area.inflate(60, 60).collidepoint(each[1], each[0])]
    for y, x, name in props:
        width = len(grid(f"valley/{name}").rows[0])
        if width > 7:
            land.pool("shade", (x + 3, y - 1), (width / 2 + 2, 2 + width / 12), 0)
    for y, x, name in props:
        land.stamp(f"valley/{name}", x, y)
    return land


def _meadows(land: Painting) -> None:
    chance = Random("meadows")
    land.band("G", land.area.top, land.area.height)
    for wood in plan()["woods"]:
        x, y, across, down = wood["at"]
        land.pool("Gg", (x, y - 2), (across + 14, down + 10), 0.25)
    land.fade("Gg", _FOOTHILLS, _FOOTHILLS + 14)
    for _ in range(520):
        (x, y), blades = _anywhere(chance), chance.choice(("h", "h", "g"))
        for _ in range(14):
            at = x + round(chance.gauss(0, 9)), y + round(chance.gauss(0, 4))
            land.write(chance.choice((blades, blades * 2, f"{blades}.{blades}")), *at)


def _waste(land: Painting) -> None:
    x, y, across, down = plan()["waste"]
    chance = Random("waste")
    for light, share in ((_SPOILT, 1), (_ASHEN, 0.72)):
        land.pool(light, (x, y), (across * share * 0.9, down * share * 0.9), 0.1)
        for step in range(26):
            edge = _around((x, y, across * share * 0.85, down * share * 0.85), step / 26)
            land.pool(light, edge, (chance.randint(14, 30), chance.randint(7, 14)), 0.35)
    for _ in range(40):
        crack = [_around((x, y, across * 0.62, down * chance.uniform(0.3, 0.66)), chance.random())]
        for _ in range(3):
            crack.append(
                (crack[-1][0] + chance.randint(2, 5), crack[-1][1] + chance.randint(-2, 2))
            )
        land.line("d", *crack)
    for fire in plan()["fires"]:
        land.pool("bB db fB", fire, (24, 13), 0.5)
        land.pool("Bt", fire, (11, 6), 0.5)


def _field(land: Painting, field: dict[str, Any]) -> None:
    ground, furrow, ear = _CROPS[field["crop"]]
    corners = [(x, y) for x, y in field["corners"]]
    land.polygon("g", *[(x + 1, y + 2) for x, y in corners])
    land.polygon(ground, *corners)
    first, second, third, fourth = map(Vector2, corners)
    rows, chance = int(fourth.y - first.y) // 4, Random(str(corners))
    for row in range(1, rows + 1):
        start, end = first.lerp(fourth, row / rows), second.lerp(third, row / rows)
        land.line(furrow, (start.x, start.y), (end.x, end.y))
        for along in range(2, int(end.x - start.x) - 1, 3):
            spot = start.move_towards(end, along)
            land.rect(ear, spot.x, spot.y - 2, 1, chance.choice((0, 1, 2, 2)))
    land.line("b", (fourth.x, fourth.y - 1), (third.x, third.y - 1))
    for along in range(0, int(third.x - fourth.x) + 2, 6):
        post = fourth.move_towards(third, along)
        land.rect("b", post.x, post.y - 3, 1, 5)
        land.rect("T", post.x, post.y - 4, 1, 1)


def _mountains(land: Painting) -> None:
    chance = Random("mountains")
    for foot in range(_WORLD.top, _FOOTHILLS + 1, 24):
        for x in range(_WORLD.left, _WORLD.right, 42):
            middle, height = x + chance.randint(-14, 14), chance.randint(20, 38)
            base = foot + chance.randint(-5, 3)
            seen = land.area.inflate(90, 16).collidepoint(middle, base)
            if seen and abs(middle - 42) > height:
                _peak(land, middle, base, height)


def _peak(land: Painting, x: int, y: int, height: int) -> None:
    """A column at a time, so that the snow and the foot are ragged."""
    chance, ridge = Random(f"{x}/{y}"), [0]
    for _ in range(height + 8):
        ridge.append(ridge[-1] + chance.choice((-1, 0, 1, 1)))
    for way in (-1, 1):
        drop = aside = 0
        while drop < height:
            foot, snow = height + 4 - aside // 5 + chance.randint(0, 2), height - 19
            snow += chance.randint(0, 3) - aside % 5
            land.rect("k", x + way * aside, y - height + drop - 1, 1, 1)
            for row in range(drop, foot):
                gully = (way * aside - ridge[row] + row // 2) % 11 < row // 9
                lit = (way * aside < ridge[row]) != gully
                ramp = "3W" if row < snow else "12" if row < foot - 5 + aside % 3 else "eg"
                land.rect(ramp[lit], x + way * aside, y - height + row, 1, 1)
            drop, aside = drop + chance.choice((0, 1, 1, 1, 2)), aside + 1


def _road(land: Painting) -> None:
    steps, chance = [step for leg in legs().values() for step in leg], Random("road")
    x, y, across, down = plan()["yard"]
    for colour, margin in (("B", 1), ("t", 0)):
        land.oval(colour, (x, y), (across + margin, down + margin))
        for step in steps:
            land.oval(colour, (step.x, step.y), (3 + margin, 3 + margin))
    yard = [Vector2(_around((x, y, across * n / 70, down * n / 70), n * 0.38)) for n in range(66)]
    for step in [*steps[::5], *yard]:
        land.write(
            chance.choice(("T", "B", "BB")), int(step.x), int(step.y) + chance.randint(-3, 2)
        )
    for step in steps[::7]:
        land.write("tt", int(step.x) + chance.choice((-4, 2)), int(step.y) + chance.choice((-4, 3)))


def _water(land: Painting) -> None:
    x, y, across, down = plan()["pond"]
    for colour, margin, drop in (("g", 4, 0), ("t", 2, 0), ("a", 0, 0), ("A", -1, 1)):
        land.oval(colour, (x, y + drop), (across + margin, down + margin))
        for index, step in enumerate(river()):
            beach = max(2.5 * sin(index / 11 + 1), -2) if margin > 0 else 0
            reach = 8 + 1.5 * sin(index / 17) + margin + beach
            land.oval(colour, (step.x + drop, step.y), (reach, reach))


def _bridge(land: Painting, x: int, y: int) -> None:
    land.wash("shade", x - 13, y + 5, 28, 3)
    land.rect("d", x - 15, y - 5, 31, 11)
    for plank in range(x - 14, x + 15, 3):
        land.rect("t", plank, y - 4, 2, 8)
    for rail in (y - 7, y + 3):
        land.rect("T", x - 15, rail, 31, 1)
        for post in range(x - 15, x + 16, 10):
            land.rect("b", post, rail, 1, 4)


def _palisade() -> Iterator[Prop]:
    for step in range(110):
        x, y = _around(plan()["palisade"], step / 110)
        if not _near_road(x, y - 2, 6):
            yield round(y), round(x), "stake"


def _woods() -> Iterator[Prop]:
    chance = Random("woods")
    for row, y in enumerate(range(_FOOTHILLS + 4, _WORLD.bottom, 8)):
        for column in range(_WORLD.left + row % 2 * 5, _WORLD.right, 11):
            x, pick = column + chance.randint(-3, 3), chance.random()
            trees = _trees_at(x, y)
            if trees and all(abs(step.x - x) > 14 for step in river()[::12] if abs(step.y - y) < 9):
                yield y + int(pick * 40) % 5 - 2, x, trees[int(pick * len(trees))]


def _trees_at(x: int, y: int) -> list[str]:
    if not _KNOWN.collidepoint(x, y):
        return [] if _within(plan()["waste"], x, y) else ["pine", "pine", "oak"]
    return next((wood["trees"] for wood in plan()["woods"] if _within(wood["at"], x, y)), [])


def _strays(land: Painting) -> Iterator[Prop]:
    """Small things, wherever the ground is bare."""
    chance = Random("strays")
    green = ("bush", "flowers", "flowers", "tuft", "tuft", "rock", "oak", "bush")
    for _ in range(3200):
        (x, y), pick = _anywhere(chance), chance.random()
        spoilt = _within(plan()["waste"], x, y)
        kinds = ("dead-tree", "dead-tree", "stump", "bones", "rock") if spoilt else green
        taken = any(Vector2(each["at"]).distance_to((x, y + 8)) < 26 for each in plan()["props"])
        camp = _within(plan()["palisade"], x, y - 4) or _within(plan()["palisade"], x, y + 6)
        if _bare(land, x, y) and not (taken or camp or _near_road(x, y - 5, 15)):
            yield y, x, kinds[int(pick * len(kinds))]


def _bare(land: Painting, x: int, y: int) -> bool:
    spots = [(x + aside - land.area.x, y - land.area.y) for aside in (-5, 0, 5)]
    surface: pygame.Surface = land.surface
    return all(
        surface.get_rect().collidepoint(spot) and chr(surface.get_at_mapped(spot)) in "GBb"
        for spot in spots
    )


def _anywhere(chance: Random) -> tuple[int, int]:
    return chance.randrange(_WORLD.left, _WORLD.right), chance.randrange(_WORLD.top, _WORLD.bottom)


def _near_road(x: float, y: float, reach: int) -> bool:
    return any(step.distance_to((x, y)) < reach for leg in legs().values() for step in leg[::3])


def _within(oval: list[int], x: float, y: float) -> bool:
    return ((x - oval[0]) / oval[2]) ** 2 + ((y - oval[1]) / oval[3]) ** 2 < 1


def _around(oval: tuple[float, ...], share: float) -> tuple[float, float]:
    return oval[0] + oval[2] * cos(share * tau), oval[1] + oval[3] * sin(share * tau)
