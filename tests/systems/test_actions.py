import pytest

from tests.support.table import ARCHER

SIX = ["Ash", "Birch", "Cob", "Dill", "Elm", "Fern"]
FRAIL = {"endurance": 1, "breath": 1}
EVERY_RULE_SET = pytest.mark.parametrize("rules", ["fate", "brawl", "skirmish"])


def turns(table):
    return [event.fighter for event in table.events("turn")]


def actors(table):
    return [chosen.fighter for chosen in table.battle.choices if chosen.decision == "action"]


@EVERY_RULE_SET
def test_g1_a_side_loses_at_once_when_its_last_fighter_falls(arrange, rules):
    table = arrange(rules, Grub=FRAIL, Hob=FRAIL, rats=SIX[:3])
    table.attack("Ash", "Grub", by=0)
    assert not table.view.over
    table.attack("Birch", "Hob", by=0)
    assert (table.battle.events[-1].winner, table.battle.events[-1].rounds) == ("Rats", 1)
    assert (table.battle.decision, table.battle.roll_request, table.view.winner) == (None, None, 0)


def test_g1_the_subdued_do_not_count_as_standing(arrange, rules):
    table = arrange(rules, orcs=["Grub"])
    table.attack("Ash", "Grub", by=6, move="grapple")
    table.struggle("Grub", 1, 6)
    table.struggle("Grub", 1, 6)
    assert table.last("end").winner == "Rats"


def test_g1_a_counter_can_end_the_battle(arrange, rules):
    table = arrange(rules, rats=["Ash"], Ash=FRAIL)
    table.attack("Ash", "Grub", *((9, 1, 1, 1), (1, 1))[rules == "brawl"], by=-3, answer="counter")
    assert table.last("end").winner == "Orcs"


def test_g1_f14_a_side_that_starts_down_has_lost(arrange):
    table = arrange("fate", Grub={"endurance_now": 0}, Hob={"minion": True, "wounded": True})
    assert (table.last("end").winner, table.last("end").rounds) == ("Rats", 0)


@EVERY_RULE_SET
def test_g1_the_end_of_round_50_is_a_draw(arrange, rules):
    table = arrange(rules, rats=["Ash"], orcs=["Grub"])
    table.until_round(52)
    assert (table.last("end").winner, table.last("end").rounds) == (None, 50)
    assert len(turns(table)) == 100


@EVERY_RULE_SET
def test_g3_only_a_standing_foe_can_be_attacked(arrange, rules):
    table = arrange(rules, Grub=FRAIL)
    table.attack("Ash", "Grub", by=0)
    assert table.options("action", "Birch") == ["attack Hob", "pass"]


@EVERY_RULE_SET
@pytest.mark.parametrize(("large", "most"), [(False, 3), (True, 5)])
def test_g3_only_so_many_attack_one_fighter_in_a_round(arrange, rules, large, most):
    table = arrange(rules, rats=SIX, Grub={"large": large})
    for name in SIX[:most]:
        table.attack(name, "Grub", by=-1)
    assert table.options("action", SIX[most]) == ["attack Hob", "pass"]
    table.until_round(2)
    assert "attack Grub" in table.options("action", "Ash")


def test_g3_shots_are_not_limited(arrange):
    stances = {"Dill": "rearward", "Elm": "rearward"}
    table = arrange("fate", stances=stances, rats=SIX[:5], Dill=ARCHER, Elm=ARCHER)
    for name in SIX[:5]:
        table.attack(name, "Grub", by=-1)
    assert len(table.events("outcome")) == 5


def test_g3_counters_and_doubles_do_not_count(arrange):
    table = arrange("brawl", orcs=["Grub", "Hob", "Irk", "Jag"])
    table.attack("Ash", "Jag", 1, 2, by=-3, answer="counter")
    table.attack("Grub", "Ash", 1, 2, by=6, move="double")
    table.attack("Hob", "Ash", by=-1)
    assert "attack Ash" in table.options("action", "Irk")


