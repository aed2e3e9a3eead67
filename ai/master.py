"""The tactician, looking ahead on forks of the battle with dice of its own.

It plays its close calls out for a round or two many times, and asks the coach who is winning.
All its budgets count steps, never seconds, so a seed replays on any machine.
"""

from contextlib import ExitStack
from statistics import fmean

from ai.announced_value import Values
from ai.prices import CHANCE_PER_PRICE
from ai.race import BATCH, race
from ai.reasons import reason_for
from ai.tactician import UnexplainedTactician, best_of, weigh
from game import Choice, Decision, Option, ScriptedDice, View
from game.battle.dice import Dice
from game.coach.chance import chance
from game.coach.playing_on import chance_after_round
from game.messages import message
from game.world.decisions import PASS

# The choices that may be played on forks for one decision, with eight fighters or fewer.
STEPS = 1000
# How many times more a step costs with announced blows to be weighed.
ANNOUNCED_COST = 1.35
# In steps: making a fork, judging where it ends, and a fighter's turn on average.
FORK_STEPS, JUDGING_STEPS, TURN_STEPS = 3, 2, 3
# With more fighters than this, the steps would not pay for enough trials to learn anything.
MOST_FIGHTERS = 14
# Trials go on through the next round too, if that ends within so many turns.
FEW_TURNS = 10
# By kind of decision: the share of the tactician's gap between two options that trials bear out.
# Trying answers gains nothing that could be measured.
TRUST = {
    **dict.fromkeys(("stance", "shift"), 0.3),
    **dict.fromkeys(("action", "volley"), 0.55),
    **dict.fromkeys(("move", "bonus-die", "hope", "knockback"), 0.9),
}
ANNOUNCING_TRUST = 0.2
# The options that are tried, and how far behind the best one may start, in prices.
RIVALS, FURTHEST = 5, 8
# With a side's chance below this, the estimate no longer tells one option from another.
HOPELESS = 0.025

_TACTICIAN = UnexplainedTactician()


class Master:
    def choose(self, view: View, decision: Decision) -> Choice:
        prices = Values(view)
        values = dict(weigh(prices, decision))
        option = at_first_sight = best_of(values.items())
        if decision.kind in TRUST:
            values = LookAhead(view, decision).values(values)
            option = best_of(values.items())
        reason = reason_for(prices, decision, option)
        if option != at_first_sight and option.name == "attack":
            reason = message("reason-looked-ahead", target=option.target or "")
        return Choice(option, reason, tuple(values.items()))


def _budget(view: View, decision: Decision, crowd: int) -> float:
    """In steps, each of which costs more in a crowd."""
    if crowd > MOST_FIGHTERS:
        return 0
    steps = STEPS / max(crowd / 8, 1)
    if view.level.announcer is None:
        return steps
    if view.round == 1 and decision.kind == "stance":
        # The first two have most of the level's forecasts to work out, which takes their time.
        names = [each.name for each in view.standing(decision.side)]
        steps *= min(names.index(decision.fighter) / 2, 1)
    return steps / ANNOUNCED_COST


class LookAhead:
    """The trials of one decision."""

    def __init__(self, view: View, decision: Decision) -> None:
        self._view, self._decision = view, decision
        standing = [*view.standing(0), *view.standing(1)]
        crowd = len(standing)
        self._turns = 1 + sum(each.due for each in standing) if view.actor else crowd
        self._rounds = [view.round]
        if self._turns + crowd <= FEW_TURNS:
            self._turns += crowd
            self._rounds.append(view.round + 1)
        self._steps = _budget(view, decision, crowd)
        # By option, the battle as it stands when the next die is about to fall.
        self._starts: dict[Option, View] = {}
        self._chance_per_price = CHANCE_PER_PRICE

    def values(self, at_first_sight: dict[Option, float]) -> dict[Option, float]:
        if not self._steps or len(priors := self._priors(at_first_sight)) == 1:
            return at_first_sight
        now = chance(self._view)
        if min(now, 1 - now) < HOPELESS:
            return at_first_sight
        # The same gain moves the chance less when one side is well ahead.
        self._chance_per_price *= max(4 * now * (1 - now), 0.5)
        with ExitStack() as stack:
            for option in priors:
                self._play_to_next_roll(option, stack)
            behind = race(priors, self._trial, max(self._steps, 1), self._view.random())
        # Those that were not tried stay behind all that were.
        top, last = max(at_first_sight.values()), min(behind.values()) - 0.001
        return {
            option: round(top + behind.get(option, last + value - top), 3)
            for option, value in at_first_sight.items()
        }

    def _priors(self, values: dict[Option, float]) -> dict[Option, float]:
        """The options worth trying, each with how far behind the best it starts."""
        decision, top = self._decision, max(values.values())
        trust = ANNOUNCING_TRUST if decision.announcing else TRUST[decision.kind]
        trial_steps = FORK_STEPS + JUDGING_STEPS + TURN_STEPS * self._turns
        most = min(max(self._steps // (BATCH * trial_steps), 2), RIVALS)
        holding = self._view.fighters[decision.fighter].grip
        priors: dict[Option, float] = {}
        for option in sorted(values, key=values.__getitem__, reverse=True):
            gap = trust * (values[option] - top)
            # A few lucky trials must not have it stand idle.
            idle = option == PASS and gap < 0 and not holding
            # Two options of the very same value are nearly always alike, as twins are as targets.
            if len(priors) < most and gap >= -FURTHEST and gap not in priors.values() and not idle:
                priors[option] = gap
        return priors

    def _play_to_next_roll(self, option: Option, stack: ExitStack) -> None:
        """That much is the same in every trial, so it is played once."""
        fork = stack.enter_context(self._view.fork(ScriptedDice()))
        before = len(fork.choices)
        fork.choose(option)
        while (decision := fork.decision) and fork.view.round <= self._view.round:
            fork.choose(_TACTICIAN.choose(fork.view, decision).option)
        self._steps -= FORK_STEPS + len(fork.choices) - before
        self._starts[option] = fork.view

    def _trial(self, option: Option, dice: Dice) -> tuple[float, int]:
        """Over two rounds, the first end has less luck in it and the second less of the model."""
        with self._starts[option].fork(dice) as fork:
            before = len(fork.choices)
            ends = [chance_after_round(fork, _TACTICIAN, each) for each in self._rounds]
            steps = FORK_STEPS + JUDGING_STEPS * len(ends) + len(fork.choices) - before
        return (1 - 2 * self._decision.side) * fmean(ends) / self._chance_per_price, steps
