"""A capricious game master, and battles played under one."""

from random import Random
from typing import get_args

from game import ScriptedDice, SeededDice
from game.content.catalogue import bestiary
from game.content.improvisations import Changed, Improvisation
from game.content.recruits import copy_of, of_kind
from game.rules.types import Ruled, Stat
from game.world.rulings import (
    AddFighter,
    Adjust,
    CallTest,
    Improvise,
    RemoveFighter,
    SetBonusDice,
    SetCondition,
    SetFaces,
    SetInitiative,
    SetStat,
)
from tests.support.invariants import whim


def any_idea(chance, level):
    return Improvisation(
        name=chance.choice(("Sable aux yeux", "trick", "plain", "<b>{ $x }</b>", "?")),
        threshold=chance.choice((0, 3, 6)),
        like=tuple(chance.sample(sorted(level.moves), chance.randrange(3))),
        conditions=tuple(chance.sample(sorted(level.conditions), chance.randrange(2))),
        damage=chance.randint(-2, 2),
        change=chance.choice((0, -3, 2)),
        to=chance.choice(get_args(Changed)),
        on=chance.choice(("foe", "self")),
        rounds=chance.choice((None, 0, 1)),
    )


def any_ruling(chance, battle):
    """Possible or not, and mostly about whoever is in the thick of it."""
    view, decision, awaited = battle.view, battle.decision, battle.awaited
    names = list(view.fighters)
    attack = (decision or awaited).attack
    busy = attack[:2] if attack else [(decision or awaited.request).fighter]
    name = chance.choice(busy if chance.random() < 0.6 else names)
    known = [*view.level.conditions, "knocked-back", *["surprised"] * 9 * (not view.round)]
    marks = [*known, *set(view.fighters[name].marks).intersection(known)]
    mark, side = chance.choice(sorted(marks)), chance.randrange(2)
    if decision and decision.kind in ("move", "answer") and chance.random() < 0.4:
        return Improvise(any_idea(chance, view.level))
    match chance.choices(range(10), (4, 6, 8, 0.5, 0.5, 1, 1, 1, 1, 1))[0]:
        case 0:
            return Adjust(name, chance.choice(get_args(Ruled)), chance.randint(-6, 6))
        case 1:
            return SetStat(name, chance.choice(get_args(Stat)), chance.choice((0, 0, 1, 2, 3, 9)))
        case 2:
            on = mark not in view.fighters[name].marks
            return SetCondition(name, mark, on, chance.choice(names))
        case 3:
            kind = chance.choice(list(bestiary()))
            return AddFighter(side, of_kind(view.level, kind, kind))
        case 4:
            return AddFighter(side, copy_of(view.level, name))
        case 5:
            return RemoveFighter(name)
        case 6:
            return CallTest(name, "Athlétisme", chance.randrange(4), 12, chance.randint(-1, 1))
        case 7 | 8:
            return chance.choice((SetBonusDice(name, chance.randrange(3)), SetInitiative(side)))
    dice = awaited.request.dice if awaited else (6,)
    return SetFaces(tuple(chance.randint(1, 7) for _ in dice))


def waits(battle, seed):
    """Plays at random to the end. Yields at each wait, where a ruling may be made."""
    chance, dice = Random(seed), SeededDice(seed)
    while not battle.view.over:
        yield chance
        if battle.decision:
            battle.choose(whim(chance, battle.decision))
        elif battle.roll_request:
            battle.roll(battle.throw(dice))


def dice_for(seed):
    """Every other battle waits for its dice, and so can be ruled on between two of them."""
    return ScriptedDice() if seed % 2 else SeededDice(seed)
