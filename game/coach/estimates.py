"""A figure that says how rough it is."""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple


class Approximation(NamedTuple):
    value: float
    # The ± that goes with it.
    half_width: float

    @property
    def significant(self) -> bool:
        """Whether it differs from 0 by more than the noise."""
        return abs(self.value) > self.half_width

    @property
    def interval(self) -> tuple[float, float]:
        """Of a chance, which cannot leave the range from 0 to 1."""
        return max(self.value - self.half_width, 0.0), min(self.value + self.half_width, 1.0)


def approximate(samples: Sequence[float], floor: float = 0, among: int = 1) -> Approximation:
    """A mean with its 95% interval.

    `floor` is the doubt that no sampling removes. `among` widens one of several estimates.
    """
    width = NormalDist().inv_cdf(1 - 0.025 / among)
    return Approximation(fmean(samples), hypot(width * stdev(samples) / sqrt(len(samples)), floor))
