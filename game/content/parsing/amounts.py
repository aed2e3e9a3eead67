"""A number or a percentage, and a range of them, as a condition or `--vary` writes it."""

import re
from decimal import Decimal
from typing import NamedTuple

from game.content.parsing.spelling import plain_spaces

MOST_VALUES = 50

_AMOUNT = re.compile(r"([+-]?[0-9]{1,9}(?:[.,][0-9]{1,6})?)\s*(%?)")
_RANGE = re.compile(r"(.+?)\.\.([^:]+)(?::(.+))?")


class Amount(NamedTuple):
    """As it is written: 40% has the number 40. Decimal, so that steps of 0.1 add up exactly."""

    number: Decimal
    percent: bool = False

    def __str__(self) -> str:
        return f"{self.number.normalize():f}{'%' * self.percent}"

    @property
    def value(self) -> float:
        """As a fact or JSON has it: 40% is 0.4, and a whole number is an int."""
        exact = self.number / 100 if self.percent else self.number
        return int(exact) if exact == int(exact) else float(exact)


def read_amount(text: str) -> Amount | None:
    found = _AMOUNT.fullmatch(plain_spaces(text).strip().replace("−", "-"))
    # Adding 0 turns -0 into 0.
    return Amount(Decimal(found[1].replace(",", ".")) + 0, bool(found[2])) if found else None


def stepped(low: Amount, high: Amount, step: Decimal) -> list[Amount]:
    """From low to high. It stops one past MOST_VALUES, which is enough to refuse it."""
    count = min(int((high.number - low.number) / step), MOST_VALUES) + 1
    return [low._replace(number=low.number + n * step) for n in range(count)]


def read_values(text: str, usual_step: Decimal = Decimal(1)) -> list[Amount]:
    """`1..5`, `10%..60%:10%` or `0,3,6`, in order. One % sign does for all. Empty if malformed."""
    span = _RANGE.fullmatch(text.strip())
    words = [span[1], span[2], span[3] or f"{usual_step:f}"] if span else text.split(",")
    amounts = [Amount(each.number, "%" in text) for each in map(read_amount, words) if each]
    if len(amounts) < len(words):
        return []
    if not span:
        return sorted(set(amounts))
    (low, high), step = sorted(amounts[:2]), amounts[2].number
    return stepped(low, high, step) if step > 0 else []
