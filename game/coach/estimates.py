"""A figure that says how rough it is."""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple


class Rough(NamedTuple):
    value: float
    # Half the width of its 95% interval.
    give: float

    @property
    def sure(self) -> bool:
        """Whether it differs from 0 by more than the noise."""
        return abs(self.value) > self.give


def rough(samples: Sequence[float], floor: float = 0, among: int = 1) -> Rough:
    """`floor` is the doubt that no sampling removes. `among` widens one of several estimates."""
    width = NormalDist().inv_cdf(1 - 0.025 / among)
    return Rough(fmean(samples), hypot(width * stdev(samples) / sqrt(len(samples)), floor))
