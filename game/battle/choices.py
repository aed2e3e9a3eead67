"""A choice as a policy makes it, and as a battle remembers it."""

from typing import NamedTuple

from game.messages import Message
from game.world.decisions import DecisionKind, Option

# A message is translated; a plain string is shown as it is.
Reason = Message | str
Weighed = tuple[tuple[Option, float], ...]


class Choice(NamedTuple):
    option: Option
    reason: Reason | None = None
    weighed: Weighed = ()


class Chosen(NamedTuple):
    decision: DecisionKind
    fighter: str
    option: Option
    reason: Reason | None
    weighed: Weighed
    # How many events came before it.
    at: int


class IllegalChoice(ValueError):
    @classmethod
    def among(cls, option: object, legal: tuple[Option, ...]) -> "IllegalChoice":
        return cls(f"{option!r} is not among: {', '.join(map(str, legal))}")
