"""The campaign's map, with what moves on it and the band on its road."""

from functools import cache, lru_cache
from math import sin

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.art.face import outlined
from game.ui.art.palette import BY_CHARACTER
from game.ui.art.places.painting import grid
from game.ui.art.places.valley_land import paint_land
from game.ui.art.places.valley_plan import legs, plan, river

# In pixels of road: how far short of its battle the band halts, and between two rats.
_HALT, _FILE = 20, 13
_TUNICS = ("Aa", "Gg", "Yy", "vn", "se")


def halt_before(chapter: str) -> int:
    """How far along the whole road the band waits for this battle."""
    names = list(legs())
    return sum(len(legs()[name]) for name in names[: names.index(chapter) + 1]) - _HALT


class Valley:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._origin = Vector2(size[0] // 2, size[1] // 2)
        self._canvas = Surface(size, depth=32)
        self._road = [step for leg in legs().values() for step in leg]

    def stop(self, chapter: str) -> Rect:
        """Where a battle's marker is on the canvas."""
        return Rect(0, 0, 22, 22).move_to(center=legs()[chapter][-1] + self._origin - (0, 3))

    def draw(self, seconds: float, won: int, walked: float, rats: int, walking: bool) -> Surface:
        """The same surface every time."""
        self._canvas.blit(_land(self.size))
        self._ripples(seconds)
        self._wheel(seconds)
        for index, fire in enumerate(plan()["fires"]):
            self._stand(f"fire-{int(seconds * 6 + index) % 2}", Vector2(fire))
        for step in self._road[: int(walked) : 5]:
            self._dot("a", step - (1, 1), 2, 2)
        self._stops(seconds, won)
        self._band(seconds, walked, rats, walking)
        self._smoke(seconds)
        self._birds(seconds)
        return self._canvas

    def _ripples(self, seconds: float) -> None:
        water, course, land = BY_CHARACTER["A"], river(), _land(self.size)
        x, y, across, down = plan()["pond"]
        still = [Vector2(x + across * sin(n * 2.4), y + down * sin(n * 1.7)) for n in range(16)]
        flowing = [
            course[(index + int(seconds * 9)) % len(course)] + (index * 5 % 11 - 6, 0)
            for index in range(0, len(course), 7)
        ]
        for index, step in enumerate(still + flowing):
            spot = step + self._origin
            if land.get_rect().collidepoint(spot) and land.get_at(spot)[:3] == water:
                self._dot("c", step, 2 + int(seconds * 2 + index) % 3, 1)

    def _wheel(self, seconds: float) -> None:
        hub = Vector2(plan()["wheel"]) + self._origin
        for colour, radius, width in (("K", 9, 4), ("B", 8, 2)):
            pygame.draw.circle(self._canvas, BY_CHARACTER[colour], hub, radius, width)
        for spoke in range(6):
            tip = hub + Vector2(9, 0).rotate(60 * spoke - 15 * int(seconds * 5))
            pygame.draw.line(self._canvas, BY_CHARACTER["T"], hub, tip)
        self._dot("W", Vector2(plan()["wheel"]) + Vector2(int(seconds * 5) % 3, 10), 5, 1)

    def _stops(self, seconds: float, won: int) -> None:
        for number, leg in enumerate(legs().values()):
            foot = leg[-1] + (0, 4)
            if number == won:
                ring = Rect(0, 0, 19, 11).inflate([2 * (int(seconds * 3) % 2)] * 2)
                ring.center = leg[-1] + self._origin
                pygame.draw.ellipse(self._canvas, BY_CHARACTER["K"], ring.inflate(2, 2))
                pygame.draw.ellipse(self._canvas, BY_CHARACTER["r"], ring)
                pygame.draw.ellipse(self._canvas, BY_CHARACTER["Y"], ring, 1)
                self._stand("stop-next", foot - (0, 3 + round(sin(seconds * 4))))
            else:
                self._stand("stop-won" if number < won else "stop-ahead", foot)

    def _band(self, seconds: float, walked: float, rats: int, walking: bool) -> None:
        """In single file. Those who have yet to set out are still in the granary."""
        places = [(int(walked) - rank * _FILE, rank) for rank in range(rats)]
        places = [(min(at, len(self._road) - 1), rank) for at, rank in places if at >= 0]
        for at, rank in sorted(places, key=lambda place: self._road[place[0]].y):
            step = self._road[at]
            frame = int(seconds * (8 if walking else 2 * (not rank)) + rank) % 2
            westward = step.x < self._road[max(at - 4, 0)].x
            name = f"{'follower' if rank else 'leader'}-{frame}"
            tunic = _TUNICS[(rank - 1) % len(_TUNICS)] if rank else "Aa"
            self._stand(name, step + Vector2(0, 4 - frame * walking), westward, tunic)

    def _smoke(self, seconds: float) -> None:
        for index, chimney in enumerate(plan()["chimneys"]):
            for puff in range(4):
                age = (seconds / 4 + puff / 4 + index / 7) % 1
                drift = Vector2(10 * age**2 + sin(age * 9 + index), -20 * age)
                size = (1, 2, 3, 2, 1)[int(age * 5)]
                self._dot("3" if age < 0.6 else "2", drift + chimney, size + 1, size)

    def _birds(self, seconds: float) -> None:
        lead = Vector2(420 - (seconds * 14 + 380) % 840, -8 + 10 * sin(seconds / 5))
        for index, offset in enumerate(((0, 0), (8, -5), (9, 5), (17, -9))):
            self._stand(f"bird-{int(seconds * 4 + index) % 2}", lead + offset)

    def _dot(self, colour: str, at: Vector2, width: int, height: int) -> None:
        dot = Rect(at + self._origin, (width, height))
        self._canvas.fill(BY_CHARACTER[colour], dot.clip(self._canvas.get_rect()))

    def _stand(
        self, name: str, foot: Vector2, flip: bool = False, tunic: str | None = None
    ) -> None:
        picture = _sprite(name, flip, tunic)
        self._canvas.blit(picture, picture.get_rect(midbottom=foot + self._origin))


@lru_cache(2)
def _land(size: tuple[int, int]) -> Surface:
    land = Surface(size, depth=32)
    land.blit(paint_land(Rect((-(size[0] // 2), -(size[1] // 2)), size)).surface)
    return land


@cache
def _sprite(name: str, flip: bool, tunic: str | None) -> Surface:
    """One who wears a tunic is of the band, and has a bright edge to stand out on any ground."""
    picture = grid(f"valley/{name}").surface(dict(zip("Aa", tunic or "Aa", strict=True)))
    if tunic:
        picture = outlined(picture, BY_CHARACTER["L"])
    return pygame.transform.flip(picture, flip, False)
