"""Dice for a few trials of one position, with the luck spread evenly between them."""

from random import Random

from game.battle.dice import SeededDice, digest
from game.rules.fate import fate_value
from game.world.decisions import RollRequest
from game.world.events import Faces

# Each trial's roll is picked among so many.
_DRAWN = 5


class SpreadDice:
    """The dice of one trial. Alone they are as fair as any.

    Between the trials of a set, each roll runs from low to high, which is Latin hypercube sampling.
    A mean over the set is then surer than one over as many trials with independent dice.
    """

    def __init__(self, seed: int, trial: int, strata: "_Strata") -> None:
        self.seed, self._trial, self._strata = seed, trial, strata

    def roll(self, request: RollRequest, nth: int) -> Faces:
        return self._strata.of(request, nth)[self._trial].roll(request, nth)


class _Strata:
    def __init__(self, seed: int, trials: int) -> None:
        self._seed = seed
        self._sources = [SeededDice(digest(f"{seed}/{n}")) for n in range(_DRAWN * trials)]
        self._known: dict[tuple[str, str, int], list[SeededDice]] = {}

    def of(self, request: RollRequest, nth: int) -> list[SeededDice]:
        """Where each trial takes this roll from, with or without a bonus die."""
        key = request.fighter, request.purpose, nth
        if key not in self._known:
            random = Random(digest(f"{self._seed}/{key}"))
            ranked = sorted(
                self._sources, key=lambda each: sum(map(fate_value, each.roll(request, nth)))
            )
            picked = [random.choice(ranked[n : n + _DRAWN]) for n in range(0, len(ranked), _DRAWN)]
            self._known[key] = random.sample(picked, len(picked))
        return self._known[key]


def spread_dice(seed: int, trials: int) -> list[SpreadDice]:
    strata = _Strata(seed, trials)
    return [SpreadDice(seed + trial, trial, strata) for trial in range(trials)]
