"""Rewrites what a person typed as a model spells it, at the places that pydantic refuses.

A level is changed and checked as plain data, even when partial or invalid, so a validator that
only returned the right spelling would not do. A record does not come here: it is read as stored.
"""

import re
import unicodedata
from ast import literal_eval
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, reduce
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError, ValidationInfo, model_validator
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails, PydanticCustomError

from game.content.parsing.faults import Faults, Table, Trail, step_into, trail_of
from game.content.parsing.spelling import LOOSE, find_name, fold, shown, unknown
from game.messages import message

_WHOLE = re.compile(r"([+-]?\d{1,30})(?:[.,]0{1,2})?")
_BOOLEANS = {
    **dict.fromkeys(("true", "yes", "on", "vrai", "oui", "1"), True),
    **dict.fromkeys(("false", "no", "off", "faux", "non", "0"), False),
}


class LooseModel(BaseModel):
    """A model that `normalise` can read."""

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: object, info: ValidationInfo) -> object:
        if info.context is LOOSE and isinstance(data, dict):
            if data.keys() - keys_of(cls).keys():
                raise PydanticCustomError("keys", "misspelt keys", {"known": keys_of(cls)})
            data.update({key: _field_value(keys_of(cls)[key], data[key]) for key in data})
        elif info.mode == "json" and isinstance(data, dict):
            # Past a validator, strict validation no longer takes a JSON array for a tuple.
            return {key: tuple(v) if isinstance(v, list) else v for key, v in data.items()}
        return data


def normalise(model: type[LooseModel], data: object, faults: Faults) -> Any:
    """A copy of `data` in the model's spelling. Only unknown and doubled names are faults."""
    data = _trimmed(data, faults)
    while _rewrite(data, errors := _errors(model, data), faults):
        pass
    for trail, error in errors:
        if error["type"] == "literal_error" and error["input"] is not None:
            what = "place" if trail[-1:] == ("place",) else "value"
            faults.add(trail, unknown(what, shown(error["input"]), choices_of(error)))
    return data


@cache
def keys_of(model: type[BaseModel]) -> dict[str, FieldInfo]:
    """Each key that a file may hold."""
    return {field.alias or name: field for name, field in model.model_fields.items()}


def whole_number(value: object) -> object:
    """The int that is meant by `3.0` or by text, or else the value as it is."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    found = isinstance(value, str) and _WHOLE.fullmatch(value.strip().replace("−", "-"))
    return int(found[1]) if found else value


def choices_of(error: ErrorDetails) -> dict[str, object]:
    """The values that a `literal_error` allows, by the way that each is written."""
    choices = literal_eval(f"[{error['ctx']['expected'].replace(' or ', ', ')}]")
    return {shown(choice): choice for choice in choices}


def _errors(model: type[LooseModel], data: object) -> list[tuple[Trail, ErrorDetails]]:
    try:
        model.model_validate(data, context=LOOSE)
    except ValidationError as error:
        return [(trail_of(each["loc"], data), each) for each in error.errors(include_url=False)]
    return []


def _rewrite(data: Any, errors: list[tuple[Trail, ErrorDetails]], faults: Faults) -> bool:
    """Mends what the errors allow, and says whether there was anything."""
    mended: set[Trail] = set()
    new_keys: dict[Trail, Table] = defaultdict(dict)
    for trail, error in errors:
        written, meant = error["input"], _meant(error)
        # What lies inside a mended value waits for the next pass, when its trail is final.
        if meant is written or any(trail[:end] in mended for end in range(len(trail) + 1)):
            continue
        if error["type"] == "keys":
            new_keys[trail] = meant
            for key in (key for key in meant if meant[key] is None):
                faults.add((*trail, key), unknown("key", key, error["ctx"]["known"]))
        elif error["loc"][-1] == "[key]":
            new_keys[trail[:-1]][written] = meant
        elif step_into(holder := reduce(step_into, trail[:-1], data), trail[-1]) == written:
            holder[trail[-1]] = _trimmed(meant, faults)
        else:
            continue
        mended.add(trail)
    for trail, keys in new_keys.items():
        _rename(reduce(step_into, trail, data), keys, faults, trail)
    return bool(mended)


def _meant(error: ErrorDetails) -> Any:
    """What was meant by the refused input, or else the input itself."""
    value = error["input"]
    match error["type"], value:
        case "keys", _:
            return {key: find_name(key, error["ctx"]["known"]) for key in value}
        case "spelling", _:
            return error["ctx"]["meant"]
        case "literal_error", str() | int() if name := find_name(shown(value), choices_of(error)):
            return choices_of(error)[name]
        case "int_type" | "int_parsing", _:
            return whole_number(value)
        case "float_parsing", str() if re.fullmatch(r"[+-]?\d*,\d+", value):
            return float(value.replace(",", "."))
        case "string_type", _ if type(value) is int:
            return shown(value)
        case "tuple_type" | "list_type", str():
            return [item for item in value.strip("[] ").split(",") if item.strip()]
    return value


def _field_value(field: FieldInfo, value: object) -> object:
    """No error leads to these: pydantic takes "no" as it is, and never says what a list is of."""
    if field.annotation in (bool, bool | None) and isinstance(value, str | int):
        return _BOOLEANS.get(fold(shown(value)), value)
    if get_origin(field.annotation) is tuple and isinstance(value, dict):
        # [sides.fighters] for [[sides.fighters]].
        return [value] if hasattr(get_args(field.annotation)[0], "model_fields") else value
    return value


def _trimmed(value: object, faults: Faults, trail: Trail = ()) -> Any:
    """A copy made of dicts and lists, with all text stripped and its accents composed."""
    if isinstance(value, list | tuple | set | frozenset):
        return [_trimmed(item, faults, (*trail, index)) for index, item in enumerate(value)]
    if isinstance(value, Mapping):
        table = {key: _trimmed(item, faults, (*trail, str(key))) for key, item in value.items()}
        return _rename(table, {key: _trimmed(str(key), faults) for key in table}, faults, trail)
    return unicodedata.normalize("NFC", value.strip()) if isinstance(value, str) else value


def _rename(table: Table, new_keys: Table, faults: Faults, trail: Trail) -> Table:
    """In place and in order. A key whose new name is None is dropped."""
    before, written = table.copy(), dict[str, str]()
    table.clear()
    for spelling, value in before.items():
        if (key := new_keys.get(spelling, spelling)) in table:
            cause = message("fault-twice", first=shown(written[key]), second=shown(spelling))
            faults.add((*trail, key), cause)
        elif key is not None:
            table[key], written[key] = value, spelling
    return table
