"""The shape of a record's JSON, and the Record that it stands for."""

import json
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    Field,
    StrictBool,
    StrictInt,
    StrictStr,
    TypeAdapter,
    ValidationError,
)

from game.battle.choices import Chosen
from game.content.checks import check_level
from game.content.field_types import Model, Name
from game.content.models import Level
from game.content.parsing.faults import Faults, Table, Trail
from game.content.parsing.spelling import shown, unknown
from game.content.parsing.validation import report
from game.content.rosters import fighters_of
from game.messages import BadInput, Fault, Message, escaped, message
from game.records.migration import migrate
from game.records.record import Record, TableDice
from game.world.decisions import DecisionKind, Option
from game.world.events import EVENTS
from game.world.rulings import RULINGS, RulingMade

FORMAT = 2
Shape = TypeVar("Shape")

# A policy's own words are kept, but cannot drive a terminal.
Text = Annotated[StrictStr, AfterValidator(escaped)]


class OptionEntry(Model):
    option: Name
    target: Name | None = None

    def as_option(self) -> Option:
        return Option(self.option, self.target)


class WeighedEntry(OptionEntry):
    score: float


class ReasonEntry(Model):
    key: Text
    args: dict[Text, Annotated[StrictInt, Field(gt=-(10**18), lt=10**18)] | Text]


class ChoiceEntry(OptionEntry):
    decision: DecisionKind
    fighter: Name
    reason: ReasonEntry | Text | None = None
    weighed: tuple[WeighedEntry, ...] = ()
    at: Annotated[StrictInt, Field(ge=0)]

    def as_chosen(self) -> Chosen:
        said = self.reason
        reason = Message(said.key, said.args) if isinstance(said, ReasonEntry) else said
        weighed = tuple((each.as_option(), each.score) for each in self.weighed)
        return Chosen(self.decision, self.fighter, self.as_option(), reason, weighed, self.at)


class RulingEntry(Model):
    choices: Annotated[StrictInt, Field(ge=0)]
    rolls: Annotated[StrictInt, Field(ge=0)]
    ruling: dict[str, Any]


class TableEntry(Model):
    typed: tuple[StrictBool, StrictBool]
    seed: StrictInt
    setting: StrictBool = False
    hidden: Annotated[StrictInt, Field(ge=0, le=1)] | None = None


class RecordFile(Model):
    format: Annotated[StrictInt, Field(ge=1, le=FORMAT)]
    revision: Annotated[StrictInt, Field(ge=1, le=999)]
    seed: StrictInt | None
    players: tuple[Text | None, Text | None]
    level: Level
    table: TableEntry | None = None
    rulings: Annotated[tuple[RulingEntry, ...], Field(fail_fast=True)] = ()
    choices: Annotated[tuple[ChoiceEntry, ...], Field(fail_fast=True)]
    rolls: Annotated[tuple[tuple[StrictInt, ...], ...], Field(fail_fast=True)]
    events: Annotated[tuple[dict[str, Any], ...], Field(min_length=1, fail_fast=True)]


def record_from(data: object, faults: Faults) -> Record:
    if not isinstance(data, dict) or not {"level", "events"} & data.keys():
        raise BadInput(Fault(message("fault-not-record"), faults.file))
    migrate(data)
    try:
        stored = RecordFile.model_validate(data)
    except ValidationError as error:
        report(error, data, faults)
    faults.raise_any()
    _check_level(stored.level, faults)
    events = [
        _shaped(each, "event", EVENTS, ("events", index), faults)
        for index, each in enumerate(stored.events)
    ]
    rulings = [
        RulingMade(ruling, each.choices, each.rolls)
        for index, each in enumerate(stored.rulings)
        if (ruling := _shaped(each.ruling, "kind", RULINGS, ("rulings", index, "ruling"), faults))
    ]
    faults.raise_any()
    return Record(
        stored.level,
        stored.seed,
        stored.players,
        tuple(choice.as_chosen() for choice in stored.choices),
        stored.rolls,
        tuple(filter(None, events)),
        stored.revision,
        tuple(rulings),
        TableDice(**dict(stored.table)) if stored.table else None,
    )


def _check_level(level: Level, faults: Faults) -> None:
    """It must stand alone: nothing is filled in from today's bestiary, armoury or moves."""
    data = level.model_dump(mode="json")
    own = Faults(faults.file, data)
    check_level(data, own)
    for trail, fighter in fighters_of(data):
        if fighter["count"] != 1:
            cause = message("fault-at-most", limit="1", value=shown(fighter["count"]))
            own.add((*trail, "count"), cause)
    own.raise_any()


def _shaped(
    told: Table, tag: str, shapes: Mapping[str, type[Shape]], trail: Trail, faults: Faults
) -> Shape | None:
    """An event or a ruling, of the kind that its tag names."""
    kind = told.get(tag)
    if not isinstance(kind, str) or kind not in shapes:
        faults.add((*trail, tag), unknown("value", shown(kind), shapes))
        return None
    adapter: TypeAdapter[Shape]
    shape: type = shapes[kind]
    adapter, keys = _reader(shape, tag)
    for key in told:
        if key not in keys:
            faults.add((*trail, key), unknown("key", key, keys))
    try:
        # Only from JSON does strict validation take a list for a tuple.
        return adapter.validate_json(json.dumps(told), strict=True)
    except ValidationError as error:
        report(error, told, faults, trail)
        return None


@cache
def _reader(shape: Any, tag: str) -> tuple[TypeAdapter[Any], tuple[str, ...]]:
    return TypeAdapter(shape), (tag, *(field.name for field in fields(shape)))
