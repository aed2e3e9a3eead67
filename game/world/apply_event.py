"""How each event changes the state. Nothing else changes it, in a battle or in a replay.

An event carries its results, so no rule is decided here, and a record still shows as it was
fought after a rule has changed.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from game.content.additions import with_additions
from game.content.recruits import with_fighter
from game.rules.effects import HELD, HOLDING, KNOCKED_BACK
from game.rules.types import Ruled, Stat
from game.world import components as c
from game.world import events as told
from game.world.fighter import Fighter

if TYPE_CHECKING:
    from game.world.world import World

Change = TypeVar("Change", bound=Callable[..., None])

# An event that is not listed only tells of something, such as a miss.
STATE_CHANGES: dict[type[told.Event], Callable[[World, Any], None]] = {}
_SUPPLIES = {"hope": c.Hope, "handful": c.Handfuls, "draught": c.Draughts}


def _on(*event_types: type[told.Event]) -> Callable[[Change], Change]:
    def register(change: Change) -> Change:
        STATE_CHANGES.update(dict.fromkeys(event_types, change))
        return change

    return register


# The course of the battle.


@_on(told.InitiativeTaken)
def _initiative_taken(world: World, event: told.InitiativeTaken) -> None:
    world.progress.initiative = world.side_named(event.side)
    world.progress.initiative_ruled = event.rule == "G5"


@_on(told.VolleyBegan)
def _volley_began(world: World, event: told.VolleyBegan) -> None:
    world.progress.volley = event.number
    _remove_from_all(world, c.HasCovered)


@_on(told.RoundBegan)
def _round_began(world: World, event: told.RoundBegan) -> None:
    _end_turn(world)
    progress = world.progress
    progress.round, progress.volley, progress.order = event.number, 0, ()
    _remove_from_all(world, c.Attackers)
    _remove_from_all(world, c.HasCovered)


def _remove_from_all(world: World, component_type: type) -> None:
    for fighter in world.fighters_with(component_type):
        world.remove(fighter, component_type)


@_on(told.OrderSet)
def _order_set(world: World, event: told.OrderSet) -> None:
    world.progress.order, due = event.order, c.Due()
    for name in event.order:
        world.set(world.fighters[name], due)


@_on(told.TurnBegan)
def _turn_began(world: World, event: told.TurnBegan) -> None:
    _end_turn(world)
    fighter = world.fighters[event.fighter]
    world.progress.actor = fighter.name
    world.remove(fighter, c.Due)
    if fighter.intent:
        world.remove(fighter, c.Intent)
    if fighter.immune:
        world.set(fighter, fighter.immune._replace(ending=fighter.immune.conditions))


@_on(told.Triggered)
def _triggered(world: World, event: told.Triggered) -> None:
    if event.on == "round-end":
        _end_turn(world)


@_on(told.Ended)
def _ended(world: World, event: told.Ended) -> None:
    progress = world.progress
    progress.over, progress.actor = True, None
    progress.winner = None if event.winner is None else world.side_named(event.winner)


def _end_turn(world: World) -> None:
    """No event marks the end of a turn, so the first one after it calls this."""
    actor, world.progress.actor = world.progress.actor, None
    if actor and (immune := world.fighters[actor].immune):
        if left := immune.conditions - immune.ending:
            world.set(world.fighters[actor], c.Immune(left))
        else:
            world.remove(world.fighters[actor], c.Immune)


# Declarations and rolls.


@_on(told.StanceTaken)
def _stance_taken(world: World, event: told.StanceTaken) -> None:
    fighter = world.fighters[event.fighter]
    if fighter.in_stance != (event.stance,):
        world.set(fighter, c.InStance(event.stance))


@_on(told.Shifted)
def _shifted(world: World, event: told.Shifted) -> None:
    world.set(world.fighters[event.fighter], c.Shift(event.shift))


@_on(told.Announced)
def _announced(world: World, event: told.Announced) -> None:
    world.set(world.fighters[event.fighter], c.Intent(event.action, event.target, event.move))


@_on(told.Turned)
def _turned(world: World, event: told.Turned) -> None:
    if event.by_cover:
        world.set(world.fighters[event.target], c.HasCovered())


@_on(told.UsedUp)
def _used_up(world: World, event: told.UsedUp) -> None:
    world.progress.used_up |= {event.move}
    for fighter in world.fighters_with(c.SpecialMoves):
        world.forget_used_tricks(fighter)


@_on(told.WeaponTaken)
def _weapon_taken(world: World, event: told.WeaponTaken) -> None:
    fighter = world.fighters[event.fighter]
    stats = fighter.profile.wielding(event.weapon).stats
    world.set(fighter, c.CarriedWeapons(stats.carried_weapons))
    if stats.close_weapon:
        world.set(fighter, c.CloseWeapon(stats.close_weapon))
    else:
        world.remove(fighter, c.CloseWeapon)
    fighter.refresh_stats()


@_on(told.AttackDeclared)
def _attack_declared(world: World, event: told.AttackDeclared) -> None:
    if event.kind == "close":
        target = world.fighters[event.target]
        earlier = target.attackers.names if target.attackers else ()
        world.set(target, c.Attackers((*earlier, event.fighter)))


@_on(told.Spent)
def _spent(world: World, event: told.Spent) -> None:
    fighter = world.fighters[event.fighter]
    if event.supply == "bonus-die":
        _set_bonus_dice(world, fighter, event.left)
        return
    _set_count(world, fighter, _SUPPLIES[event.supply], event.left)
    if event.supply == "handful":
        world.set(fighter, c.Thrown())


@_on(told.AttackRolled, told.ExchangeRolled)
def _attack_rolled(world: World, event: told.AttackRolled | told.ExchangeRolled) -> None:
    """The game master's numbers were for this attack, whether or not a move was declared (G5)."""
    attacker, target = world.fighters[event.fighter], world.fighters[event.target]
    if attacker.adjustments or target.adjustments:
        _adjust(world, attacker, {"attack": 0, "move": 0})
        _adjust(world, target, {"answer": 0})
    _handfuls_landed(world, event)


