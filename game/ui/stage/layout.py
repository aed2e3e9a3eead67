"""Where the columns are, and where each fighter stands in its own."""

from collections.abc import Mapping, Sequence
from math import copysign
from typing import NamedTuple

from pygame import Rect, Vector2

from game.ui.art.places import GROUND
from game.world.sheet import Sheet

STANCES = ("rearward", "defensive", "open", "forward")
LABELS = 12
# Under the feet: the bars, then the name.
UNDERFOOT = 17
_MARGIN = 4
# The room for a column's label as a sign alone, and for one fighter.
_SIGN, _ELBOW_ROOM = 17, 46
# From one fighter to the next in a zigzag: at ease, and before the labels give up their words.
_PITCH, _TIGHT_PITCH = 48, 30
# Kept free on each side of the middle line.
_NO_MANS_LAND = 8
_LONE_DEPTHS = (0.42, 0.6, 0.46, 0.56)


class Column(NamedTuple):
    side: int
    option: str
    left: int
    right: int


def facing(side: int) -> int:
    return 1 - 2 * side


def footing(size: tuple[int, int]) -> Rect:
    """Where feet may be. On a low canvas it starts lower, to keep heads out of the corners."""
    width, height = size
    top = max(height - GROUND + 8, 64)
    return Rect(_MARGIN, top, width - 2 * _MARGIN, height - LABELS - UNDERFOOT - top)


def _zigzag(members: Sequence[Sheet]) -> list[tuple[Sheet, int]]:
    """From the front, each in row 0 (far) or 1. The large stand near, where they hide least."""
    rows = [(index + 1) % 2 for index in range(len(members))]
    slots = sorted(range(len(members)), key=lambda index: -rows[index])
    placed = dict(zip(slots, sorted(members, key=lambda each: not each.large), strict=True))
    return [(placed[index], row) for index, row in enumerate(rows)]


def _breadth(members: Sequence[Sheet], pitch: float) -> float:
    bulk = sum(each.large for each in members) * pitch / 3
    return _ELBOW_ROOM + (len(members) - 1) * pitch + bulk if members else _SIGN


def _widths(
    groups: Mapping[str, Sequence[Sheet]], words: Mapping[str, int], room: float
) -> list[float]:
    """Room goes first to fighters, then to their columns' words, and last to the empty ones'."""
    widths = dict.fromkeys(groups, 0.0)

    def grant(wishes: Mapping[str, float], in_part: bool) -> None:
        more = {option: max(0, wish - widths[option]) for option, wish in wishes.items()}
        share = min(1, (room - sum(widths.values())) / max(sum(more.values()), 1))
        for option in more if in_part or share == 1 else ():
            widths[option] += more[option] * share

    by_length = sorted(groups, key=words.__getitem__)
    grant(dict.fromkeys(groups, _SIGN), in_part=True)
    grant({option: _breadth(each, _TIGHT_PITCH) for option, each in groups.items()}, in_part=True)
    for option in by_length:
        grant({option: words[option] if groups[option] else 0}, in_part=False)
    crowds = {option: each for option, each in groups.items() if len(each) > 2}
    grant({option: _breadth(each, _PITCH) for option, each in crowds.items()}, in_part=True)
    for option in by_length:
        grant({option: words[option]}, in_part=False)
    grant({option: _breadth(each, _PITCH) for option, each in groups.items()}, in_part=True)
    spare = (room - sum(widths.values())) / len(widths)
    return [width + spare for width in widths.values()]


def _spread(
    members: Sequence[Sheet], rear: float, front: float, floor: Rect, lone: float
) -> dict[str, Vector2]:
    steps, middle = len(members) - 1, (rear + front) / 2
    if steps < 1:
        return {
            each.name: Vector2(round(middle), floor.top + round(lone * floor.h)) for each in members
        }
    span = min(max(abs(front - rear) - _ELBOW_ROOM, abs(front - rear) / 3), steps * _PITCH * 1.2)
    span = copysign(span, front - rear)
    return {
        each.name: Vector2(round(middle + span * (0.5 - at / steps)), floor.top + row * floor.h)
        for at, (each, row) in enumerate(_zigzag(members))
    }


def in_columns(
    side: int, groups: Mapping[str, Sequence[Sheet]], words: Mapping[str, int], floor: Rect
) -> tuple[list[Column], dict[str, Vector2]]:
    """`groups` runs from the rear to the middle line. `words` is the room for each full label."""
    edge: float = floor.right if side else floor.left
    columns = []
    places: dict[str, Vector2] = {}
    widths = _widths(groups, words, floor.width / 2 - _NO_MANS_LAND)
    for index, ((option, members), width) in enumerate(zip(groups.items(), widths, strict=True)):
        rear, edge = edge, edge + width * facing(side)
        front = floor.centerx if index == len(groups) - 1 else edge
        columns.append(Column(side, option, round(min(rear, front)), round(max(rear, front))))
        places |= _spread(members, rear, edge, floor, _LONE_DEPTHS[index % len(_LONE_DEPTHS)])
    return columns, places


def in_line(side: int, members: Sequence[Sheet], floor: Rect) -> dict[str, Vector2]:
    """Before any stance is taken: archers behind, and open ground between the sides."""
    groups = [[each for each in members if bool(each.ranged) == bow] for bow in (True, False)]
    needs = [_breadth(group, _PITCH) + 12 if group else 0 for group in groups]
    room = floor.width / 2 - 34
    squeeze = min(1.0, room / max(sum(needs), 1))
    edge = (floor.right if side else floor.left) + facing(side) * (room - sum(needs) * squeeze) / 2
    places: dict[str, Vector2] = {}
    for group, need, lone in zip(groups, needs, _LONE_DEPTHS, strict=False):
        rear, edge = edge, edge + need * squeeze * facing(side)
        places |= _spread(group, rear, edge, floor, lone)
    return places
