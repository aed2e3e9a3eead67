"""The stage on which a place is built, from the back to the front."""

import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import Any

import pygame
from pygame.typing import RectLike

from game.storage.folders import bundled
from game.ui.art.palette import BY_CHARACTER
from game.ui.art.places.layers import FRAMES_A_SECOND, Drift, Layer, Loop, Motes, Sprite
from game.ui.art.places.painting import CLEAR, Painting, Point, grid

GROUND = 112
_RINGS = 5


class PlaceBuilder:
    def __init__(self, place: str, size: tuple[int, int], trick: bool = False) -> None:
        width, height = size
        self.place = place
        # Whether the prop of the place's trick will be drawn over it.
        self.trick = trick
        self.area = pygame.Rect(-(width // 2), GROUND - height, width, height)
        self.chance = Random(place)
        self.back: list[Layer] = []
        self.front: list[Layer] = []
        self._lit: list[Sprite] = []

    def painting(self) -> Painting:
        return Painting(self.area)

    def on_canvas(self, x: float, y: float) -> tuple[int, int]:
        return round(x) - self.area.x, round(y) - self.area.y

    def furnish(self, painting: Painting, group: str) -> None:
        """Stand a group of props from the place's TOML file, in the order listed."""
        for entry in _scenery(self.place)[group]:
            name, (x, y) = entry["prop"], entry["at"]
            prop = name if "/" in name else f"{self.place}/{name}"
            if entry.get("shadow"):
                half = len(grid(prop).rows[0]) / 2
                painting.pool("shade", (x + 5, y - 1), (half + 8, 6))
            painting.stamp(prop, x, y, entry.get("flip", False), entry.get("light", ""))

    def scatter(self, painting: Painting, prop: str, count: int, light: str = "") -> None:
        """Strew `count` small props over each thousand pixels of ground."""
        for _ in range(count * self.area.width // 1000):
            x = self.chance.randint(self.area.left, self.area.right)
            y = 6 + GROUND * self.chance.random() ** 1.6
            painting.stamp(prop, x, y, self.chance.random() < 0.5, light)

    def still(self, painting: Painting) -> None:
        self.loop([painting])

    def loop(self, frames: Iterable[Painting], rate: float = FRAMES_A_SECOND) -> None:
        sprites = [sprite(frame, self.area.topleft) for frame in frames]
        self._lit += sprites
        self.back.append(Loop(sprites, rate))

    def drift(self, prop: str, x: int, y: int, speed: float, light: str = "") -> None:
        rows = grid(prop).rows
        width, height = len(rows[0]), len(rows)
        picture = Painting((x - width // 2, y - height, width, height))
        picture.stamp(prop, x, y, light=light)
        self.back.append(Drift(sprite(picture, self.area.topleft), speed, self.area.width))

    def motes(
        self, area: RectLike, count: int, colours: str, *, front: bool = False, **motion: Any
    ) -> None:
        box = pygame.Rect(area).move(-self.area.x, -self.area.y)
        (self.front if front else self.back).append(Motes(box, count, colours, **motion))

    def glow(self, colour: str, centre: Point, radii: Point, strength: float) -> None:
        """Add rings of light, for good, to every painting so far."""
        rings = pygame.Surface((2 * radii[0], 2 * radii[1]), depth=32)
        for ring in range(_RINGS):
            shrink = ring / _RINGS
            box = rings.get_rect().inflate(-rings.width * shrink, -rings.height * shrink)
            pygame.draw.ellipse(
                rings, _dimmed(colour, strength * ((ring + 1) / _RINGS) ** 1.5), box
            )
        self._add(rings, centre[0] - radii[0], centre[1] - radii[1])

    def shaft(self, colour: str, corners: Sequence[Point], strength: float) -> None:
        """Add a beam of light, for good, to every painting so far."""
        xs, ys = zip(*corners, strict=True)
        left, top = min(xs), min(ys)
        beam = pygame.Surface((max(xs) - left + 1, max(ys) - top + 1), depth=32)
        points = [(x - left, y - top) for x, y in corners]
        pygame.draw.polygon(beam, _dimmed(colour, strength), points)
        self._add(beam, left, top)

    def gloom(self, strength: float) -> None:
        """Darken and cool the latest painting, in rings that close in on the fighters."""
        rings = pygame.Surface(self.area.size, depth=32)
        rings.fill(_tint(strength))
        for ring in range(1, _RINGS + 1):
            scale = 1.3 - 0.62 * ring / _RINGS
            box = pygame.Rect(0, 0, self.area.width * scale, (self.area.height + 30) * scale)
            box.center = self.on_canvas(0, self.area.centery - 6)
            pygame.draw.ellipse(rings, _tint(strength * (1 - ring / _RINGS)), box)
        _cast(rings, (0, 0), self._lit[-1], pygame.BLEND_RGB_MULT)

    def finish(self) -> None:
        for picture, _ in self._lit:
            picture.set_colorkey(CLEAR, pygame.RLEACCEL)

    def _add(self, light: pygame.Surface, left: float, top: float) -> None:
        for target in self._lit:
            _cast(light, self.on_canvas(left, top), target, pygame.BLEND_RGB_ADD)


def _cast(light: pygame.Surface, corner: Point, target: Sprite, blend: int) -> None:
    picture, (x, y) = target
    box = light.get_rect(topleft=(corner[0] - x, corner[1] - y))
    if not box.colliderect(picture.get_rect()):
        return
    part = picture.subsurface(box.clip(picture.get_rect()))
    # Light would spoil the key colour of the transparent pixels, so they are put back.
    holes = pygame.mask.from_threshold(part, CLEAR, (1, 1, 1))
    picture.blit(light, box, special_flags=blend)
    if holes.count():
        holes.to_surface(part, setcolor=CLEAR, unsetcolor=None)


def sprite(painting: Painting, origin: tuple[int, int] = (0, 0)) -> Sprite:
    """A painting in the canvas's own format, and where it goes when `origin` is the top left."""
    picture = pygame.Surface(painting.area.size, depth=32)
    picture.fill(CLEAR)
    picture.blit(painting.surface)
    picture.set_colorkey(CLEAR)
    return picture, (painting.area.x - origin[0], painting.area.y - origin[1])


def _dimmed(colour: str, strength: float) -> pygame.Color:
    return pygame.Color(0, 0, 0).lerp(BY_CHARACTER[colour], strength)


def _tint(strength: float) -> pygame.Color:
    return pygame.Color(255, 255, 255).lerp(BY_CHARACTER["1"], strength)


@cache
def _scenery(place: str) -> dict[str, list[dict[str, Any]]]:
    return tomllib.loads(bundled("assets", "art", "places", f"{place}.toml").read_text("utf-8"))
