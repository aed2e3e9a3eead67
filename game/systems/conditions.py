"""M5: gaining and losing conditions, holds, and what a fall does to them."""

from game.rules.moves import PLAIN_HIT, MoveEffect
from game.rules.types import Condition, Mark, State
from game.world.events import FallCause, Fell, Marked, Release, Shrugged, Unmarked
from game.world.fighter import Fighter
from game.world.world import World


def mark(
    world: World, fighter: Fighter, what: Mark, by: str | None = None, rule: str = "M5"
) -> None:
    fighter.conditions.add(what)
    world.emit(Marked(fighter.name, what, by, rule))


def unmark(world: World, fighter: Fighter, what: Mark, cause: Release, rule: str = "M5") -> None:
    fighter.conditions.remove(what)
    world.emit(Unmarked(fighter.name, what, cause, None, rule))


def end_surprise(world: World) -> None:
    for fighter in world.fighters.values():
        if "surprised" in fighter.conditions.marks:
            unmark(world, fighter, "surprised", "time", "F4")


def immune(fighter: Fighter, condition: Condition) -> bool:
    return condition == "prone" and fighter.conditions.just_stood


def futile(effect: MoveEffect, victim: Fighter) -> bool:
    """Whether a move would add nothing to the plain hit, even if it worked."""
    if not effect.conditions or effect._replace(conditions=()) != PLAIN_HIT:
        return False
    return all(
        immune(victim, each) or (each != "blinded" and each in victim.conditions.marks)
        for each in effect.conditions
    )


def inflict(world: World, victim: Fighter, condition: Condition, by: Fighter) -> None:
    if not victim.standing and (condition != "lamed" or victim.footing.state == "dead"):
        return
    if immune(victim, condition):
        world.emit(Shrugged(victim.name, condition))
    else:
        afflict(world, victim, condition, by)


def afflict(
    world: World, victim: Fighter, condition: Condition, by: Fighter | None, rule: str = "M5"
) -> None:
    if condition in ("held", "prone"):
        let_go(world, victim)
    if condition == "held" and by:
        grip(by, victim)
    if condition == "blinded":
        blind(victim, world.progress.round)
    mark(world, victim, condition, by.name if by else None, rule)


def blind(victim: Fighter, this_round: int) -> None:
    victim.conditions.blinded_through = this_round + 1


def grip(holder: Fighter, held: Fighter) -> None:
    holder.conditions.add("holding")
    holder.conditions.grip, held.conditions.grip = held.name, holder.name
    held.conditions.failed_struggles = 0


def ungrip(holder: Fighter, held: Fighter) -> None:
    holder.conditions.remove("holding")
    held.conditions.remove("held")
    holder.conditions.grip = held.conditions.grip = None


def release(world: World, held: Fighter, cause: Release, rule: str = "M5") -> None:
    if held.conditions.grip:
        holder = world.fighters[held.conditions.grip]
        ungrip(holder, held)
        world.emit(Unmarked(held.name, "held", cause, holder.name, rule))


def let_go(world: World, holder: Fighter) -> None:
    if holder.conditions.grip and "holding" in holder.conditions.marks:
        release(world, world.fighters[holder.conditions.grip], "let-go")


def fall(
    world: World, fighter: Fighter, by: str, state: State, cause: FallCause, rule: str
) -> None:
    conditions = fighter.conditions
    let_go(world, fighter)
    release(world, fighter, "let-go")
    conditions.marks = ("lamed",) if "lamed" in conditions.marks else ()
    conditions.just_stood = False
    fighter.footing.state = state
    fighter.turn.due = False
    world.emit(Fell(fighter.name, by, state, cause, conditions.marks, rule))
