"""The bars under a fighter with their numbers, and the icons of its traits and conditions."""

from functools import cache, lru_cache
from math import ceil

from pygame import Rect, Surface

from game.ui.art.face import INK, lettering
from game.ui.art.palette import PALETTE
from game.ui.stage.layout import facing
from game.world.sheet import Sheet

_HEIGHT = 9
_INSIDE = 20
_BAR = _INSIDE + 2
_DIGIT = 6
_MOST_PILED = 4
_ICON = 11
_LINGER = 0.35
_RIMS = ("blue-light", "orange")
_RAMPS = {
    "endurance": ("green-light", "green"),
    "weary": ("gold", "gold-dark"),
    "life": ("pink", "red"),
    "breath": ("blue-light", "blue"),
}


def _points(sheet: Sheet) -> tuple[int, ...]:
    return (sheet.endurance,) if sheet.max_endurance else (sheet.life, sheet.breath)


class Gauge:
    """What was lost lingers on the bar, then drains away."""

    def __init__(self, sheet: Sheet) -> None:
        vitals = sheet.max_life, sheet.max_breath
        self._most = (sheet.max_endurance,) if sheet.max_endurance else vitals
        self._now = _points(sheet)
        self._trail: tuple[float, ...] = self._now
        self._wait = 0.0
        self.hidden = False
        self._drawn: tuple[object, Surface] | None = None
        self._cells = [_DIGIT * max(2, len(str(most))) for most in self._most]

    @property
    def moving(self) -> bool:
        return self._trail != self._now

    def hold(self, sheet: Sheet, seconds: float) -> None:
        """Puts off showing a gain."""
        self._now, self._wait = _points(sheet), seconds

    def update(self, sheet: Sheet, seconds: float) -> None:
        if _points(sheet) != self._now:
            self.hold(sheet, _LINGER)
        if self._wait > 0:
            self._wait -= seconds
        elif self.moving:
            self._trail = tuple(
                max(trail - most * seconds, min(now, trail + most * seconds))
                for trail, now, most in zip(self._trail, self._now, self._most, strict=True)
            )

    def rect(self, x: float, y: float) -> Rect:
        width = _BAR + sum(self._cells)
        return Rect(round(x) - width // 2, round(y) + 3, width, _HEIGHT)

    @property
    def reach(self) -> int:
        """From its middle to the outside of its icons' rim."""
        return self.rect(0, 0).right + _ICON + 1

    def numbers(self, bar: Rect) -> list[Rect]:
        """The parts of a bar that hold its numbers."""
        lefts = bar.left, bar.left + self._cells[0] + _BAR
        return [Rect(x, bar.y, cell, bar.h) for x, cell in zip(lefts, self._cells, strict=False)]

    def picture(self, sheet: Sheet) -> Surface:
        shown = _points(sheet), self._trail, sheet.weary, self.hidden
        if self._drawn is None or self._drawn[0] != shown:
            self._drawn = shown, self.preview(sheet, 0, 0, lit=True)
        return self._drawn[1]

    def preview(self, sheet: Sheet, loss: int, life_loss: int, lit: bool) -> Surface:
        """With a loss shown as it would be. A negative one is a gain."""
        picture = Surface(self.rect(0, 0).size, depth=32)
        picture.fill(INK)
        if sheet.max_endurance:
            notch = _pixels(sheet.fatigue, sheet.max_endurance)
            ramp, colours = ("weary", ["gold"]) if sheet.weary else ("endurance", ["white"])
            bars = _bar(ramp, _HEIGHT, *self._lengths(0, sheet.endurance, loss), notch, lit)
        else:
            life, colours = self._lengths(0, sheet.life, life_loss), ["pink", "blue-light"]
            bars = _twin_bars(life, self._lengths(1, sheet.breath, loss), lit)
        picture.blit(bars, (self._cells[0], 0))
        # Life reads on the left of its bar, and Breath on the right of its own.
        lefts = 1, self._cells[0] + _BAR
        for points, colour, left, cell in zip(
            _points(sheet), colours, lefts, self._cells, strict=False
        ):
            number = lettering("?" if self.hidden else str(max(points, 0)), PALETTE[colour], None)
            picture.blit(number, (left + (cell - 1 - number.width) // 2, -2))
        return picture

    def _lengths(self, index: int, now: int, loss: int) -> tuple[int, int, int]:
        most, trail = self._most[index], self._trail[index]
        return (
            _pixels(min(now, trail), most),
            _pixels(trail, most),
            _pixels(now - loss, most) if loss else -1,
        )


def _pixels(points: float, most: int) -> int:
    return max(0, min(_INSIDE, ceil(_INSIDE * points / max(most, 1))))


@lru_cache(maxsize=256)
def _bar(
    ramp: str, height: int, now: int, trail: int, after: int, notch: int, lit: bool
) -> Surface:
    bar, rows = Surface((_BAR, height)), height - 2
    light, dark = _RAMPS[ramp]
    bar.fill(PALETTE["ink"])
    bar.fill(PALETTE["dusk"], (1, 1, _INSIDE, rows))
    bar.fill(PALETTE["white"], (1, 1, trail, rows))
    bar.fill(PALETTE[dark], (1, 1, now, rows))
    bar.fill(PALETTE[light], (1, 1, now, rows * 2 // 3))
    # Hatched, so that it is told apart without its colour or its blinking.
    for x in range(min(now, after), max(now, after)) if after >= 0 else ():
        inks = ("white", "red" if after < now else "green") if lit else ("steel", "night")
        for y in range(rows):
            bar.set_at((1 + x, 1 + y), PALETTE[inks[(x + y) % 3 > 0]])
    if notch:
        bar.fill(PALETTE["ink"], (notch, 1, 1, rows))
        bar.set_at((notch, height - 1), PALETTE["white"])
    return bar


@lru_cache(maxsize=128)
def _twin_bars(life: tuple[int, int, int], breath: tuple[int, int, int], lit: bool) -> Surface:
    bars = Surface((_BAR, 9))
    bars.blit(_bar("life", 5, *life, 0, lit))
    bars.blit(_bar("breath", 5, *breath, 0, lit), (0, 4))
    return bars


def badges(sheet: Sheet, bar: Rect) -> list[tuple[str, Rect]]:
    """The icons continue the bar at its rear end, a trait first, and pile up from there."""
    ahead = facing(sheet.side)
    if not sheet.standing:
        return [(sheet.state, Rect(bar.centerx - 5 - 12 * ahead, bar.top - 7, _ICON, _ICON))]
    names = [
        *sheet.traits,
        *sheet.marks,
        *["weary"] * sheet.weary,
        *["wounded"] * bool(sheet.wounds),
    ]
    first = Rect(bar.left - _ICON if ahead > 0 else bar.right, bar.bottom - _ICON, _ICON, _ICON)
    return [(name, first.move(_pile_step(index, ahead))) for index, name in enumerate(names)]


def _pile_step(index: int, ahead: int) -> tuple[int, int]:
    """Past a full pile they go in rows over the bar: behind it is a neighbour's, or the edge."""
    if index < _MOST_PILED:
        return 0, -_ICON * index
    row, along = divmod(index - _MOST_PILED, _BAR // _ICON + 1)
    return ahead * _ICON * (along + 1), -_ICON * (row + 1)


def draw_plaque(canvas: Surface, bar: Rect, icons: list[Rect], side: int) -> None:
    """One rim, in the side's colour, round a bar and its icons: it says whose they are."""
    canvas.fblits(
        [(_tile(part.size, 1, _RIMS[side]), (part.x - 1, part.y - 1)) for part in (bar, *icons)]
        + [(_tile(part.size, 0, "night"), part.topleft) for part in icons]
    )


@cache
def _tile(size: tuple[int, int], rim: int, colour: str) -> Surface:
    tile = Surface((size[0] + 2 * rim, size[1] + 2 * rim), depth=32)
    tile.fill(PALETTE[colour])
    return tile
