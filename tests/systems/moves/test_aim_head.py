import pytest


def test_m4_aim_head_ignores_armour(arrange):
    table = arrange("brawl", Grub={"armour": 9})
    table.attack("Ash", "Grub", by=3, move="aim-head")
    assert (table["Grub"].life, table["Grub"].breath) == (15, 16)


@pytest.mark.parametrize(("dice", "loss"), [((5, 5, 5), 9), ((6, 5, 5), 13), ((6, 6, 5), 17)])
def test_m4_aim_head_adds_the_damage_bonus_once_more(arrange, dice, loss):
    table = arrange("skirmish", Ash={"damage_bonus": 4})
    table.attack("Ash", "Grub", 5, *dice, move="aim-head")
    assert table["Grub"].endurance == 30 - loss
