"""95% confidence intervals for the mean of scores between 0 and 1, with one score a seed."""

from collections import Counter
from collections.abc import Callable, Mapping
from math import exp, log
from statistics import NormalDist
from typing import Literal, NamedTuple

ERROR = 0.05
EVEN = 0.5

Verdict = Literal["better", "worse", "close"]
Counts = Mapping[float, float]

_CHI_SQUARED = NormalDist().inv_cdf(1 - ERROR / 2) ** 2
# The shares of their fortunes that the sequential test's gamblers stake. The bold ones find a
# wide gap in a few seeds, and the timid ones a narrow gap in the long run.
_STAKES = (0.9, 0.5, 0.25, 0.12, 0.06, 0.03)


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float

    def mirrored(self) -> "Estimate":
        """The same estimate for the opponent."""
        return Estimate(1 - self.mean, 1 - self.high, 1 - self.low)

    def verdict(self, even: float = EVEN) -> Verdict:
        return "better" if self.low > even else "worse" if self.high < even else "close"

    def settled(self, margin: float, even: float = EVEN) -> bool:
        """Whether it is known which way the gap lies, or that it is narrower than the margin."""
        return self.verdict(even) != "close" or even - margin < self.low < self.high < even + margin


class ScoreSample:
    """A sample of scores, kept as counts by value so that it stays small at any size."""

    def __init__(self, counts: Mapping[float, int] | None = None, parts: int = 1) -> None:
        """`parts` is how many separate results each score is the mean of, such as one a level."""
        self.counts = Counter(counts or {})
        self._parts = parts

    def add(self, score: float) -> None:
        self.counts[score] += 1

    def estimate(self, sequential: bool = False) -> Estimate:
        """The mean and its 95% interval. A sequential one holds however often it is looked at."""
        if not self.counts:
            return Estimate(EVEN, 0.0, 1.0)
        counts = dict(sorted(self.counts.items()))
        mirrored = {1 - score: count for score, count in counts.items()}
        floor = _sequential_lower_bound if sequential else self._fixed_lower_bound
        mean = _mean(counts)
        return Estimate(mean, min(floor(counts), mean), max(1 - floor(mirrored), mean))

    def _fixed_lower_bound(self, counts: Counts) -> float:
        # A surprise not yet seen would strike one part. Fearing it in all at once would make a
        # whole tournament tell no more than a single one of its matches.
        worst = max(min(counts) - 1 / self._parts, 0)
        return worst + _wilson_lower_bound({score - worst: n for score, n in counts.items()})


class PairedDifferences:
    """One variant's score less another's, seed by seed, so that the luck they share cancels."""

    def __init__(self, parts: int = 1) -> None:
        self._sample = ScoreSample(parts=parts)

    def add(self, difference: float) -> None:
        self._sample.add((difference + 1) / 2)

    def estimate(self, sequential: bool = False) -> Estimate:
        return Estimate(*(2 * each - 1 for each in self._sample.estimate(sequential)))


def _mean(counts: Counts) -> float:
    return sum(score * count for score, count in counts.items()) / sum(counts.values())


def _wilson_lower_bound(counts: Counts) -> float:
    """Wilson's score bound, for more outcomes than win and loss.

    It is the lowest mean whose likeliest distribution still passes Pearson's test. Unlike the
    mean less two standard errors, it does not collapse when every seed scored alike.
    """
    seeds = sum(counts.values())
    # The likeliest distribution may put weight on a loss although none was seen.
    seen = {0.0: 1e-12, **counts}

    def likeliest(log_offset: float) -> Counts:
        weights = {score: count / (score + exp(log_offset)) for score, count in seen.items()}
        scale = seeds / sum(weights.values())
        return {score: weight * scale for score, weight in weights.items()}

    def rejected(log_offset: float) -> bool:
        expected = likeliest(log_offset)
        return sum((seen[x] - due) ** 2 / due for x, due in expected.items()) > _CHI_SQUARED

    return _mean(likeliest(_bisect(rejected, -60.0, 30.0)))


def _sequential_lower_bound(counts: Counts) -> float:
    """The highest mean against which gamblers would have multiplied their fortune by 40.

    Against the true mean the bet is fair, so by Ville's inequality the chance that they ever do
    is at most 1 in 40: the bound may be looked at after every seed.
    """
    enough = log(len(_STAKES) * 2 / ERROR)

    def rejected(mean: float) -> bool:
        fortunes = [
            sum(count * log(1 - stake + stake * score / mean) for score, count in counts.items())
            for stake in _STAKES
        ]
        best = max(fortunes)
        return best + log(sum(exp(fortune - best) for fortune in fortunes)) >= enough

    return _bisect(rejected, 0.0, 1.0)


def _bisect(holds: Callable[[float], bool], low: float, high: float) -> float:
    """The highest point at which `holds` is true, found by bisection."""
    while high - low > 1e-7:
        middle = (low + high) / 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low
