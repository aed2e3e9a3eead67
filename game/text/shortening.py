"""Shortens names without losing the number that tells one copy of a fighter from another."""

import re

ELLIPSIS = "…"
_NUMBER = re.compile(r" \d{1,3}$")


def split_number(name: str) -> tuple[str, str]:
    """Such as ("Orc", " 2"). The second part is empty for a name with no number."""
    found = _NUMBER.search(name)
    return (name[: found.start()], found[0]) if found else (name, "")


def shortened(name: str, longest: int) -> str:
    if len(name) <= longest:
        return name
    stem, number = split_number(name)
    return stem[: longest - len(number) - 1].rstrip() + ELLIPSIS + number