@EVERY_RULE_SET
def test_g4_a_fall_earlier_in_the_order_skips_nobody(arrange, rules):
    order = {"Ash": FRAIL | {"combat": 2}, "Grub": {"combat": 1}}
    stances = {"Ash": "forward", "Birch": "defensive"}
    table = arrange(rules, stances=stances, orcs=["Grub"], **order)
    table.attack("Grub", "Ash", by=3)
    table.until_round(2)
    assert turns(table) == ["Ash", "Grub", "Birch", "Grub"]


@EVERY_RULE_SET
def test_g4_one_who_falls_before_its_turn_does_not_act(arrange, rules):
    table = arrange(rules, Grub=FRAIL)
    table.attack("Ash", "Grub", by=0)
    table.until_round(2)
    assert actors(table) == ["Ash", "Birch", "Hob"]


def test_g4_held_prone_and_knocked_back_each_take_an_action_in_that_order(arrange):
    table = arrange("skirmish", rats=SIX[:3])
    table.attack("Ash", "Grub", by=6, move="knockdown", knockback="Grub")
    table.attack("Birch", "Grub", by=6, move="grapple")
    table.struggle("Grub", 6, 1)
    left = []
    for _ in range(3):
        table.choose("action", "Hob", "pass")
        left.append(set(table["Grub"].marks))
    assert left == [{"prone", "knocked-back"}, {"knocked-back"}, set()]
    assert "Grub" not in actors(table)
    table.until("action", "Grub")
    assert table.view.round == 4


@pytest.mark.parametrize(("now", "then"), [(10, 16), (27, 30)])
@pytest.mark.parametrize("patient", ["Ash", "Birch"])
def test_f14_tending_spends_a_draught_for_6_endurance_up_to_the_most(arrange, patient, now, then):
    hurt = {"endurance_now": now}
    table = arrange("fate", Ash=hurt | {"draughts": 1}, Birch=hurt)
    table.choose("action", "Ash", "tend", patient)
    assert (table[patient].endurance, table["Ash"].draughts) == (then, 0)
    assert table.battle.decision.fighter == "Birch"
    assert table.options("action", "Ash") == ["attack Grub", "attack Hob", "pass"]


@pytest.mark.parametrize(("stances", "stance"), [(True, "defensive"), (False, "open")])
def test_f14_one_who_wakes_keeps_its_wounds_and_acts_next_round(arrange, stances, stance):
    table = arrange(
        "fate",
        stances={"Grub": "forward"} if stances else {},
        orcs=["Hob", "Grub", "Irk"],
        Orcs={"stances": stances},
        Grub={"endurance": 8, "endurance_now": 2, "wounded": True},
        Hob={"draughts": 1},
    )
    table.attack("Ash", "Grub", by=0)
    assert table["Grub"].state == "dying"
    before = actors(table).count("Grub")
    table.choose("action", "Hob", "tend", "Grub")
    grub = table["Grub"]
    assert (grub.state, grub.endurance, grub.wounds, grub.stance) == ("standing", 6, 1, stance)
    table.until("action", "Grub")
    assert (table.view.round, actors(table).count("Grub")) == (2, before)


def test_f14_tending_wakes_even_one_who_has_no_endurance_to_regain(arrange):
    table = arrange("fate", Ash={"draughts": 1}, Birch={"minion": True, "wounded": True})
    table.choose("action", "Ash", "tend", "Birch")
    assert (table["Birch"].state, table.last("tend").gain) == ("standing", 0)


def test_f14_the_dead_and_the_subdued_cannot_be_tended(arrange):
    doomed = {"wounded": True, "endurance": 1}
    table = arrange("skirmish", orcs=["Grub", "Hob", "Irk"], Grub=doomed, Irk={"draughts": 1})
    table.attack("Ash", "Grub", 10, 1, 1, 1, 1, 1, 1)
    table.attack("Birch", "Hob", by=6, move="grapple")
    table.struggle("Hob", 1, 1)
    table.struggle("Hob", 1, 1)
    assert [each for each in table.options("action", "Irk") if "tend" in each] == ["tend Irk"]
