"""The kinds of study: sim, sweep, comparison and tournament. Each combines its matches' scores."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from game.content.models import Level
from game.lab.batches import BattleResult
from game.lab.intervals import Estimate, PairedDifferences, ScoreSample
from game.lab.plans import LevelSource, Matchup, Plan, is_file_of, seeds_for
from game.lab.tallies import Tally, first_sides_score

MARGIN = 0.03
# The sequential test could check after every seed, but a check costs as much as a battle.
SEEDS_PER_CHECK = 5


class StudySettings(NamedTuple):
    # The number of battles in each match. None sets no limit, for a sequential test.
    battles: int | None
    seed: int = 1
    # Set for a sequential test, which stops at a winner, or at a gap known to be under this.
    margin: float | None = None
    detailed: bool = False


class Study:
    """Adds up results in order, a whole seed at a time, so it always stops at the same seed."""

    def __init__(self, matches: Sequence[Matchup], settings: StudySettings) -> None:
        seeds = None if settings.battles is None else seeds_for(settings.battles, matches[0].sides)
        # The author of a tactic is always told of a rule that never fired.
        names = (name for match in matches for name in (match.a, match.b))
        detailed = settings.detailed or any(is_file_of(name, ".toml") for name in names)
        self.plan = Plan(
            tuple(matches), settings.seed, seeds, detailed, counts_forbids=settings.detailed
        )
        self.rounded_up = bool((settings.battles or 0) % len(matches[0].sides))
        self.margin = settings.margin
        self.tallies = [Tally(match) for match in matches]
        self.seeds = 0
        self.settled = self.interrupted = False
        self.seconds = 0.0
        self._unfinished: list[BattleResult] = []

    @property
    def battles(self) -> int:
        return self.seeds * self.plan.battles_per_seed

    @property
    def over(self) -> bool:
        return self.settled or self.seeds == self.plan.seeds

    def estimate(self, sample: ScoreSample | PairedDifferences) -> Estimate:
        return sample.estimate(sequential=self.margin is not None)

    def fold(self, battles: Iterable[BattleResult]) -> list[BattleResult]:
        """Adds results, and returns those that now count because their seed is complete."""
        counted: list[BattleResult] = []
        for result in battles:
            if self.over:
                break
            self._unfinished.append(result)
            if len(self._unfinished) == self.plan.battles_per_seed:
                self._fold_seed(self._unfinished)
                counted += self._unfinished
                self._unfinished = []
        return counted

    def _fold_seed(self, battles: list[BattleResult]) -> None:
        self.seeds += 1
        each = len(battles) // len(self.tallies)
        self._add_scores(
            [tally.add(battles[n * each : (n + 1) * each]) for n, tally in enumerate(self.tallies)]
        )
        if self.margin is not None and self.seeds % SEEDS_PER_CHECK == 0:
            self.settled = self._settled(self.margin)

    def _add_scores(self, scores: list[float]) -> None:
        """A hook for subclasses, given one seed's score in each match."""

    def _settled(self, margin: float) -> bool:
        return all(self.estimate(tally.score).settled(margin) for tally in self.tallies)


class Sim(Study):
    def __init__(self, match: Matchup, settings: StudySettings) -> None:
        super().__init__([match], settings)
        (self.tally,) = self.tallies
        self._history: list[tuple[int, Estimate]] = []

    @property
    def history(self) -> list[tuple[int, Estimate]]:
        """The score after so many battles, at ever wider steps, and as it is now."""
        if not self._history or self._history[-1][0] == self.battles:
            return self._history.copy()
        return [*self._history, (self.battles, self.estimate(self.tally.score))]

    def _add_scores(self, scores: list[float]) -> None:
        if not self._history or self.battles >= 1.1 * self._history[-1][0]:
            self._history.append((self.battles, self.estimate(self.tally.score)))


class Sweep(Study):
    """One match for each value of one number."""

    def __init__(self, key: str, matches: dict[int, Matchup], settings: StudySettings) -> None:
        super().__init__(list(matches.values()), settings)
        self.key = key
        self.values = list(matches)
        # From the first value to the last, seed for seed: A's score, and the first side's.
        self.gaps = PairedDifferences(), PairedDifferences()

    def _fold_seed(self, battles: list[BattleResult]) -> None:
        super()._fold_seed(battles)
        each = len(battles) // len(self.tallies)
        first, last = battles[:each], battles[-each:]
        self.gaps[0].add(fmean(f.score for f in last) - fmean(f.score for f in first))
        self.gaps[1].add(first_sides_score(last) - first_sides_score(first))


class Comparison(Study):
    """Variants on the same side, opponent and seeds, each measured against the first."""

    def __init__(self, variants: Sequence[Matchup], settings: StudySettings) -> None:
        super().__init__(variants, settings)
        self.differences = [PairedDifferences() for _ in variants[1:]]
        (self.side,) = variants[0].sides
        self.of_levels = variants[0].source != variants[1].source

    def _add_scores(self, scores: list[float]) -> None:
        for differences, score in zip(self.differences, scores[1:], strict=True):
            differences.add(score - scores[0])

    def _settled(self, margin: float) -> bool:
        return all(self.estimate(each).settled(margin, even=0) for each in self.differences)


class Tournament(Study):
    def __init__(
        self, level: Level, source: LevelSource, policies: Sequence[str], settings: StudySettings
    ) -> None:
        super().__init__(
            [Matchup(level, source, *pair) for pair in combinations(policies, 2)], settings
        )
        self._overall = {policy: ScoreSample() for policy in policies}
        self._gaps = {pair: PairedDifferences() for pair in combinations(policies, 2)}

    def standings(self) -> dict[str, Estimate]:
        """Each policy's mean score against the others, the best first."""
        scores = {policy: self.estimate(sample) for policy, sample in self._overall.items()}
        return dict(sorted(scores.items(), key=lambda entry: -entry[1].mean))

    def score(self, policy: str, against: str) -> Estimate:
        tallies = {(tally.match.a, tally.match.b): tally for tally in self.tallies}
        if (policy, against) in tallies:
            return self.estimate(tallies[policy, against].score)
        return self.score(against, policy).mirrored()

    def apart(self, policy: str, other: str) -> bool:
        """Whether the gap between two policies' standings is more than luck."""
        gaps = self._gaps.get((policy, other)) or self._gaps[other, policy]
        return self.estimate(gaps).verdict(even=0) != "close"

    def _add_scores(self, scores: list[float]) -> None:
        made: dict[str, list[float]] = {policy: [] for policy in self._overall}
        for match, score in zip(self.plan.matches, scores, strict=True):
            made[match.a].append(score)
            made[match.b].append(1 - score)
        means = {policy: fmean(its) for policy, its in made.items()}
        for policy, sample in self._overall.items():
            sample.add(means[policy])
        for (policy, other), gaps in self._gaps.items():
            gaps.add(means[policy] - means[other])
