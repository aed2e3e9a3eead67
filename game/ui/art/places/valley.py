"""The campaign's map, with what moves on it and the band on its road."""

from functools import cache, lru_cache
from math import cos, pi, sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.art.face import outlined
from game.ui.art.icons import icon
from game.ui.art.palette import BY_CHARACTER
from game.ui.art.places.painting import grid
from game.ui.art.places.valley_land import paint_land
from game.ui.art.places.valley_plan import Path, legs, plan, river

# In pixels of road: how far short of its stop the band halts, and between two rats.
_HALT, _FILE = 27, 13
# A fork's lanes part this far before its markers, and lie this far apart at them.
_PARTING, _APART = 30, 19
_TUNICS = ("Aa", "Gg", "Yy", "vn", "se")
_DISCS = {"story": "m", "fight": "1", "hard": "r", "duel": "v", "rest": "a", "scene": "s"}


class Fork(NamedTuple):
    """A stop as the map shows it: the kind of each road, the one taken, and the rats who died."""

    stop: str
    kinds: tuple[str, ...]
    taken: int | None = None
    graves: int = 0


def halt_before(stop: str, arrived: bool = False) -> int:
    """How far along the whole road the band waits before this stop, or stands on it."""
    names = list(legs())
    return sum(len(legs()[name]) for name in names[: names.index(stop) + 1]) - (_HALT, 1)[arrived]


@cache
def _road() -> Path:
    return [step for leg in legs().values() for step in leg]


@cache
def _lane(stop: str, lane: int, lanes: int) -> dict[int, Vector2]:
    """One lane of a fork, by how far along the whole road each of its steps is."""
    road, at = _road(), halt_before(stop, arrived=True)
    first, last = max(at - _PARTING, 0), min(at + _PARTING, len(road) - 1)
    across = (road[last] - road[first]).normalize().rotate(90)
    # The first lane is the upper one, or on a road that runs north the one on the left.
    across *= -1 if across.y + across.x / 2 < 0 else 1
    aside = across * _APART * (lane - (lanes - 1) / 2 if lanes != 2 else lane)
    return {
        step: road[step] + aside * (1 + cos(pi * (step - at) / _PARTING)) / 2
        for step in range(first, last + 1)
    }


def _marker(fork: Fork, lane: int) -> Vector2:
    return _lane(fork.stop, lane, len(fork.kinds))[halt_before(fork.stop, arrived=True)]


@lru_cache(2)
def _route(forks: tuple[Fork, ...]) -> Path:
    """The whole road, through the lanes that the band took."""
    route = dict(enumerate(_road()))
    for fork in forks:
        if fork.taken is not None:
            route |= _lane(fork.stop, fork.taken, len(fork.kinds))
    return list(route.values())


