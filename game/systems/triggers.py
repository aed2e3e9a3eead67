"""Finds the triggers that an occasion sets off, and fires them one at a time (E3)."""

from typing import Literal

import esper

from game.rules.effects import Occasion
from game.rules.facts import Clause, fighter_fact
from game.systems.conditions import inflict
from game.systems.damage import lose_points
from game.systems.ending import check_end
from game.systems.system import Automatic
from game.world.components import ActiveEffect, Triggers
from game.world.events import Regained, Triggered
from game.world.fighter import Fighter
from game.world.sheet import Sheet
from game.world.steps import FindTriggers, FireTrigger
from game.world.world import World


class TriggerSearch(Automatic[FindTriggers]):
    """Stacks up the triggers in roster order, and each fighter's in the order listed."""

    owns = FindTriggers

    def process(self, world: World, step: FindTriggers) -> None:
        if not esper.get_component(Triggers):
            return
        found = []
        for entity, (active, triggers) in esper.get_components(ActiveEffect, Triggers):
            bearer = world.fighters[active.fighter]
            for on, other in _occasions(world, step, bearer):
                if on in triggers.occasions:
                    found += [
                        (
                            (bearer.side, bearer.entity, entity, number),
                            FireTrigger(bearer.name, active.effect, trigger, other, step.hit),
                        )
                        for number, trigger in enumerate(active.effect.triggers)
                        if trigger.on == on
                    ]
        found.sort(key=lambda each: each[0])
        world.then(*[fire for _, fire in found])


def _occasions(
    world: World, step: FindTriggers, bearer: Fighter
) -> list[tuple[Occasion, str | None]]:
    """What this step is to one fighter, each with the other party to it."""
    occasions: list[tuple[Occasion, str | None]] = [(step.on, None)] if step.on else []
    if step.hit and bearer.name == step.hit.attacker:
        occasions.append(("hit", step.hit.target))
    if step.hit and bearer.name == step.hit.target:
        occasions.append(("struck", step.hit.attacker))
    if step.fallen and world.fighters[step.fallen].side == bearer.side:
        occasions.append(("ally-falls", step.fallen))
    return occasions


class TriggerFiring(Automatic[FireTrigger]):
    """Nothing here stacks up another search, so a trigger can never set off a trigger."""

    owns = FireTrigger

    def process(self, world: World, step: FireTrigger) -> None:
        bearer, trigger = world.fighters[step.fighter], step.trigger
        if not (bearer.standing and step.effect in bearer.effects):
            return
        other = world.fighters[step.other] if step.other else None
        # Each fighter that it acts on, with the one whom its `when` knows as the foe or the ally.
        pairs = [(other if other and trigger.to == "foe" else bearer, other)]
        if trigger.to == "allies":
            pairs = [(each, each) for each in world.sides[bearer.side].roster if each is not bearer]
        targets = [
            target
            for target, party in pairs
            if target.standing
            and (trigger.lose or trigger.give or _missing_points(target))
            and all(_holds(world, c, bearer, party, step) for c in trigger.when)
        ]
        if targets:
            world.emit(Triggered(bearer.name, step.effect.name, trigger.on))
        for target in targets:
            if not world.progress.over:
                _act_on(world, target, bearer, step)


def _holds(
    world: World, clause: Clause, bearer: Fighter, other: Fighter | None, step: FireTrigger
) -> bool:
    if clause.subject == "attack":
        return clause.holds(step.hit and step.hit.fact(clause.fact))
    if clause.subject in ("allies", "foes"):
        side = world.sides[bearer.side ^ (clause.subject == "foes")]
        return clause.holds(sum(map(fighter_fact(clause.fact), map(Sheet, side.standing()))))
    fighter = bearer if clause.subject == "my" else other
    return fighter is not None and fighter.meets(clause)


def _act_on(world: World, target: Fighter, bearer: Fighter, step: FireTrigger) -> None:
    trigger, effect = step.trigger, step.effect.name
    if trigger.gain and _missing_points(target):
        _regain(world, target, effect, trigger.gain)
    if trigger.lose:
        lose_points(world, target, bearer.name, effect, trigger.lose)
    if trigger.give:
        inflict(world, target, world.table.effects[trigger.give], bearer, "E3")
    if not target.standing:
        check_end(world)


def _missing_points(fighter: Fighter) -> int:
    points = fighter.endurance or fighter.breath
    assert points
    return points.maximum - points.now


def _regain(world: World, fighter: Fighter, effect: str, most: int) -> None:
    points = fighter.endurance or fighter.breath
    assert points
    gain = min(most, _missing_points(fighter))
    stat: Literal["endurance", "breath"] = "endurance" if fighter.endurance else "breath"
    world.emit(Regained(fighter.name, effect, stat, gain, points.now + gain))
