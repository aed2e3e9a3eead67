"""A round: both sides arrange themselves, then each fighter takes its turn."""

from game.systems.conditions import end_surprise
from game.systems.ending import check_time
from game.systems.system import Automatic
from game.world.events import OrderSet, RoundBegan
from game.world.steps import (
    ArrangeSide,
    BeginAnnouncing,
    BeginRound,
    BeginTurn,
    EndRound,
    ExpireConditions,
    FindTriggers,
    SetOrder,
)
from game.world.world import World

_ORDER_RULE = {"fate": "F7", "brawl": "B1", "skirmish": "S1"}


class Rounds(Automatic[BeginRound]):
    owns = BeginRound

    def process(self, world: World, step: BeginRound) -> None:
        if not world.progress.round:
            end_surprise(world)
        world.emit(RoundBegan(world.progress.round + 1))
        first, second = world.declaring_order()
        announcing = [BeginAnnouncing(first)] if world.sides[first].identity.announces else []
        arranging = ArrangeSide(first), *announcing, ArrangeSide(second)
        world.then(FindTriggers("round-start"), *arranging, SetOrder())


class OrderOfAction(Automatic[SetOrder]):
    owns = SetOrder

    def process(self, world: World, step: SetOrder) -> None:
        set_order(world)
        turns = map(BeginTurn, world.progress.order)
        world.then(*turns, FindTriggers("round-end"), ExpireConditions(), EndRound())


def set_order(world: World) -> None:
    initiative = world.progress.initiative
    fighters = world.sides[0].standing() + world.sides[1].standing()
    fighters.sort(key=lambda fighter: fighter.profile.order_of_action[initiative])
    order = tuple([fighter.name for fighter in fighters])
    world.emit(OrderSet(order, _ORDER_RULE[world.table.rules]))


class RoundEnd(Automatic[EndRound]):
    owns = EndRound

    def process(self, world: World, step: EndRound) -> None:
        check_time(world)
        if not world.progress.over:
            world.push(BeginRound())
