def test_m4_fell_is_power_stun_and_knockdown_in_a_brawl(arrange):
    table = arrange("brawl")
    table.attack("Ash", "Grub", by=9, move="fell")
    assert (table["Grub"].life, table["Grub"].breath, table["Grub"].marks) == (18, 14, ("prone",))


def test_m4_fell_adds_7_to_the_loss_floors_and_never_pierces(arrange):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", 10, 5, 5, 1, move="fell")
    assert (table["Grub"].endurance, table["Grub"].marks) == (18, ("prone",))


def test_m4_m5_fell_still_hurts_one_who_cannot_be_floored(arrange):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", by=6, move="knockdown")
    table.attack("Ash", "Grub", by=9, move="fell")
    assert (table["Grub"].endurance, table["Grub"].marks) == (13, ())
