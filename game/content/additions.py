"""Weapons, moves and effects that are added to a level once it is loaded."""

from pydantic import ValidationError

from game.content.checks import check_level
from game.content.effect_models import ConditionEntry, TraitEntry
from game.content.field_types import Id, Model
from game.content.models import Level, WeaponEntry
from game.content.parsing.faults import Faults
from game.content.parsing.validation import report
from game.content.rule_models import MoveEntry
from game.messages import BadInput, Message


class Additions(Model):
    weapons: dict[Id, WeaponEntry] = {}
    moves: dict[Id, MoveEntry] = {}
    traits: dict[Id, TraitEntry] = {}
    conditions: dict[Id, ConditionEntry] = {}


def with_additions(level: Level, additions: Additions | None) -> Level:
    """What the level already has under the same name stays, since fighters may be using it."""
    if additions is None or all(new.keys() <= getattr(level, key).keys() for key, new in additions):
        return level
    fields = {key: getattr(level, key) for key in Level.model_fields}
    for key, new in additions:
        fields[key] = fields[key] | {name: new[name] for name in new if name not in fields[key]}
    # A copy would keep the rule table that was compiled without them.
    return Level.model_construct(**fields)


def first_fault(level: Level) -> Message | None:
    """Why a level that was changed after loading could not have been loaded."""
    data = level.model_dump(mode="json")
    faults = Faults(data=data)
    try:
        Level.model_validate(data)
    except ValidationError as error:
        report(error, data, faults)
    try:
        check_level(data, faults)
        faults.raise_any()
    except BadInput as error:
        return error.faults[0].cause
    return None
