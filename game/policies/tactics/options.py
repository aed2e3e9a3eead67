"""The names that the options of each kind of decision can have."""

from collections.abc import Collection

from game.content.models import Level
from game.policies.tactics.tactic import SHIFT_ENDS
from game.rules.stances import STANCES
from game.world.decisions import NO_ANSWER, PLAIN, DecisionKind, Option

_TARGETED = ("attack", "tend")
_SHIFTS = (*SHIFT_ENDS, *(f"{shift:+}" for shift in sorted(range(-12, 13), key=abs)))
# Those of `move` and `answer` depend on the level.
OPTIONS: dict[DecisionKind, Collection[str]] = {
    "volley": ("attack", "pass"),
    "stance": STANCES,
    "shift": _SHIFTS,
    "action": ("attack", "tend", "pick-up", "pass"),
    "bonus-die": ("yes", "no"),
    "hope": ("yes", "no"),
    "knockback": ("yes", "no"),
}


def every_option(level: Level) -> tuple[Option, ...]:
    """All that any decision of this level could offer, each once and in a fixed order."""
    names = [name for each in OPTIONS.values() for name in each if name not in SHIFT_ENDS]
    targets = [fighter.name for fighter in level.fighters]
    options = [
        Option(name, target)
        for name in names
        for target in (targets if name in _TARGETED else [None])
    ]
    return tuple(dict.fromkeys([*options, PLAIN, NO_ANSWER, *map(Option, level.moves)]))
