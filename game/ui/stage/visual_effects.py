"""Whatever is under way and will pass: drawings, sounds to come, and jolts of the view."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import pygame
from pygame import Rect, Surface

# Draws one moment of an effect, given how far along it is, from 0 to 1.
Paint = Callable[[Surface, float], None]
# From the back to the front. Shade and glare light the whole field, and can be switched off.
SHADE, FLOOR, AIR, GLARE, WORDS = range(5)
_MOST = 96
_JOLT_SECONDS = 0.22


@dataclass(slots=True)
class _Showing:
    paint: Paint
    start: float
    seconds: float
    layer: int
    room: Rect | None


class VisualEffects:
    """Each may be put off by `after` seconds, so that a whole blow is laid out when it starts."""

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self.chance = Random(0)
        self._play_sound = play_sound
        self.clock = 0.0
        self._showing: list[_Showing] = []
        self._sounds: list[tuple[float, str]] = []
        self._jolts: list[tuple[float, int]] = []

    @property
    def moving(self) -> bool:
        return bool(self._showing or self._sounds or self._jolts)

    def clear(self) -> None:
        self._showing, self._sounds, self._jolts = [], [], []

    def show(
        self,
        paint: Paint,
        seconds: float,
        after: float = 0,
        layer: int = AIR,
        room: Rect | None = None,
    ) -> None:
        """`room` is a place that later words will keep out of."""
        self._showing.append(_Showing(paint, self.clock + after, seconds, layer, room))
        del self._showing[:-_MOST]

    def rooms(self, after: float) -> list[Rect]:
        then = self.clock + after
        return [e.room for e in self._showing if e.room and e.start + e.seconds > then + 0.05]

    def sound(self, name: str, after: float = 0) -> None:
        if after:
            self._sounds.append((self.clock + after, name))
        else:
            self._play_sound(name)

    def jolt(self, pixels: int, after: float = 0) -> None:
        self._jolts.append((self.clock + after, pixels))

    def glare(self, strength: int, after: float = 0) -> None:
        def paint(canvas: Surface, _: float) -> None:
            light = _sheet(canvas.size, (strength, strength, strength * 3 // 4))
            canvas.blit(light, special_flags=pygame.BLEND_RGB_ADD)

        self.show(paint, 0.06, after, GLARE)

    def shade(self, seconds: float, after: float = 0) -> None:
        """Lowers the light on the backdrop, for a move that deserves the whole stage."""

        def paint(canvas: Surface, part: float) -> None:
            depth = round(110 * min(1, 5 * part, 4 * (1 - part)))
            gloom = _sheet(canvas.size, (255 - depth, 255 - depth, 255 - depth * 3 // 4))
            canvas.blit(gloom, special_flags=pygame.BLEND_RGB_MULT)

        self.show(paint, seconds, max(0, after), SHADE)

    def update(self, seconds: float) -> None:
        now = self.clock = self.clock + seconds
        due = [name for start, name in self._sounds if start <= now]
        self._sounds = [each for each in self._sounds if each[0] > now]
        self._showing = [each for each in self._showing if each.start + each.seconds > now]
        self._jolts = [each for each in self._jolts if each[0] + _JOLT_SECONDS > now]
        for name in due:
            self._play_sound(name)

    def draw(self, canvas: Surface, layer: int) -> None:
        for each in self._showing:
            if each.layer == layer and each.start <= self.clock:
                each.paint(canvas, (self.clock - each.start) / each.seconds)

    def shake(self, canvas: Surface) -> None:
        for start, pixels in self._jolts:
            if (age := self.clock - start) >= 0:
                size = round(pixels * (1 - age / _JOLT_SECONDS))
                x, y = ((1, 1), (-1, 0), (1, -1), (-1, 1))[int(age * 40) % 4]
                canvas.scroll(x * size, y * (size + 1) // 2)


@lru_cache(maxsize=2)
def _sheet(size: tuple[int, int], colour: tuple[int, int, int]) -> Surface:
    """Blending a whole surface is many times quicker than a blended fill."""
    sheet = Surface(size, depth=32)
    sheet.fill(colour)
    return sheet
