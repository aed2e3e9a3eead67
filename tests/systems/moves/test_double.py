from tests.support.table import ARCHER, MOVES, STAR, dice_for


def test_m4_double_strikes_again_at_once_with_no_move_or_answer(arrange, rules):
    table = arrange(rules)
    table.attack("Ash", "Grub", *dice_for(rules, 9), by=6, move="double", answer="counter")
    second = table.last("outcome")
    assert (second.fighter, second.target, second.outcome) == ("Ash", "Grub", "hit")
    assert [each.kind for each in table.asked if each.kind != "knockback"] == ["move", "answer"]
    assert table["Grub"].points == (14 if rules == "brawl" else 20)


def test_m4_double_spares_a_target_that_has_fallen(arrange, rules):
    table = arrange(rules, Grub={"endurance": 1, "breath": 1})
    table.attack("Ash", "Grub", by=6, move="double")
    assert len(table.events("attack")) == 1


def test_m4_every_other_rule_applies_to_the_second_attack(arrange):
    table = arrange("skirmish", Ash={"hope": 1}, Grub={"weapon": "spear"})
    table.roll("battle", "Ash", STAR)
    table.attack("Ash", "Grub", 10, 1, 1, 1, 1, 1, 1, by=6, move="double", hope="Ash")
    assert [each.kind for each in table.asked[-3:]] == ["bonus-die", "hope", "knockback"]
    assert table["Grub"].wounds == 1


def test_m4_where_a_level_lets_a_shot_double_the_second_attack_is_a_shot(arrange):
    table = arrange(
        "skirmish",
        stances={"Ash": "rearward"},
        rats=["Ash", "Birch", "Cob"],
        moves={"double": MOVES["double"] | {"as_shot": True}},
        Ash=ARCHER,
    )
    table.attack("Ash", "Grub", *dice_for("skirmish", 3), by=9, move="double")
    assert [event.weapon for event in table.events("attack")] == ["bow", "bow"]
