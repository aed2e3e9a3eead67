"""G5: a game master's ruling, and all that the other rules make of it."""

from game.content.recruits import with_fighter
from game.rules import brawl, harm
from game.rules.stances import fallback
from game.rules.types import State
from game.systems.conditions import afflict, fall, let_go, mark, release, unmark
from game.systems.damage import fall_cause
from game.systems.ending import check_end
from game.systems.game_master.repair_steps import mending
from game.systems.game_master.validate import refusal
from game.systems.stances import stand
from game.world.events import Adjusted, Edited, FallCause, Joined, Shifted, Wearied, Woke
from game.world.fighter import Fighter
from game.world.rulings import (
    AddFighter,
    Adjust,
    ImpossibleRuling,
    RemoveFighter,
    SetCondition,
    SetStat,
)
from game.world.world import World


def enforce(
    world: World, ruling: Adjust | SetStat | SetCondition | AddFighter | RemoveFighter
) -> None:
    if cause := refusal(world, ruling):
        raise ImpossibleRuling(cause)
    with mending(world):
        match ruling:
            case Adjust():
                world.fighters[ruling.fighter].conditions.adjust(ruling.what, ruling.by)
                world.emit(Adjusted(ruling.fighter, ruling.what, ruling.by))
            case SetStat():
                _edit(world, world.fighters[ruling.fighter], ruling)
            case SetCondition():
                _condition(world, world.fighters[ruling.fighter], ruling)
            case AddFighter():
                _add(world, ruling)
            case RemoveFighter():
                _fall(world, world.fighters[ruling.fighter], "gone", "removed")
        check_end(world)


def _edit(world: World, fighter: Fighter, ruling: SetStat) -> None:
    stat, value, was_weary = ruling.stat, ruling.value, fighter.weary
    before = fighter.edit(stat, value)
    world.emit(Edited(fighter.name, stat, before, value))
    if stat == "hope" or value == before:
        return
    if world.level.rules == "brawl":
        state = brawl.state_at(fighter.vitals.life, fighter.vitals.breath)
    else:
        state = _state_after(fighter, stat == "wounds", value > before)
    if state == "standing" and not fighter.standing:
        _wake(world, fighter)
    elif state != fighter.footing.state:
        _fall(world, fighter, state, _cause(world, fighter, state))
    elif fighter.standing and fighter.weary and not was_weary:
        world.emit(Wearied(fighter.name, value, fighter.endurance.fatigue))


def _state_after(fighter: Fighter, of_wounds: bool, raised: bool) -> State:
    """F14. Regained Endurance always wakes; a new count of wounds is taken as the latest one."""
    now, wounds, state = fighter.health
    wound = of_wounds and wounds > 0
    if of_wounds != raised:
        state = "standing"
    before = harm.Aftermath(now, wounds - wound, state)
    after = harm.suffer(before, 0, wound, fighter.identity.minion)
    # To take a wound away never makes things worse.
    if of_wounds and not raised and (fighter.standing or after.state == "dead"):
        return fighter.footing.state
    return after.state


def _cause(world: World, fighter: Fighter, state: State) -> FallCause:
    if state == "dead":
        return "ruled-dead"
    return "breath" if world.level.rules == "brawl" else fall_cause(fighter.health)


def _fall(world: World, fighter: Fighter, state: State, cause: FallCause) -> None:
    """No foe has the credit, so the fall is told as the fighter's own."""
    fall(world, fighter, fighter.name, state, cause, "G5")


def _wake(world: World, fighter: Fighter) -> None:
    fighter.footing.state = "standing"
    world.emit(Woke(fighter.name))
    _take_place(world, fighter)


def _take_place(world: World, fighter: Fighter) -> None:
    if not (world.progress.round and fighter.standing):
        return
    if world.level.rules != "brawl":
        stand(world, fighter, fallback(fighter.identity.stanceless), forced=True, rule="G5")
    elif fighter.footing.shift:
        fighter.footing.shift = 0
        world.emit(Shifted(fighter.name, 0, fighter.reaction, "G5"))


def _condition(world: World, fighter: Fighter, ruling: SetCondition) -> None:
    if ruling.mark == "held" and not ruling.on:
        release(world, fighter, "ruling", "G5")
    elif not ruling.on:
        unmark(world, fighter, ruling.mark, "ruling", "G5")
    elif ruling.mark == "knocked-back":
        mark(world, fighter, ruling.mark, rule="G5")
        let_go(world, fighter)
    else:
        holder = world.fighters[ruling.holder or ""] if ruling.mark == "held" else None
        afflict(world, fighter, ruling.mark, holder, "G5")


def _add(world: World, ruling: AddFighter) -> None:
    fighter = world.enlist(with_fighter(world.level, ruling.side, ruling.entry), ruling.side)
    world.emit(Joined(fighter.name, world.sides[ruling.side].banner.name, ruling.entry))
    _take_place(world, fighter)
