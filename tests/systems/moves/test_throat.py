def test_m4_throat_pierces_with_armour_ignored(arrange):
    table = arrange("brawl", Grub={"armour": 9})
    table.attack("Ash", "Grub", by=6, move="throat")
    assert (table["Grub"].life, table["Grub"].breath) == (13, 18)


def test_m4_throat_adds_the_damage_bonus_to_a_pierce(arrange):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", 1, 1, by=6, move="throat")
    assert (table["Grub"].endurance, table["Grub"].wounds) == (30 - (5 + 3 - 2), 1)
