"""Puts new values into a tactic's text, and keeps its comments and its layout."""

from typing import Any

import tomlkit
from tomlkit.exceptions import ParseError

from game.content.parsing.spelling import find_name, plain_spaces
from game.policies.tactics.parameters import Values


def with_values(text: str, values: Values) -> str:
    """`text` is that of a tactic which loads, and has these parameters."""
    try:
        document = tomlkit.parse(text)
    except ParseError:
        # As when it was loaded, a no-break space outside a string stands for a plain one.
        document = tomlkit.parse(plain_spaces(text))
    for name, amount in values.items():
        parameter = _at(_at(document, "parameters"), name)
        parameter[find_name("value", parameter)] = str(amount) if amount.percent else amount.value
    return tomlkit.dumps(document)


def _at(table: Any, key: str) -> Any:
    return table[find_name(key, table)]
