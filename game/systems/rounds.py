"""A round: both sides arrange themselves, then each fighter takes its turn."""

from collections.abc import Callable

import esper

from game.rules.stances import STANCE_ORDER
from game.systems.conditions import end_surprise, unmark
from game.systems.ending import check_time
from game.systems.system import Automatic
from game.world.components import Turn
from game.world.events import OrderSet, RoundBegan
from game.world.fighter import Fighter
from game.world.steps import Arrange, BeginRound, BeginTurn, EndRound, SetOrder
from game.world.world import World

Precedence = Callable[[Fighter], tuple[int, ...]]


def by_stance(fighter: Fighter) -> tuple[int, ...]:
    """F7."""
    return (STANCE_ORDER[fighter.footing.stance],)


def by_reaction(fighter: Fighter) -> tuple[int, ...]:
    """B1."""
    return -fighter.reaction, -fighter.skill("initiative")


def by_stance_then_reaction(fighter: Fighter) -> tuple[int, ...]:
    """S1."""
    return by_stance(fighter) + by_reaction(fighter)


class Rounds(Automatic[BeginRound]):
    owns = BeginRound

    def process(self, world: World, step: BeginRound) -> None:
        if not world.progress.round:
            end_surprise(world)
        world.progress.round += 1
        world.progress.order = ()
        for _, turn in esper.get_component(Turn):
            turn.attackers = ()
        world.emit(RoundBegan(world.progress.round))
        world.then(*map(Arrange, world.declaring_order()), SetOrder())


class OrderOfAction(Automatic[SetOrder]):
    owns = SetOrder

    def __init__(self, precedence: Precedence, rule: str) -> None:
        self._precedence = precedence
        self._rule = rule

    def process(self, world: World, step: SetOrder) -> None:
        first = world.progress.initiative
        # The sort is stable, so ties stay with the initiative, then with the roster.
        fighters = world.sides[first].standing() + world.sides[1 - first].standing()
        fighters.sort(key=self._precedence)
        for fighter in fighters:
            fighter.turn.due = True
        order = world.progress.order = tuple([fighter.name for fighter in fighters])
        world.emit(OrderSet(order, self._rule))
        world.then(*map(BeginTurn, order), EndRound())


class RoundEnd(Automatic[EndRound]):
    owns = EndRound

    def process(self, world: World, step: EndRound) -> None:
        number = world.progress.round
        for fighter in world.fighters.values():
            conditions = fighter.conditions
            if conditions.blinded_through == number and "blinded" in conditions.marks:
                unmark(world, fighter, "blinded", "time")
        check_time(world)
        if not world.progress.over:
            world.push(BeginRound())
