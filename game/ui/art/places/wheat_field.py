"""A wheat field at night: a clearing under the moon, walled in by swaying stalks."""

import math
from collections.abc import Iterable

import pygame

from game.ui.art.places.ground import ground_light, streaks
from game.ui.art.places.layers import Sprite, Sway
from game.ui.art.places.painting import CLEAR, Painting
from game.ui.art.places.place_builder import GROUND, PlaceBuilder, sprite
from game.ui.art.places.textures import ridge, sky

LEANS = 7


def build(stage: PlaceBuilder) -> None:
    area = stage.area
    # On a tall canvas the moon climbs to the left, clear of the title.
    rise = max(46, min(190, int(-area.top * 0.75)))
    moon = (max(area.left + 40, -10 - rise), -rise + 4)
    _sky(stage, moon)
    land = Painting((area.left, -130, area.width, GROUND + 130))
    _fields(stage, land)
    _clearing(stage, land)
    stage.still(land)
    stage.gloom(0.45)
    stage.glow("1", (-40, 50), (260, 46), 0.2)
    _wheat(stage)
    verge = Painting((area.left, -50, area.width, 70))
    for x in range(area.left, area.right, 7):
        verge.stamp("wheat-field/tuft", x, stage.chance.randint(2, 7), x % 2 == 0, "shade")
    stage.furnish(verge, "verge")
    stage.still(verge)
    flies = (area.left, -24, area.width, 44)
    stage.motes(flies, 22, "...GhLLLhG", travel=(14, -14), life=5, wander=9, size=(2, 2))
    stage.motes(area, 9, "...GhLhG", travel=(-16, -10), life=6, wander=10, front=True)


