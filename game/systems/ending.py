"""The end of a battle (G1)."""

from game.content.models import LAST_ROUND
from game.rules.types import GoalKind
from game.world.components import Vital
from game.world.events import Ended
from game.world.world import World


def check_end(world: World) -> None:
    """Ends the battle if a side has nobody standing, or has lost the fighter that a goal names."""
    left = [index for index, side in enumerate(world.sides) if side.standing()]
    decisive = None
    if goal := world.level.goal:
        for fighter in world.fighters_with(Vital):
            if not fighter.standing and fighter.side in left:
                left.remove(fighter.side)
                decisive = goal.kind
    if len(left) < 2:
        _end(world, left[0] if left else None, decisive)


def check_time(world: World) -> None:
    """Ends the battle if the round that is ending was its last."""
    goal, number = world.level.goal, world.progress.round
    if goal and goal.rounds == number:
        _end(world, world.level.goal_side, goal.kind)
    elif number == LAST_ROUND:
        _end(world, None)


def _end(world: World, winner: int | None, goal: GoalKind | None = None) -> None:
    world.steps.clear()
    name = None if winner is None else world.sides[winner].identity.name
    world.emit(Ended(name, world.progress.round, goal=goal))
