"""The odds shown for an announced blow are those that it is rolled at, if nothing changes (S5)."""

from random import Random

import pytest

from game import Battle, Option, ScriptedDice, SeededDice, load_level
from game.content.levels import level_from
from game.lessons.script import default_option
from tests.support.invariants import whim
from tests.support.levels import random_level_data
from tests.support.random_effects import with_random_effects


def generated(seed):
    data = random_level_data(seed, "skirmish", (2 + seed % 3, 2 + seed % 4))
    for number, side in enumerate(data["sides"]):
        side["announces"] = number == seed % 2
    return level_from(with_random_effects(data, Random(seed)) if seed % 4 else data)


def rolled_first(battle, stances):
    """The next attack and its odds, if the other side takes these stances and only passes."""
    with battle.view.fork(ScriptedDice()) as fork:
        while (decision := fork.decision) and fork.view.round == battle.view.round:
            if decision.plain:
                return None
            chosen = stances.get(decision.fighter) if decision.kind == "stance" else None
            fork.choose(Option(chosen) if chosen else default_option(decision))
        if fork.view.round != battle.view.round or not (fork.awaited and fork.awaited.attack):
            return None
        return fork.awaited.attack, fork.view.odds(fork.awaited.attack)


def rolled_and_shown(level, seed):
    """At each choice of a random battle, the next announced blow as it is rolled and as shown."""
    chance = Random(seed)
    with Battle(level, SeededDice(seed)) as battle:
        while (decision := battle.decision) and battle.view.round < 5:
            option = whim(chance, decision)
            if not decision.announcing and not decision.attack and battle.view.intents:
                tried = {decision.fighter: option.name} if decision.kind == "stance" else {}
                if rolled := rolled_first(battle, tried):
                    yield rolled, shown_for(battle, tried, rolled[0].attacker)
            battle.choose(option)


def shown_for(battle, tried, attacker):
    decision, view = battle.decision, battle.view
    stances = {}
    if decision.kind == "stance":
        with view.fork(ScriptedDice()) as fork:
            fork.choose(Option(tried[decision.fighter]))
            while fork.decision and fork.decision.kind == "stance" and not fork.view.order:
                fork.choose(default_option(fork.decision))
            stances = {each.name: each.stance for each in fork.view.standing(decision.side)}
    return next(each for each in view.incoming(stances) if each.attack.attacker == attacker)


@pytest.mark.parametrize("source", ["generated", "chieftain", "last-harvest"])
def test_the_odds_shown_are_those_at_the_roll(source):
    checked = 0
    for seed in range(24 if source == "generated" else 4):
        level = generated(seed) if source == "generated" else load_level(source)
        for (attack, odds), shown in rolled_and_shown(level, seed):
            assert (shown.attack, shown.spoilt, shown.odds) == (attack, None, odds), seed
            checked += 1
    assert checked > 40
