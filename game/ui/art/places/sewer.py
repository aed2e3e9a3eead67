"""A sewer: brick arches, an outfall, and daylight falling through a grate."""

from game.ui.art.places.ground import paving, streaks
from game.ui.art.places.painting import Painting
from game.ui.art.places.place_builder import GROUND, PlaceBuilder
from game.ui.art.places.textures import arch, masonry, vault
from game.ui.art.places.water import cascade, ripples

WATER = -18
PIERS = (-312, -92, 92, 312)
OUTFALL = 178
GRATE = (-186, -66)
PUDDLES = ((150, 30, 34), (-230, 78, 40), (43, 88, 28), (335, 62, 36))


def build(stage: PlaceBuilder) -> None:
    area = stage.area
    drain = stage.painting()
    _wall(stage, drain)
    _tunnel(drain, 0, 48, "KKkees")
    for x in (-410, 410):
        _tunnel(drain, x, 42, "KkKkK")
    _grate(drain, *GRATE)
    _pipes(stage, drain)
    _channel(stage, drain)
    stage.furnish(drain, "wall")
    stage.still(drain)
    stage.gloom(0.5)
    stage.loop(ripples((area.left, WATER + 2, area.width, 13), "eGse", area.width // 7, -12), 6)
    stage.loop(cascade((OUTFALL - 11, -45, 18, 34), "esGh"))
    stage.drift("sewer/cork", -40, -7, -7)
    ledge = Painting((area.left, -70, area.width, GROUND + 70))
    _ledge(stage, ledge)
    stage.still(ledge)
    stage.gloom(0.3)
    _light(stage)
    for x, y, _ in PUDDLES:
        stage.loop(_drip(x, y, frame + x) for frame in range(30))
    stage.motes((-190, -70, 90, 90), 20, ".s2c3c2s.", travel=(20, 18), life=7, wander=4)
    stage.motes((-300, -92, 600, 8), 9, "scc3....", travel=(0, 170), life=1.8, size=(1, 3))
    stage.motes(area, 10, ".gGg.", travel=(8, -20), life=7, wander=7, front=True)


def _wall(stage: PlaceBuilder, drain: Painting) -> None:
    chance, area = stage.chance, stage.area
    box = (area.left, area.top, area.width, -area.top)
    lights = [(0, -50, 190, 170), (*GRATE, 170, 140), (OUTFALL, -50, 150, 110)]
    masonry(drain, chance, box, (18, 8), "K", "n1", "n1", "nn", "nf", "kn", "kk", lights=lights)
    for centre in ((0, -50), GRATE, (OUTFALL, -50)):
        drain.pool("Kk", centre, (110, 80))
    for x, y in ((-136, -64), (-256, -96), (130, -88), (226, -64), (30, -176), (-190, -184)):
        _bare_bricks(stage, drain, x, y)
    for _ in range(area.width // 14):
        x, y = chance.randint(area.left, area.right), chance.randint(-130, -50)
        drain.wash("ne de 1g", x, y, chance.randint(1, 3), chance.randint(10, 60))
    for centre, radius in (((0, -104), 82), ((-202, -104), 100), ((202, -104), 100)):
        arch(drain, centre, radius, 14, "Kn1")
    for side in (-1, 1):
        arch(drain, (side * 422, -104), 100, 14, "Kn1")
    for x in PIERS:
        drain.wash("shade", x + 13, -104, 7, 104)
        masonry(drain, chance, (x - 13, -104, 26, 104), (26, 13), "k", "12", "11", "1n")
        drain.wash("shade", x + 8, -104, 5, 104)
        for y in (-110, -30):
            masonry(drain, chance, (x - 17, y, 34, 9), (40, 9), "k", "12")
    drain.fade("damp", -26, -40)
    drain.fade("nk", -280, -230)


def _bare_bricks(stage: PlaceBuilder, drain: Painting, x: int, y: int) -> None:
    for course, width in enumerate((18, 44, 54, 30)):
        box = (x - width // 2 + stage.chance.randint(-6, 6), y + course * 8, width, 8)
        masonry(drain, stage.chance, box, (18, 8), "k", "db", "df", "bf")


def _tunnel(drain: Painting, x: int, radius: int, depths: str) -> None:
    """Rings that shrink into the distance, each a colour of `depths`."""
    spring = WATER - 16
    for ring, colour in enumerate(depths):
        inner = int(radius * 0.76**ring)
        centre = (x + ring * 3, spring + ring)
        if 0 < ring < 4:
            arch(drain, centre, inner, 6 - ring, depths[ring - 1] + colour + depths[ring + 1])
        vault(drain, colour, centre, inner, WATER)
    arch(drain, (x, spring), radius, 10, "k12")
    for side in (-radius - 11, radius):
        for y in (spring + 1, spring + 9):
            drain.rect("1" if y < spring + 5 else "n", x + side, y, 12, 7)


def _grate(drain: Painting, x: int, y: int) -> None:
    vault(drain, "c", (x, y), 21, y + 12)
    vault(drain, "W", (x - 2, y), 15, y + 6)
    for bar in range(-16, 20, 8):
        drain.rect("k", x + bar - 1, y - 22, 3, 35)
        drain.rect("2", x + bar - 1, y - 14, 1, 27)
    drain.rect("k", x - 21, y - 3, 43, 2)
    arch(drain, (x, y), 21, 7, "k12")
    for side in (-28, 21):
        drain.rect("1", x + side, y + 1, 8, 12)
    drain.rect("1", x - 30, y + 13, 61, 5)
    drain.rect("3", x - 24, y + 13, 49, 1)


def _pipes(stage: PlaceBuilder, drain: Painting) -> None:
    area = stage.area
    for y in range(WATER + 2, -146, -6):
        drain.stamp("sewer/downpipe", 252, y)
    drain.wash("shade", area.left, -136, area.width, 5)
    for row, colour in enumerate("KdbBbbbdddkdK"):
        drain.band(colour, -149 + row, 1)
    for x in range(-468, 500, 144):
        drain.stamp("sewer/collar", x, -133)
    for x, end in ((-262, -48), (-250, -70), (122, -60)):
        for y in range(end, area.top, -6):
            drain.stamp("sewer/link", x, y)


def _channel(stage: PlaceBuilder, drain: Painting) -> None:
    drain.band("s", WATER, -WATER)
    drain.band("K", WATER, 1)
    drain.fade("se", WATER + 6, WATER + 13, to=WATER)
    for x, half in ((8, 30), (OUTFALL, 44), (GRATE[0] + 40, 36)):
        for y in range(WATER + 1, -3, 2):
            length = stage.chance.randint(half // 3, half)
            drain.rect(
                "s" if y < WATER + 7 else "G",
                x - length // 2 + stage.chance.randint(-9, 9),
                y,
                length,
                1,
            )


def _ledge(stage: PlaceBuilder, ledge: Painting) -> None:
    chance, area = stage.chance, stage.area
    stones = ("knK", "keK", "knK", "kkK", "knK")
    paving(ledge, chance, 24, stones)
    streaks(ledge, chance, "Ke", 150, 26)
    for x, y, half in PUDDLES:
        for across, down in ((0, 0), (half // 2, 4)):
            ledge.oval("K", (x + across, y + down - 1), (half, half / 6))
        for across, down in ((0, 0), (half // 2, 4)):
            ledge.oval("e", (x + across, y + down), (half - 1, half / 6 - 1))
        ledge.rect("s", x - half // 2, y - 1, half // 2, 1)
        ledge.rect("s", x + 6, y + 4, half // 3, 1)
    masonry(ledge, chance, (area.left, -3, area.width, 7), (34, 7), "K", "12", "n1", "1n")
    stage.furnish(ledge, "ledge")


def _light(stage: PlaceBuilder) -> None:
    x, y = GRATE
    for left, right in ((-21, 21), (-14, -9), (-6, -1), (2, 7), (10, 15)):
        foot = [
            (-104 + right * 2.6, 36),
            (-104 + (left + right) * 1.3, 42),
            (-104 + left * 2.6, 36),
        ]
        stage.shaft("c", [(x + left, y - 6), (x + right, y - 12), *foot], 0.07)
    stage.glow("c", (-104, 37), (66, 16), 0.2)
    stage.glow("1", (0, 50), (420, 84), 0.36)
    stage.glow("c", GRATE, (56, 50), 0.14)
    stage.glow("s", (14, -28), (60, 44), 0.3)
    stage.glow("g", (OUTFALL, -20), (64, 44), 0.25)
    for x in (-272, 104):
        stage.glow("A", (x, -18), (40, 34), 0.25)


def _drip(x: int, y: int, frame: int) -> Painting:
    """A drop falls into a puddle and rings it; then the puddle lies still."""
    drip, age = Painting((x - 16, y - 60, 32, 66)), frame % 30 - 4
    if age < 0:
        drip.rect("c", x, y + 15 * age, 1, 3)
    elif age < 9:
        drip.oval("cse"[age // 3], (x, y), (3 + age * 1.4, 1 + age // 3), 1)
    return drip
