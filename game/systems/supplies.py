"""Spending what runs out: Hope, handfuls, draughts and bonus dice."""

from typing import Literal

from game.world.attacks import Attack, Blow
from game.world.decisions import NO, YES, Decision, Option
from game.world.events import Spent
from game.world.fighter import Fighter
from game.world.world import World


def spend_hope(world: World, fighter: Fighter) -> None:
    assert fighter.hope
    world.emit(Spent(fighter.name, "hope", fighter.hope.left - 1, "F10"))


def spend_handful(world: World, fighter: Fighter) -> None:
    assert fighter.handfuls
    world.emit(Spent(fighter.name, "handful", fighter.handfuls.left - 1, "M4"))


def spend_draught(world: World, fighter: Fighter) -> None:
    assert fighter.draughts
    world.emit(Spent(fighter.name, "draught", fighter.draughts.left - 1, "F14"))


def bonus_dice_of(world: World, fighter: Fighter) -> int:
    """Those that it may spend by itself: its side's pool, or else its own (F5)."""
    own = fighter.own_bonus_dice
    return own.left if own else world.sides[fighter.side].bonus_dice.left


def spend_bonus_die(world: World, roller: str, option: Option) -> bool:
    """Spends the die that the option names, and returns whether it names one."""
    if option == NO:
        return False
    owner = world.fighters[option.target or roller]
    left = bonus_dice_of(world, owner) - 1
    world.emit(Spent(owner.name, "bonus-die", left, "F5", roller if option.target else None))
    return True


def offer_bonus_die(
    world: World,
    name: str,
    roll: Literal["attack", "protection"],
    attack: Attack,
    blow: Blow | None = None,
) -> Decision | None:
    """The decision to add a bonus die to a roll: the pool's, its own, or an ally's (F5)."""
    side = world.fighters[name].side
    if world.sides[side].bonus_dice.left:
        return Decision("bonus-die", side, name, (YES, NO), (), attack, blow, roll)
    if world.table.options.pooled_bonus_dice:
        return None
    owners = [each.name for each in world.sides[side].standing() if each.own_bonus_dice]
    dice = [YES] * (name in owners) + [Option(YES.name, each) for each in owners if each != name]
    return Decision("bonus-die", side, name, (*dice, NO), (), attack, blow, roll)
