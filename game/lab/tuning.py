"""Searches a tactic's parameters, one at a time, and checks the result on fresh seeds.

The values of a parameter race on the same seeds, and the slowest drop out at each stage. The
winner's score is flattered by having won, so it is never the one reported.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle, islice
from math import ceil
from statistics import fmean

from game.content.parsing.amounts import Amount
from game.lab.plans import Matchup, nth_seed, seeds_for
from game.lab.studies import Comparison, Sim, Study, StudySettings
from game.policies.tactics.parameters import Parameter, with_settings

MOST_PASSES = 3
# The share of the search's seeds that has been played by the end of each stage of a race.
_STAGES = (1 / 4, 1 / 2, 1)
_KEPT_AT_EACH_STAGE = 1 / 3

# Plays a study to its end.
Player = Callable[[Study], None]


class Tuning:
    """`best` is always fit to keep, so a search may be interrupted at any moment."""

    def __init__(
        self,
        matches: Sequence[Matchup],
        parameters: Mapping[str, Parameter],
        battles: int,
        seed: int,
    ) -> None:
        """`matches` has the untuned tactic as A, once for each level."""
        self.original = {name: parameter.value for name, parameter in parameters.items()}
        self.best = dict(self.original)
        self.battles = 0
        self._matches, self._parameters, self._seed = matches, parameters, seed
        self._seeds = seeds_for(battles, matches[0].sides)
        ends = sorted({ceil(share * self._seeds) for share in _STAGES})
        self._stages = [range(*pair) for pair in zip([0, *ends], ends, strict=False)]
        # By policy, its mean score in each stage that it has played.
        self._scores: dict[str, list[float]] = {}

    @property
    def policy(self) -> str:
        """The name by which any command loads the best found."""
        return self._named(self.best)

    def search(self, play: Player, tell: Callable[[str, Amount], None]) -> None:
        """Ends once no parameter can be bettered. `tell` hears of each race's winner."""
        count, settled = len(self._parameters), 0
        for name in islice(cycle(self._parameters), MOST_PASSES * count):
            before = self.best[name]
            self._race(name, play)
            tell(name, self.best[name])
            settled = settled + 1 if self.best[name] == before else 1
            if settled == count:
                return

    def check(self, detailed: bool = False) -> Study:
        """The best found, last, after the original if they differ, on seeds that no race uses."""
        policies = dict.fromkeys([self._named(self.original), self.policy])
        settings = self._settings(range(self._seeds, 2 * self._seeds))._replace(detailed=detailed)
        return (Comparison if len(policies) > 1 else Sim).across(
            self._on_levels(*policies), settings
        )

    def _race(self, name: str, play: Player) -> None:
        held = self.best[name]
        # On a tie the value held stays, or else the nearest to it wins.
        values = sorted(
            self._parameters[name].candidates, key=lambda v: abs(v.number - held.number)
        )
        policies = {value: self._named(self.best | {name: value}) for value in values}
        for number in range(len(self._stages)):
            self._play_stage(number, [policies[value] for value in values], play)
            scores = {value: self._score(policies[value], number) for value in values}
            ranked = sorted(values, key=lambda value: -scores[value])
            # An early leader does not displace a value that has been tried on more seeds.
            if len(self._scores[policies[held]]) == number + 1:
                self.best[name] = ranked[0]
            kept = {held, *ranked[: max(ceil(_KEPT_AT_EACH_STAGE * len(values)), 2)]}
            values = [value for value in values if value in kept]

    def _play_stage(self, number: int, policies: Sequence[str], play: Player) -> None:
        if new := [each for each in policies if len(self._scores.get(each, ())) <= number]:
            study = Study.across(self._on_levels(*new), self._settings(self._stages[number]))
            play(study)
            self.battles += study.battles
            for policy, tally in zip(new, study.tallies, strict=True):
                self._scores.setdefault(policy, []).append(study.estimate(tally.score).mean)

    def _score(self, policy: str, last_stage: int) -> float:
        stages = self._stages[: last_stage + 1]
        # Rounded, so that a tie is one whatever the order of the sums.
        return round(fmean(self._scores[policy][: len(stages)], list(map(len, stages))), 9)

    def _named(self, values: Mapping[str, Amount]) -> str:
        changed = {name: value for name, value in values.items() if value != self.original[name]}
        return with_settings(self._matches[0].a, changed)

    def _on_levels(self, *policies: str) -> list[list[Matchup]]:
        return [[match._replace(a=policy) for policy in policies] for match in self._matches]

    def _settings(self, seeds: range) -> StudySettings:
        sides = len(self._matches[0].sides)
        return StudySettings(len(seeds) * sides, nth_seed(self._seed, seeds.start))
