"""The tactician, looking ahead on forks of the battle with dice of its own.

It plays its close calls out to the end of the round many times, and asks the coach who is winning.
All its budgets count steps, never seconds, so a seed replays on any machine.
"""

from collections.abc import Mapping
from contextlib import ExitStack
from math import sqrt
from statistics import pvariance

from ai.announced_value import Values
from ai.prices import CHANCE_PER_PRICE
from ai.reasons import reason_for
from ai.tactician import best_of, weigh
from game import Battle, Choice, Decision, Option, SeededDice, View
from game.battle.dice import Dice
from game.battle.spread_dice import spread_dice
from game.coach.chance import chance
from game.messages import message

# The choices that may be played on forks for one decision, with eight fighters or fewer.
STEPS = 1100
FORK_STEPS = 4
# With more fighters than this, the steps would not pay for enough trials to learn anything.
MOST_FIGHTERS = 14
# With no more than this, a round is short, and trials go on to the end of the next.
FEW_FIGHTERS = 5
# By kind of decision: the share of the tactician's gap between two options that trials bear out.
TRUST = {"stance": 0.45, "shift": 0.45, "action": 0.8, "move": 0.7}
ANNOUNCING_TRUST = 0.2
# What the tactician's values are worth, in trials.
PRIOR_TRIALS = 5
# The options that are tried, and how far behind the best one may start, in prices.
RIVALS, FURTHEST = 3, 10
# An option is dropped once it trails by this many times the uncertainty of that.
SURE = 0.7
# In prices. A few trials that happen to agree must not pass for certainty, so this one is added.
USUAL_DIFFERENCE = 12
BATCH = 6

_DECLARATIONS = ("stance", "shift")

# A position, and the option to take in it if that is not done yet.
Start = tuple[View, Option | None]


class Master:
    def choose(self, view: View, decision: Decision) -> Choice:
        prices = Values(view)
        values = dict(weigh(prices, decision))
        option = at_first_sight = best_of(values.items())
        if decision.kind in TRUST and _crowd(view) <= MOST_FIGHTERS:
            values = _looking_ahead(view, decision, values)
            option = best_of(values.items())
        reason = reason_for(prices, decision, option)
        if option != at_first_sight and decision.kind == "action" and option.name == "attack":
            reason = message("reason-looked-ahead", target=option.target or "")
        return Choice(option, reason, tuple(values.items()))


def _looking_ahead(
    view: View, decision: Decision, values: dict[Option, float]
) -> dict[Option, float]:
    trust = ANNOUNCING_TRUST if decision.announcing else TRUST[decision.kind]
    top = max(values.values())
    priors: dict[Option, float] = {}
    for option in sorted(values, key=values.__getitem__, reverse=True):
        gap = trust * (values[option] - top)
        # Two options of the very same value are nearly always alike, as two twins are as targets.
        if len(priors) < RIVALS and gap >= -FURTHEST and gap not in priors.values():
            priors[option] = gap
    if len(priors) == 1:
        return values
    with ExitStack() as stack:
        starts: dict[Option, Start] = {each: (view, each) for each in priors}
        if decision.kind in _DECLARATIONS or decision.announcing:
            # No die falls among the declarations, so they are played once for all the trials.
            for option in priors:
                fork = stack.enter_context(view.fork(SeededDice(0)))
                _declare_all(fork, option)
                starts[option] = fork.view, None
        behind = _race(view, decision.side, starts, priors)
    # Those that were not tried stay behind all that were.
    last = min(behind.values()) - 0.001
    return {each: round(top + behind.get(each, last + values[each] - top), 3) for each in values}


def _race(
    now: View, side: int, starts: Mapping[Option, Start], priors: Mapping[Option, float]
) -> dict[Option, float]:
    """How far each option ends behind the best. All meet the same dice, so that luck cancels."""
    # A step costs more in a crowd, and more again with blows to be weighed.
    steps = STEPS / max(_crowd(now) / 8, 1) / (1 + (now.level.announcer is not None) / 4)
    last_round, random = now.round + (_crowd(now) <= FEW_FIGHTERS), now.random()
    ends: dict[Option, list[float]] = {each: [] for each in starts}
    behind: dict[Option, float] = {}
    while len(ends) > 1 and steps > 0:
        for dice in spread_dice(random.getrandbits(52), BATCH):
            for option in ends if steps > 0 else ():
                end, played = _trial(starts[option], dice, last_round)
                ends[option].append((-end if side else end) / CHANCE_PER_PRICE)
                steps -= FORK_STEPS + played
        means = {
            option: (sum(found) + PRIOR_TRIALS * priors[option]) / (len(found) + PRIOR_TRIALS)
            for option, found in ends.items()
        }
        best = best_of(means.items())
        # A later option of the same mean must not pass the best.
        behind |= {each: min(means[each] - means[best], -0.001 * (each != best)) for each in ends}
        ends = {
            option: found
            for option, found in ends.items()
            if -behind[option] < SURE * _uncertainty(ends[best], found)
        }
    return behind


def _uncertainty(first: list[float], second: list[float]) -> float:
    gaps = [one - other for one, other in zip(first, second, strict=True)]
    return sqrt((pvariance(gaps) + USUAL_DIFFERENCE**2 / len(gaps)) / (len(gaps) + PRIOR_TRIALS))


def _crowd(view: View) -> int:
    return len(view.standing(0)) + len(view.standing(1))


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


def _trial(start: Start, dice: Dice, last_round: int) -> tuple[float, int]:
    """The first side's chance once tacticians have played that round out, and the steps taken."""
    view, option = start
    with view.fork(dice) as fork:
        before = len(fork.choices)
        if option:
            fork.choose(option)
        while (decision := fork.decision) and fork.view.round <= last_round:
            _play_one(fork, decision)
        return chance(fork.view), len(fork.choices) - before
