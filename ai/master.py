"""The tactician, looking ahead on forks of the battle with dice of its own.

It lets both sides answer its stance before judging it, and plays its close calls out many times.
All its budgets count steps, never seconds, so a seed replays on any machine.
"""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from random import Random
from statistics import fmean

from ai.announced_value import Values
from ai.reasons import reason_for
from ai.rollout_policy import RolloutPolicy
from ai.tactician import best_of, weigh
from game import Battle, Choice, Decision, Option, SeededDice, View
from game.messages import message

# The choices that may be played on forks for one decision, with eight fighters or fewer.
STEPS = 2000
FORK_STEPS = 6
# With more fighters than this, letting everyone declare would take too long.
MOST_DECLARING = 20
# How far off the forecast's judgement tends to be, in attacks.
DOUBT = 0.35
# Trials go on until the lead is this many times its own uncertainty.
SURE = 1.0
BATCH = 6

_DECLARATIONS = ("stance", "shift")

# A position, and the option to take in it if that is not done yet.
Start = tuple[View, Option | None]


class Master:
    def choose(self, view: View, decision: Decision) -> Choice:
        prices = Values(view)
        values = dict(weigh(prices, decision))
        at_first_sight = best_of(values.items())
        if decision.kind in ("action", *_DECLARATIONS) and len(values) > 1:
            values = _looking_ahead(prices, decision, values)
        option = best_of(values.items())
        reason = reason_for(prices, decision, option)
        if option != at_first_sight and decision.kind == "action" and option.name == "attack":
            reason = message("reason-looked-ahead", target=option.target or "")
        return Choice(option, reason, tuple(values.items()))


def _looking_ahead(
    prices: Values, decision: Decision, values: dict[Option, float]
) -> dict[Option, float]:
    declaring = decision.kind in _DECLARATIONS
    doubt = DOUBT * prices.mean_attack_price(decision.side)
    top = max(values.values())
    close = [
        each for each in _ranked(values)[:3] if values[each] >= top - doubt * (1 + 4 * declaring)
    ]
    if len(close) < 2 or (declaring and _crowd(prices) > MOST_DECLARING):
        return values
    chance, revised = prices.view.random(), {each: values[each] for each in close}
    with ExitStack() as stack:
        starts: dict[Option, Start] = {each: (prices.view, each) for each in close}
        if declaring:
            dice = _dice(chance)
            for option in close:
                fork = stack.enter_context(prices.view.fork(dice))
                _declare_all(fork, option)
                starts[option] = fork.view, None
        first, second = _ranked(revised)[:2]
        trials = _differences(prices, decision, starts[first], starts[second], chance)
        revised[second] = revised[first] - _lead(revised[first] - revised[second], doubt, trials)
    # The best keeps the value it had, and so stays above the options that were not looked into.
    shift = top - max(revised.values())
    return values | {option: round(value + shift, 3) for option, value in revised.items()}


def _crowd(prices: Values) -> int:
    return sum(map(len, prices.standing))


def _ranked(values: dict[Option, float]) -> list[Option]:
    return sorted(values, key=values.__getitem__, reverse=True)


def _dice(chance: Random) -> SeededDice:
    return SeededDice(chance.getrandbits(52))


def _declare_all(fork: Battle, option: Option) -> None:
    """This option, then the tactician's for everyone who has yet to declare."""
    this_round = fork.view.round
    fork.choose(option)
    while (decision := fork.decision) and (decision.kind in _DECLARATIONS or decision.announcing):
        if fork.view.round > this_round:
            break
        fork.choose(best_of(weigh(Values(fork.view), decision)))


def _lead(expected: float, doubt: float, trials: Iterator[float]) -> float:
    """The expected lead, corrected by as many trials as it takes to be fairly sure of its sign."""
    lead, error = expected, doubt
    seen: list[float] = []
    while abs(lead) < SURE * error and (batch := list(islice(trials, BATCH))):
        seen += batch
        # A few trials that happen to agree must not pass for certainty.
        mean = fmean(seen)
        variance = (sum((each - mean) ** 2 for each in seen) + (10 * doubt) ** 2) / len(seen)
        weight = len(seen) / variance
        lead = (expected / doubt**2 + mean * weight) / (1 / doubt**2 + weight)
        error = (1 / doubt**2 + weight) ** -0.5
    return lead


def _differences(
    prices: Values, decision: Decision, first: Start, second: Start, chance: Random
) -> Iterator[float]:
    """Trial by trial, how much better the first ends. Both meet the same dice, so luck cancels."""
    rollout, crowd = RolloutPolicy(prices), _crowd(prices)
    # What an action late in a round is good for shows only in the next.
    late = first[1] is not None and 2 * sum(a.due for side in prices.standing for a in side) < crowd
    last_round, steps = prices.view.round + late, 0
    while steps * max(crowd / 8, 1) < STEPS:
        dice, outcomes = _dice(chance), []
        for view, option in (first, second):
            with view.fork(dice) as fork:
                steps += FORK_STEPS + rollout.play(fork, option, last_round)
                outcomes.append(rollout.outcome(fork.view, decision.side))
        yield outcomes[0] - outcomes[1]
