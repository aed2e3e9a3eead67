"""One match's running totals, which take the same room after ten battles or a million."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from game.lab.batches import BattleResult
from game.lab.details import Details
from game.lab.intervals import ScoreSample
from game.lab.plans import Matchup

Notable = Literal["typical", "closest", "upset"]


def first_sides_score(battles: Sequence[BattleResult]) -> float:
    return fmean([abs(fought.a_side - fought.score) for fought in battles])


class Tally:
    def __init__(self, match: Matchup) -> None:
        self.match = match
        self.wins = [0, 0]
        self.draws = self.attacks = 0
        # Over seeds: A's score, and the score of the level's first side whoever led it.
        self.score = ScoreSample()
        self.first_side = ScoreSample()
        self.by_side = {side: ScoreSample() for side in match.sides}
        # Battles by A's score and their number of rounds.
        self.lengths: Counter[tuple[float, int]] = Counter()
        self.details = Details()
        self._closest: BattleResult | None = None
        self._widest: dict[tuple[float, int], BattleResult] = {}
        # The first battle of each kind (A's score, rounds, lead in tenths), and how many it had.
        self._examples: dict[tuple[float, int, int], BattleResult] = {}
        self._kinds: Counter[tuple[float, int, int]] = Counter()

    @property
    def battles(self) -> int:
        return sum(self.wins) + self.draws

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * n for (_, rounds), n in self.lengths.items()) / max(self.battles, 1)

    def add(self, battles: Sequence[BattleResult]) -> float:
        """Takes the battles of one seed, and returns A's score on it."""
        for fought in battles:
            self._count(fought)
            self._remember(fought._replace(details=None))
        score = fmean([fought.score for fought in battles])
        self.score.add(score)
        self.first_side.add(first_sides_score(battles))
        return score

    def _count(self, fought: BattleResult) -> None:
        if fought.winning_side is None:
            self.draws += 1
        else:
            self.wins[fought.winning_side ^ fought.a_side] += 1
        self.attacks += fought.attacks
        self.by_side[fought.a_side].add(fought.score)
        self.lengths[fought.score, fought.rounds] += 1
        if fought.details:
            self.details.add(fought.details)

    def _remember(self, fought: BattleResult) -> None:
        if self._closest is None or fought.lead < self._closest.lead:
            self._closest = fought
        if fought.winning_side is None:
            return
        widest = self._widest.setdefault((fought.score, fought.a_side), fought)
        if fought.lead > widest.lead:
            self._widest[fought.score, fought.a_side] = fought
        kind = fought.score, fought.rounds, round(10 * fought.lead)
        self._kinds[kind] += 1
        self._examples.setdefault(kind, fought)

    def notable(self) -> dict[Notable, BattleResult]:
        """Those that there are: a whitewash has no upset."""
        leader = float(self.wins[0] >= self.wins[1])
        found: dict[Notable, BattleResult | None] = {
            "typical": self._typical(leader),
            "closest": self._closest,
            "upset": self._upset(1 - leader),
        }
        return {name: fought for name, fought in found.items() if fought}

    def _typical(self, score: float) -> BattleResult | None:
        """The leader's win that is nearest to its average one, in length and in lead."""
        kinds = {kind: count for kind, count in self._kinds.items() if kind[0] == score}
        if not kinds:
            return None
        rounds, lead = (fmean([kind[i] for kind in kinds], list(kinds.values())) for i in (1, 2))
        return self._examples[
            min(kinds, key=lambda kind: abs(kind[1] - rounds) + abs(kind[2] - lead))
        ]

    def _upset(self, score: float) -> BattleResult | None:
        """The underdog's widest win, from the side on which it wins least."""
        sides = [side for side in self.by_side if (score, side) in self._widest]
        if not sides:
            return None
        return self._widest[score, min(sides, key=lambda side: self.by_side[side].counts[score])]
