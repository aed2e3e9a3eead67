"""Spending what runs out: Hope, handfuls, draughts and the side's bonus dice."""

from typing import Literal

from game.world.attacks import Attack, Blow
from game.world.decisions import NO, YES, Decision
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


def spend_bonus_die(world: World, fighter: Fighter) -> None:
    pool = world.sides[fighter.side].bonus_dice
    world.emit(Spent(fighter.name, "bonus-die", pool.left - 1, "F5"))


def offer_bonus_die(
    world: World,
    name: str,
    roll: Literal["attack", "protection"],
    attack: Attack,
    blow: Blow | None = None,
) -> Decision | None:
    """The decision to add a die from the side's pool to a roll, while any is left (F5)."""
    side = world.fighters[name].side
    if not world.sides[side].bonus_dice.left:
        return None
    return Decision("bonus-die", side, name, (YES, NO), (), attack, blow, roll)
