"""A picture that knows where it lies, and the ways to move one without blurring a pixel."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import pygame
from pygame import transform

from game.ui.art.grids import Point
from game.ui.art.palette import PALETTE


def plus(point: Point, step: Point) -> Point:
    return point[0] + step[0], point[1] + step[1]


def minus(point: Point, origin: Point) -> Point:
    return point[0] - origin[0], point[1] - origin[1]


def whole(vector: pygame.Vector2) -> Point:
    return round(vector.x), round(vector.y)


def blank(size: Point) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def _ink(surface: pygame.Surface) -> None:
    surface.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    surface.fill(PALETTE["ink"], special_flags=pygame.BLEND_RGB_ADD)


@dataclass(frozen=True, slots=True)
class Piece:
    """Pieces turn, lean and grow about the pixel (0, 0), and their named points follow."""

    surface: pygame.Surface
    corner: Point
    points: Mapping[str, Point] = field(default_factory=dict)

    @property
    def rect(self) -> pygame.Rect:
        return self.surface.get_rect(topleft=self.corner)

    def moved(self, step: Point) -> "Piece":
        points = {name: plus(point, step) for name, point in self.points.items()}
        return Piece(self.surface, plus(self.corner, step), points)

    def cropped(self) -> "Piece":
        drawn = self.surface.get_bounding_rect()
        return Piece(self.surface.subsurface(drawn), plus(self.corner, drawn.topleft), self.points)

    def outlined(self) -> "Piece":
        shadow = self.surface.copy()
        _ink(shadow)
        surface = blank(plus(shadow.size, (2, 2)))
        surface.fblits([(shadow, place) for place in ((1, 0), (0, 1), (2, 1), (1, 2))])
        surface.blit(self.surface, (1, 1))
        return Piece(surface, plus(self.corner, (-1, -1)), self.points)

    def grounded(self) -> "Piece":
        """Cut off at row 0, in an outline: hems, capes and the butts of pikes stop there."""
        width, height = self.surface.width, 1 - self.rect.top
        surface = blank((width, height))
        surface.blit(self.surface)
        _ink(surface.subsurface(0, height - 1, width, 1))
        return Piece(surface, self.corner, self.points).cropped()

    def mirrored(self) -> "Piece":
        points = {name: (-x, y) for name, (x, y) in self.points.items()}
        corner = 1 - self.rect.right, self.rect.top
        return Piece(transform.flip(self.surface, True, False), corner, points)

    def leaned(self, slope: float) -> "Piece":
        """The rows above the origin slid forward: unlike a small turn, this loses no pixel."""
        if not slope:
            return self

        def slide(y: int) -> int:
            return round(max(0, -y) * slope)

        (left, top), (width, height) = self.corner, self.surface.size
        margin = abs(slide(top))
        surface = blank((width + 2 * margin, height))
        for row in range(height):
            surface.blit(self.surface, (margin + slide(top + row), row), (0, row, width, 1))
        points = {name: (x + slide(y), y) for name, (x, y) in self.points.items()}
        return Piece(surface, (left - margin, top), points).cropped()

    def turned(self, degrees: int) -> "Piece":
        """Anticlockwise. Quarter turns are exact; others are sampled from a smooth enlargement."""
        if degrees % 360 == 0:
            return self
        rect = self.rect
        radius = max(-rect.left, -rect.top, rect.right, rect.bottom) * 3 // 2
        square = blank((2 * radius + 1, 2 * radius + 1))
        square.blit(self.surface, plus(self.corner, (radius, radius)))
        if degrees % 90 == 0:
            surface = transform.rotate(square, degrees)
        else:
            fine = transform.scale2x(transform.scale2x(square))
            spun = transform.rotate(fine, degrees)
            middle = fine.get_rect(center=spun.get_rect().center).clamp(spun.get_rect())
            surface = transform.scale(spun.subsurface(middle), square.size)
        points = {
            name: whole(pygame.Vector2(point).rotate(-degrees))
            for name, point in self.points.items()
        }
        return Piece(surface, (-radius, -radius), points).cropped()

    def enlarged(self, scale: float) -> "Piece":
        """Scale2x first, so that slopes stay slopes instead of growing into stairs."""
        padded = blank(plus(self.surface.size, (2, 2)))
        padded.blit(self.surface, (1, 1))
        size = whole(pygame.Vector2(padded.size) * scale)
        surface = transform.scale(transform.scale2x(padded), size)
        points = {name: whole(pygame.Vector2(point) * scale) for name, point in self.points.items()}
        corner = whole(pygame.Vector2(plus(self.corner, (-1, -1))) * scale)
        return Piece(surface, corner, points).cropped()


def stack(*pieces: Piece) -> Piece:
    """The pieces as one, each in front of those before it."""
    area = pieces[0].rect.unionall([piece.rect for piece in pieces])
    surface = blank(area.size)
    surface.fblits([(piece.surface, minus(piece.corner, area.topleft)) for piece in pieces])
    points = {name: point for piece in pieces for name, point in piece.points.items()}
    return Piece(surface, area.topleft, points)
