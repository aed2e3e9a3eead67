"""Where the columns are, and where each fighter stands in its own."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from game.battle.sheets import Sheet
from game.ui.art.places import GROUND

STANCES = ("rearward", "defensive", "open", "forward")
LABELS = 12
# Under the feet: the bars, then the name.
UNDERFOOT = 17
_MARGIN = 4
# The room for a column's label, in words or as a sign alone.
_WORD, _SIGN = 62, 17
# Tried in turn until a side fits: the room for a file, an empty column and one with fighters in it.
_SQUEEZES = ((48, _WORD, _WORD), (42, _WORD, _WORD), (40, _SIGN, _WORD), (34, _SIGN, _SIGN))
# Kept free on each side of the middle line.
_NO_MANS_LAND = 8
_LONE_DEPTHS = (0.42, 0.6, 0.46, 0.56)
# A body stays put while no more of its pixels than this are hidden. If not, it tries these steps.
_BEARABLE = 110
_STEPS = sorted(
    (Vector2(x, y) for x in range(-80, 81, 20) for y in range(-48, 49, 16)), key=Vector2.length
)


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


def _files(count: int) -> list[tuple[float, ...]]:
    """Depths from 0 (far) to 1, file by file. Pairs alternate with one who shows between them."""
    if count == 2:
        return [(0.08,), (0.9,)]
    if count == 4:
        return [(0.0, 0.72), (0.28, 1.0)]
    files: list[tuple[float, ...]] = []
    while count > 0:
        files.append((0.5,) if len(files) % 2 else (0.0, 1.0)[-count:])
        count -= len(files[-1])
    return files


def _drawn_up(members: Sequence[Sheet], lone: float = 0.5) -> list[list[tuple[Sheet, float]]]:
    """Each file's fighters with their depths. The large stand nearest, where they hide nobody."""
    depths = [(lone,)] if len(members) == 1 else _files(len(members))
    slots = sorted((-depth, index) for index, file in enumerate(depths) for depth in file)
    ranked = sorted(members, key=lambda each: not each.large)
    files: list[list[tuple[Sheet, float]]] = [[] for _ in depths]
    for each, (nearness, index) in zip(ranked, slots, strict=True):
        files[index].append((each, -nearness))
    return files


def _share(file: Sequence[tuple[Sheet, float]]) -> float:
    return 1.5 if any(each.large for each, _ in file) else 1


def _breadth(members: Sequence[Sheet]) -> float:
    """In files. Two fighters are only slightly staggered, and take less."""
    return sum(map(_share, _drawn_up(members))) - 0.7 * (len(members) == 2)


def _widths(groups: Mapping[str, Sequence[Sheet]], room: float) -> list[float]:
    """As even as the crowded columns allow."""
    options = list(groups)
    worded = {*STANCES, options[0], options[-1]}
    for pitch, empty, taken in _SQUEEZES:
        needs = [
            max(
                (taken if group else empty) if option in worded else _SIGN,
                _breadth(group) * pitch + 8.0,
            )
            for option, group in groups.items()
        ]
        if sum(needs) <= room:
            break
    else:
        return [need * room / sum(needs) for need in needs]
    wide = sorted(needs, reverse=True)
    even = min((room - sum(wide[:count])) / (len(wide) - count) for count in range(len(wide)))
    return [max(need, even) for need in needs]


def _spread(
    members: Sequence[Sheet], rear: float, front: float, floor: Rect, lone: float
) -> dict[str, Vector2]:
    files = _drawn_up(members, lone)
    if len(members) == 2:
        middle, half = (rear + front) / 2, max(-18, min((front - rear) / 4, 18))
        rear, front = middle - half, middle + half
    pitch = (front - rear) / max(sum(map(_share, files)), 1)
    places: dict[str, Vector2] = {}
    for file in files:
        x = round(front - pitch * _share(file) / 2)
        front -= pitch * _share(file)
        places |= {each.name: Vector2(x, round(floor.top + at * floor.height)) for each, at in file}
    return places


def in_columns(
    side: int, groups: Mapping[str, Sequence[Sheet]], floor: Rect
) -> tuple[list[Column], dict[str, Vector2]]:
    """`groups` runs from the rear to the middle line."""
    edge: float = floor.right if side else floor.left
    columns = []
    places: dict[str, Vector2] = {}
    widths = _widths(groups, floor.width / 2 - _NO_MANS_LAND)
    for index, ((option, members), width) in enumerate(zip(groups.items(), widths, strict=True)):
        rear, edge = edge, edge + width * facing(side)
        front = floor.centerx if index == len(groups) - 1 else edge
        columns.append(Column(side, option, round(min(rear, front)), round(max(rear, front))))
        places |= _spread(members, rear, edge, floor, _LONE_DEPTHS[index % len(_LONE_DEPTHS)])
    return columns, places


def in_line(side: int, members: Sequence[Sheet], floor: Rect) -> dict[str, Vector2]:
    """Before any stance is taken: archers behind, and open ground between the sides."""
    groups = [[each for each in members if bool(each.ranged) == bow] for bow in (True, False)]
    needs = [_breadth(group) * 58 for group in groups]
    room = floor.width / 2 - 34
    squeeze = min(1.0, room / max(sum(needs), 1))
    edge = (floor.right if side else floor.left) + facing(side) * (room - sum(needs) * squeeze) / 2
    places: dict[str, Vector2] = {}
    for group, need, lone in zip(groups, needs, _LONE_DEPTHS, strict=False):
        rear, edge = edge, edge + need * squeeze * facing(side)
        places |= _spread(group, rear, edge, floor, lone)
    return places


def clear_spot(near: Vector2, taken: Sequence[Rect], floor: Rect) -> Vector2:
    """The nearest place where a body can lie and be seen; failing that, the least hidden."""

    def hidden(spot: Vector2) -> int:
        body = lying(spot)
        covers = [body.clip(taken[index]) for index in body.collidelistall(taken)]
        return sum(cover.w * cover.h for cover in covers)

    room = Rect(floor.left + 20, floor.top - 2, floor.width - 40, floor.height + 16)
    best, least = near, float(hidden(near) - _BEARABLE)
    for step in _STEPS:
        if step.length() >= least:
            break
        if room.collidepoint(near + step) and (cost := hidden(near + step) + step.length()) < least:
            best, least = near + step, cost
    return best


def lying(spot: Vector2) -> Rect:
    return Rect(spot.x - 19, spot.y - 13, 38, 15)
