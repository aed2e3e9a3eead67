def floored(arrange, rules):
    table = arrange(rules)
    table.attack("Ash", "Grub", by=6, move="knockdown")
    return table


def test_m4_m5_the_prone_spend_their_next_action_standing_up(arrange, rules):
    table = floored(arrange, rules)
    assert table["Grub"].marks == ("prone",)
    table.until("action", "Grub")
    assert (table.view.round, table["Grub"].marks) == (2, ())


def test_m4_knockdown_floors_the_attacker_as_an_answer(arrange, rules):
    table = arrange(rules)
    table.attack("Ash", "Grub", by=-6, answer="knockdown")
    assert table["Ash"].marks == ("prone",)


def test_m5_nobody_can_be_kept_on_the_floor(arrange, rules):
    table = floored(arrange, rules)
    table.attack("Ash", "Grub", by=6, move="knockdown")
    assert (table["Grub"].marks, table["Grub"].points) == ((), 14 if rules == "brawl" else 20)


def test_m5_the_protection_lasts_to_the_end_of_the_next_action(arrange, rules):
    table = floored(arrange, rules)
    table.attack("Grub", "Ash", by=-6, answer="knockdown")
    assert table["Grub"].marks == ()
    table.attack("Ash", "Grub", by=6, move="knockdown")
    assert table["Grub"].marks == ("prone",)


def test_m5_an_action_lost_to_knockback_ends_the_protection_too(arrange):
    table = floored(arrange, "skirmish")
    table.attack("Ash", "Grub", by=0, knockback="Grub")
    table.attack("Ash", "Grub", by=6, move="knockdown")
    assert table["Grub"].marks == ("prone",)