def _sky(stage: PlaceBuilder, moon: tuple[int, int]) -> None:
    area, chance = stage.area, stage.chance
    night = stage.painting()
    sky(night, "Kka", (-300, -130), 30)
    heavens = (area.left, area.top, area.width, max(1, -60 - area.top))
    for _ in range(heavens[2] * heavens[3] // 700):
        x, y = chance.randint(area.left, area.right), area.top + chance.randrange(heavens[3])
        night.rect(chance.choice("11A2c"), x, y, 1, 1)
        if chance.random() < 0.05:
            night.rect("A", x - 1, y, 3, 1)
            night.rect("A", x, y - 1, 1, 3)
            night.rect("W", x, y, 1, 1)
    stage.still(night)
    stage.glow("s", (0, -30), (area.width, 56), 0.5)
    stage.glow("A", moon, (62, 62), 0.4)
    stage.motes(heavens, 16, "..2W3.", life=3)
    disc = Painting((moon[0] - 22, moon[1] - 22, 44, 44))
    disc.stamp("wheat-field/moon", moon[0], moon[1] + 22)
    stage.still(disc)
    for x, y, speed in ((150, -128, 2), (-240, -206, 3), (240, -280, 3), (-330, -110, 1.5)):
        stage.drift("wheat-field/cloud", x, y, speed)
    stage.drift("wheat-field/cloud-small", moon[0] - 70, moon[1] + 6, 1.5)
    stage.drift("wheat-field/cloud-small", 190, -72, 1)


def _fields(stage: PlaceBuilder, land: Painting) -> None:
    area, chance = stage.area, stage.chance
    ridge(land, "a", -42, 6, 300)
    stage.furnish(land, "horizon")
    ridge(land, "k", -35, 4, 240)
    for row, (body, tips) in enumerate(map(list, ("n1", "fF", "bB", "db"))):
        y = -30 + row * 5
        ridge(land, body, y, 2, 170)
        for x in range(area.left, area.right, 2):
            land.rect(tips, x, y + chance.randint(-3, 3), 1, chance.randint(1, 2 + row))
    if not stage.trick:
        stage.furnish(land, "field")
    land.band("k", -10, 10)
    for y, light in ((-14, "1b 2B nd"), (-7, "1B 2t nb")):
        for x in range(area.left, area.right, 5):
            top = y + chance.randint(-4, 3)
            land.rect("d", x, top, 1, -top)
            land.stamp("wheat-field/ear-far", x, top, light=light)


def _clearing(stage: PlaceBuilder, land: Painting) -> None:
    area, chance = stage.area, stage.chance
    land.band("e", 0, GROUND)
    ground_light(land, chance, "en", (-10, 56, area.width * 0.7, 46))
    for x in range(area.left, area.right, 2):
        # Grass overhangs both edges of the track, and the wheat's shadows reach across it.
        edge = 46 * math.sqrt(1 - ((x + 10) / (area.width * 0.7)) ** 2)
        for y in (58 - edge, 52 + edge):
            top = y + chance.randint(-5, 4)
            land.line(chance.choice("eeeg"), (x + chance.randint(-1, 1), top), (x, top + 4))
        if chance.random() < 0.4:
            reach = chance.uniform(2, 8 + abs(x) / 11)
            land.line("k", (x, 0), (x + reach * (x + 84) / 200, reach))
    for rut in (40, 72):
        for x in range(area.left, area.right, 9):
            y = rut + 5 * math.sin(x / 130) + chance.randint(-1, 1)
            land.rect("k", x, y, chance.randint(0, 12), 1)
            land.rect("1", x + 2, y + 1, chance.randint(-6, 6), 1)
    streaks(land, chance, "nk", 40, 6)
    streaks(land, chance, "n1", 20, 5)
    stage.scatter(land, "granary/straw", 24, "moonlit")
    stage.scatter(land, "wheat-field/pebble", 20)
    stage.scatter(land, "wheat-field/tuft", 30, "shade eg")


def _wheat(stage: PlaceBuilder) -> None:
    area, chance = stage.area, stage.chance

    def row(light: str, step: int, y: int, gap: int, growth: float) -> Sway:
        kinds = [_clump(height, light) for height in (32, 46, 60, 76, 94, 118, 146)]
        plants = []
        for x in range(area.left, area.right + step, step):
            # Low in the middle, where the view opens, and towering at the sides.
            beyond = (abs(x) - gap) / (area.width / 2 - gap)
            if beyond < 0:
                continue
            size = growth * beyond**1.5 + chance.uniform(0, 1.5)
            foot = stage.on_canvas(x + chance.randint(-4, 4), y + chance.randint(-2, 2))
            plants.append((*foot, kinds[min(int(size), chance.randint(5, 6))]))
        return Sway(plants)

    stage.back += [row("far", 14, 0, 50, 7), row("", 19, 4, 150, 5)]
    corners = ((area.left - 2, 0), (area.left + 14, 22), (area.right - 4, 4), (area.right - 20, 26))
    near = _clump(58, "far shade shade")
    stage.front.append(Sway([(*stage.on_canvas(x, GROUND + y), near) for x, y in corners]))


def _clump(height: int, light: str) -> list[Sprite]:
    """Three stalks at each lean, placed from their foot."""
    stalks = ((-7, height * 0.78, -4), (7, height * 0.9, 5), (0, height, 0))
    return [_bent(stalks, height, lean / (LEANS - 1) - 0.3, light) for lean in range(LEANS)]


def _bent(stalks: Iterable[tuple[int, float, int]], height: int, lean: float, light: str) -> Sprite:
    clump = Painting((-26, -height - 2, 56, height + 2))
    for foot, tall, splay in stalks:
        bend, stem = splay + lean * (4 + tall / 14), tall - 16
        curve = [(foot + bend * (step / 5) ** 2, -stem * step / 5) for step in range(6)]
        clump.line("b", *((x + 1, y) for x, y in curve))
        clump.line("B", *curve)
        (x, y), side = curve[2], math.copysign(1, splay - height % 4)
        clump.line("b", (x, y), (x + side * 5, y - 9), (x + side * 10 + lean * 2, y - 10), width=2)
        clump.stamp("wheat-field/ear", curve[-1][0], curve[-1][1] + 1)
    clump.fade("dusk", -height // 5, -height // 2)
    clump.wash(light, *clump.area)
    picture, place = sprite(clump)
    picture.set_colorkey(CLEAR, pygame.RLEACCEL)
    return picture, place
