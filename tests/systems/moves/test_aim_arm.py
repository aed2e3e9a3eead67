from tests.support.table import ARCHER


def disarmed(arrange, rules, **changes):
    table = arrange(rules, **changes)
    table.attack("Ash", "Grub", by=6, move="aim-arm")
    return table


def test_m4_m5_aim_arm_leaves_bare_hands(arrange, rules):
    table = disarmed(arrange, rules, Grub={"skills": {"dagger": 3, "brawling": 3}})
    table.attack("Grub", "Ash", by=0)
    assert table["Ash"].points == (19 if rules == "brawl" else 29)


def test_m5_g4_picking_the_weapon_up_takes_an_action(arrange, rules):
    table = disarmed(arrange, rules)
    assert "pick-up" not in table.options("action", "Birch")
    table.until_round(3)
    table.choose("action", "Grub", "pick-up")
    assert (table["Grub"].weapon.name, table.battle.decision.fighter) == ("sword", "Hob")


def test_m4_aim_arm_needs_an_armed_target(arrange, rules):
    table = disarmed(arrange, rules, Hob={"weapon": None})
    for target in ("Grub", "Hob"):
        table.attack("Birch", target, by=-1)
        assert "aim-arm" not in table.offers("move")


def test_m5_a_disarmed_archer_keeps_its_bow(arrange):
    table = disarmed(arrange, "skirmish", orcs=["Grub", "Hob", "Irk"], Grub=ARCHER)
    table.choose("stance", "Grub", "rearward")
    table.attack("Grub", "Ash", by=3)
    assert table["Ash"].endurance == 26
