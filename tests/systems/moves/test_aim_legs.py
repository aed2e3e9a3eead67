def test_m4_m5_aim_legs_lames_on_top_of_the_hit_for_the_whole_battle(arrange, rules):
    table = arrange(rules)
    table.attack("Ash", "Grub", by=3, move="aim-legs")
    table.until_round(6)
    assert table["Grub"].marks == ("lamed",)
    assert table["Grub"].points == (17 if rules == "brawl" else 25)
