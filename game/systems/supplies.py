"""Spending what runs out: Hope, handfuls, draughts and the side's bonus dice."""

from typing import Literal

from game.world.attacks import Attack, Blow
from game.world.decisions import NO, YES, Decision
from game.world.events import Spent
from game.world.fighter import Fighter
from game.world.world import World


def spend_hope(world: World, fighter: Fighter) -> None:
    fighter.supplies.hope -= 1
    world.emit(Spent(fighter.name, "hope", fighter.supplies.hope, "F10"))


def spend_handful(world: World, fighter: Fighter) -> None:
    fighter.supplies.handfuls -= 1
    world.emit(Spent(fighter.name, "handful", fighter.supplies.handfuls, "M4"))


def spend_draught(world: World, fighter: Fighter) -> None:
    fighter.supplies.draughts -= 1
    world.emit(Spent(fighter.name, "draught", fighter.supplies.draughts, "F14"))


def spend_bonus_die(world: World, fighter: Fighter) -> None:
    pool = world.sides[fighter.side].bonus_dice
    pool.left -= 1
    world.emit(Spent(fighter.name, "bonus-die", pool.left, "F5"))


def offer_bonus_die(
    world: World,
    name: str,
    roll: Literal["attack", "protection"],
    attack: Attack,
    blow: Blow | None = None,
) -> Decision | None:
    """F5."""
    side = world.fighters[name].side
    if not world.sides[side].bonus_dice.left:
        return None
    return Decision("bonus-die", side, name, (YES, NO), (), attack, blow, roll)
