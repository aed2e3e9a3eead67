"""Finds free ground: for a body to lie on, for a blow to be struck, for a sign."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from pygame import Rect, Vector2

from game.ui.stage.puppet import Puppet

# So many hidden pixels are not worth a step.
_BEARABLE = 40


def _steps(across: range, deep: range) -> list[Vector2]:
    return sorted((Vector2(x, y) for x in across for y in deep), key=Vector2.length)


_DRAGS = _steps(range(-160, 161, 20), range(-80, 81, 16))
_SIDESTEPS = _steps(range(-36, 37, 12), range(-39, 40, 13))
_NUDGES = _steps(range(-36, 37, 6), range(-8, 29, 4))
_STAY = [Vector2()]
# How much nearer or further than its target an attacker may stand.
_SLANTS = (0, 12, -12, 26, -26)


def rooms(puppets: Iterable[Puppet]) -> list[Rect]:
    """Only the trunk of the fallen counts, as it is better to stand on them than on the living."""
    return [
        each.room(each.goal) if each.sheet.standing else each.box(each.goal).inflate(-10, -4)
        for each in puppets
        if each.sheet.state != "gone"
    ]


def hidden(boxes: Iterable[Rect], taken: Sequence[Rect]) -> int:
    """How many pixels of what is taken these boxes cover."""
    covers = (box.clip(taken[index]) for box in boxes for index in box.collidelistall(taken))
    return sum(cover.w * cover.h for cover in covers)


def _best_step(
    boxes: Sequence[Rect], feet: Vector2, steps: Sequence[Vector2], taken: Sequence[Rect], on: Rect
) -> tuple[float, Vector2]:
    """The step that best trades its length against what stays hidden, after its cost."""
    best, least = steps[0], float(hidden(boxes, taken) - _BEARABLE)
    for step in steps:
        if (effort := 2 * step.length()) >= least:
            break
        if on.collidepoint(feet + step):
            cost = effort + hidden((box.move(step) for box in boxes), taken)
            if cost < least:
                best, least = step, cost
    return max(least, 0), best


def _inland(floor: Rect) -> Rect:
    return floor.inflate(-40, 2)


def grave(body: Puppet, near: Vector2, taken: Sequence[Rect], floor: Rect) -> Vector2:
    """The nearest place where a body can lie and be seen; failing that, the least hidden."""
    ground = Rect(floor.left + 24, floor.top - 2, floor.width - 48, floor.height + 14)
    return near + _best_step([body.room(near)], near, _DRAGS, taken, ground)[1]


def sign(wanted: Rect, taken: Sequence[Rect], area: Rect) -> Rect:
    """As near to where it is wanted as hides little."""
    wanted = wanted.clamp(area)
    near = (tuple(taken[index]) for index in wanted.inflate(72, 56).collidelistall(taken))
    return _nudged(tuple(wanted), tuple(area), *near).copy()


@lru_cache(maxsize=64)
def _nudged(*rects: tuple[int, ...]) -> Rect:
    """Remembered, as most events leave most signs' surroundings as they were."""
    wanted, area, *near = map(Rect, rects)
    best, least = wanted, float(hidden([wanted], near))
    for step in _NUDGES:
        if (effort := 4 * step.length()) >= least:
            break
        place = wanted.move(step).clamp(area)
        if (cost := effort + hidden([place], near)) < least:
            best, least = place, cost
    return best


def duel(
    attacker: Puppet, target: Puppet, gap: int, taken: Sequence[Rect], floor: Rect
) -> tuple[Vector2, Vector2]:
    """Where each stands for a blow. A target that is free to move steps out of a crowd."""
    rooted = target.floored or target.sheet.grip
    feet, choices = target.goal, []
    for slant in _SLANTS:
        post = feet + Vector2(gap * target.facing, slant)
        boxes = [target.room(feet), attacker.room(post)]
        steps = _STAY if rooted else _SIDESTEPS
        cost, step = _best_step(boxes, feet, steps, taken, _inland(floor))
        if not slant or floor.top - 14 <= (post + step).y <= floor.bottom + 12:
            choices.append((cost + 12 * abs(slant), post + step, feet + step))
    return min(choices, key=lambda choice: choice[0])[1:]
