from tests.support.table import dice_for


def test_m4_counter_strikes_back_at_once_and_costs_no_action(arrange, rules):
    table = arrange(rules)
    table.attack("Ash", "Grub", *dice_for(rules, 0), by=-3, answer="counter")
    assert table["Ash"].points == (17 if rules == "brawl" else 25)
    table.until("action", "Grub")
    assert table.view.round == 1


def test_m4_a_counter_is_not_answered_and_meets_the_attackers_reach(arrange, rules):
    table = arrange(rules, Ash={"weapon": "spear"})
    table.attack("Ash", "Grub", *dice_for(rules, 1), by=-3, answer="counter")
    assert [each.kind for each in table.asked] == ["move", "answer"]
    assert table.last("outcome", "Grub").outcome == "fended"


def test_m4_one_may_counter_every_attacker_of_a_round(arrange, rules):
    table = arrange(rules)
    for name in ("Ash", "Birch"):
        table.attack(name, "Grub", *dice_for(rules, -1), by=-3, answer="counter")
    assert [event.target for event in table.events("attack", "Grub")] == ["Ash", "Birch"]
