"""The tactician, looking ahead on forks of the battle with dice of its own.

It plays its close calls out to the end of the round many times, and asks the coach who is winning.
All its budgets count steps, never seconds, so a seed replays on any machine.
"""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from random import Random
from statistics import fmean

from ai.announced_value import Values
from ai.prices import CHANCE_PER_PRICE
from ai.reasons import reason_for
from ai.tactician import best_of, weigh
from game import Battle, Choice, Decision, Option, SeededDice, View
from game.coach.chance import chance
from game.messages import message

# The choices that may be played on forks to compare two options, with eight fighters or fewer.
STEPS = 700
FORK_STEPS = 4
# With more fighters than this, the steps would not pay for enough trials to learn anything.
MOST_FIGHTERS = 14
# By kind of decision: in attacks, how far off the tactician's gap between two options tends to be.
DOUBT = {"stance": 0.9, "shift": 0.9, "action": 0.6}
# Trials go on until the lead is this many times its own uncertainty.
SURE = 1.2
BATCH = 4

_DECLARATIONS = ("stance", "shift")

# A position, and the option to take in it if that is not done yet.
Start = tuple[View, Option | None]


class Master:
    def choose(self, view: View, decision: Decision) -> Choice:
        prices = Values(view)
        values = dict(weigh(prices, decision))
        at_first_sight = best_of(values.items())
        if decision.kind in DOUBT and len(values) > 1 and _crowd(view) <= MOST_FIGHTERS:
            values = _looking_ahead(prices, decision, values)
        option = best_of(values.items())
        reason = reason_for(prices, decision, option)
        if option != at_first_sight and decision.kind == "action" and option.name == "attack":
            reason = message("reason-looked-ahead", target=option.target or "")
        return Choice(option, reason, tuple(values.items()))


def _looking_ahead(
    prices: Values, decision: Decision, values: dict[Option, float]
) -> dict[Option, float]:
    """The best meets the second, and for a stance the better of those two meets the third."""
    view, declaring = prices.view, decision.kind in _DECLARATIONS
    doubt = DOUBT[decision.kind] * prices.mean_attack_price(decision.side)
    best, *rivals = sorted(values, key=values.__getitem__, reverse=True)[: 2 + declaring]
    rivals = [each for each in rivals if values[best] - values[each] < SURE * doubt]
    revised, random = dict(values), view.random()
    with ExitStack() as stack:
        starts: dict[Option, Start] = {each: (view, each) for each in (best, *rivals)}
        if declaring and rivals:
            # No die falls among the declarations, so they are played once for all the trials.
            dice = _dice(random)
            for option in starts:
                fork = stack.enter_context(view.fork(dice))
                _declare_all(fork, option)
                starts[option] = fork.view, None
        for rival in rivals:
            trials = _differences(view, decision.side, starts[best], starts[rival], random)
            lead = _lead(values[best] - values[rival], doubt, trials)
            revised[rival] = round(revised[best] - lead, 3)
            best = max(best, rival, key=revised.__getitem__)
    return revised


def _crowd(view: View) -> int:
    return len(view.standing(0)) + len(view.standing(1))


def _dice(random: Random) -> SeededDice:
    return SeededDice(random.getrandbits(52))


def _play_one(fork: Battle, decision: Decision) -> None:
    fork.choose(best_of(weigh(Values(fork.view), decision)))


def _declare_all(fork: Battle, option: Option) -> None:
    """This option, then the tactician's for everyone who has yet to declare."""
    this_round = fork.view.round
    fork.choose(option)
    while (decision := fork.decision) and (decision.kind in _DECLARATIONS or decision.announcing):
        if fork.view.round > this_round:
            break
        _play_one(fork, decision)


def _lead(expected: float, doubt: float, trials: Iterator[float]) -> float:
    """The expected lead, corrected by as many trials as it takes to be fairly sure of its sign."""
    lead, error = expected, doubt
    seen: list[float] = []
    while abs(lead) < SURE * error and (batch := list(islice(trials, BATCH))):
        seen += batch
        # A few trials that happen to agree must not pass for certainty.
        mean = fmean(seen)
        variance = (sum((each - mean) ** 2 for each in seen) + (4 * doubt) ** 2) / len(seen)
        weight = len(seen) / variance
        lead = (expected / doubt**2 + mean * weight) / (1 / doubt**2 + weight)
        error = (1 / doubt**2 + weight) ** -0.5
    return lead


def _differences(
    now: View, side: int, first: Start, second: Start, random: Random
) -> Iterator[float]:
    """Trial by trial, how much better the first ends. Both meet the same dice, so luck cancels."""
    # A step costs more in a crowd, and about half as much again with blows to be weighed.
    steps, budget = 0, STEPS / max(_crowd(now) / 8, 1) / (1 + (now.level.announcer is not None) / 2)
    while steps < budget:
        dice, chances = _dice(random), []
        for view, option in (first, second):
            with view.fork(dice) as fork:
                steps += FORK_STEPS + _play_round(fork, option, now.round)
                chances.append(chance(fork.view))
        yield (chances[side] - chances[1 - side]) / CHANCE_PER_PRICE


def _play_round(fork: Battle, option: Option | None, this_round: int) -> int:
    """Takes the option, has tacticians play to the end of the round, and counts the choices."""
    before = len(fork.choices)
    if option:
        fork.choose(option)
    while (decision := fork.decision) and fork.view.round <= this_round:
        _play_one(fork, decision)
    return len(fork.choices) - before
