"""The shape of a tactic's file. What its words mean is checked when it is compiled."""

from typing import Annotated

from pydantic import Field, PlainValidator

from game.content.effect_models import MOST_EFFECTS
from game.content.field_types import Id, Line, Lines, Model, Name
from game.content.models import MOST_FIGHTERS, MOST_MOVES, MOST_WEAPONS
from game.content.parsing.amounts import Amount, read_amount
from game.content.parsing.spelling import shown
from game.messages import message
from game.world.decisions import DecisionKind

FORMAT = 1
MOST_PARAMETERS = 12


def _amount(value: object) -> Amount:
    if amount := read_amount(shown(value)):
        return amount
    raise ValueError(message("tactic-not-amount", value=shown(value)))


Written = Annotated[Amount, PlainValidator(_amount, json_schema_input_type=float | str)]


class ParameterEntry(Model):
    value: Written
    min: Written
    max: Written
    step: Written | None = None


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
    # Declared, since only that tells a level's own names from misspellings.
    house_moves: Annotated[tuple[Id, ...], Field(max_length=MOST_MOVES)] = ()
    house_effects: Annotated[tuple[Id, ...], Field(max_length=2 * MOST_EFFECTS)] = ()
    house_fighters: Annotated[tuple[Name, ...], Field(max_length=2 * MOST_FIGHTERS)] = ()
    house_weapons: Annotated[tuple[Id, ...], Field(max_length=MOST_WEAPONS)] = ()
    parameters: Annotated[dict[Id, ParameterEntry], Field(max_length=MOST_PARAMETERS)] = {}  # noqa: RUF012
    rules: Annotated[tuple[RuleEntry, ...], Field(max_length=500)]
