from itertools import product

import pytest

from tests.support.table import ARCHER

TN = {"forward": 6, "open": 9, "defensive": 12, "rearward": 12}
CLOSE = ["forward", "open", "defensive"]
THREE = ["Ash", "Birch", "Cob"]
ORCS = ["Grub", "Hob", "Irk", "Jag", "Krag", "Lug", "Mog"]
DOWN = {"endurance_now": 0}


@pytest.mark.parametrize(("mine", "theirs"), list(product(TN, TN)))
def test_f7_f8_both_stances_parry_and_one_shield_make_the_tn(arrange, mine, theirs):
    table = arrange(
        "fate",
        stances={"Ash": mine, "Grub": theirs},
        rats=THREE,
        orcs=ORCS[:3],
        Ash=ARCHER,
        Grub=ARCHER | {"parry": 4, "shield": 1},
    )
    table.until_round(1)
    if theirs == "rearward" and mine != "rearward":
        assert table.view.forecast("Ash", "Grub").tn == TN[mine] + 12 - 9 + 5
    else:
        table.attack("Ash", "Grub", 1, 1, 1, 1)
        assert table.last("attack-roll").tn == TN[mine] + TN[theirs] - 9 + 5


@pytest.mark.parametrize(("stance", "tn"), [("forward", 10), ("open", 13), ("defensive", 16)])
@pytest.mark.parametrize("foe", ["open", "rearward"])
def test_f8_against_a_side_without_stances_one_tn_serves_both_ways(arrange, stance, tn, foe):
    table = arrange(
        "fate",
        stances={"Ash": stance, "Grub": foe},
        orcs=ORCS[:3],
        Orcs={"stances": False},
        Ash={"parry": 4},
        Grub=ARCHER | {"parry": 4},
    )
    assert table.options("stance", "Grub") == ["open", "rearward"]
    table.attack("Grub", "Ash", 1, 1, 1, 1)
    assert table.last("attack-roll").tn == table.view.forecast("Ash", "Grub").tn == tn


def test_f7_fighters_act_by_stance_then_initiative_then_roster(arrange):
    stances = {"Ash": "rearward", "Birch": "defensive", "Irk": "forward"}
    quick = {"combat": 9}
    table = arrange(
        "fate", stances=stances, rats=[*THREE, "Dill"], orcs=ORCS[:3], Ash=ARCHER, Hob=quick
    )
    table.until_round(1)
    assert table.view.order == ("Irk", "Cob", "Dill", "Grub", "Hob", "Birch", "Ash")


def test_f7_equal_order_goes_to_the_side_with_the_initiative(arrange):
    table = arrange("fate", Rats={"role": "attacker"}, Orcs={"role": "defender"})
    table.until_round(1)
    assert table.view.order == ("Grub", "Hob", "Ash", "Birch")


@pytest.mark.parametrize(("foes", "rear"), [(7, []), (6, ["rearward"])])
def test_f7_nobody_goes_rearward_against_more_than_twice_the_side(arrange, foes, rear):
    table = arrange("fate", rats=THREE, orcs=ORCS[:foes], Ash=ARCHER)
    assert table.options("stance", "Ash") == CLOSE + rear


def test_f7_only_those_standing_are_counted(arrange):
    table = arrange("fate", rats=THREE, orcs=ORCS, Ash=ARCHER, Mog=DOWN)
    assert "rearward" in table.options("stance", "Ash")
    assert arrange("fate", rats=THREE, Ash=ARCHER, Cob=DOWN).options("stance", "Ash") == CLOSE


@pytest.mark.parametrize("wishes", list(product([True, False], repeat=4)))
def test_f7_all_but_two_may_go_rearward_in_whatever_order_they_declare(arrange, wishes):
    archers = dict.fromkeys([*THREE, "Dill"], ARCHER)
    table = arrange("fate", rats=list(archers), orcs=ORCS[:4], **archers)
    for name, wish in zip(archers, wishes, strict=True):
        rear = wish and "rearward" in table.options("stance", name)
        table.choose("stance", name, "rearward" if rear else "open")
    assert [table[name].stance for name in archers].count("rearward") == min(sum(wishes), 2)


def test_f7_rearward_takes_a_ranged_weapon(arrange):
    assert arrange("fate", rats=THREE).options("stance", "Ash") == CLOSE


def test_f7_stances_are_chosen_each_round(arrange):
    table = arrange("fate")
    table.choose("stance", "Ash", "forward")
    table.choose("stance", "Ash", "defensive")
    assert (table.view.round, table["Ash"].stance) == (2, "defensive")


