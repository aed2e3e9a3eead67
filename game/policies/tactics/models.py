"""The shape of a tactic's file. What its words mean is checked when it is compiled."""

from typing import Annotated

from pydantic import Field

from game.content.effect_models import MOST_EFFECTS
from game.content.field_types import Id, Line, Lines, Model, Name
from game.content.models import MOST_MOVES
from game.world.decisions import DecisionKind

FORMAT = 1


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
    # Declared, since only that tells a level's own move or effect from a misspelling.
    house_moves: Annotated[tuple[Id, ...], Field(max_length=MOST_MOVES)] = ()
    house_effects: Annotated[tuple[Id, ...], Field(max_length=2 * MOST_EFFECTS)] = ()
    rules: Annotated[tuple[RuleEntry, ...], Field(max_length=500)]
