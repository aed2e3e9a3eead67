"""Names as people type them: any letter case, spaces for hyphens, accents composed either way."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from game.messages import BadInput, Fault, Message, escaped, message, nearest

LONGEST_NAME = 60
# The validation context under which a loose spelling is an error that says what was meant.
LOOSE = object()

# Words that the game shows, and what a file calls them.
_MEANT = dict.fromkeys(("millet", "ash", "cendre"), ("trick", "handfuls"))
_GAPS = re.compile(r"[\s_\-\u2010-\u2015]+")


@dataclass(frozen=True, slots=True)
class Spelt:
    """In a field's `Annotated`: how to read the text written there, before it is validated."""

    read: Callable[[str], object]
    # Words that it takes beside the field's own type, for `millet schema`.
    words: tuple[str, ...] = ()

    def __get_pydantic_core_schema__(self, shape: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_before_validator_function(self._check, handler(shape))

    def _check(self, value: object, info: ValidationInfo) -> object:
        if info.context is LOOSE and isinstance(value, str) and self.read(value) != value:
            raise PydanticCustomError("spelling", "misspelt", {"meant": self.read(value)})
        return value

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        usual = handler(schema)
        return {"anyOf": [usual, {"enum": list(self.words)}]} if self.words else usual


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The one spelling of all those that mean the same name."""
    composed = unicodedata.normalize("NFC", name.strip().casefold())
    return _GAPS.sub("-", composed).replace("’", "'")


def plain_spaces(text: str) -> str:
    """Text copied from a web page has no-break spaces, which nobody can see."""
    return text.replace("\u00a0", " ").replace("\u202f", " ")


@lru_cache(4096)
def unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFKD", fold(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def find_name(name: str, known: Iterable[str]) -> str | None:
    """The known name that is meant. Accents may be left out, where only one name then fits."""
    names = tuple(known)
    return name if name in names else _loosely(name, names)


# Every level's clauses are matched against the same few hundred names.
@lru_cache(256)
def _loosely(name: str, names: tuple[str, ...]) -> str | None:
    for spell in (fold, unaccented):
        wanted = spell(name)
        fitting = {each for each in names if spell(each) == wanted}
        if len(fitting) == 1:
            return fitting.pop()
    return None


def match_name(
    name: str, known: Iterable[str], what: str = "name", file: str = "", *place: Message
) -> str:
    """The known name that is meant, or BadInput with the nearest ones.

    `what` picks the message `fault-unknown-WHAT`: fighter, move, policy, stance, level, value...
    """
    names = list(known)
    found = find_name(name, names)
    if found is None:
        raise BadInput(Fault(unknown(what, name, names), file, place))
    return found


def unknown(what: str, name: str, known: Iterable[str]) -> Message:
    names = [shown(each) for each in known]
    meant = [each for each in _MEANT.get(fold(name[:LONGEST_NAME]), ()) if each in names]
    close = ", ".join(meant) or nearest(fold(name[:LONGEST_NAME]), names)
    return message(f"fault-unknown-{what}", name=shown(name), nearest=close)


def shown(value: object) -> str:
    """What a user wrote, short and harmless enough to quote in a fault."""
    match value:
        case bool():
            return str(value).lower()
        case dict():
            return "{…}"
        case list() | tuple():
            return "[…]"
        case int() if abs(value) >= 10**LONGEST_NAME:
            # Python refuses to write out the longest numbers.
            return "…"
    text = str(value)
    return escaped(text[:LONGEST_NAME]) + "…" * (len(text) > LONGEST_NAME)
