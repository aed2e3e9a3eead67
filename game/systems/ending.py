"""G1: the end of a battle."""

from game.content.models import LAST_ROUND
from game.rules.types import GoalKind
from game.world.events import Ended
from game.world.world import World


def check_end(world: World) -> None:
    left = [index for index, side in enumerate(world.sides) if side.standing()]
    goal, decisive = world.level.goal, None
    if goal and goal.fighter:
        marked = world.fighters[goal.fighter]
        if not marked.standing and marked.side in left:
            left.remove(marked.side)
            decisive = goal.kind
    if len(left) < 2:
        end(world, left[0] if left else None, decisive)


def check_time(world: World) -> None:
    """At the end of a round."""
    goal, number = world.level.goal, world.progress.round
    if goal and goal.rounds == number:
        end(world, world.level.goal_side, goal.kind)
    elif number == LAST_ROUND:
        end(world, None)


def end(world: World, winner: int | None, goal: GoalKind | None = None) -> None:
    world.steps.clear()
    world.progress.over = True
    world.progress.winner = winner
    name = None if winner is None else world.sides[winner].banner.name
    world.emit(Ended(name, world.progress.round, goal=goal))
