import pytest

from tests.support.table import SKULL, SWORD


@pytest.mark.parametrize(("armour", "life", "breath"), [(0, 7, 2), (1, 7, 2), (3, 6, 1), (8, 3, 0)])
def test_m4_pierce_trades_breath_for_life_and_halves_armour(arrange, armour, life, breath):
    table = arrange("brawl", Grub={"armour": armour})
    table.attack("Ash", "Grub", by=3, move="pierce")
    assert (table["Grub"].life, table["Grub"].breath) == (20 - life, 20 - breath)


@pytest.mark.parametrize(("armour", "roll"), [(2, (1, 1)), (1, (1,)), (0, (1,))])
def test_m4_pierce_costs_2_loss_and_pierces_against_one_die_fewer(arrange, armour, roll):
    table = arrange("skirmish", Grub={"armour": armour})
    table.attack("Ash", "Grub", SKULL, 5, 5, 5, *roll, move="pierce")
    assert (table["Grub"].endurance, table["Grub"].wounds) == (27, 1)


def test_m4_pierce_never_gives_endurance_back(arrange):
    table = arrange("skirmish", weapons={"sword": SWORD | {"damage": 1}})
    table.attack("Ash", "Grub", 9, 5, by=3, move="pierce")
    assert table["Grub"].endurance == 30


@pytest.mark.parametrize("weapon", ["club", None])
def test_m4_neither_pierce_nor_throat_without_a_point(arrange, rules, weapon):
    table = arrange(rules, Ash={"weapon": weapon})
    table.choose("action", "Ash", "attack", "Grub")
    assert {"pierce", "throat", "stun"} & set(table.options("move", "Ash")) == {"stun"}


def test_m4_a_blunt_weapon_still_makes_piercing_blows(arrange):
    table = arrange("skirmish", Ash={"weapon": "club"})
    table.attack("Ash", "Grub", 10, 1, 1, 1, 1, 1, 1)
    assert table["Grub"].wounds == 1
