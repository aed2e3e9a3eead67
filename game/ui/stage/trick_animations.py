"""How the two bodies move in each trick. What is drawn around them is in trick_effects.py."""

from game.ui.stage.move_animations import (
    GUARD,
    LUNGE,
    PROP_FLIGHT,
    STOP,
    STRUCK,
    WIND_UP,
    MoveAnimation,
)
from game.ui.stage.puppet import Beat

_FLOORED = (Beat(0.1, "prone", 0, -14, 2, 30), Beat(0.1, "prone", None, -14))


def _with_prop(reel: tuple[Beat, ...], part: str, jolt: int) -> MoveAnimation:
    """The user tugs, and jumps clear of what it has set off."""
    tug = (Beat(0.1, "throw", 0, -4), Beat(0.08, "throw", 1, 2))
    clear = (Beat(0.2, "guard", 0, -18, 7), Beat(PROP_FLIGHT - 0.2, "guard", 0, -22))
    cheer = (Beat(0.2, "guard", 0, -22), Beat(0.25, "victory", 0, -20))
    ready = Beat(0.12, "throw", 0, -6)
    return MoveAnimation(ready, tug + clear, cheer, reel, part, jolt, linger=0.5, uses_prop=True)


TRICK_ROUTINES = {
    "taunt": MoveAnimation(
        Beat(0.1, "victory", 0, -4),
        LUNGE,
        (
            Beat(STOP, "strike", 0, 7),
            *(Beat(0.12, "victory", 1, -12, 6 * (hop % 2), turned=True) for hop in range(1, 5)),
            Beat(0.12, "victory", 0, -10),
        ),
        (STRUCK, *(Beat(0.11, "wind-up", 1, 0, 4 * (stamp % 2)) for stamp in range(1, 5))),
        part="head",
        jolt=1,
        linger=0.6,
    ),
    "feint": MoveAnimation(
        WIND_UP,
        (
            Beat(0.1, "wind-up", 1, 5, 9),
            Beat(0.12, "wind-up", 1, 5, 9),
            Beat(0.1, "guard", 0, -12, blur=True),
            Beat(0.07, "strike", 1, 8, -2, blur=True),
        ),
        (Beat(0.25, "strike", 1, 8), Beat(0.12, "guard", 0, -4)),
        (
            STRUCK,
            Beat(0.16, "guard", 0, 2, 2, turned=True),
            Beat(0.16, "hurt", 0, -2, 0, -15, turned=True),
            Beat(0.1, "hurt", 1, -2),
        ),
        jolt=1,
        linger=0.45,
    ),
    "play-dead": MoveAnimation(
        GUARD,
        (Beat(0.05, "hurt", 0, -4),),
        (
            Beat(0.14, "hurt", 0, -5, 8, turned=True),
            Beat(0.14, "hurt", 0, -6, 10, 15),
            Beat(0.18, "hurt", 1, -6, -4, 90),
            Beat(0.4, "down", 0, -6),
        ),
        (Beat(0.5, "guard", 0), Beat(0.2, "idle", 0, 5, 0, -15), Beat(0.2, "idle", 0, turned=True)),
        jolt=0,
        linger=0.9,
    ),
    "cut-strap": MoveAnimation(
        Beat(0.1, "guard", 0, -4),
        (Beat(0.12, "strike", 1, 6, -2), Beat(0.06, "victory", 1, 9, 6, blur=True)),
        (Beat(0.18, "victory", 2, 6, 10), Beat(0.14, "guard", 0, 0)),
        (STRUCK, Beat(0.2, "held", 0, -3), Beat(0.25, "idle", 0, -3, turned=True), GUARD),
        linger=0.5,
    ),
    "low-blow": MoveAnimation(
        Beat(0.1, "guard", 0, -6),
        (Beat(0.14, "guard", 0, -10), Beat(0.08, "held", 0, 12, 3, 30, blur=True)),
        (Beat(0.2, "held", 0, 12, 3, 30), Beat(0.12, "guard", 0, 2)),
        (
            STRUCK,
            Beat(0.1, "hurt", 0, -3, 13),
            Beat(0.12, "hurt", 1, -5, -2, -45),
            Beat(0.25, "hurt", 1, -5, -2, -30),
        ),
        part="legs",
        linger=0.45,
        into=-2,
    ),
    "gash": MoveAnimation(
        WIND_UP,
        (Beat(0.12, "wind-up", 1, 2, 9), Beat(0.05, "strike", 0, 11, 7, blur=True)),
        (Beat(0.2, "strike", 1, 3, -2, -15), Beat(0.14, "strike", 1, -6)),
        (STRUCK, Beat(0.2, "hurt", 0, 4, 0, -15), Beat(0.16, "hurt", 1, -5)),
        linger=0.4,
    ),
    "sack": _with_prop((STRUCK, Beat(0.3, "down", 0, -4), *_FLOORED), "head", 5),
    "sluice": _with_prop(
        (Beat(0.2, "hurt", 0, -26, 14, 170), Beat(0.2, "hurt", 0, -34, 0, 350), *_FLOORED),
        "legs",
        3,
    ),
    "sludge": _with_prop(
        (STRUCK, *(Beat(0.11, "walk", step, -2, -2, 15 * (-1) ** step) for step in range(4))),
        "chest",
        1,
    ),
    "scarecrow": _with_prop((STRUCK, Beat(0.4, "held", None, -4)), "head", 2),
    "campfire": _with_prop(
        (STRUCK, *(Beat(0.1, "hurt", 0, -4, 9 * (hop % 2), turned=hop > 2) for hop in range(1, 7))),
        "chest",
        2,
    ),
}
