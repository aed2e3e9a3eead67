"""Where the columns are, and where each fighter stands in its own."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise, starmap
from statistics import fmean
from typing import NamedTuple

from pygame import Rect, Vector2

from game.ui.art.places import GROUND
from game.world.sheet import Sheet

STANCES = ("rearward", "defensive", "open", "forward")
LABELS = 12
# Under the feet: the bars, then the name.
UNDERFOOT = 20
_MARGIN = 4
_ELBOW_ROOM = 46
# From one fighter to the next in a zigzag: at ease, and the least that keeps their bars apart.
_PITCH, _TIGHT_PITCH = 48, 24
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


class _Spot(NamedTuple):
    fighter: Sheet
    # From its side's own edge of the floor, and from the far edge, 0, to the near one, 1.
    along: float
    depth: float


def _zigzag(members: Sequence[Sheet], first_row: int) -> list[tuple[Sheet, int]]:
    """From the rear, each in row 0 (far) or 1. The large stand near, where they hide least."""
    rows = [(index + first_row) % 2 for index in range(len(members))]
    slots = sorted(range(len(members)), key=lambda index: (-rows[index], -index))
    placed = dict(zip(slots, sorted(members, key=lambda each: not each.large), strict=True))
    return [(placed[index], row) for index, row in enumerate(rows)]


def _widths(words: Sequence[int], room: float) -> list[float]:
    """Equal, but for a label that needs more. Who stands where has no part in it."""
    if sum(words) >= room:
        return [room * word / sum(words) for word in words]
    shares = ((room - sum(sorted(words)[narrow:])) / narrow for narrow in range(1, len(words) + 1))
    least = min(shares)
    return [max(word, least) for word in words]


def _spread(
    members: Sequence[Sheet], rear: float, width: float, lone: float, before: Sequence[_Spot]
) -> list[_Spot]:
    """Where a group would stand if it had no neighbours. Its zigzag carries on from theirs."""
    steps, middle = len(members) - 1, rear + width / 2
    if steps < 1:
        return [_Spot(each, middle, lone) for each in members]
    span = min(max(width - _ELBOW_ROOM, width / 3), steps * _PITCH * 1.2)
    first_row = int(before[-1].depth < 0.5) if before else len(members) % 2
    return [
        _Spot(each, middle + span * (at / steps - 0.5), row)
        for at, (each, row) in enumerate(_zigzag(members, first_row))
    ]


def _gap(one: _Spot, other: _Spot) -> float:
    in_turn = abs(one.depth - other.depth) == 1
    bulk = 6 * (one.fighter.large + other.fighter.large)
    return bulk + (_TIGHT_PITCH if in_turn else _ELBOW_ROOM - 6)


def _with_holders(spots: Sequence[_Spot], holders: Mapping[str, Sheet]) -> Iterator[_Spot]:
    """One who holds a foe leaves its own ranks, and stands in front of that foe."""
    for spot in spots:
        yield spot
        if holder := holders.get(spot.fighter.name):
            beside = spot._replace(fighter=holder)
            yield beside._replace(along=spot.along + _gap(spot, beside))


def _homes(side: int, spots: Sequence[_Spot], floor: Rect) -> dict[str, Vector2]:
    """Moves each as little as keeps them all apart, so a crowd spills out of its column."""
    first, last = _TIGHT_PITCH + 2, floor.width / 2 - _TIGHT_PITCH + 2
    offsets = list(accumulate(starmap(_gap, pairwise(spots)), initial=0.0))
    squeeze = min(1.0, (last - first) / max(offsets[-1], 1))
    # Neighbours who are too close are pooled, and a pool stands where its members do on average.
    pools: list[list[float]] = []
    for spot, offset in zip(spots, offsets, strict=False):
        pools.append([spot.along - offset * squeeze])
        while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    starts = (
        max(first, min(fmean(pool), last - offsets[-1] * squeeze)) for pool in pools for _ in pool
    )
    edge = floor.right if side else floor.left
    return {
        spot.fighter.name: Vector2(
            round(edge + (start + offset * squeeze) * facing(side)),
            floor.top + round(spot.depth * floor.h),
        )
        for spot, start, offset in zip(spots, starts, offsets, strict=False)
    }


def in_columns(
    side: int,
    groups: Mapping[str, Sequence[Sheet]],
    holders: Mapping[str, Sheet],
    words: Mapping[str, int],
    floor: Rect,
) -> tuple[list[Column], dict[str, Vector2]]:
    """`groups` runs from the rear to the middle line. `words` is the room for each full label."""
    edge, rear = floor.right if side else floor.left, 0.0
    columns: list[Column] = []
    spots: list[_Spot] = []
    widths = _widths([words[option] for option in groups], floor.width / 2 - _NO_MANS_LAND)
    for index, ((option, members), width) in enumerate(zip(groups.items(), widths, strict=True)):
        front = floor.width / 2 if index == len(groups) - 1 else rear + width
        left, right = sorted(round(edge + each * facing(side)) for each in (rear, front))
        columns.append(Column(side, option, left, right))
        spots += _spread(members, rear, width, _LONE_DEPTHS[index % len(_LONE_DEPTHS)], spots)
        rear += width
    return columns, _homes(side, [*_with_holders(spots, holders)], floor)


def in_line(
    side: int, members: Sequence[Sheet], holders: Mapping[str, Sheet], floor: Rect
) -> dict[str, Vector2]:
    """Before any stance is taken: archers behind, and open ground between the sides."""
    groups = [[each for each in members if bool(each.ranged) == bow] for bow in (True, False)]
    needs = [_ELBOW_ROOM + (len(group) - 1) * _PITCH + 12 if group else 0 for group in groups]
    room = floor.width / 2 - 34
    squeeze = min(1.0, room / max(sum(needs), 1))
    rear = (room - sum(needs) * squeeze) / 2
    spots: list[_Spot] = []
    for group, need, lone in zip(groups, needs, _LONE_DEPTHS, strict=False):
        spots += _spread(group, rear, need * squeeze, lone, spots)
        rear += need * squeeze
    return _homes(side, [*_with_holders(spots, holders)], floor)
