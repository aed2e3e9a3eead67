"""Numbers that remember how they were computed, so that the tactician's values have gradients.

The tactician's code runs on them unchanged, with its branches, which no array library allows.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from math import log
from typing import Self

_serials = count()


class Traced(float):
    __slots__ = ("parents", "serial")
    # Each number that it was computed from, with the derivative by that number.
    parents: tuple[tuple[float, float], ...]
    serial: int

    def __new__(cls, value: float, *parents: tuple[float, float]) -> Self:
        self = super().__new__(cls, value)
        self.parents, self.serial = parents, next(_serials)
        return self

    def __add__(self, other: float) -> "Traced":
        return Traced(self.real + other.real, (self, 1), (other, 1))

    def __sub__(self, other: float) -> "Traced":
        return Traced(self.real - other.real, (self, 1), (other, -1))

    def __rsub__(self, other: float) -> "Traced":
        return Traced(other.real - self.real, (self, -1), (other, 1))

    def __mul__(self, other: float) -> "Traced":
        return Traced(self.real * other.real, (self, other.real), (other, self.real))

    def __truediv__(self, other: float) -> "Traced":
        return _quotient(self, other)

    def __rtruediv__(self, other: float) -> "Traced":
        return _quotient(other, self)

    def __neg__(self) -> "Traced":
        return Traced(-self.real, (self, -1))

    def __rpow__(self, base: float, modulus: None = None) -> "Traced":
        value = base**self.real
        return Traced(value, (self, value * log(base)))

    __radd__ = __add__
    __rmul__ = __mul__


def _quotient(top: float, bottom: float) -> Traced:
    value = top.real / bottom.real
    return Traced(value, (top, 1 / bottom.real), (bottom, -value / bottom.real))


def gradient(result: float) -> dict[int, float]:
    """The derivative of the result by each number that went into it, by serial."""
    slopes: defaultdict[int, float] = defaultdict(float)
    if isinstance(result, Traced):
        slopes[result.serial] = 1
        for node in sorted(_ancestors(result), key=lambda each: -each.serial):
            for parent, slope in node.parents:
                if isinstance(parent, Traced):
                    slopes[parent.serial] += slopes[node.serial] * slope
    return slopes


def _ancestors(result: Traced) -> Iterator[Traced]:
    waiting, seen = [result], {result.serial}
    while waiting:
        yield (node := waiting.pop())
        for parent, _ in node.parents:
            if isinstance(parent, Traced) and parent.serial not in seen:
                seen.add(parent.serial)
                waiting.append(parent)
