"""Text that is not yet in any language, and the error that carries it."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import NamedTuple

# Terminal escapes, line breaks, the marks that reverse text, and what UTF-8 cannot hold.
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Message(NamedTuple):
    """The key of a translation and its arguments."""

    key: str
    args: Mapping[str, str | int] = {}


def message(key: str, **args: str | int) -> Message:
    return Message(key, args)


class Fault(NamedTuple):
    """One thing wrong with what a user wrote: in which file, where in it, and why."""

    cause: Message
    file: str = ""
    place: tuple[Message, ...] = ()


class BadInput(Exception):
    """The user's to mend, so shown as its faults and never as a traceback."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def nearest(name: str, known: Iterable[str]) -> str:
    """The known names most like a misspelt one, or the first few when none is close."""
    by_folded = {each.casefold(): each for each in known}
    close = get_close_matches(name.casefold(), by_folded, n=3, cutoff=0.5)
    return ", ".join(by_folded[each] for each in close or list(by_folded)[:12])


def escaped(text: str) -> str:
    """With control characters spelt out, so that it is safe to print."""
    return CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)