@_on(told.CalledOff)
def _handfuls_landed(
    world: World, event: told.AttackRolled | told.ExchangeRolled | told.CalledOff
) -> None:
    for name in (event.fighter, event.target):
        if world.fighters[name].thrown:
            world.remove(world.fighters[name], c.Thrown)


@_on(told.ProtectionRolled)
def _protection_rolled(world: World, event: told.ProtectionRolled) -> None:
    _adjust(world, world.fighters[event.fighter], {"protection": 0})


@_on(told.AmbushTested, told.BattleTested)
def _tested(world: World, event: told.AmbushTested | told.BattleTested) -> None:
    fighter = world.fighters[event.fighter]
    _adjust(world, fighter, {"test": 0})
    if isinstance(event, told.BattleTested):
        _set_bonus_dice(world, fighter, event.pool)


def _set_bonus_dice(world: World, fighter: Fighter, number: int) -> None:
    if world.table.options.pooled_bonus_dice:
        world.sides[fighter.side].bonus_dice.left = number
    else:
        _set_count(world, fighter, c.OwnBonusDice, number)


# Health.


@_on(told.Harmed)
def _harmed(world: World, event: told.Harmed) -> None:
    fighter = world.fighters[event.fighter]
    _set_stat(world, fighter, "endurance", event.endurance)
    if event.wounds != fighter.health.wounds:
        _set_stat(world, fighter, "wounds", event.wounds)


@_on(told.Battered)
def _battered(world: World, event: told.Battered) -> None:
    fighter = world.fighters[event.fighter]
    _set_stat(world, fighter, "life", event.life)
    _set_stat(world, fighter, "breath", event.breath)


@_on(told.Lost, told.Regained)
def _points_changed(world: World, event: told.Lost | told.Regained) -> None:
    _set_stat(world, world.fighters[event.fighter], event.stat, event.left)


@_on(told.Tended)
def _tended(world: World, event: told.Tended) -> None:
    patient = world.fighters[event.target]
    _set_stat(world, patient, "endurance", event.endurance)
    world.remove(patient, c.Down)


