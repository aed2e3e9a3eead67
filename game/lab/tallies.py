"""One match's running totals, whose size does not grow with the number of battles."""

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
    return fmean([abs(result.a_side - result.score) for result in battles])


class Tally:
    def __init__(self, match: Matchup, levels: int = 1) -> None:
        """Over several levels, `match` is the one on the first."""
        self.match = match
        self.wins = [0, 0]
        self.draws = self.attacks = 0
        # Over seeds: A's score, and the score of the level's first side whoever led it.
        self.score = ScoreSample(parts=levels)
        self.first_side = ScoreSample(parts=levels)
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
        for result in battles:
            self._count(result)
            self._remember(result._replace(details=None))
        score = fmean([result.score for result in battles])
        self.score.add(score)
        self.first_side.add(first_sides_score(battles))
        return score

    def _count(self, result: BattleResult) -> None:
        if result.winning_side is None:
            self.draws += 1
        else:
            self.wins[result.winning_side ^ result.a_side] += 1
        self.attacks += result.attacks
        self.by_side[result.a_side].add(result.score)
        self.lengths[result.score, result.rounds] += 1
        if result.details:
            self.details.add(result.details)

    def _remember(self, result: BattleResult) -> None:
        if self._closest is None or result.lead < self._closest.lead:
            self._closest = result
        if result.winning_side is None:
            return
        widest = self._widest.setdefault((result.score, result.a_side), result)
        if result.lead > widest.lead:
            self._widest[result.score, result.a_side] = result
        kind = result.score, result.rounds, round(10 * result.lead)
        self._kinds[kind] += 1
        self._examples.setdefault(kind, result)

    def notable(self) -> dict[Notable, BattleResult]:
        """The battles worth watching. A kind is left out if there is none of it."""
        leader = float(self.wins[0] >= self.wins[1])
        found: dict[Notable, BattleResult | None] = {
            "typical": self._typical(leader),
            "closest": self._closest,
            "upset": self._upset(1 - leader),
        }
        return {name: result for name, result in found.items() if result}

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
        """The trailing policy's widest win, on the side where it wins least."""
        sides = [side for side in self.by_side if (score, side) in self._widest]
        if not sides:
            return None
        return self._widest[score, min(sides, key=lambda side: self.by_side[side].counts[score])]
