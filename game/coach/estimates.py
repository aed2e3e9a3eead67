"""A figure that says how rough it is."""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple


class Approximation(NamedTuple):
    value: float
    # Half the width of its 95% interval.
    half_width: float

    @property
    def significant(self) -> bool:
        """Whether it differs from 0 by more than the noise."""
        return abs(self.value) > self.half_width


def evaluator_error(chance: float) -> float:
    """The judge's own error, which is widest at even chances. docs/coach.md measures it."""
    return 0.01 + 0.2 * sqrt(max(chance * (1 - chance), 0))


def estimated_chance(outcomes: Sequence[float]) -> Approximation:
    """The chance that some trials give."""
    return approximate(outcomes, evaluator_error(fmean(outcomes)))


def approximate(samples: Sequence[float], floor: float = 0, among: int = 1) -> Approximation:
    """`floor` is the doubt that no sampling removes. `among` widens one of several estimates."""
    width = NormalDist().inv_cdf(1 - 0.025 / among)
    return Approximation(fmean(samples), hypot(width * stdev(samples) / sqrt(len(samples)), floor))
