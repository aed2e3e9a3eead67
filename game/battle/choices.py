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

    def normalised(self) -> "Choice":
        """In the only forms that the window and a record take. `weighed` may come as a dict."""
        option, reason, weighed = self
        if weighed == () and (reason is None or type(reason) is Message):
            return self
        values = dict(weighed)
        pairs = tuple(zip(values, map(float, values.values()), strict=True))
        if not {Option}.issuperset(map(type, values)):
            raise TypeError("weighed must pair each Option, not its name, with a number")
        return Choice(option, reason if isinstance(reason, Message | None) else str(reason), pairs)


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
        names = ", ".join(map(str, legal))
        if not isinstance(option, Option):
            return cls(f"{option!r} is a {type(option).__name__}, not an Option such as: {names}")
        return cls(f"{option!r} is not among: {names}")
