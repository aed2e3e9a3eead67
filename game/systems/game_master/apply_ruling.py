"""Applies a game master's ruling, with all that the other rules make of it (G5)."""

from game.rules.effects import HELD, KNOCKED_BACK, SURPRISED
from game.rules.health import Health
from game.rules.stances import fallback
from game.rules.types import State
from game.systems.conditions import end_condition, fall, impose, let_go
from game.systems.damage import fall_cause, tell_if_wearied
from game.systems.ending import check_end
from game.systems.game_master.repair_steps import catch_up, repairing_steps
from game.systems.game_master.validate import refusal
from game.systems.opening import give_initiative
from game.systems.stances import take_shift
from game.systems.supplies import bonus_dice_of
from game.world.events import (
    Adjusted,
    BonusDiceSet,
    Edited,
    FallCause,
    Joined,
    Marked,
    StanceTaken,
    Woke,
)
from game.world.fighter import Fighter
from game.world.rulings import (
    AddFighter,
    Adjust,
    CallTest,
    ImpossibleRuling,
    Intervention,
    RemoveFighter,
    SetBonusDice,
    SetCondition,
    SetInitiative,
    SetStat,
)
from game.world.sheet import Sheet
from game.world.steps import RollSkill
from game.world.world import World


def apply_ruling(world: World, ruling: Intervention) -> None:
    if cause := refusal(world, ruling):
        raise ImpossibleRuling(cause)
    with repairing_steps(world):
        match ruling:
            case Adjust():
                world.emit(Adjusted(ruling.fighter, ruling.what, ruling.by))
            case SetStat():
                _set_stat(world, world.fighters[ruling.fighter], ruling)
            case SetCondition():
                _set_condition(world, world.fighters[ruling.fighter], ruling)
            case AddFighter():
                name, side = ruling.entry.name, world.sides[ruling.side].identity.name
                world.emit(Joined(name, side, ruling.entry, brings=ruling.brings))
                _take_place(world, world.fighters[name])
            case RemoveFighter():
                _fall(world, world.fighters[ruling.fighter], "gone", "removed")
            case CallTest():
                world.push(RollSkill(ruling))
            case SetBonusDice():
                before = bonus_dice_of(world, world.fighters[ruling.fighter])
                world.emit(BonusDiceSet(ruling.fighter, before, ruling.dice))
            case SetInitiative():
                give_initiative(world, ruling.side, "G5")
        check_end(world)


def _set_stat(world: World, fighter: Fighter, ruling: SetStat) -> None:
    stat, value, was_weary = ruling.stat, ruling.value, fighter.profile.weary
    before: int = getattr(Sheet(fighter), stat)
    world.emit(Edited(fighter.name, stat, before, value))
    if stat == "hope" or value == before:
        return
    state = _state_after(fighter, stat == "wounds", value > before)
    if state == "standing" and not fighter.standing:
        world.emit(Woke(fighter.name))
        _take_place(world, fighter)
    elif state != fighter.health.state:
        cause = "ruled-dead" if state == "dead" else fall_cause(fighter, fighter.health)
        _fall(world, fighter, state, cause)
    else:
        tell_if_wearied(world, fighter, was_weary)


def _state_after(fighter: Fighter, of_wounds: bool, raised: bool) -> State:
    """Regained points always wake, and a new count of wounds is taken as the latest wound (F14)."""
    now, wounds, life, breath, state = fighter.health
    wound = of_wounds and wounds > 0
    if of_wounds != raised:
        state = "standing"
    after = fighter.profile.after(Health(now, wounds - wound, life, breath, state), (0, 0, wound))
    # To take a wound away never makes things worse.
    if of_wounds and not raised and (fighter.standing or after.state == "dead"):
        return fighter.health.state
    return after.state


def _fall(world: World, fighter: Fighter, state: State, cause: FallCause) -> None:
    """No foe has the credit, so the fall is told as the fighter's own. It fires no trigger."""
    fall(world, fighter, fighter.name, state, cause, "G5")


def _take_place(world: World, fighter: Fighter) -> None:
    """One who wakes or joins in the middle of a round stands where the rules put it."""
    if not (world.progress.round and fighter.standing):
        return
    if fighter.endurance:
        world.emit(StanceTaken(fighter.name, fallback(fighter.stats.stanceless), True, "G5"))
    elif fighter.profile.shift:
        take_shift(world, fighter, 0, "G5")


def _set_condition(world: World, fighter: Fighter, ruling: SetCondition) -> None:
    condition = world.table.effects[ruling.mark]
    if not ruling.on:
        end_condition(world, fighter, condition, "ruling", "G5")
        if condition is SURPRISED:
            catch_up(world, fighter)
    elif condition is KNOCKED_BACK:
        # As in play, the knockback is told before the letting go.
        world.emit(Marked(fighter.name, condition.name, None, "G5"))
        let_go(world, fighter)
    else:
        impose(world, fighter, condition, ruling.holder if condition.name == HELD else None, "G5")
