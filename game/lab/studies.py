"""The kinds of study: sim, sweep, comparison and tournament. Each combines its matches' scores."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from statistics import fmean
from typing import NamedTuple, Self

from game.lab.batches import BattleResult
from game.lab.intervals import Estimate, PairedDifferences, ScoreSample
from game.lab.plans import Matchup, Plan, is_file_of, seeds_for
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
    """Adds up results in order, a whole seed at a time, so it always stops at the same seed.

    `by_level` makes it a study of several levels: the same study on each. It then plays all of
    their matches, and counts a seed's mean over the levels as one score.
    """

    def __init__(
        self, matches: Sequence[Matchup], settings: StudySettings, by_level: Sequence[Self] = ()
    ) -> None:
        seeds = None if settings.battles is None else seeds_for(settings.battles, matches[0].sides)
        # The author of a tactic is always told of a rule that never fired.
        names = (name for match in matches for name in (match.a, match.b))
        detailed = settings.detailed or any(is_file_of(name, ".toml") for name in names)
        played = [match for study in by_level for match in study.plan.matches] or matches
        self.plan: Plan = Plan(
            tuple(played), settings.seed, seeds, detailed, for_report=settings.detailed
        )
        self.by_level: Sequence[Study] = by_level
        # The plan that numbers its battles: for one level of several, that of the whole.
        self.played_in = self.plan
        for study in by_level:
            study.played_in = self.plan
        self.level_count = len(by_level) or 1
        self.rounded_up = bool((settings.battles or 0) % len(matches[0].sides))
        self.margin = settings.margin
        self.tallies = [Tally(match, self.level_count) for match in matches]
        self.seeds = 0
        self.settled = self.interrupted = False
        self.seconds = 0.0
        self._unfinished: list[BattleResult] = []
        self._prepare()

    def _prepare(self) -> None:
        """A hook for subclasses, to set up what they count."""

    @classmethod
    def across(cls, levels: Sequence[Sequence[Matchup]], settings: StudySettings) -> Self:
        """The study of these matches, which are listed level by level."""
        studies = [cls(matches, settings) for matches in levels]
        return cls(levels[0], settings, studies) if len(levels) > 1 else studies[0]

    @property
    def level_names(self) -> list[str]:
        """As they were asked for."""
        return [each.plan.matches[0].source.level for each in self.by_level or [self]]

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
                if self.margin is not None and self.seeds % SEEDS_PER_CHECK == 0:
                    self.settled = self._settled(self.margin)
        return counted

    def _fold_seed(self, battles: list[BattleResult]) -> None:
        self.seeds += 1
        count = len(self.tallies)
        for number, study in enumerate(self.by_level):
            own = (each for each in battles if each.match // count == number)
            study._fold_seed([each._replace(match=each.match % count) for each in own])
        by_match: list[list[BattleResult]] = [[] for _ in self.tallies]
        for result in battles:
            by_match[result.match % count].append(result)
        scores = [tally.add(own) for tally, own in zip(self.tallies, by_match, strict=True)]
        self._add_scores(scores, by_match)

    def _add_scores(self, scores: list[float], battles: list[list[BattleResult]]) -> None:
        """A hook for subclasses, given one seed's score and battles in each match."""

    def _settled(self, margin: float) -> bool:
        return all(self.estimate(tally.score).settled(margin) for tally in self.tallies)


class Sim(Study):
    """One match."""

    def _prepare(self) -> None:
        (self.tally,) = self.tallies
        self._history: list[tuple[int, Estimate]] = []

    @property
    def history(self) -> list[tuple[int, Estimate]]:
        """The score after so many battles, at ever wider steps, and as it is now."""
        if not self._history or self._history[-1][0] == self.battles:
            return self._history.copy()
        return [*self._history, (self.battles, self.estimate(self.tally.score))]

    def _add_scores(self, scores: list[float], battles: list[list[BattleResult]]) -> None:
        if not self._history or self.battles >= 1.1 * self._history[-1][0]:
            self._history.append((self.battles, self.estimate(self.tally.score)))


class Sweep(Study):
    """One match for each value of one number."""

    def _prepare(self) -> None:
        swept = [tally.match.swept for tally in self.tallies if tally.match.swept]
        self.key, self.values = swept[0][0], [value for _, value in swept]
        # Otherwise the number is a parameter of policy A.
        self.of_level = self.tallies[0].match.a == self.tallies[1].match.a
        # With sides swapped, a change to one side cancels out of A's score.
        self.shows_in_side = self.of_level and len(self.tallies[0].match.sides) > 1
        # From the first value to the last, seed for seed: A's score, and the first side's.
        self.gaps = PairedDifferences(self.level_count), PairedDifferences(self.level_count)

    def _add_scores(self, scores: list[float], battles: list[list[BattleResult]]) -> None:
        self.gaps[0].add(scores[-1] - scores[0])
        self.gaps[1].add(first_sides_score(battles[-1]) - first_sides_score(battles[0]))


class Comparison(Study):
    """Variants on the same side, opponent and seeds, each measured against the first."""

    def _prepare(self) -> None:
        first, second, *_ = (tally.match for tally in self.tallies)
        self.differences = [PairedDifferences(self.level_count) for _ in self.tallies[1:]]
        # None if they lead each side in turn.
        self.side = first.sides[0] if len(first.sides) == 1 else None
        self.of_levels = first.source != second.source

    def _add_scores(self, scores: list[float], battles: list[list[BattleResult]]) -> None:
        for differences, score in zip(self.differences, scores[1:], strict=True):
            differences.add(score - scores[0])

    def _settled(self, margin: float) -> bool:
        return all(self.estimate(each).settled(margin, even=0) for each in self.differences)


class Tournament(Study):
    """A match for each pair of policies."""

    def _prepare(self) -> None:
        policies = self.plan.policies
        parts = (len(policies) - 1) * self.level_count
        self._overall = {policy: ScoreSample(parts=self.level_count) for policy in policies}
        self._gaps = {pair: PairedDifferences(parts) for pair in permutations(policies, 2)}

    def standings(self) -> dict[str, Estimate]:
        """Each policy's mean score against the others, the best first."""
        scores = {policy: self.estimate(sample) for policy, sample in self._overall.items()}
        return dict(sorted(scores.items(), key=lambda entry: -entry[1].mean))

    def score(self, policy: str, against: str) -> Estimate:
        tallies = {(tally.match.a, tally.match.b): tally for tally in self.tallies}
        if (policy, against) in tallies:
            return self.estimate(tallies[policy, against].score)
        return self.score(against, policy).mirrored()

    def gap(self, policy: str, other: str) -> Estimate:
        """One policy's standing less another's, seed for seed."""
        return self.estimate(self._gaps[policy, other])

    def _add_scores(self, scores: list[float], battles: list[list[BattleResult]]) -> None:
        made: dict[str, list[float]] = {policy: [] for policy in self._overall}
        for tally, score in zip(self.tallies, scores, strict=True):
            made[tally.match.a].append(score)
            made[tally.match.b].append(1 - score)
        means = {policy: fmean(its) for policy, its in made.items()}
        for policy, sample in self._overall.items():
            sample.add(means[policy])
        for (policy, other), gaps in self._gaps.items():
            gaps.add(means[policy] - means[other])