@_on(told.Fell)
def _fell(world: World, event: told.Fell) -> None:
    fighter = world.fighters[event.fighter]
    world.set(fighter, c.Down(event.state))
    world.remove(fighter, c.Due)
    world.remove(fighter, c.Intent)
    world.remove(fighter, c.Immune)
    for effect in fighter.effects:
        if not effect.trait and effect.name not in event.marks_left:
            world.remove_effect(fighter, effect)


def _set_stat(world: World, fighter: Fighter, stat: Stat, value: int) -> None:
    if stat in ("wounds", "hope"):
        _set_count(world, fighter, c.Wounds if stat == "wounds" else c.Hope, value)
    # A record that was edited by hand may name a stat that its rules lack.
    elif points := getattr(fighter, stat):
        world.set(fighter, type(points)(value, *points[1:]))


def _set_count(world: World, fighter: Fighter, component_type: type, number: int) -> None:
    """A fighter with none of something lacks the component."""
    if number:
        world.set(fighter, component_type(number))
    else:
        world.remove(fighter, component_type)


# Conditions and holds.


@_on(told.KnockedBack)
def _knocked_back(world: World, event: told.KnockedBack) -> None:
    world.add_effect(world.fighters[event.fighter], KNOCKED_BACK)


@_on(told.Marked)
def _marked(world: World, event: told.Marked) -> None:
    fighter = world.fighters[event.fighter]
    if event.mark == HELD and event.by:
        holder = world.fighters[event.by]
        world.set(fighter, c.Held(holder.name))
        world.set(holder, c.Holding(fighter.name))
        world.add_effect(holder, HOLDING)
    world.add_effect(fighter, world.table.effects[event.mark], event.by)


@_on(told.Unmarked)
def _unmarked(world: World, event: told.Unmarked) -> None:
    fighter, effect = world.fighters[event.fighter], world.table.effects[event.mark]
    world.remove_effect(fighter, effect)
    if event.holder:
        holder = world.fighters[event.holder]
        world.remove(fighter, c.Held)
        world.remove(holder, c.Holding)
        world.remove_effect(holder, HOLDING)
    if effect.immune_after and event.cause == "action":
        immune = fighter.immune or c.Immune(frozenset())
        world.set(fighter, immune._replace(conditions=immune.conditions | {effect.name}))


@_on(told.Struggled)
def _struggled(world: World, event: told.Struggled) -> None:
    fighter = world.fighters[event.fighter]
    if fighter.held and not event.freed:
        world.set(fighter, c.Held(fighter.held.holder, fighter.held.failed_struggles + 1))


# The game master's rulings.


@_on(told.Adjusted)
def _adjusted(world: World, event: told.Adjusted) -> None:
    _adjust(world, world.fighters[event.fighter], {event.what: event.change})


@_on(told.Edited)
def _edited(world: World, event: told.Edited) -> None:
    _set_stat(world, world.fighters[event.fighter], event.stat, event.value)


@_on(told.Woke)
def _woke(world: World, event: told.Woke) -> None:
    world.remove(world.fighters[event.fighter], c.Down)


@_on(told.Joined)
def _joined(world: World, event: told.Joined) -> None:
    side = world.side_named(event.side)
    world.change_level(with_fighter(with_additions(world.level, event.brings), side, event.entry))
    world.add_fighter(side, event.entry)


@_on(told.Improvised)
def _improvised(world: World, event: told.Improvised) -> None:
    world.change_level(with_additions(world.level, event.brings))


@_on(told.BonusDiceSet)
def _bonus_dice_set(world: World, event: told.BonusDiceSet) -> None:
    _set_bonus_dice(world, world.fighters[event.fighter], event.value)


def _adjust(world: World, fighter: Fighter, changes: dict[Ruled, int]) -> None:
    """A change of 0 takes the adjustment away."""
    before = fighter.adjustments.changes if fighter.adjustments else ()
    kept = [each for each in before if each[0] not in changes]
    if after := (*kept, *(each for each in changes.items() if each[1])):
        world.set(fighter, c.Adjustments(after))
    else:
        world.remove(fighter, c.Adjustments)
