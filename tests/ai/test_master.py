from collections import Counter

import esper
import pytest

from game import Battle, SeededDice, load_level, load_policy
from game.battle.battle import View
from tests.support.ai import advice, picks
from tests.support.invariants import snapshot


class SecretDice(SeededDice):
    """The same seed as far as a policy's own chance goes, but other faces from now on."""

    def roll(self, request, nth):
        return (1,) * len(request.dice)


@pytest.fixture
def forks(monkeypatch):
    """The seed of each fork made."""
    seeds, fork = [], View.fork
    monkeypatch.setattr(
        View, "fork", lambda view, dice: seeds.append(dice.seed) or fork(view, dice)
    )
    return seeds


def test_it_plays_a_close_call_out_with_the_same_dice_for_each_option(arrange, forks):
    table = arrange("skirmish", Hob={"endurance_now": 29})
    table.until("action")
    before = snapshot(table.view), len(table.battle.events), esper.list_worlds()
    advice("master", table)
    uses = Counter(forks).values()
    assert len(uses) > 1 and min(uses) >= 2
    assert (snapshot(table.view), len(table.battle.events), esper.list_worlds()) == before


def test_it_spends_nothing_on_an_obvious_choice(arrange, forks):
    assert picks("master", arrange("fate", Hob={"endurance_now": 1}), "action") == "attack Hob"
    assert not forks


def test_its_choice_does_not_depend_on_the_dice_to_come(forks):
    master, tactician = load_policy("master"), load_policy("tactician")
    with Battle(load_level("granary-brawl", "skirmish"), SeededDice(1)) as battle:
        while battle.view.round < 2:
            with battle.fork(SecretDice(1)) as other:
                choice = master.choose(battle.view, battle.decision)
                assert master.choose(other.view, other.decision) == choice
            battle.choose(tactician.choose(battle.view, battle.decision).option)
    assert forks
