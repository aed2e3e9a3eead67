"""M5: a held fighter's try to break free."""

from game.rules.types import Rules
from game.systems.conditions import fall, release
from game.systems.ending import check_end
from game.systems.system import Rolling
from game.world.decisions import RollRequest
from game.world.events import Faces, Struggled
from game.world.fighter import Fighter
from game.world.steps import Struggle
from game.world.world import World

FAILURES_TO_SUBDUE = 2


def _holder(world: World, held: Fighter) -> Fighter:
    assert held.conditions.grip is not None
    return world.fighters[held.conditions.grip]


def strength(rules: Rules, fighter: Fighter) -> int:
    return fighter.might.force if rules == "brawl" else fighter.might.body


def breaks_free(total: int, against: int) -> bool:
    return total > against


class Struggles(Rolling[Struggle]):
    owns = Struggle

    def request(self, world: World, step: Struggle) -> RollRequest:
        held = world.fighters[step.fighter]
        roller = held if step.face is None else _holder(world, held)
        return RollRequest(roller.name, "struggle", (6,))

    def process(self, world: World, step: Struggle, faces: Faces) -> None:
        if step.face is None:
            world.push(Struggle(step.fighter, faces[0]))
            return
        held = world.fighters[step.fighter]
        holder = _holder(world, held)
        rules = world.level.rules
        total, against = step.face + strength(rules, held), faces[0] + strength(rules, holder)
        freed = breaks_free(total, against)
        world.emit(Struggled(held.name, holder.name, step.face, total, faces[0], against, freed))
        if freed:
            release(world, held, "broke-free")
            return
        held.conditions.failed_struggles += 1
        if held.conditions.failed_struggles == FAILURES_TO_SUBDUE:
            fall(world, held, holder.name, "subdued", "subdued", "M5")
            check_end(world)
