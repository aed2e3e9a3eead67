import pytest

from tests.support.table import ARCHER, SKULL, STAR

FOUR = ("Ash", "Birch", "Cob", "Dill")
FAIL, PASS, SUPERIOR, EXTRAORDINARY = (1, 1, 1), (9, 4, 1), (9, 6, 1), (9, 6, 6)
SWAPPED = {"Rats": {"role": "attacker"}, "Orcs": {"role": "defender"}}


def ambush(arrange, *rolls, **changes):
    rats = FOUR[: len(rolls)]
    alert = {name: ARCHER | {"skills": {"awareness": 2}} for name in rats}
    table = arrange("fate", rats=rats, opening="ambush", **alert, **changes)
    for name, roll in zip(rats, rolls, strict=True):
        table.roll("ambush", name, *roll)
    return table


def surprised(table):
    return [name for name, sheet in table.view.fighters.items() if "surprised" in sheet.marks]


@pytest.mark.parametrize(("roles", "side"), [({}, "Rats"), (SWAPPED, "Orcs")])
def test_f3_the_defender_has_the_initiative_in_a_defended_opening(arrange, roles, side):
    assert arrange("fate", **roles).last("initiative").side == side


@pytest.mark.parametrize(
    ("rats", "orcs", "side"),
    [
        ((5, 2, 2), (4, 2, 2), "Rats"),
        ((4, 2, 2), (5, 2, 2), "Orcs"),
        ((10, 6, 6), (STAR, 1, 1), "Orcs"),
        ((STAR, 1, 1), (10, 6, 6), "Rats"),
        ((STAR, 1, 1), (STAR, 1, 2), "Orcs"),
        ((SKULL, 2, 2), (1, 2, 2), "Orcs"),
    ],
)
def test_f3_each_side_rolls_its_best_battle_skill_when_unclear(arrange, rats, orcs, side):
    best = {"skills": {"battle": 2}}
    table = arrange("fate", opening="unclear", Birch=best, Hob=best)
    table.roll("initiative", "Birch", *rats)
    table.roll("initiative", "Hob", *orcs)
    assert table.last("initiative").side == side


def test_f3_a_tie_is_rolled_again(arrange):
    table = arrange("fate", opening="unclear")
    for name, face in (("Ash", 4), ("Grub", 4), ("Ash", 5), ("Grub", 3)):
        table.roll("initiative", name, face)
    assert [event.side for event in table.events("initiative")] == ["Rats"]


@pytest.mark.parametrize("skill", ["awareness", "battle", "hunting"])
def test_f4_each_defender_tests_the_levels_skill(arrange, skill):
    table = arrange(
        "fate", opening="ambush", ambush_skill=skill, Grub={"skills": {skill: 2}}, **SWAPPED
    )
    assert table.battle.roll_request == ("Grub", "ambush", (12, 6, 6))


def test_f4_the_test_is_at_tn_14(arrange):
    assert surprised(ambush(arrange, (9, 4, 1), (9, 3, 1))) == ["Birch"]


def test_f4_a_superior_success_warns_one_and_half_are_then_ready(arrange):
    table = ambush(arrange, FAIL, FAIL, SUPERIOR, FAIL)
    assert surprised(table) == ["Birch", "Dill"]
    assert table.last("initiative").side == "Rats"


def test_f4_an_extraordinary_success_warns_two_in_roster_order(arrange):
    assert surprised(ambush(arrange, FAIL, FAIL, FAIL, EXTRAORDINARY)) == ["Cob"]


@pytest.mark.parametrize("rolls", [(PASS, FAIL, FAIL, FAIL), (PASS, FAIL, FAIL), (FAIL,)])
def test_f4_with_fewer_than_half_ready_the_attackers_have_the_initiative(arrange, rolls):
    assert ambush(arrange, *rolls).last("initiative").side == "Orcs"


def test_f4_the_surprised_miss_the_battle_test_and_the_first_volley_only(arrange):
    table = ambush(arrange, FAIL, PASS, volleys=2)
    table.until_round(1)
    assert [event.fighter for event in table.events("battle-test")] == ["Birch", "Grub", "Hob"]
    archers = [chosen.fighter for chosen in table.battle.choices if chosen.decision == "volley"]
    assert archers == ["Birch", "Ash", "Birch"]


