"""The shape of a trait or a condition in a file. docs/effects.md explains each key."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from game.content.field_types import AsList, Change, Id, Line, Model, Name, Number, OrNone
from game.rules.effects import Flag, Modified, Occasion

# Of traits, and again of conditions, in one level.
MOST_EFFECTS = 100
# Of modifiers or triggers in one effect, of clauses in one `when`, and of one fighter's traits.
MOST_PARTS = 12

Pose = Literal["blinded", "prone", "held", "hurt"]
# The limit comes first, or the schema would take it for the length of a single text.
When = Annotated[tuple[Line, ...], Field(max_length=MOST_PARTS), AsList]


class Label(Model):
    """A language that is left out shows the other's text."""

    en: Name | None = None
    fr: Name | None = None
    fr_feminine: Name | None = None


def _in_any_language(label: object) -> object:
    return {"en": str(label)} if type(label) in (str, int) else label


class ModifierEntry(Model):
    to: Modified
    add: Change
    when: When = ()


class TriggerEntry(Model):
    on: Occasion
    when: When = ()
    to: Literal["self", "foe", "allies"] = "self"
    lose: Number = 0
    gain: Number = 0
    give: Id | None = None


class CoverEntry(Model):
    when: When = ()


class TraitEntry(Model):
    label: Annotated[
        Label | None, BeforeValidator(_in_any_language, json_schema_input_type=Label | Name)
    ] = None
    icon: Id | None = None
    # Short for a modifier with no `when`.
    attack: Change = 0
    defence: Change = 0
    modifiers: Annotated[tuple[ModifierEntry, ...], Field(max_length=MOST_PARTS)] = ()
    flags: tuple[Flag, ...] = ()
    triggers: Annotated[tuple[TriggerEntry, ...], Field(max_length=MOST_PARTS)] = ()
    covers: Annotated[tuple[CoverEntry, ...], Field(max_length=MOST_PARTS)] = ()


class ConditionEntry(TraitEntry):
    pose: Annotated[Pose | None, OrNone] = None
    rounds: Annotated[Number | None, OrNone] = None
    takes_action: bool = False
    immune_after: bool = False
    outlasts_fall: bool = False
