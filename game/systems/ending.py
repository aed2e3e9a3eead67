"""G1: the end of a battle."""

from game.world.events import Ended
from game.world.world import World

LAST_ROUND = 50


def check_end(world: World) -> None:
    left = [index for index, side in enumerate(world.sides) if side.standing()]
    if len(left) < 2:
        end(world, left[0] if left else None)


def end(world: World, winner: int | None) -> None:
    world.steps.clear()
    world.progress.over = True
    world.progress.winner = winner
    name = None if winner is None else world.sides[winner].banner.name
    world.emit(Ended(name, world.progress.round))
