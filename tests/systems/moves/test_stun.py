from tests.support.table import STAR


def test_m4_stun_trades_life_for_breath(arrange):
    table = arrange("brawl")
    table.attack("Ash", "Grub", by=3, move="stun")
    assert (table["Grub"].life, table["Grub"].breath) == (19, 15)


def test_m4_stun_adds_4_to_the_loss_and_never_pierces(arrange):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", STAR, 1, 1, 1, move="stun")
    assert (table["Grub"].endurance, table.events("piercing-blow")) == (21, [])


def test_m4_a_stun_that_falls_short_may_pierce(arrange):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", 10, 1, 1, 1, 1, 1, 1, move="stun")
    assert (table["Grub"].endurance, table["Grub"].wounds) == (25, 1)
