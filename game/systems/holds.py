"""A held fighter's try to break free, and the holder's letting go to attack (M5)."""

from game.rules.effects import HELD, HOLDING
from game.systems.conditions import end_hold, fall
from game.systems.ending import check_end
from game.systems.system import Rolling
from game.world.decisions import RollRequest
from game.world.events import Faces, Struggled
from game.world.fighter import Fighter
from game.world.profile import Profile
from game.world.steps import FindTriggers, Struggle
from game.world.world import World

FAILURES_TO_SUBDUE = 2


def struggle_bonus(fighter: Fighter) -> int:
    """What it adds to its die: Force in a brawl, and Body in a skirmish."""
    return fighter.force.value if fighter.force else fighter.stats.body


def breaks_free(total: int, against: int) -> bool:
    return total > against


def after_letting_go(attacker: Fighter, target: Fighter) -> tuple[Profile, Profile]:
    """The two profiles as they will be once the attacker has let go, as it must to attack."""
    if not attacker.holding:
        return attacker.profile, target.profile
    freed = attacker.holding.held == target.name
    return (
        attacker.profile.without_effect(HOLDING.name),
        target.profile.without_effect(HELD) if freed else target.profile,
    )


class Struggles(Rolling[Struggle]):
    owns = Struggle

    def request(self, world: World, step: Struggle) -> RollRequest:
        hold = world.fighters[step.fighter].held
        assert hold
        return RollRequest(step.fighter if step.face is None else hold.holder, "struggle", (6,))

    def process(self, world: World, step: Struggle, faces: Faces) -> None:
        if step.face is None:
            world.push(Struggle(step.fighter, faces[0]))
            return
        held = world.fighters[step.fighter]
        assert held.held
        holder, failures = world.fighters[held.held.holder], held.held.failed_struggles
        total, against = step.face + struggle_bonus(held), faces[0] + struggle_bonus(holder)
        freed = breaks_free(total, against)
        world.emit(Struggled(held.name, holder.name, step.face, total, faces[0], against, freed))
        if freed:
            end_hold(world, held, "broke-free")
        elif failures + 1 == FAILURES_TO_SUBDUE:
            fall(world, held, holder.name, "subdued", "subdued", "M5")
            world.push(FindTriggers(fallen=held.name))
            check_end(world)
