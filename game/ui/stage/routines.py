"""Which routine shows a move. A routine's name is also that of its sound and of its icon."""

from collections.abc import Callable, Iterator

from game.content.catalogue import rule_data
from game.content.models import Level
from game.rules.effects import Effect
from game.ui.art.figures import Look
from game.ui.art.places.trick_props import trick_prop
from game.ui.stage.looks import handful_of
from game.ui.stage.move_animations import MOVE_ROUTINES
from game.ui.stage.move_effects import MOVE_FLOURISHES
from game.ui.stage.trick_animations import TRICK_ROUTINES
from game.ui.stage.trick_effects import TRICK_FLOURISHES

ROUTINES = MOVE_ROUTINES | TRICK_ROUTINES
FLOURISHES = MOVE_FLOURISHES | TRICK_FLOURISHES
# What makes two conditions look alike, from the closest likeness down.
_LIKENESSES: tuple[Callable[[Effect], object], ...] = (
    lambda effect: effect.name,
    lambda effect: effect.icon,
    lambda effect: any(trigger.lose for trigger in effect.triggers),
    lambda effect: effect.pose,
    lambda effect: effect.disarms,
    lambda effect: "attacks-giver" in effect.flags,
)


def routine_of(level: Level, move: str | None, as_answer: bool = False) -> str:
    """A bundled move has the routine of its name. A level's own borrows one, by what it does."""
    if move is None:
        return "plain"
    known = level.rule_table.moves[move]
    if known.place and move == level.offered_trick:
        return trick_prop(known.place).animation
    if move in _portable():
        return move
    effect = known.effect
    by_numbers = {
        "counter" if as_answer else "double": effect.extra_attack,
        "pierce": effect.piercing == "always" or effect.armour == "halved",
        "aim-head": effect.armour == "ignored",
        "stun": effect.piercing == "never" or effect.breath > max(effect.life, 0),
    }
    likeliest = next((name for name, alike in by_numbers.items() if alike), "power")
    return next(_with_like_conditions(level, move), likeliest)


def move_icon(level: Level, move: str | None, user: Look, as_answer: bool = False) -> str:
    """The icon of any move, a level's own included. A handful shows what its user throws."""
    name = routine_of(level, move, as_answer)
    return handful_of(user) if ROUTINES[name].throws else name


def _portable() -> list[str]:
    """The bundled moves that need no prop."""
    return [
        name for name in rule_data()["moves"] if name in ROUTINES and not ROUTINES[name].uses_prop
    ]


def _with_like_conditions(level: Level, move: str) -> Iterator[str]:
    table = level.rule_table
    effect = table.effect(move)
    for likeness in _LIKENESSES:
        for key in ("conditions", "own_conditions"):
            wanted = {likeness(table.effects[name]) for name in getattr(effect, key)}
            for other in _portable():
                # An old record's table lacks the conditions that were bundled later.
                given = table.effects.keys() & rule_data()["moves"][other].get(key, ())
                if any(likeness(table.effects[name]) in wanted - {None, False} for name in given):
                    yield other
