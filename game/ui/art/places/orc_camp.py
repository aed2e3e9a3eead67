"""An orc camp: tents and banners inside a palisade, lit by one great fire."""

import math

from game.ui.art.places.ground import ground_light, streaks
from game.ui.art.places.painting import Painting, grid
from game.ui.art.places.place_builder import GROUND, PlaceBuilder
from game.ui.art.places.textures import ridge, sky

FIRE = (0, -2)
MOON = (-222, -204)
TORCHES = (-232, 236, -430, 440)
BANNERS = ((-84, -74), (84, -74), (-250, -140), (380, -130))


def build(stage: PlaceBuilder) -> None:
    area = stage.area
    dusk = stage.painting()
    sky(dusk, "Kkmr", (-290, -150, -76), 24)
    for _ in range(area.width // 8):
        x, y = stage.chance.randint(area.left, area.right), stage.chance.randint(-390, -170)
        dusk.rect(stage.chance.choice("n1f2"), x, y, 1, 1)
    dusk.oval("r", MOON, (22, 22))
    dusk.oval("o", (MOON[0] - 1, MOON[1] - 1), (20, 20))
    dusk.pool("rk ok", (MOON[0] + 9, MOON[1] - 6), (21, 21), 0)
    stage.still(dusk)
    for x, y, speed in ((-160, -112, 2), (190, -140, 3), (20, -190, 2), (-330, -240, 3)):
        stage.drift("orc-camp/cloud", x, y, speed)
    camp = stage.painting()
    _mountains(stage, camp)
    ridge(camp, "k", -52, 8, 150)
    stage.furnish(camp, "forest")
    _palisade(stage, camp)
    _ground(stage, camp)
    for x, y in BANNERS:
        camp.rect("d", x - 1, y - 8, 3, 8 - y)
        camp.rect("B", x - 1, y - 8, 1, 8 - y)
        camp.rect("B", x - 15, y - 2, 31, 2)
    stage.furnish(camp, "camp")
    for x in TORCHES:
        camp.stamp("orc-camp/torch", x, 4)
    stage.still(camp)
    stage.gloom(0.45)
    for x, y in BANNERS:
        stage.loop((_banner(x, y, frame) for frame in range(10)), 8)
    stage.glow("o", (0, -18), (150, 84), 0.2)
    for x in TORCHES:
        stage.glow("o", (x, -42), (36, 36), 0.2)
        stage.loop(_flame("flame", x, -36, frame + x) for frame in range(8))
    if not stage.trick:
        stage.loop(_fire(frame) for frame in range(8))
        stage.motes((-14, -40, 28, 20), 26, "LYYoorm", travel=(34, -120), life=3.2, wander=7)
    stage.motes(area, 12, ".mroor.", travel=(40, -44), life=5, wander=5, front=True)


def _mountains(stage: PlaceBuilder, camp: Painting) -> None:
    for x, height in ((-470, 130), (-290, 150), (400, 160), (210, 132), (-170, 112), (96, 92)):
        steps = range(0, height, 9)
        left, right, spine = (
            [(x + slope * y + stage.chance.randint(-5, 5) * (y > 0), y - height) for y in steps]
            for slope in (-1.3, 1.3, 0.2)
        )
        camp.polygon("n", *left, *reversed(right))
        camp.polygon("k", *spine, *reversed(right if x > 0 else left))
        camp.line("v", *(left if x > 0 else right), width=2)


def _palisade(stage: PlaceBuilder, camp: Painting) -> None:
    area, chance = stage.area, stage.chance
    for x in range(area.left - area.left % 11, area.right, 11):
        tip = -54 - chance.randint(0, 10) - abs(x) // 22
        camp.polygon("K", (x, 0), (x, tip + 11), (x + 5, tip - 1), (x + 11, tip + 11), (x + 11, 0))
        camp.rect("k", x + 1, tip + 11, 9, -tip - 11)
        # Each log is lit on the side that faces the fire.
        camp.rect("d", x + (4 if x < 0 else 1), tip + 11, 6, -tip - 11)
        camp.polygon("b", (x + 2, tip + 10), (x + 5, tip + 1), (x + 8, tip + 10))
        for _ in range(4):
            camp.rect("k", x + chance.randint(2, 8), chance.randint(tip + 12, -8), 1, 6)
        for y in (-36, -14):
            camp.line("K", (x, y + 2), (x + 10, y + 3))
            camp.line("b", (x + 1, y), (x + 9, y + 1), width=2)
    camp.pool("bB db kd", (0, -4), (118, 50), 0.4)


def _ground(stage: PlaceBuilder, camp: Painting) -> None:
    chance = stage.chance
    camp.band("d", 0, GROUND)
    ground_light(camp, chance, "db", (0, 14, 250, 66))
    ground_light(camp, chance, "bB", (0, 4, 70, 14))
    for x in TORCHES:
        ground_light(camp, chance, "db", (x, 10, 34, 8))
    streaks(camp, chance, "dusk", 110, 6)
    streaks(camp, chance, "kd db", 70, 6)
    stage.scatter(camp, "orc-camp/pebble", 44)
    stage.scatter(camp, "orc-camp/bone", 5)
    stage.scatter(camp, "wheat-field/tuft", 22, "gb ed")
    camp.fade("shade", 0, 6, to=0)


def _banner(x: int, y: int, frame: int) -> Painting:
    cloth = Painting((x - 18, y, 40, 54))
    for down, row in enumerate(grid("orc-camp/banner").rows):
        wave = down / 52 * (1 + 3 * math.sin(down / 8 - frame * math.tau / 10 + x))
        cloth.write(row, x - 12 + round(wave), y + down)
    return cloth


def _flame(kind: str, x: int, y: int, frame: int) -> Painting:
    flame = Painting((x - 40, y - 72, 80, 84))
    flame.stamp(f"orc-camp/{kind}-{frame % 8}", x, y)
    return flame


def _fire(frame: int) -> Painting:
    fire = _flame("fire", *FIRE, frame)
    fire.stamp("orc-camp/hearth", FIRE[0], FIRE[1] + 10)
    return fire
