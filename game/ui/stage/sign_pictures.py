"""The badge of an announced action, and the tally of the blows that are coming at a fighter."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.art.face import INK, lettering
from game.ui.art.figures import Look
from game.ui.art.figures.portraits import cameo
from game.ui.art.palette import PALETTE
from game.ui.stage.pictures import emblem, plate

# "grave" marks the fighter in most danger, and the blows that are coming at it.
Tone = Literal["plain", "grave", "spoilt"]
_RIMS_AND_GROUNDS = {
    "plain": ("steel", "night"),
    "grave": ("white", "red"),
    "spoilt": ("steel-dark", "night"),
}
_LINE = 10


def _row(parts: Sequence[Surface], height: int) -> Surface:
    row, x = Surface((sum(part.width for part in parts), height), pygame.SRCALPHA), 0
    for part in parts:
        x += row.blit(part, (x, (height - part.height) // 2)).width
    return row


def _text(text: str, colour: str) -> Surface:
    line = lettering(text, PALETTE[colour])
    return line.subsurface(0, 3, line.width, 9)


def _framed(rows: Sequence[Surface], pitch: int, tone: Tone) -> Surface:
    size = max(row.width for row in rows) + 4, pitch * (len(rows) - 1) + rows[-1].height + 2
    sign = plate(size, *_RIMS_AND_GROUNDS[tone])
    sign.fblits(
        [(row, ((size[0] - row.width) // 2, 1 + at * pitch)) for at, row in enumerate(rows)]
    )
    return sign


@lru_cache(maxsize=128)
def badge(icons: tuple[str, ...], target: Look | None, side: int, tone: Tone) -> Surface:
    """The move, then its target's face on the side where that one stands."""
    parts = [*map(emblem, icons)]
    if target:
        face = pygame.transform.flip(cameo(target), side == 0, False)
        parts = [*parts, face][:: -1 if side else 1]
    row = _row(parts, max(part.height for part in parts))
    if tone != "spoilt":
        return _framed([row], 0, tone)
    sign = _framed([pygame.transform.grayscale(row)], 0, tone)
    right, bottom = sign.width - 3, sign.height - 3
    for colour, width in (("ink", 4), ("green-light", 2)):
        pygame.draw.line(sign, PALETTE[colour], (2, bottom), (right, 2), width)
    return sign


@lru_cache(maxsize=2)
def open_badge(icon: str) -> Surface:
    """A blow whose target is still to be chosen."""
    return _framed([_row([_text("?", "gold-light"), emblem(icon)], 13)], 0, "plain")


@lru_cache(maxsize=128)
def tally(blows: int, loss: int, fall: str, grave: bool) -> Surface:
    """So many blows and their likely loss, over the chance to fall if there is any."""
    gap = Surface((2, 1), pygame.SRCALPHA)
    count = [_text(str(blows), "gold-light"), emblem("plain"), gap]
    rows = [_row([*count, _text(f"−{loss}" if loss else "0", "white")], 11)]
    if fall:
        rows.append(_row([emblem("skull"), _text(fall, "white" if grave else "pink")], 11))
    return _framed(rows, _LINE, "grave" if grave else "plain")


def draw_sign(canvas: Surface, picture: Surface, place: Rect, head: Vector2) -> None:
    """With a tail like a speech bubble's, as in a crowd it cannot always hang over its owner."""
    inner = place.inflate(-10, -4)
    root = Vector2(Rect(head, (0, 0)).clamp(inner).topleft)
    if not place.collidepoint(head):
        across = (head - root).normalize().rotate(90) * 4
        tail = [root + across, head, root - across]
        pygame.draw.polygon(canvas, INK, tail, 3)
        pygame.draw.polygon(canvas, picture.get_at((place.width // 2, 0)), tail)
    canvas.blit(picture, place)
