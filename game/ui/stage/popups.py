"""Numbers and words that pop up over a fighter, and the banners across the field."""

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.art.face import INK
from game.ui.art.palette import PALETTE
from game.ui.stage.pictures import caption
from game.ui.stage.visual_effects import WORDS, VisualEffects

# The window shows each side's strength in the top corners.
CORNERS = 22


def corners(area: Rect) -> list[Rect]:
    width = round(area.width * 0.24)
    return [Rect(left, 0, width, CORNERS) for left in (0, area.width - width)]


def pop(
    effects: VisualEffects,
    picture: Surface,
    foot: Vector2,
    area: Rect,
    after: float,
    seconds: float,
) -> None:
    """As near to `foot` as the words already there allow."""
    wanted = picture.get_rect(midbottom=foot)
    inside = (
        Rect(0, CORNERS - 4, area.width, area.height - CORNERS) if _cornered(wanted, area) else area
    )
    taken = [room.inflate(2, -4) for room in effects.rooms(after)]
    shifts = [(0, -step) for step in range(0, 49, 4)] + [(0, step) for step in range(4, 60, 4)]
    places = [wanted.move(shift).clamp(inside) for shift in shifts]
    room = next((place for place in places if place.collidelist(taken) < 0), places[0])

    def paint(canvas: Surface, part: float) -> None:
        age = part * seconds
        hop = 6 - age * 110 if age < 0.08 else min(0, -3 + (age - 0.08) * 40)
        # It leaves by closing up like a shutter, as pixels do not fade well.
        cut = round(max(0, 1 - (seconds - age) / 0.08) * room.height / 2)
        shown = (0, cut, room.width, room.height - 2 * cut)
        canvas.blit(picture, (room.x, room.y + hop + cut), shown)

    effects.show(paint, seconds, after, WORDS, room)


def _cornered(rect: Rect, area: Rect) -> bool:
    return rect.left < area.width * 0.3 or rect.right > area.width * 0.7


def banner(effects: VisualEffects, text: str, colour: str, area: Rect, seconds: float) -> None:
    line = caption(text, colour, scale=2)
    if line.width > area.width - 80:
        line = caption(text, colour)
    ribbon = Surface((line.width + 64, 26), pygame.SRCALPHA)
    right, bottom = ribbon.width - 1, ribbon.height - 1
    edge = [(0, 0), (right, 0), (right - 10, 13), (right, bottom), (0, bottom), (10, 13)]
    pygame.draw.polygon(ribbon, (*INK, 225), edge)
    pygame.draw.polygon(ribbon, PALETTE[colour], edge, 1)
    ribbon.blit(line, line.get_rect(center=(ribbon.width // 2, 12)))
    room = ribbon.get_rect(midtop=(area.centerx, max(CORNERS + 1, area.height - 185)))

    def paint(canvas: Surface, part: float) -> None:
        unrolled = min(1.0, min(part, 1 - part) * seconds / 0.12)
        cut = round((1 - unrolled) ** 2 * room.width / 2)
        canvas.blit(ribbon, room.move(cut, 0), (cut, 0, room.width - 2 * cut, room.height))

    effects.show(paint, seconds, layer=WORDS)