@pytest.mark.parametrize(
    ("plan", "pinned"),
    [
        ({"move": "grapple"}, {"Ash", "Grub"}),
        ({"move": "knockdown"}, {"Ash"}),
        ({"knockback": "Ash"}, {"Ash"}),
        ({"move": "trick"}, set()),
    ],
)
def test_f7_the_held_holding_prone_and_knocked_back_keep_their_stance(arrange, plan, pinned):
    table = arrange("skirmish", stances={"Ash": "forward"})
    table.attack("Grub", "Ash", by=3, **plan)
    table.until("stance", "Birch")
    table.stances["Ash"] = "open"
    assert {event.fighter for event in table.events("stance") if event.forced} == pinned
    assert table["Ash"].stance == "forward"


def two_rears(arrange, **changes):
    """Irk, last in its roster, is Rearward and has acted by the time that Ash shoots."""
    return arrange(
        "fate",
        stances={"Irk": "rearward", "Ash": "rearward"},
        rats=THREE,
        orcs=ORCS[:3],
        Rats={"role": "attacker"},
        Orcs={"role": "defender"} | changes,
        Ash=ARCHER,
        Grub=ARCHER,
        Hob={"endurance": 1},
        Irk=ARCHER,
    )


def test_f7_one_who_keeps_rearward_has_first_claim(arrange):
    table = two_rears(arrange)
    table.attack("Ash", "Irk", by=6, knockback="Irk")
    assert table.options("stance", "Grub") == CLOSE
    assert table["Irk"].stance == "rearward"


@pytest.mark.parametrize(("stances", "stance"), [(True, "defensive"), (False, "open")])
def test_f7_one_who_keeps_rearward_falls_back_when_there_is_no_room(arrange, stances, stance):
    table = two_rears(arrange, stances=stances)
    table.attack("Birch", "Hob", by=0)
    table.attack("Ash", "Irk", by=6, knockback="Irk")
    table.until_round(2)
    assert table["Irk"].stance == stance


def test_f9_a_rearward_fighter_shoots_any_standing_foe_with_its_ranged_weapon(arrange):
    rear = {"Ash": "rearward", "Irk": "rearward"}
    archer = ARCHER | {"skills": {"bow": 4}}
    table = arrange("fate", stances=rear, rats=THREE, orcs=ORCS[:3], Ash=archer, Irk=ARCHER)
    assert table.attack("Ash", "Irk", 9, 3, 2, 2, 2).margin == 0
    assert table["Irk"].endurance == 26


def test_f9_an_archer_in_a_close_stance_uses_its_close_weapon(arrange):
    table = arrange("fate", Ash=ARCHER)
    table.attack("Ash", "Grub", by=0)
    assert table["Grub"].endurance == 25


def test_f9_the_rear_is_out_of_reach_until_its_screen_has_fallen(arrange):
    frail = {"endurance": 1}
    table = arrange(
        "fate", {"Irk": "rearward"}, rats=THREE, orcs=ORCS[:3], Grub=frail, Hob=frail, Irk=ARCHER
    )
    table.attack("Ash", "Grub", by=0)
    assert table.options("action", "Birch") == ["attack Hob", "pass"]
    table.attack("Birch", "Hob", by=0)
    assert table.attack("Cob", "Irk", by=3).margin == 0


def test_s1_order_is_by_stance_reaction_initiative_skill_then_as_in_fate(arrange):
    table = arrange(
        "skirmish",
        stances={"Jag": "forward", "Cob": "defensive"},
        rats=THREE,
        orcs=ORCS[:4],
        Ash={"combat": 1, "skills": {"initiative": 2}},
        Cob={"combat": 9},
        Hob={"combat": 3, "skills": {"initiative": 1}},
        Jag={"skills": {"initiative": 0}},
    )
    table.until_round(1)
    assert table.view.order == ("Jag", "Hob", "Birch", "Grub", "Irk", "Ash", "Cob")
    assert {chosen.decision for chosen in table.battle.choices} == {"stance"}


def test_f8_each_part_of_the_tn_has_its_own_name(arrange):
    table = arrange("fate", stances={"Ash": "forward", "Grub": "defensive"}, Grub={"shield": 1})
    table.until_round(1)
    table.attack("Ash", "Grub", 1, 1, 1, 1)
    terms = {"forward": 6, "target-defensive": 3, "parry": 3, "shield": 1}
    assert table.last("attack-roll").tn_terms == terms
    table.attack("Birch", "Hob", 1, 1, 1, 1)
    assert table.last("attack-roll").tn_terms == {"open": 9, "parry": 3, "shield": 0}


def test_f8_the_tn_names_an_attacker_without_stances(arrange):
    table = arrange("fate", Orcs={"stances": False})
    table.attack("Grub", "Ash", 1, 1, 1, 1)
    assert table.last("attack-roll").tn_terms == {"stanceless": 9, "parry": 3, "shield": 0}
