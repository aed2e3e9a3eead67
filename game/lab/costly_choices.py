"""Where a policy parts from the adviser, and what the adviser thinks that this costs it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from game.battle.battle import Battle, View
from game.battle.choices import Chosen
from game.battle.dice import SeededDice
from game.messages import Message
from game.policies.loading import ADVISER, load_policy
from game.policies.protocol import Policy
from game.policies.tactics.tactic import Tactic
from game.world.decisions import Decision, DecisionKind, Option

# The adviser has nothing to teach itself, nor `master`, which looks further.
NOT_REVIEWED = (ADVISER, "master")


class Habit(NamedTuple):
    """A kind of choice. `policy` is 0 for A and 1 for B, and `rule` the tactic's rule behind it."""

    policy: int
    decision: DecisionKind
    option: str
    rule: int | None


class CostlyChoice(NamedTuple):
    """One choice that the adviser rates below its own. The best example to watch sorts highest."""

    lost: bool
    cost: float
    # The battle's number in the plan.
    battle: int
    round: int
    fighter: str
    chosen: Option
    advised: Option


@dataclass(slots=True)
class HabitCost:
    cost: float = 0.0
    # By the name of the option that the adviser wanted: how often, and the best example.
    times: Counter[str] = field(default_factory=Counter)
    examples: dict[str, CostlyChoice] = field(default_factory=dict)

    @classmethod
    def of(cls, choice: CostlyChoice) -> "HabitCost":
        return cls(choice.cost, Counter([choice.advised.name]), {choice.advised.name: choice})

    @property
    def example(self) -> CostlyChoice:
        """One in which the adviser wanted what it most often does."""
        return self.examples[self.times.most_common(1)[0][0]]

    def add(self, other: "HabitCost") -> None:
        self.cost += other.cost
        self.times.update(other.times)
        for name, choice in other.examples.items():
            self.examples[name] = max(self.examples.get(name, choice), choice)


def costliest(costs: Mapping[Habit, HabitCost], policy: int) -> list[tuple[Habit, HabitCost]]:
    own = (entry for entry in costs.items() if entry[0].policy == policy)
    return sorted(own, key=lambda entry: -entry[1].cost)


def review(
    battle: Battle, number: int, a_side: int, players: Sequence[Policy | None]
) -> Iterator[tuple[Habit, CostlyChoice]]:
    """Plays a finished battle again, asking the adviser at each choice of a side with a player."""
    if battle.seed is None or not any(players):
        return
    choices, winner = battle.choices, battle.view.winner
    with Battle(battle.level, SeededDice(battle.seed)) as again:
        for chosen in choices:
            view, decision = again.view, again.decision
            if decision and (player := players[decision.side]):
                advice = _adviser().choose(view, decision)
                worth = dict(advice.weighed)
                # An option that the adviser did not trouble to weigh counts as its worst.
                cost = worth[advice.option] - worth.get(chosen.option, min(worth.values()))
                if cost > 0:
                    rule = _rule_behind(chosen, player, view, decision)
                    habit = Habit(decision.side ^ a_side, chosen.decision, chosen.option.name, rule)
                    where = number, view.round, chosen.fighter
                    lost = winner != decision.side
                    yield habit, CostlyChoice(lost, cost, *where, chosen.option, advice.option)
            again.choose(chosen.option)


@cache
def _adviser() -> Policy:
    return load_policy(ADVISER)


def _rule_behind(chosen: Chosen, player: Policy, view: View, decision: Decision) -> int | None:
    if not isinstance(player, Tactic):
        return None
    if isinstance(chosen.reason, Message) and "rule" in chosen.reason.args:
        return int(chosen.reason.args["rule"])
    return next(iter(player.decisive_forbids(view, decision, chosen.option)), None)
