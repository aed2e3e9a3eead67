"""Layout by slicing. Boxes are in design units: the window is at least 1280 by 720 of them."""

from pygame import FRect

Box = FRect


def top(box: Box, height: float, gap: float = 0) -> Box:
    """Takes a slice off the box, which keeps the rest. So do bottom, left and right."""
    cut = Box(box.x, box.y, box.w, height)
    box.y += height + gap
    box.h -= height + gap
    return cut


def bottom(box: Box, height: float, gap: float = 0) -> Box:
    cut = Box(box.x, box.bottom - height, box.w, height)
    box.h -= height + gap
    return cut


def left(box: Box, width: float, gap: float = 0) -> Box:
    cut = Box(box.x, box.y, width, box.h)
    box.x += width + gap
    box.w -= width + gap
    return cut


def right(box: Box, width: float, gap: float = 0) -> Box:
    cut = Box(box.right - width, box.y, width, box.h)
    box.w -= width + gap
    return cut


def inset(box: Box, across: float, down: float | None = None) -> Box:
    return box.inflate(-2 * across, -2 * (across if down is None else down))


def centred(box: Box, width: float, height: float) -> Box:
    return Box(box.centerx - width / 2, box.centery - height / 2, width, height)


def columns(box: Box, count: int, gap: float = 0) -> list[Box]:
    width = (box.w - gap * (count - 1)) / count
    return [Box(box.x + index * (width + gap), box.y, width, box.h) for index in range(count)]


def grid(box: Box, across: int, down: int, gap: float = 0) -> list[Box]:
    """The cells of the first column from the top, then those of the next."""
    return [cell for column in columns(box, across, gap) for cell in rows(column, down, gap)]


def rows(box: Box, count: int, gap: float = 0) -> list[Box]:
    height = (box.h - gap * (count - 1)) / count
    return [Box(box.x, box.y + index * (height + gap), box.w, height) for index in range(count)]
