"""A granary at dusk: the sun sets in the loft door, and a lamp swings over the grain."""

import math
from itertools import pairwise

import pygame

from game.ui.art.places.ground import receding
from game.ui.art.places.painting import Painting
from game.ui.art.places.place_builder import GROUND, PlaceBuilder
from game.ui.art.places.textures import ridge, sky, timber

DOOR = pygame.Rect(-168, -74, 104, 56)
SKYLIGHT = pygame.Rect(-292, -196, 44, 44)
BEAM = -97
POSTS = (-430, -205, 205, 430)
LAMP = 14
HEAP = 108


def build(stage: PlaceBuilder) -> None:
    barn = stage.painting()
    _walls(stage, barn)
    _window(stage, barn, DOOR)
    _window(stage, barn, SKYLIGHT)
    _floor(stage, barn)
    _frame(stage, barn)
    stage.furnish(barn, "stores")
    stage.still(barn)
    stage.gloom(0.7)
    stage.glow("o", (LAMP, -50), (104, 84), 0.24)
    stage.glow("o", DOOR.center, (110, 70), 0.1)
    _sunlight(stage)
    stage.loop(map(_lamp, range(32)))
    stage.motes((HEAP + 2, BEAM + 30, 4, 2), 9, "Yy", travel=(0, 16), life=0.5)
    stage.motes((-170, -70, 150, 80), 26, ".BtYLYtB.", travel=(44, 22), life=7, wander=4)
    stage.motes(stage.area, 20, ".BtyB.", travel=(30, 20), life=8, wander=6, front=True)


