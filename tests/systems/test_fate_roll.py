import pytest

from tests.support.table import SKULL, STAR


def against(arrange, tn, *dice, **ash):
    table = arrange("fate", Ash={"skills": {"sword": len(dice) - 1}} | ash, Grub={"parry": tn - 9})
    table.choose("action", "Ash", "attack", "Grub")
    table.roll("attack", "Ash", *dice)
    return table.last("attack-roll").total, table.last("outcome").quality


@pytest.mark.parametrize("skill", [0, 1, 4, 12])
def test_f1_the_roll_is_a_fate_die_and_a_mastery_die_for_each_level(arrange, skill):
    table = arrange("fate", Ash={"skills": {"sword": skill}})
    table.choose("action", "Ash", "attack", "Grub")
    assert table.battle.roll_request.dice == (12,) + (6,) * skill


@pytest.mark.parametrize(("tn", "quality"), [(13, "success"), (14, "success"), (15, "failure")])
def test_f1_a_total_of_at_least_the_tn_succeeds(arrange, tn, quality):
    assert against(arrange, tn, 7, 3, 4) == (14, quality)


def test_f1_the_skull_is_no_automatic_failure(arrange):
    assert against(arrange, 14, SKULL, 5, 5, 4) == (14, "success")


def test_f1_the_skull_is_never_11(arrange):
    assert against(arrange, 14, SKULL, 1, 5) == (6, "failure")


@pytest.mark.parametrize("face", range(1, 11))
def test_f1_the_other_faces_count_as_they_read(arrange, face):
    assert against(arrange, 30, face) == (face, "failure")


def test_f1_f2_the_star_counts_12_and_succeeds_whatever_the_tn(arrange):
    assert against(arrange, 30, STAR, 6, 1) == (19, "superior")


def test_f1_the_star_and_the_skull_hold_on_every_kind_of_roll(arrange):
    table = arrange("fate", opening="ambush", Orcs={"unprepared": True}, Grub={"fatigue": 31})
    table.roll("ambush", "Ash", STAR)
    table.roll("ambush", "Birch", SKULL)
    table.roll("battle", "Grub", STAR)
    assert [(e.total, e.quality) for e in table.events("ambush-test")] == [
        (12, "success"),
        (0, "failure"),
    ]
    assert table.last("battle-test").quality == "success"
    table.attack("Ash", "Grub", 10, 1, 1, 1, STAR, 1, 1)
    assert not table.last("protection").wound


@pytest.mark.parametrize(
    ("dice", "quality"),
    [
        ((6, 5, 5, 5), "success"),
        ((5, 6, 5, 5), "superior"),
        ((5, 6, 5, 6), "extraordinary"),
        ((5, 6, 6, 6), "extraordinary"),
    ],
)
def test_f2_only_sixes_on_mastery_dice_raise_the_quality(arrange, dice, quality):
    assert against(arrange, 14, *dice)[1] == quality


def test_f2_sixes_on_a_failure_give_nothing(arrange):
    assert against(arrange, 14, 1, 6, 6) == (13, "failure")


def test_f14_weary_mastery_dice_of_1_to_3_count_0_but_not_the_fate_die(arrange):
    weary = {"fatigue": 10, "endurance_now": 9}
    assert against(arrange, 14, 7, 3, 4, **weary) == (11, "failure")
    assert against(arrange, 14, 2, 1, 2, 3, 4, 5, 6, **weary) == (17, "superior")


def test_f14_endurance_equal_to_fatigue_is_not_weary(arrange):
    assert against(arrange, 14, 7, 3, 4, fatigue=10, endurance_now=10) == (14, "success")


@pytest.mark.parametrize(("opening", "first"), [("ambush", "ambush"), ("unclear", "initiative")])
def test_f14_weariness_counts_on_the_opening_rolls(arrange, opening, first):
    weary = {"fatigue": 31, "skills": {"battle": 1, "awareness": 1}}
    table = arrange("fate", rats=["Ash"], opening=opening, Ash=weary)
    table.roll(first, "Ash", STAR, 3)
    if opening == "unclear":
        table.roll(first, "Grub", 1)
    table.roll("battle", "Ash", 9, 3)
    totals = [e.total for e in table.battle.events if getattr(e, "weary", False)]
    assert totals == [12, 9]
