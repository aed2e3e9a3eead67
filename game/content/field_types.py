"""The base model and the field types that the game's files share."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field

from game.content.parsing.normalise import LooseModel
from game.content.parsing.spelling import LONGEST_NAME, Spelt, fold, plain_spaces, shown
from game.messages import CONTROL, message


class Model(LooseModel):
    # A misspelt key is an error, never ignored.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def printable(text: str) -> str:
    if found := CONTROL.search(text):
        raise ValueError(message("fault-control-character", character=shown(found[0])))
    return text


def _unless_none(text: str) -> str | None:
    """TOML has no way to write that a default is taken away."""
    return None if fold(text) in ("none", "") else text


def listed(value: object) -> list[Any]:
    """One alone needs no brackets, and `true` or `-2` no quotes."""
    return [_worded(each) for each in (value if isinstance(value, list | tuple) else [value])]


def _worded(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:+}" if isinstance(value, int) and abs(value) < 1000 else value


Number = Annotated[int, Field(ge=0, le=999, strict=True)]
Positive = Annotated[int, Field(ge=1, le=999, strict=True)]
Change = Annotated[int, Field(ge=-999, le=999, strict=True)]
Name = Annotated[
    str,
    Field(min_length=1, max_length=LONGEST_NAME),
    AfterValidator(printable),
    Spelt(plain_spaces),
]
Id = Annotated[Name, Spelt(fold)]
OrNone = Spelt(_unless_none, ("none",))
# These are left out of a file until set, so that a released record is saved again as it was.
Unwritten = Field(exclude_if=lambda value: not value)
UnlessNone = Field(exclude_if=lambda value: value is None)
Line = Annotated[str, Field(min_length=1, max_length=200)]
_OneOrMore = Line | bool | int | list[Line | bool | int]
# A tuple, since the strict reading of a record's events would refuse a list from here.
AsList = BeforeValidator(lambda value: tuple(listed(value)), json_schema_input_type=_OneOrMore)
Lines = Annotated[tuple[Line, ...], AsList]
