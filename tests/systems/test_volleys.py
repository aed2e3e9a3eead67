import pytest

from tests.support.table import ARCHER, STAR

HIT, MISS = (9, 5, 5, 5), (1, 1, 1, 1)
PIERCE, WOUND = (10, 5, 5, 5), (1, 1, 1)
BOTH_AT_GRUB = {"Ash": "Grub", "Birch": "Grub"}


def two_archers(arrange, **changes):
    return arrange("skirmish", **{"volleys": 1, "Ash": ARCHER, "Birch": ARCHER} | changes)


@pytest.mark.parametrize(("parry", "shield", "tn"), [(3, 2, 19), (0, 0, 12), (4, 1, 18)])
def test_f6_a_volley_is_at_12_and_parry_and_twice_the_shield(arrange, parry, shield, tn):
    table = arrange("fate", volleys=1, Ash=ARCHER, Grub={"parry": parry, "shield": shield})
    table.volley({"Ash": "Grub"}, *MISS)
    roll = table.last("attack-roll")
    assert roll.tn == tn
    assert roll.tn_terms == {"volley": 12, "parry": parry, "raised-shield": 2 * shield}


@pytest.mark.parametrize("volleys", range(4))
def test_f6_the_level_sets_the_number_and_only_archers_shoot(arrange, volleys):
    table = arrange("fate", volleys=volleys, Birch=ARCHER, Hob=ARCHER | {"endurance_now": 0})
    table.until_round(1)
    asked = [chosen.fighter for chosen in table.battle.choices if chosen.decision == "volley"]
    assert asked == ["Birch"] * volleys


def test_f6_g1_two_archers_who_drop_each_other_both_shoot_and_draw(arrange):
    frail = ARCHER | {"endurance": 4}
    table = arrange("fate", rats=["Ash"], orcs=["Grub"], volleys=2, Ash=frail, Grub=frail)
    table.volley({"Grub": "Ash", "Ash": "Grub"}, *HIT, *HIT)
    assert [event.fighter for event in table.events("fall")] == ["Ash", "Grub"]
    assert (table.last("end").winner, table.last("end").rounds) == (None, 0)


def test_f6_every_target_is_declared_before_any_die(arrange):
    table = two_archers(arrange)
    table.choose("volley", "Ash", "attack", "Grub")
    assert table.battle.decision[:3] == ("volley", 0, "Birch")


def test_f6_rolls_use_weary_as_it_was_at_the_start(arrange):
    table = arrange("fate", volleys=2, Ash=ARCHER | {"fatigue": 30}, Grub=ARCHER, Hob=ARCHER)
    dice = (*HIT, *PIERCE, 8, 3, 3, 8, 3, 3, 3)
    table.volley({"Grub": "Ash", "Hob": "Ash", "Ash": "Grub"}, *dice)
    assert table.last("protection-roll").total == 14
    assert table.last("attack-roll", "Ash").total == 17
    table.volley({"Grub": None, "Hob": None, "Ash": "Grub"}, 8, 3, 3, 3)
    assert table.last("attack-roll", "Ash").total == 8


def test_f6_hope_and_bonus_dice_are_spent_as_the_rolls_go(arrange):
    table = two_archers(arrange, Grub={"hope": 1})
    table.roll("battle", "Ash", STAR)
    dice = (*PIERCE, 1, 9, 2, 2, *PIERCE, 9, 2, 2)
    table.volley(BOTH_AT_GRUB, *dice, bonus="Ash", hope="Grub")
    assert [(each.kind, each.fighter) for each in table.asked] == [
        ("bonus-die", "Ash"),
        ("hope", "Grub"),
    ]
    assert table["Grub"].wounds == 1


def test_f6_blows_land_in_order_on_a_fallen_target_too(arrange):
    table = two_archers(arrange, Grub={"endurance": 4})
    table.volley(BOTH_AT_GRUB, *HIT, *PIERCE, *WOUND)
    assert [event.by for event in table.events("harm")] == ["Ash", "Birch"]
    assert [event.state for event in table.events("fall")] == ["unconscious", "dying"]


@pytest.mark.parametrize(("endurance", "state"), [(30, "unconscious"), (8, "dead"), (4, "dead")])
def test_f6_wounds_add_up(arrange, endurance, state):
    table = two_archers(arrange, Grub={"endurance": endurance})
    table.volley(BOTH_AT_GRUB, *PIERCE, *WOUND, *PIERCE, *WOUND)
    assert (table["Grub"].wounds, table["Grub"].state) == (2, state)


def test_f6_f14_a_later_arrow_does_not_raise_the_dead(arrange):
    table = two_archers(arrange, Grub={"endurance": 4, "wounded": True})
    table.volley(BOTH_AT_GRUB, *PIERCE, *WOUND, *HIT)
    assert table["Grub"].state == "dead"


def test_f6_a_volley_has_no_knockback_move_answer_or_reach(arrange):
    table = arrange("skirmish", volleys=1, Ash=ARCHER, Grub={"weapon": "spear"})
    table.volley({"Ash": "Grub"}, 9, 2, 2, 2)
    assert table.asked == []
    assert table["Grub"].endurance == 26


def test_f6_g3_any_number_may_shoot_at_one_standing_foe_and_each_arrow_lands_once(arrange):
    archers = dict.fromkeys(["Ash", "Birch", "Cob", "Dill"], ARCHER)
    table = arrange("fate", rats=list(archers), volleys=2, Hob={"endurance_now": 0}, **archers)
    assert table.options("volley", "Ash") == ["attack Grub", "pass"]
    table.volley(dict.fromkeys(archers, "Grub"), *HIT * 4)
    table.until_round(1)
    assert table["Grub"].endurance == 14


def test_f6_what_a_blow_would_do_counts_the_arrows_that_land_before_it(arrange):
    table = arrange("fate", volleys=1, Ash=ARCHER, Birch=ARCHER, Grub={"endurance": 8, "hope": 1})
    table.choose("volley", "Ash", "attack", "Grub")
    table.choose("volley", "Birch", "attack", "Grub")
    table.roll("attack", "Ash", 9, 5, 5, 5)
    table.roll("attack", "Birch", 10, 5, 5, 5)
    table.roll("protection", "Grub", 5, 3, 3)
    assert table.view.prospect(table.battle.decision.blow)[1:] == (0, False, "unconscious")
