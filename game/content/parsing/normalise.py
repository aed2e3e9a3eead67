"""Rewrites what a person typed as a model spells it, guided by the model's own annotations.

Only unknown and doubled names are faults here. Whatever else is amiss is left for pydantic.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator

from game.content.parsing.faults import Faults, Table, Trail
from game.content.parsing.spelling import Spelt, find_name, fold, shown, unknown
from game.messages import message

_WHOLE = re.compile(r"([+-]?\d{1,30})(?:[.,]0{1,2})?")
_DECIMAL = re.compile(r"[+-]?\d{0,30}[.,]?\d{1,30}")
_TRUTHS = {
    **dict.fromkeys(("true", "yes", "on", "vrai", "oui", "1"), True),
    **dict.fromkeys(("false", "no", "off", "faux", "non", "0"), False),
}
_LISTS = (list, tuple, set, frozenset)


def tidy(shape: Any, value: Any, faults: Faults, trail: Trail = ()) -> Any:
    """A copy of `value`, as near to the annotation `shape` as its spelling allows."""
    origin, parts = _opened(shape)
    if origin is Annotated:
        return _annotated(parts[0], parts[1:], value, faults, trail)
    if value is None:
        return None
    if origin in (Union, UnionType):
        return tidy(_likeliest(parts, value), value, faults, trail)
    if origin is Literal:
        return _choice(parts, value, faults, trail)
    if origin in _LISTS and parts:
        return _list(parts, value, faults, trail)
    if isinstance(value, Mapping):
        return _table(shape, value, faults, trail)
    return _SCALARS[shape](value) if shape in _SCALARS else value


@cache
def keys_of(model: type[BaseModel]) -> dict[str, Any]:
    """Each key that a file may hold, with its annotation."""
    fields = model.model_fields
    return {field.alias or name: field.rebuild_annotation() for name, field in fields.items()}


def whole_number(value: object) -> object:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and (found := _WHOLE.fullmatch(value.strip().replace("−", "-"))):
        return int(found[1])
    return value


def _decimal(value: object) -> object:
    if isinstance(value, str) and _DECIMAL.fullmatch(value.strip()):
        return float(value.replace(",", "."))
    return value


def _truth(value: object) -> object:
    return _TRUTHS.get(fold(shown(value)), value) if isinstance(value, str | int) else value


def _text(value: object) -> object:
    if type(value) is int:
        return shown(value)
    return unicodedata.normalize("NFC", value.strip()) if isinstance(value, str) else value


_SCALARS: dict[object, Callable[[object], object]] = {
    int: whole_number,
    float: _decimal,
    bool: _truth,
    str: _text,
}


def _opened(shape: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(shape), get_args(shape)


def _is_model(shape: Any) -> bool:
    return get_origin(shape) is None and isinstance(shape, type) and issubclass(shape, BaseModel)


def _likeliest(shapes: tuple[Any, ...], value: object) -> Any:
    """Of a union's members, the one that the value is most plainly meant as."""
    members = [shape for shape in shapes if shape is not NoneType]
    return members[0] if len(members) == 1 else max(members, key=lambda each: _fit(each, value))


def _fit(shape: Any, value: object) -> float:
    origin, parts = _opened(shape)
    if origin is Annotated:
        return _fit(parts[0], value)
    if origin is Literal:
        known = find_name(shown(value), map(shown, parts))
        return 4 if known else 0.5 * isinstance(value, str)
    if origin in _LISTS:
        return 4 if isinstance(value, _LISTS) else 0.25
    if isinstance(value, Mapping):
        if _is_model(shape):
            return 1 + sum(bool(find_name(str(key), keys_of(shape))) for key in value)
        return origin in (dict, Mapping)
    if shape not in _SCALARS:
        return 0
    if shape is not str and type(value) is shape:
        return 5
    return (type(_SCALARS[shape](value)) is shape) * {str: 1, bool: 2}.get(shape, 3)


def _annotated(shape: Any, notes: tuple[Any, ...], value: Any, faults: Faults, trail: Trail) -> Any:
    for note in notes:
        if isinstance(value, str) and isinstance(note, BeforeValidator):
            # The model has its own way with text, which splitting at commas would spoil.
            return _text(value)
        if isinstance(value, str) and isinstance(note, Spelt):
            value = note.read(value)
    return tidy(shape, value, faults, trail)


def _choice(choices: tuple[Any, ...], value: object, faults: Faults, trail: Trail) -> object:
    by_name = {shown(choice): choice for choice in choices}
    name = find_name(shown(value), by_name)
    if name is None:
        what = "place" if trail[-1:] == ("place",) else "value"
        faults.add(trail, unknown(what, shown(value), by_name))
        return value
    return by_name[name]


def _list(parts: tuple[Any, ...], value: object, faults: Faults, trail: Trail) -> object:
    if isinstance(value, str):
        value = [item for item in value.strip("[] ").split(",") if item.strip()]
    elif isinstance(value, Mapping) and _is_model(parts[0]):
        # [sides.fighters] for [[sides.fighters]].
        value = [value]
    if not isinstance(value, _LISTS):
        return value
    alike = len(parts) != len(value) or ... in parts
    return [
        tidy(parts[0 if alike else index], item, faults, (*trail, index))
        for index, item in enumerate(value)
    ]


def _table(shape: Any, value: Mapping[Any, Any], faults: Faults, trail: Trail) -> Table:
    table: Table = {}
    written: dict[str, str] = {}
    for spelling, item in value.items():
        key, item_shape = _key(shape, str(spelling), faults, trail)
        if key in written:
            cause = message("fault-twice", first=shown(written[key]), second=shown(spelling))
            faults.add((*trail, key), cause)
        elif key is not None:
            written[key] = spelling
            table[key] = tidy(item_shape, item, faults, (*trail, key))
    return table


def _key(shape: Any, spelling: str, faults: Faults, trail: Trail) -> tuple[str | None, Any]:
    """The key as the model spells it (None if it has no such key), and its value's annotation."""
    if _is_model(shape):
        known = keys_of(shape)
        if key := find_name(spelling, known):
            return key, known[key]
        if shape.model_config.get("extra") != "allow":
            faults.add((*trail, spelling), unknown("key", spelling, known))
            return None, Any
    origin, parts = _opened(shape)
    if origin in (dict, Mapping) and parts:
        return tidy(parts[0], spelling, faults, (*trail, spelling)), parts[1]
    return spelling, Any
