import pytest


def test_m4_power_adds_1_to_life_and_breath(arrange):
    table = arrange("brawl")
    table.attack("Ash", "Grub", by=3, move="power")
    assert (table["Grub"].life, table["Grub"].breath) == (16, 17)


@pytest.mark.parametrize(("protection", "wounds"), [((9, 5, 1), 1), ((9, 5, 2), 0)])
def test_m4_power_adds_3_to_the_loss_and_2_to_the_injury(arrange, protection, wounds):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", 10, 2, 2, 1, *protection, move="power")
    assert (table["Grub"].endurance, table["Grub"].wounds) == (22, wounds)