def _walls(stage: PlaceBuilder, barn: Painting) -> None:
    chance, area = stage.chance, stage.area
    for x in range(area.left - area.left % 22, area.right, 22):
        timber(barn, chance, (x, area.top - 2, 22, 4 - area.top), chance.choice(("Kkdd", "Kkdb")))
        for y in (-12, BEAM + 26):
            barn.rect("f", x + 5, y, 1, 1)
            barn.rect("f", x + 15, y, 1, 1)
        if chance.random() < 0.3:
            # The sunset shows between the boards.
            y, length = chance.randint(min(area.top, -60), -50), chance.randint(14, 34)
            barn.rect("m", x - 1, y, 1, length)
            barn.rect("o", x - 1, y + length // 3, 1, length // 3)
    barn.fade("dusk", -250, -170)
    barn.fade("dusk", -3, -12)


def _window(stage: PlaceBuilder, barn: Painting, box: pygame.Rect) -> None:
    view = Painting(box)
    sky(view, "vpPY", (-68, -54, -38), 4)
    view.fade("va", -186, -160)
    view.oval("L", (-134, -36), (11, 11))
    view.oval("W", (-134, -36), (8, 8))
    view.rect("P", -152, -41, 22, 1)
    ridge(view, "p", -30, 4, 90)
    view.stamp("granary/windmill", -88, -20, light="vn")
    ridge(view, "v", -26, 3, 130)
    ridge(view, "n", -22, 2, 70)
    for x, y in ((-286, -188), (-256, -184), (-278, -176)):
        view.rect("T", x, y, 1, 1)
    barn.paste(view)
    left, top, width, height = box
    for piece in (
        (left - 7, top - 2, 8, height + 4),
        (box.right - 1, top - 2, 8, height + 4),
        (box.centerx - 2, top, 5, height),
        (left - 10, top - 7, width + 20, 8),
        (left - 12, box.bottom - 1, width + 24, 8),
    ):
        timber(barn, stage.chance, piece, "kdbB")
    barn.rect("y", left, box.bottom - 1, width, 1)


def _floor(stage: PlaceBuilder, barn: Painting) -> None:
    chance, area = stage.chance, stage.area
    for x in range(area.left - area.left % 20, area.right, 20):
        for far, near in pairwise((0, chance.randint(14, 50), chance.randint(62, 104), GROUND)):
            _board(stage, barn, pygame.Rect(x, far, 20, near - far))
    stage.scatter(barn, "granary/straw", 22)
    stage.scatter(barn, "granary/grains", 24, "shade")
    barn.fade("shade", 3, 12, to=0)


def _board(stage: PlaceBuilder, barn: Painting, box: pygame.Rect) -> None:
    body, edge, seam = "bBd"
    ends = (box.topleft, box.topright, box.bottomright, box.bottomleft)
    corners = [receding(*corner) for corner in ends]
    barn.polygon(body, *corners)
    barn.line(edge, receding(box.left + 1, box.top + 1), receding(box.left + 9, box.top + 1))
    barn.line(seam, corners[3], *corners[:3])
    for nail in (5, 15):
        barn.rect("k", *receding(box.left + nail, box.top + 4), 2, 1)
    for _ in range(3):
        x, y = box.left + stage.chance.randint(3, 17), stage.chance.randint(box.top, box.bottom)
        barn.line(seam, receding(x, y), receding(x, y + stage.chance.randint(2, 10)))


def _sunlight(stage: PlaceBuilder) -> None:
    """Each half of the door throws a few rays, and a patch on the floor."""
    for left in (DOOR.left + 2, DOOR.centerx + 3):
        patch = [(left + 62, 22), (left + 108, 22), (left + 152, 60), (left + 98, 60)]
        stage.shaft("o", patch, 0.13)
        for start, end in ((0, 46), (6, 18), (26, 40)):
            top = [(left + start, DOOR.top + 46 - start), (left + end, DOOR.top + 46 - end)]
            foot = [(left + 98 + end * 1.17, 60), (left + 98 + start * 1.17, 60)]
            stage.shaft("y", [*top, *foot], 0.06)
    x, y = SKYLIGHT.topleft
    for start, end in ((0, 40), (8, 18), (26, 34)):
        top = [(x + start, y + 44 - start), (x + end, y + 44 - end)]
        stage.shaft("p", [*top, (x + 110 + end * 1.8, BEAM), (x + 70 + start * 2.8, BEAM)], 0.07)


def _frame(stage: PlaceBuilder, barn: Painting) -> None:
    chance, area = stage.chance, stage.area
    for side in (-1, 1):
        for x in POSTS:
            _brace(barn, (x, -186), (x + side * 80, -254), "Kdb")
    timber(barn, chance, (area.left - 2, -256, area.width + 4, 18), "Kkdb")
    barn.line("B", (150, -240), (150, -186))
    barn.stamp("granary/sack-patched", 146, -134, light="dusk")
    stage.furnish(barn, "loft")
    for x in POSTS:
        for side in (-1, 1):
            _brace(barn, (x, BEAM + 46), (x + side * 38, BEAM + 8), "kdb")
        barn.wash("shade", x + 10, area.top, 6, -area.top)
        timber(barn, chance, (x - 10, area.top - 2, 20, 6 - area.top), "kdbB")
        for y in (-22, BEAM + 44):
            timber(barn, chance, (x - 11, y, 22, 6), "knn1")
    barn.wash("shade", area.left, BEAM + 16, area.width, 4)
    timber(barn, chance, (area.left - 2, BEAM, area.width + 4, 16), "kdbB")
    for x in range(area.left, area.right, 2):
        if math.sin(x / 31) + math.sin(x / 13) > 0.5:
            end = (x + chance.randint(-3, 3), BEAM + chance.randint(1, 9))
            barn.line(chance.choice("BBby"), (x, BEAM - chance.randint(1, 4)), end)
    timber(barn, chance, (HEAP - 4, BEAM + 8, 16, 24), "kdbB")


def _brace(barn: Painting, foot: tuple[int, int], head: tuple[int, int], ramp: str) -> None:
    for colour, lift, width in zip(
        ramp[0] + ramp[2] + ramp[1], (0, 2, 0), (14, 10, 9), strict=True
    ):
        barn.polygon(
            colour,
            *((x, y - lift - width / 2) for x, y in (foot, head)),
            *((x, y - lift + width / 2) for x, y in (head, foot)),
        )


def _lamp(frame: int) -> Painting:
    lamp = Painting((LAMP - 20, BEAM + 14, 40, 50))
    swing = math.sin(frame * math.tau / 32)
    x, y = LAMP + 6 * swing, BEAM + 35 - abs(swing) ** 2
    lamp.line("t", (LAMP, BEAM + 14), (x, y))
    lamp.stamp("granary/lamp", x, y + 21, light="WL" if frame % 7 < 2 else "")
    return lamp