def test_f4_surprise_is_over_by_the_first_round(arrange):
    table = ambush(arrange, FAIL, PASS)
    assert table.until("action").fighter == "Ash"
    assert surprised(table) == []


@pytest.mark.parametrize(
    ("opening", "unprepared", "tn"),
    [("defended", False, 14), ("ambush", False, 12), ("defended", True, 18), ("ambush", True, 18)],
)
def test_f5_the_battle_test_depends_on_how_the_side_comes(arrange, opening, unprepared, tn):
    table = arrange("fate", rats=["Ash"], opening=opening, Orcs={"unprepared": unprepared})
    if opening == "ambush":
        table.roll("ambush", "Ash", STAR)
    table.until_round(1)
    assert [event.tn for event in table.events("battle-test")] == [14, tn, tn]


@pytest.mark.parametrize(
    ("roll", "dice"), [(FAIL, 0), (PASS, 1), (SUPERIOR, 2), (EXTRAORDINARY, 3)]
)
def test_f5_a_battle_test_adds_to_the_sides_pool(arrange, roll, dice):
    table = arrange("fate", Birch={"skills": {"battle": 2}})
    table.roll("battle", "Ash", STAR)
    table.roll("battle", "Birch", *roll)
    assert (table.view.bonus_dice(0), table.view.bonus_dice(1)) == (1 + dice, 0)


def test_f5_an_ally_may_add_one_bonus_die_and_its_six_counts(arrange):
    table = arrange("fate", Birch={"skills": {"battle": 2}})
    table.roll("battle", "Birch", *EXTRAORDINARY)
    assert table.attack("Ash", "Grub", 3, 1, 1, 1, 6, bonus="Ash").quality == "superior"
    assert table.offers("bonus-die") == ["yes", "no"]
    assert table.view.bonus_dice(0) == 2


def test_f5_a_weary_fighters_bonus_die_is_weary_too(arrange):
    table = arrange("fate", Ash={"fatigue": 31})
    table.roll("battle", "Ash", STAR)
    table.attack("Ash", "Grub", 1, 4, 1, 1, 3, bonus="Ash")
    assert table.last("attack-roll").total == 5


def test_f5_a_bonus_die_may_join_a_protection_roll(arrange):
    table = arrange("fate")
    table.roll("battle", "Hob", STAR)
    table.attack("Ash", "Grub", 10, 1, 1, 1, 5, 2, 2, 5, bonus="Grub")
    assert not table.last("protection").wound
    assert table.view.bonus_dice(1) == 0


def test_f5_a_declined_bonus_die_stays_and_an_empty_pool_offers_none(arrange):
    table = arrange("fate")
    table.roll("battle", "Ash", STAR)
    table.attack("Ash", "Grub", by=-1)
    assert table.view.bonus_dice(0) == 1
    table.attack("Grub", "Ash", by=-1)
    assert table.offers("bonus-die") == []


@pytest.mark.parametrize(("rules", "kind"), [("fate", "stance"), ("brawl", "shift")])
@pytest.mark.parametrize(("roles", "sides"), [({}, "GHAB"), (SWAPPED, "ABGH")])
def test_g2_the_side_without_the_initiative_declares_first(arrange, rules, kind, roles, sides):
    table = arrange(rules, **roles)
    table.until_round(1)
    assert "".join(c.fighter[0] for c in table.battle.choices if c.decision == kind) == sides


def test_g2_what_is_declared_is_in_the_open(arrange):
    table = arrange("fate", stances={"Grub": "forward"}, volleys=1, Ash=ARCHER, Grub=ARCHER)
    table.choose("volley", "Grub", "pass")
    assert table.battle.decision.fighter == "Ash"
    table.until("stance", "Ash")
    assert table["Grub"].stance == "forward"


def test_b1_a_brawl_has_no_opening_volleys_stances_hope_or_tending(arrange):
    ash = ARCHER | {"hope": 2, "draughts": 1}
    table = arrange("brawl", opening="ambush", volleys=3, Ash=ash)
    assert table.options("action", "Ash") == ["attack Grub", "attack Hob", "pass"]
    assert not table.battle.rolls
    table.attack("Ash", "Grub", by=-1)
    assert {c.decision for c in table.battle.choices} == {"shift", "action", "move", "answer"}
