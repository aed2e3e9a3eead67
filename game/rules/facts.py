"""The facts that a `when` can test, in a tactic or an effect, and the clauses that test them."""

import operator
from collections.abc import Callable, Collection
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from game.rules.stances import STANCES
from game.rules.types import AttackKind

# A share runs from 0 to 1, and is written as a percentage. A word fact lists its words.
Sort = Literal["flag", "number", "share", "move"] | tuple[str, ...]

# These change with every blow. A `Profile` leaves them out, and keeps only which clauses they meet.
VOLATILE_FACTS: dict[str, Sort] = {
    **dict.fromkeys(("standing", "due", "wounded"), "flag"),
    **dict.fromkeys(("points", "endurance", "life", "breath"), "number"),
    **dict.fromkeys(("hope", "handfuls", "draughts"), "number"),
    "health": "share",
}
# Beside these, the name of every trait and condition is a flag.
FIGHTER_FACTS: dict[str, Sort] = {
    **VOLATILE_FACTS,
    **dict.fromkeys(("weary", "large", "minion", "vital", "armed", "archer", *STANCES), "flag"),
    **dict.fromkeys(("armour", "reach", "reaction", "strength"), "number"),
    "stance": STANCES,
}
ATTACK_FACTS: dict[str, Sort] = {"kind": get_args(AttackKind), "move": "move", "answer": "move"}

SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Clause(NamedTuple):
    """One test, such as `my.health < 40%`. A bare flag or number is compared with `> 0`."""

    subject: str
    fact: str
    sign: str
    value: float | str
    negated: bool

    def holds(self, found: object) -> bool:
        """`found` is None for a thing that is absent, of which every clause is false."""
        if type(found) is Fraction:
            # The nearest float on both sides, so that a tenth equals 10%.
            found = float(found)
        return found is not None and SIGNS[self.sign](found, self.value) != self.negated


def facts_of(subjects: Collection[str], effects: Collection[str]) -> dict[str, Sort]:
    """Each fact of these subjects by its full name, such as `foe.health`."""
    of_a_fighter: dict[str, Sort] = {**dict.fromkeys(effects, "flag"), **FIGHTER_FACTS}
    counts: dict[str, Sort] = {
        name: "number" for name, sort in of_a_fighter.items() if sort == "flag"
    }
    by_subject = {"attack": ATTACK_FACTS, "allies": counts, "foes": counts}
    return {
        f"{subject}.{fact}": sort
        for subject in subjects
        for fact, sort in by_subject.get(subject, of_a_fighter).items()
    }


@lru_cache(1024)
def fighter_fact(name: str) -> Callable[[Any], Any]:
    """The function that reads this fact from a `Sheet` or a `Profile`."""
    if name in STANCES:
        return lambda fighter: fighter.stance == name
    if name in FIGHTER_FACTS:
        return operator.attrgetter(name)
    return lambda fighter: name in fighter.effect_names
