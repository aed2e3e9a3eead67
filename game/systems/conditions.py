"""Gaining and losing conditions, and what a fall does to them (M5, E1)."""

import esper

from game.rules.effects import HELD, SURPRISED, Effect
from game.rules.moves import PLAIN_HIT
from game.rules.types import State
from game.systems.system import Automatic
from game.world.components import ActiveEffect, Duration
from game.world.events import FallCause, Fell, Marked, Release, Shrugged, Unmarked
from game.world.fighter import Fighter
from game.world.steps import ExpireConditions
from game.world.world import World


def inflict(world: World, victim: Fighter, condition: Effect, by: Fighter, rule: str) -> None:
    """Gives a condition, unless the victim is down or immune to it."""
    if not victim.standing and (not condition.outlasts_fall or victim.health.state == "dead"):
        return
    if victim.immune_to(condition.name):
        world.emit(Shrugged(victim.name, condition.name, condition.rule))
    else:
        impose(world, victim, condition, by.name, rule)


def impose(world: World, victim: Fighter, condition: Effect, by: str | None, rule: str) -> None:
    """Gives a condition whatever the victim's state. One who loses its action lets go first."""
    if "no-action" in condition.flags:
        let_go(world, victim)
    world.emit(Marked(victim.name, condition.name, by, rule))


def end_condition(
    world: World, fighter: Fighter, condition: Effect, cause: Release, rule: str | None = None
) -> None:
    holder = fighter.held.holder if fighter.held and condition.name == HELD else None
    world.emit(Unmarked(fighter.name, condition.name, cause, holder, rule or condition.rule))


def end_hold(world: World, held: Fighter, cause: Release) -> None:
    if held.held:
        end_condition(world, held, world.table.effects[HELD], cause)


def let_go(world: World, holder: Fighter) -> None:
    if holder.holding:
        end_hold(world, world.fighters[holder.holding.held], "let-go")


def end_surprise(world: World) -> None:
    for _, (name, effect) in sorted(esper.get_component(ActiveEffect)):
        if effect is SURPRISED:
            end_condition(world, world.fighters[name], effect, "time")


def futile(world: World, move: str | None, victim: Fighter) -> bool:
    """Whether a move would add nothing to the plain hit, even if it worked."""
    effect = world.table.effect(move)
    if not effect.conditions or effect._replace(conditions=()) != PLAIN_HIT:
        return False
    return all(
        victim.immune_to(each.name) or (each.rounds is None and each in victim.effects)
        for each in world.table.conditions_of(move)
    )


def fall(
    world: World, fighter: Fighter, by: str, state: State, cause: FallCause, rule: str
) -> None:
    let_go(world, fighter)
    end_hold(world, fighter, "let-go")
    kept = tuple(effect.name for effect in fighter.effects if effect.outlasts_fall)
    world.emit(Fell(fighter.name, by, state, cause, kept, rule))


class Expiry(Automatic[ExpireConditions]):
    """Ends each condition whose last round this is."""

    owns = ExpireConditions

    def process(self, world: World, step: ExpireConditions) -> None:
        expired = [
            (world.fighters[active.fighter].entity, entity, active)
            for entity, (active, duration) in esper.get_components(ActiveEffect, Duration)
            if duration.last_round <= world.progress.round
        ]
        for _, _, (name, condition) in sorted(expired):
            end_condition(world, world.fighters[name], condition, "time")
