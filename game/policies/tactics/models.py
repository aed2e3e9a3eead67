"""The shape of a tactic's file. What its words mean is checked when it is compiled."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from game.content.models import MOST_MOVES, Id, Model, Name
from game.world.decisions import DecisionKind

FORMAT = 1

Line = Annotated[str, Field(min_length=1, max_length=200)]


def _listed(value: object) -> object:
    """One alone needs no brackets, and `true` or `-2` no quotes."""
    return [_worded(each) for each in (value if isinstance(value, list | tuple) else [value])]


def _worded(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:+}" if isinstance(value, int) and abs(value) < 1000 else value


Lines = Annotated[tuple[Line, ...], BeforeValidator(_listed)]


class RuleEntry(Model):
    decision: DecisionKind
    when: Lines = ()
    choose: Lines = ()
    forbid: Lines = ()
    prefer: Line | None = None
    reason: Line | None = None


class TacticEntry(Model):
    format: Annotated[int, Field(ge=1, le=FORMAT, strict=True)] = FORMAT
    name: Name | None = None
    fallback: Name = "tactician"
    # Declared, since only that tells a move of some level's from a misspelling.
    house_moves: Annotated[tuple[Id, ...], Field(max_length=MOST_MOVES)] = ()
    rules: Annotated[tuple[RuleEntry, ...], Field(max_length=500)]
