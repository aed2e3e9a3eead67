"""A mill race at dawn: the wheel turns, and the water runs past a stone quay."""

import math

from game.ui.art.places.ground import paving, streaks
from game.ui.art.places.painting import Painting, grid
from game.ui.art.places.place_builder import GROUND, PlaceBuilder
from game.ui.art.places.textures import arch, masonry, polar, ridge, sky, timber, vault
from game.ui.art.places.water import cascade, ripples

WATER = -26
HUB = (-150, -46)
WHEEL = 58
MILL = (-372, -104)
EAVES = -168
SUN = (44, -70)


def build(stage: PlaceBuilder) -> None:
    area = stage.area
    dawn = stage.painting()
    sky(dawn, "aAcT", (-290, -164, -102), 24)
    dawn.pool("TL", (SUN[0], SUN[1] + 10), (90, 24), 0.4)
    dawn.oval("W", SUN, (10, 10))
    stage.still(dawn)
    for x, y, speed in ((200, -128, 1.5), (110, -214, 2), (330, -270, 2.5)):
        stage.drift("mill-race/cloud", x, y, speed)
    for x, y in ((-30, -80), (-40, -140), (-300, -240)):
        stage.drift("mill-race/cloud-small", x, y, 1)
    stage.drift("mill-race/birds", 60, -112, -5)
    banks = stage.painting()
    _far_bank(stage, banks)
    _mill(stage, banks)
    _water(stage, banks)
    stage.still(banks)
    stage.motes(
        (-181, EAVES - 124, 8, 4), 22, "u3322", travel=(50, -50), life=7, wander=4, size=(3, 2)
    )
    stage.loop(ripples((area.left, WATER + 3, area.width, 22), "cAcAa", area.width // 5, -18), 8)
    stage.loop(ripples((SUN[0] - 14, WATER + 2, 40, 22), "LTW", 26, -6), 8)
    stage.loop(cascade((178, -46, 52, 26), "aAcW"))
    stage.glow("y", SUN, (120, 60), 0.09)
    stage.loop(map(_wheel, range(18)))
    stage.loop(cascade((HUB[0] - 40, -8, 80, 1), "aAc3"))
    stage.motes((HUB[0] + 30, -70, 30, 30), 14, "Wc3c", travel=(0, 36), life=0.8, size=(1, 2))
    quay = Painting((area.left, -80, area.width, GROUND + 80))
    _quay(stage, quay)
    stage.still(quay)
    stage.gloom(0.35)
    stage.glow("A", (0, 52), (380, 70), 0.17)
    stage.glow("o", (SUN[0], 0), (230, 76), 0.2)
    stage.loop((_willow(area.right, area.top, frame) for frame in range(8)), 4)
    stage.motes(area, 14, ".2323.", travel=(-40, 8), life=8, wander=6, front=True)


def _far_bank(stage: PlaceBuilder, banks: Painting) -> None:
    ridge(banks, "u", -59, 9, 260)
    ridge(banks, "2", -51, 7, 190)
    ridge(banks, "A", -42, 4, 110)
    stage.furnish(banks, "woods")
    ridge(banks, "s", -35, 3, 80)
    ridge(banks, "e", -29, 2, 50)
    _bridge(stage, banks)
    stage.furnish(banks, "bank")


def _bridge(stage: PlaceBuilder, banks: Painting) -> None:
    bridge = Painting((100, -80, 210, 56))
    masonry(bridge, stage.chance, bridge.area, (12, 6), "n", "12", "11", "1F")
    for x in range(100, 310):
        top = round(-77 + ((x - 204) / 20) ** 2)
        bridge.rect(".", x, -80, 1, top + 80)
        bridge.rect("2" if x % 11 else "n", x, top, 1, 4)
        bridge.rect("T", x, top, 1, 1)
        bridge.rect("n", x, top + 4, 1, 2)
    banks.paste(bridge)
    vault(banks, "k", (204, -36), 28, WATER)
    arch(banks, (204, -36), 27, 7, "n23")


def _mill(stage: PlaceBuilder, banks: Painting) -> None:
    chance, (left, right) = stage.chance, MILL
    width = right - left
    masonry(banks, chance, (left, -84, width, 64), (20, 10), "k", "n1", "12", "n1", "nf")
    banks.rect("F", left - 6, EAVES, width + 12, -84 - EAVES)
    for _ in range(60):
        x, y = chance.randint(left, right - 8), chance.randint(EAVES, -90)
        banks.rect(chance.choice("fu"), x, y, chance.randint(2, 7), 1)
    for bay, x in enumerate(range(left - 8, right + 8, 55)):
        if bay % 2 == 0 and x < right - 40:
            banks.line("d", (x + 4, -88), (x + 58, EAVES + 6), width=7)
            banks.line("b", (x + 3, -88), (x + 57, EAVES + 6), width=4)
        timber(banks, chance, (x, EAVES, 9, 84), "kdbB")
    timber(banks, chance, (left - 10, -90, width + 20, 10), "kdbB")
    banks.wash("shade", left, -80, width, 6)
    banks.wash("shade", left - 8, EAVES, width + 16, 12)
    sunny = (right, EAVES - 30, 260, 170)
    for course in range(12):
        inset = course * 5 - 20
        box = (left + inset, EAVES - 8 - course * 8, width - 2 * inset, 8)
        masonry(banks, chance, box, (11, 8), "k", "mr", "mp", "mm", "dm", lights=[sunny])
    masonry(banks, chance, (-188, EAVES - 114, 24, 52), (12, 6), "k", "12", "1F", "n1")
    masonry(banks, chance, (-191, EAVES - 119, 30, 6), (30, 6), "k", "23")
    timber(banks, chance, (left - 24, EAVES - 2, width + 48, 6), "kdbB")
    wall = Painting((left, -84, width, 64))
    wall.paste(banks)
    wall.pool("shade", (HUB[0] - 6, HUB[1] + 4), (WHEEL + 10, WHEEL + 10), 0.1)
    banks.paste(wall)
    stage.furnish(banks, "mill")


def _water(stage: PlaceBuilder, banks: Painting) -> None:
    banks.band("A", WATER, 1 - WATER)
    banks.fade("Aa", WATER + 5, WATER + 13, to=WATER)
    banks.pool("Aa", (sum(MILL) / 2, WATER), (190, 40))
    for y in range(WATER + 3, -4, 2):
        half = stage.chance.randint(16, 50)
        banks.rect("c", SUN[0] - half + stage.chance.randint(-12, 12), y, 2 * half, 1)
    banks.band("e", WATER, 2)


def _wheel(frame: int) -> Painting:
    """One eighth of a turn brings the next spoke round, so the frames loop."""
    wheel = Painting((HUB[0] - WHEEL - 8, HUB[1] - WHEEL - 8, 2 * WHEEL + 22, WHEEL + 4 - HUB[1]))
    turn = -frame / 18 * math.tau / 8
    behind = (HUB[0] + 7, HUB[1] - 1)
    wheel.oval("k", behind, (WHEEL - 2, WHEEL - 2), 9)
    for paddle in range(16):
        angle = turn + paddle * math.tau / 16
        near = [polar(HUB, radius, angle) for radius in (WHEEL - 12, WHEEL + 5)]
        far = [polar(behind, radius, angle) for radius in (WHEEL + 5, WHEEL - 12)]
        wheel.polygon("d", *near, *far)
        wheel.line("b", *near, width=4)
        wheel.line("B", near[1], far[0])
    for spoke in range(8):
        x, y = polar(HUB, WHEEL - 6, turn + spoke * math.tau / 8)
        wheel.line("k", HUB, (x, y), width=7)
        wheel.line("b", HUB, (x, y), width=5)
        wheel.line("B", (HUB[0] - 1, HUB[1] - 1), (x - 1, y - 1), width=2)
    for colour, radius, width in (("k", -1, 11), ("B", -2, 9), ("b", -4, 6), ("k", -31, 5)):
        wheel.oval(colour, HUB, (WHEEL + radius, WHEEL + radius), width)
    wheel.oval("b", HUB, (WHEEL - 32, WHEEL - 32), 3)
    for bolt in range(16):
        wheel.rect("t", *polar(HUB, WHEEL - 7, turn + bolt * math.tau / 16), 2, 2)
    for colour, radius in (("k", 10), ("1", 9), ("n", 6), ("2", 3)):
        wheel.oval(colour, HUB, (radius, radius))
    wheel.fade("shade", -14, -30)
    return wheel


def _quay(stage: PlaceBuilder, quay: Painting) -> None:
    chance, area = stage.chance, stage.area
    stones = ("n1k", "n1k", "nnk", "nfk")
    paving(quay, chance, 40, stones)
    streaks(quay, chance, "ke", 130, 26)
    masonry(quay, chance, (area.left, -4, area.width, 7), (38, 7), "k", "1F", "1u", "fu")
    stage.scatter(quay, "mill-race/tuft", 26)
    stage.furnish(quay, "quay")


def _willow(right: int, top: int, frame: int) -> Painting:
    """It hangs from the corner of a tall canvas, and stays above the fighters on a low one."""
    rows = grid("mill-race/willow").rows
    y = min(top, -60 - len(rows))
    willow = Painting((right - 190, y, 190, len(rows)))
    for down, row in enumerate(rows):
        sway = down / 45 * math.sin(down / 40 - frame * math.tau / 8)
        willow.write(row, right - 182 + round(sway), y + down)
    return willow
