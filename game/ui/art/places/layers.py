"""What a place is made of. Each layer is ready-made pictures, chosen and placed by the time."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

import pygame
from pygame.typing import RectLike

from game.ui.art.palette import BY_CHARACTER
from game.ui.art.places.painting import Point

FRAMES_A_SECOND = 12
Sprite = tuple[pygame.Surface, tuple[int, int]]


class Layer(Protocol):
    def at(self, seconds: float) -> Iterator[Sprite]: ...


@dataclass(frozen=True, slots=True)
class Loop:
    """Frames shown in turn. A still picture is a loop of one."""

    frames: Sequence[Sprite]
    rate: float = FRAMES_A_SECOND

    def at(self, seconds: float) -> Iterator[Sprite]:
        yield self.frames[math.floor(seconds * self.rate) % len(self.frames)]


@dataclass(frozen=True, slots=True)
class Drift:
    """A picture that slides off one side of the canvas and comes back on the other."""

    sprite: Sprite
    speed: float
    width: int

    def at(self, seconds: float) -> Iterator[Sprite]:
        picture, (x, y) = self.sprite
        travelled = x + picture.width + math.floor(seconds * self.speed)
        yield picture, (travelled % (self.width + picture.width) - picture.width, y)


@dataclass(frozen=True, slots=True)
class Sway:
    """Plants, each a foot and its pictures from one lean to the other, under rolling gusts."""

    plants: Sequence[tuple[int, int, Sequence[Sprite]]]

    def at(self, seconds: float) -> Iterator[Sprite]:
        for x, y, leans in self.plants:
            gust = 0.5 + 0.49 * math.sin(seconds * 1.4 - x * 0.016 + y * 0.12)
            picture, (left, top) = leans[int(gust * len(leans))]
            yield picture, (x + left, y + top)


class Motes:
    """Specks that start in an area, travel, and take each colour in turn ("." is unseen)."""

    def __init__(
        self,
        area: RectLike,
        count: int,
        colours: str,
        travel: Point = (0, 0),
        life: float = 4,
        wander: float = 0,
        size: Point = (1, 1),
    ) -> None:
        box = pygame.Rect(area)
        chance = Random(f"{count}{colours}")
        self._motes = [
            (
                chance.uniform(box.left, box.right),
                chance.uniform(box.top, box.bottom),
                life * chance.uniform(0.75, 1.25),
                chance.random(),
            )
            for _ in range(count)
        ]
        self._specks = [_speck(colour, size) for colour in colours]
        self._travel, self._wander = travel, wander

    def at(self, seconds: float) -> Iterator[Sprite]:
        across, down = self._travel
        for x, y, life, start in self._motes:
            age = (seconds / life + start) % 1
            speck = self._specks[int(age * len(self._specks)) % len(self._specks)]
            if speck is not None:
                turn = age * 7 + start * 40
                x += across * age + self._wander * math.sin(turn)
                y += down * age + self._wander * math.cos(turn * 0.7) / 2
                yield speck, (int(x), int(y))


def _speck(colour: str, size: Point) -> pygame.Surface | None:
    if colour not in BY_CHARACTER:
        return None
    speck = pygame.Surface(size, depth=32)
    speck.fill(BY_CHARACTER[colour])
    return speck
