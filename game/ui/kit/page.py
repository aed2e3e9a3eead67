"""One laid-out screen: what to draw, and what can be pointed at."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import ceil
from typing import Literal, NamedTuple

import pygame

from game.ui.art.face import can_letter, lettering
from game.ui.art.icons import ICONS, icon
from game.ui.art.palette import Colour
from game.ui.kit import fonts, theme
from game.ui.kit.boxes import Box
from game.ui.kit.caret import Caret
from game.ui.kit.controls import PART, Action, Control
from game.ui.kit.theme import Style

DESIGN = (1280, 720)
# Text that does not fit is set this much smaller before any of it is cut.
_SQUEEZES = (1.0, 0.92, 0.85, 0.78)
_SWATCH = (512, 64)

Align = Literal["left", "centre", "right"]
Stroke = Callable[[pygame.Surface], object]


class Written(NamedTuple):
    """A piece of text as it was placed, kept so that layouts can be checked."""

    text: str
    rect: pygame.Rect
    room: pygame.Rect
    cut: bool


@lru_cache(400)
def enlarged(picture: pygame.Surface, zoom: int, flip: bool = False) -> pygame.Surface:
    large = pygame.transform.scale_by(pygame.transform.flip(picture, flip, False), zoom)
    # Pixel art is runs of clear and of solid pixels, which SDL then copies and need not blend.
    large.set_alpha(255, pygame.RLEACCEL)
    return large


@lru_cache(24)
def _veil(size: tuple[int, int], colour: Colour, alpha: int) -> pygame.Surface:
    veil = pygame.Surface(size, pygame.SRCALPHA)
    veil.fill((*colour, alpha))
    return veil


@lru_cache(32)
def _swatch(colour: Colour) -> pygame.Surface:
    swatch = pygame.Surface(_SWATCH, depth=32)
    swatch.fill(colour)
    return swatch


def _fill(colour: Colour, rect: pygame.Rect, surface: pygame.Surface) -> None:
    """By copying: SDL's own fill bypasses the processor's cache, which slows all drawn over it."""
    swatch, (width, height), rect = _swatch(colour), _SWATCH, rect.clip(surface.get_clip())
    for y in range(rect.top, rect.bottom, height):
        for x in range(rect.left, rect.right, width):
            surface.blit(swatch, (x, y), (0, 0, rect.right - x, rect.bottom - y))


def _clipped(rect: pygame.Rect, strokes: list[Stroke], surface: pygame.Surface) -> None:
    outer = surface.get_clip()
    if outer.colliderect(rect):
        surface.set_clip(outer.clip(rect))
        for stroke in strokes:
            stroke(surface)
        surface.set_clip(outer)


@lru_cache(2048)
def _pixels(
    left: float, top: float, right: float, bottom: float, unit: float
) -> tuple[int, int, int, int]:
    x, y = round(left * unit), round(top * unit)
    return x, y, max(round(right * unit) - x, 0), max(round(bottom * unit) - y, 0)


class Page:
    def __init__(
        self,
        size: tuple[int, int],
        text_scale: float,
        pointed: str | None = None,
        focus: str | None = None,
    ) -> None:
        self.focus = focus
        self.caret = Caret()
        self.size = size
        self.unit = min(size[0] / DESIGN[0], size[1] / DESIGN[1])
        # Pixel art is only ever enlarged by a whole number. Rounding up a little lets a window
        # that was cut down to clear a taskbar keep the zoom of its desktop's full size.
        self.zoom = max(int(2 * self.unit + 0.3), 1)
        self.text_scale = text_scale
        self.pointed = pointed.partition(PART)[0] if pointed else None
        self.strokes: list[Stroke] = []
        self.controls: list[Control] = []
        self.written: list[Written] = []
        # What letter and function keys do, by key code, and what the wheel does, by place.
        self.shortcuts: dict[int, Action] = {}
        self.wheels: list[tuple[pygame.Rect, Callable[[int], object]]] = []
        self.first_focus: str | None = None
        # If set, nothing outside it changes from one frame to the next.
        self.animated: pygame.Rect | None = None

    @property
    def box(self) -> Box:
        return Box(0, 0, self.size[0] / self.unit, self.size[1] / self.unit)

    def em(self, units: float) -> float:
        """A length that grows with the text size."""
        return units * self.text_scale

    def pixels(self, box: Box) -> pygame.Rect:
        # Most boxes are where they were on the page before.
        return pygame.Rect(_pixels(box.left, box.top, box.right, box.bottom, self.unit))

    def boxed(self, rect: pygame.Rect) -> Box:
        return Box(*(value / self.unit for value in rect))

    def draw(self, surface: pygame.Surface, again: bool = False) -> None:
        """`again` says that the surface still shows this page, so only what moves is drawn."""
        surface.set_clip(self.animated if again else None)
        for stroke in self.strokes:
            stroke(surface)
        surface.set_clip(None)

    def fill(self, box: Box, colour: Colour, alpha: int = 255) -> None:
        rect = self.pixels(box)
        if alpha == 255:
            self.strokes.append(partial(_fill, colour, rect))
        else:
            self.blit(_veil(rect.size, colour, alpha), rect)

    def cover(self, box: Box, colour: Colour) -> None:
        """Fills a box, over text that then no longer counts as shown."""
        rect = self.pixels(box)
        self.written = [each for each in self.written if not rect.contains(each.rect)]
        self.fill(box, colour)

    def outline(self, box: Box, colour: Colour, width: float = 1) -> None:
        rect, thick = self.pixels(box), max(round(width * self.unit), 1)
        self.strokes.append(partial(pygame.draw.rect, color=colour, rect=rect, width=thick))

    def blit(self, picture: pygame.Surface, rect: pygame.Rect) -> None:
        self.strokes.append(lambda surface: surface.blit(picture, rect))

    def clipped(self, box: Box, lay_out: Callable[[], object]) -> None:
        """Shows only the part of something that is inside a box."""
        rect, first = self.pixels(box), len(self.strokes)
        lay_out()
        self.strokes[first:] = [partial(_clipped, rect, self.strokes[first:])]

    def picture(
        self, picture: pygame.Surface, box: Box, flip: bool = False, zoom: int | None = None
    ) -> None:
        """Pixel art in the middle of a box, as large as fits up to `zoom`."""
        room = self.pixels(box)
        # A pixel or two may hang over, or in-between window sizes would halve every icon.
        fits = min((room.w + 3) // max(picture.width, 1), (room.h + 3) // max(picture.height, 1))
        large = enlarged(picture, max(min(fits, zoom or self.zoom), 1), flip)
        self.blit(large, large.get_rect(center=room.center))

    def icon(self, name: str, box: Box) -> None:
        """A move that a level made up has no icon of its own, and gets a star."""
        self.picture(icon(name if name in ICONS else "star"), box)

    def title(self, text: str, box: Box, colour: Colour = theme.GOLD, size: int = 1) -> None:
        """In the pixel face where it has the letters and the room, else in the text face."""
        room = self.pixels(box)
        letters = lettering(text, colour) if can_letter(text) else None
        zoom = min(self.zoom + (size - 1) * ceil(self.zoom / 2), room.h // 12)
        if letters is None or min(zoom, room.w // letters.width) < min(self.zoom, zoom) or zoom < 1:
            self.text(text, box, theme.HEADING.inked(colour), "centre")
            return
        large = enlarged(letters, min(zoom, room.w // letters.width))
        rect = large.get_rect(center=room.center)
        self.blit(large, rect)
        self.written.append(Written(text, rect.clip(room), room, False))

    def font_size(self, style: Style, squeeze: float = 1) -> int:
        return max(round(style.size * self.text_scale * self.unit * squeeze), 4)

    def width(self, text: str, style: Style = theme.BODY) -> float:
        return (fonts.width(text, self.font_size(style), style.bold) + 2) / self.unit

    def first_fitting(self, texts: Sequence[str], width: float, style: Style = theme.BODY) -> str:
        """The first wording that fits on one line, or else the last."""
        return next((text for text in texts if self.width(text, style) <= width), texts[-1])

    def elided(self, text: str, width: float, style: Style = theme.BODY) -> str:
        """As much of a name as fits on one line."""
        return fonts.elide(text, int(width * self.unit) - 2, self.font_size(style), style.bold)

    def height(self, text: str, width: float, style: Style = theme.BODY) -> float:
        """Of the text wrapped to a width."""
        size = self.font_size(style)
        lines = fonts.wrap(text, int(width * self.unit) - 1, size, style.bold)
        return (len(lines) * fonts.line_height(size) + 1) / self.unit

    def text(
        self,
        text: str,
        box: Box,
        style: Style = theme.BODY,
        align: Align = "left",
        from_top: bool = False,
    ) -> None:
        """Wraps onto as many lines as the box holds. What is too long is squeezed, then cut."""
        room = self.pixels(box)
        lines, size, cut = self._fit(text, room, style)
        pitch = fonts.line_height(size)
        y = room.top if from_top else room.centery - len(lines) * pitch // 2
        for line in lines:
            picture = fonts.render(line, size, style.bold, style.colour)
            rect = pygame.Rect(room.x, y, picture.width, pitch)
            rect.x += {"left": 0, "centre": (room.w - rect.w) // 2, "right": room.w - rect.w}[align]
            self.blit(picture, picture.get_rect(center=rect.center))
            self.written.append(Written(text, rect, room, cut))
            y += pitch

    def _fit(self, text: str, room: pygame.Rect, style: Style) -> tuple[tuple[str, ...], int, bool]:
        for squeeze in _SQUEEZES:
            size = self.font_size(style, squeeze)
            most = (room.h + 1) // fonts.line_height(size)
            if most == 1 and "\n" not in text:
                if fonts.width(text, size, style.bold) <= room.w:
                    return (text,), size, False
            elif len(lines := fonts.wrap(text, max(room.w - 1, 1), size, style.bold)) <= most:
                return lines, size, False
        lines = fonts.wrap(text, max(room.w - 1, 1), size, style.bold)
        kept = max(most, 1) - 1
        last = fonts.elide(" ".join(lines[kept:]), room.w, size, style.bold)
        return (*lines[:kept], last), size, True

    def add(self, control: Control) -> bool:
        """Returns whether it is the one pointed at, by the mouse or by the keyboard."""
        self.controls.append(control)
        return control.name == self.pointed

    def find(self, name: str | None) -> Control | None:
        return next((each for each in self.controls if each.name == name), None)
