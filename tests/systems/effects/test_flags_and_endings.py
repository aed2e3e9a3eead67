"""What each flag forbids, and each way for a condition to end."""

import esper
import pytest

from game import SetCondition
from game.world import components
from tests.support.table import ARCHER


def hexed(arrange, rules="skirmish", given=None, **condition):
    """Ash has just given Grub this condition."""
    moves = {"hex": {"as_move": 0, "conditions": ["hexed"]}}
    table = arrange(rules, conditions={"hexed": condition}, moves=moves, **(given or {}))
    table.attack("Ash", "Grub", by=2, move="hex")
    return table


@pytest.mark.parametrize(("rounds", "last"), [(0, 1), (2, 3)])
def test_e1_a_condition_ends_with_the_round_that_comes_so_many_after(arrange, rounds, last):
    table = hexed(arrange, rounds=rounds)
    table.until_round(last)
    assert table["Grub"].marks == ("hexed",)
    table.until_round(last + 1)
    assert table["Grub"].marks == ()


def test_e1_one_who_cannot_act_loses_every_action_while_it_lasts(arrange):
    table = hexed(arrange, rounds=1, flags=["no-action"])
    table.until("action", "Grub")
    assert ([each.rule for each in table.events("pass", "Grub")], table.view.round) == (
        ["E1"] * 2,
        3,
    )


def test_e1_conditions_take_one_action_each_in_the_tables_order(arrange):
    table = hexed(arrange, takes_action=True)
    table.battle.rule(SetCondition("Grub", "knocked-back"))
    table.battle.rule(SetCondition("Grub", "prone"))
    table.until("action", "Grub")
    assert [each.mark for each in table.events("condition-ends")] == [
        "prone",
        "hexed",
        "knocked-back",
    ]


@pytest.mark.parametrize(("flag", "kind"), [("no-answer", "answer"), ("no-knockback", "knockback")])
def test_e1_a_flag_takes_its_decision_away(arrange, flag, kind):
    for flags in ([], [flag]):
        table = hexed(arrange, flags=flags)
        table.attack("Birch", "Grub", by=0)
        assert bool(table.offers(kind)) == (not flags)


def test_e1_a_condition_that_takes_the_weapon_ends_when_it_is_picked_up(arrange):
    table = hexed(arrange, flags=["no-weapon"])
    assert table["Grub"].weapon.name == "bare-hands"
    table.choose("action", "Grub", "pick-up")
    assert (table["Grub"].weapon.name, table["Grub"].marks) == ("sword", ())


def test_e1_a_stance_can_be_kept(arrange):
    table = hexed(arrange, flags=["keeps-stance"])
    table.until_round(2)
    assert table.last("stance", "Grub").forced


@pytest.mark.parametrize("outlasts", [False, True])
def test_e1_a_fall_ends_a_condition_unless_it_outlasts_one_and_never_a_trait(arrange, outlasts):
    given = {"traits": {"odd": {}}, "Grub": {"endurance": 10, "traits": ["odd"]}}
    table = hexed(arrange, given=given, outlasts_fall=outlasts)
    table.attack("Birch", "Grub", by=0)
    assert (table["Grub"].marks, table["Grub"].traits) == (("hexed",) * outlasts, ("odd",))


def bearers(component):
    return {
        identity.name for _, (identity, _) in esper.get_components(components.Identity, component)
    }


def test_e1_a_fighter_has_the_components_that_its_rules_and_gear_call_for(arrange):
    arrange("fate", Ash=ARCHER)
    assert (bearers(components.RangedWeapon), bearers(components.Life)) == ({"Ash"}, set())
    assert bearers(components.Handfuls) == bearers(components.SpecialMoves) == set()
    arrange("brawl", Ash=ARCHER)
    assert bearers(components.RangedWeapon) == bearers(components.Endurance) == set()
    assert len(bearers(components.Breath)) == 4


def test_e1_conditions_and_holds_come_and_go_in_the_world(arrange):
    table = hexed(arrange, rounds=0)
    table.attack("Birch", "Hob", by=6, move="grapple")
    assert (bearers(components.Holding), len(esper.get_component(components.Duration))) == (
        {"Birch"},
        1,
    )
    table.struggle("Hob", 6, 1)
    table.until_round(2)
    assert bearers(components.Held) == set() and esper.get_component(components.ActiveEffect) == []