class Valley:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._origin = Vector2(size[0] // 2, size[1] // 2)
        self._canvas = Surface(size, depth=32)

    def marker(self, fork: Fork, lane: int) -> Rect:
        """Where a road's marker is on the canvas."""
        return Rect(0, 0, 17, 17).move_to(center=_marker(fork, lane) + self._origin)

    def draw(self, seconds: float, won: int, walked: float, rats: int, walking: bool) -> Surface:
        """The road with no forks and its first stops won, for programs written against 0.1.0."""
        stops = tuple(
            Fork(stop, ("story",), 0 if number < won else None)
            for number, stop in enumerate(legs())
        )
        self.draw_roads(seconds, stops, won if won < len(stops) else None)
        return self.draw_band(seconds, stops, walked, rats, walking)

    def draw_roads(
        self, seconds: float, forks: tuple[Fork, ...], here: int | None, pointed: int | None = None
    ) -> Surface:
        """The same surface every time. `here` is the band's stop, and `pointed` a lane of it."""
        self._canvas.blit(_land(self.size, tuple((each.stop, len(each.kinds)) for each in forks)))
        self._ripples(seconds)
        self._wheel(seconds)
        for index, fire in enumerate(plan()["fires"]):
            self._stand(f"fire-{int(seconds * 6 + index) % 2}", Vector2(fire))
        passed = [halt_before(each.stop, arrived=True) for each in forks if each.taken is not None]
        for step in _route(forks)[
            : max([*passed, 0 if here is None else halt_before(forks[here].stop)]) : 4
        ]:
            self._dot("a", step - (1, 1), 2, 2)
        self._smoke(seconds)
        self._birds(seconds)
        for number, fork in enumerate(forks):
            self._fork(seconds, fork, number == here, pointed)
        return self._canvas

    def _ripples(self, seconds: float) -> None:
        water, course, land = BY_CHARACTER["A"], river(), self._canvas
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

    def _fork(self, seconds: float, fork: Fork, current: bool, pointed: int | None) -> None:
        for lane, kind in enumerate(fork.kinds):
            centre = self.marker(fork, lane).center
            if fork.taken is None:
                bob = current * (round(sin(seconds * 4 + lane)) - 2 * (lane == pointed))
                rim = "W" if current and lane == pointed else "Y" if current else "K"
                disc = _disc(kind, rim)
                self._canvas.blit(disc, disc.get_rect(center=centre).move(0, bob))
            elif lane == fork.taken:
                self._stand("stop-won", _marker(fork, lane) + Vector2(0, 4))
        for grave in range(fork.graves):
            self._stand("grave", _marker(fork, fork.taken or 0) + Vector2(-9 - 8 * grave, 0))

    def draw_band(
        self, seconds: float, forks: tuple[Fork, ...], walked: float, rats: int, walking: bool
    ) -> Surface:
        """In single file, over `draw_roads`. Those yet to set out are still in the granary."""
        route = _route(forks)
        places = [(int(walked) - rank * _FILE, rank) for rank in range(rats)]
        places = [(min(at, len(route) - 1), rank) for at, rank in places if at >= 0]
        for at, rank in sorted(places, key=lambda place: route[place[0]].y):
            step = route[at]
            frame = int(seconds * (8 if walking else 2 * (not rank)) + rank) % 2
            westward = step.x < route[max(at - 4, 0)].x
            name = f"{'follower' if rank else 'leader'}-{frame}"
            tunic = _TUNICS[(rank - 1) % len(_TUNICS)] if rank else "Aa"
            self._stand(name, step + Vector2(0, 4 - frame * walking), westward, tunic)
        return self._canvas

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
def _bare_land(size: tuple[int, int]) -> Surface:
    return paint_land(Rect((-(size[0] // 2), -(size[1] // 2)), size)).surface


@lru_cache(2)
def _land(size: tuple[int, int], forks: tuple[tuple[str, int], ...]) -> Surface:
    """With a track for each lane that leaves the road. A fork is its stop and its lanes."""
    land, origin = Surface(size, depth=32), Vector2(size[0] // 2, size[1] // 2)
    land.blit(_bare_land(size))
    lanes = [_lane(stop, lane, count) for stop, count in forks for lane in range(count)]
    tracks = [
        step for lane in lanes for at, step in lane.items() if step.distance_to(_road()[at]) > 3
    ]
    for colour, radius in (("B", 3), ("t", 2)):
        for step in tracks:
            pygame.draw.circle(land, BY_CHARACTER[colour], step + origin, radius)
    return land


@cache
def _disc(kind: str, rim: str) -> Surface:
    disc = Surface((19, 19), pygame.SRCALPHA)
    rings = (("K", 0), (rim, 1), (_DISCS[kind], 2))
    for colour, margin in rings[rim == "K" :]:
        pygame.draw.ellipse(
            disc, BY_CHARACTER[colour], disc.get_rect().inflate(-2 * margin, -2 * margin)
        )
    disc.blit(icon(f"road-{kind}"), (4, 4))
    return disc


@cache
def _sprite(name: str, flip: bool, tunic: str | None) -> Surface:
    """One who wears a tunic is of the band, and has a bright edge to stand out on any ground."""
    picture = grid(f"valley/{name}").surface(dict(zip("Aa", tunic or "Aa", strict=True)))
    if tunic:
        picture = outlined(picture, BY_CHARACTER["L"])
    return pygame.transform.flip(picture, flip, False)
