"""Text that is not yet in any language, and the error that carries it."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import NamedTuple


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
