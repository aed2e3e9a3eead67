"""The names that the options of each kind of decision can have."""

from collections.abc import Collection
from typing import get_args

from game.content.models import Level
from game.policies.tactics.tactic import SHIFT_ENDS
from game.rules.stances import STANCES
from game.rules.weapons import FATE_HANDS
from game.world.decisions import NO_ANSWER, PLAIN, YES, DecisionKind, Option

_TARGETED = ("attack", "tend", "warn")
_SHIFTS = (*SHIFT_ENDS, *(f"{shift:+}" for shift in sorted(range(-12, 13), key=abs)))
# Those of `move`, `answer` and `weapon` depend on the level.
OPTIONS: dict[DecisionKind, Collection[str]] = {
    "volley": ("attack", "pass"),
    "stance": STANCES,
    "shift": _SHIFTS,
    "action": ("attack", "tend", "pick-up", "pass"),
    "bonus-die": ("yes", "no"),
    "hope": ("yes", "no"),
    "knockback": ("yes", "no"),
    "warn": ("warn",),
}


def decisions_of(level: Level) -> list[DecisionKind]:
    """Every kind but those of the options that the level leaves alone."""
    rulings = level.rule_table.options
    unused = {"warn": rulings.warn_by_roster, "weapon": rulings.one_weapon}
    return [kind for kind in get_args(DecisionKind) if not unused.get(kind)]


def every_option(level: Level) -> tuple[Option, ...]:
    """All that any decision of this level could offer, each once and in a fixed order."""
    kinds = decisions_of(level)
    names = [name for kind in kinds for name in OPTIONS.get(kind, ()) if name not in SHIFT_ENDS]
    targets = [fighter.name for fighter in level.fighters]
    options = [
        Option(name, target)
        for name in names
        for target in (targets if name in _TARGETED else [None])
    ]
    if not level.rule_table.options.pooled_bonus_dice:
        options += [Option(YES.name, giver) for giver in targets]
    if "weapon" in kinds:
        options += [Option(name) for each in level.fighters for name in each.close_weapons]
        options.append(Option(FATE_HANDS.name))
    return tuple(dict.fromkeys([*options, PLAIN, NO_ANSWER, *map(Option, level.moves)]))
