"""Checks data against a model, and turns each of pydantic's errors into a translatable fault.

A model's own validator gives its cause with `raise ValueError(message(...))`.
"""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.content.parsing.faults import Faults, Trail, at_key, trail_of
from game.content.parsing.normalise import LooseModel, choices_of, normalise, whole_number
from game.content.parsing.reading import refuse_deep
from game.content.parsing.spelling import find_name, shown
from game.messages import BadInput, Fault, Message, message

M = TypeVar("M", bound=LooseModel)

_EXPECTED = {
    "int": "whole-number",
    "float": "number",
    "finite": "number",
    "bool": "truth",
    "string": "text",
    "list": "list",
    "tuple": "list",
    "set": "list",
    "frozen": "list",
    "dict": "table",
    "model": "table",
    "dataclass": "table",
}
_BOUNDS = {
    "greater_than_equal": ("fault-at-least", "ge"),
    "greater_than": ("fault-above", "gt"),
    "less_than_equal": ("fault-at-most", "le"),
    "less_than": ("fault-below", "lt"),
    "string_too_long": ("fault-too-long", "max_length"),
    "too_long": ("fault-too-many", "max_length"),
    "too_short": ("fault-too-few", "min_length"),
}
_PLAIN = {
    "missing": "fault-missing",
    "missing_argument": "fault-missing",
    "string_too_short": "fault-empty",
    "extra_forbidden": "fault-stray-key",
    "unexpected_keyword_argument": "fault-stray-key",
}


def validated(model: type[M], data: object, file: str = "") -> M:
    """The model, however its data is spelt, or BadInput with all of the data's faults."""
    refuse_deep(data, file)
    faults = Faults(file, data)
    if field := model.model_fields.get("format"):
        refuse_newer(data, field.default, file)
    faults.data = normalise(model, data, faults)
    try:
        result = model.model_validate(faults.data)
    except ValidationError as error:
        report(error, faults.data, faults)
    faults.raise_any()
    return result


def refuse_newer(data: object, known: object, file: str) -> None:
    """Before all else: a newer file's other faults would only be keys that we do not know yet."""
    if not isinstance(data, Mapping) or not isinstance(known, int):
        return
    written = whole_number(data.get(find_name("format", map(str, data))))
    if isinstance(written, int) and written > known:
        cause = message("fault-newer-format", format=shown(written), known=known)
        raise BadInput(Fault(cause, file, (at_key("format"),)))


def report(error: ValidationError, data: object, faults: Faults, at: Trail = ()) -> list[Trail]:
    """Adds the faults not yet known, and returns the trail to every value that was refused."""
    refused = []
    for each in error.errors(include_url=False):
        if _only_short_of_refused_items(each):
            continue
        trail = (*at, *trail_of(each["loc"], data))
        if each["type"].startswith("missing"):
            trail += each["loc"][-1:]
        refused.append(trail)
        if not faults.covers(trail):
            faults.add(trail, _cause(each))
    return refused


def _only_short_of_refused_items(error: ErrorDetails) -> bool:
    """pydantic counts a list's items after dropping the bad ones."""
    items = error["input"]
    return error["type"] == "too_short" and len(items) >= error["ctx"]["min_length"]


def _cause(error: ErrorDetails) -> Message:
    kind, context, value = error["type"], error.get("ctx", {}), shown(error["input"])
    if kind in _PLAIN:
        return message(_PLAIN[kind])
    if kind in _BOUNDS:
        key, bound = _BOUNDS[kind]
        return message(key, limit=shown(whole_number(context[bound])), value=value)
    own = next(iter(getattr(context.get("error"), "args", ())), None)
    if isinstance(own, Message):
        return own
    if kind == "literal_error":
        return message("fault-unknown-value", name=value, nearest=", ".join(choices_of(error)))
    expected = _EXPECTED.get(kind.partition("_")[0])
    if expected and kind.endswith(("_type", "_parsing", "_from_float", "_number")):
        return message(f"fault-not-{expected}-value", value=value)
    return message("fault-invalid", value=value)
