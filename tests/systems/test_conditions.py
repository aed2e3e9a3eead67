import pytest

from tests.support.table import dice_for

THREE = ["Ash", "Birch", "Cob"]


@pytest.mark.parametrize(
    ("move", "penalty", "answers"),
    [
        ("trick", 6, False),
        ("knockdown", 3, False),
        ("grapple", 3, False),
        ("aim-legs", 2, True),
        ("aim-arm", 0, True),
    ],
)
def test_m5_a_condition_lowers_the_defence_and_may_silence(arrange, rules, move, penalty, answers):
    table = arrange(rules)
    table.attack("Ash", "Grub", by=6, move=move)
    assert table.attack("Birch", "Grub", by=0).margin == penalty
    assert bool(table.offers("answer")) == answers


@pytest.mark.parametrize(("move", "penalty"), [("trick", 6), ("aim-legs", 0)])
def test_m5_blindness_lowers_attacks_and_lameness_does_not(arrange, rules, move, penalty):
    table = arrange(rules)
    table.attack("Ash", "Grub", by=6, move=move)
    assert table.attack("Grub", "Ash", by=0).margin == -penalty


@pytest.mark.parametrize(("second", "penalty"), [("trick", 8), ("aim-legs", 2)])
def test_m5_different_conditions_add_up_and_the_same_one_does_not(arrange, rules, second, penalty):
    table = arrange(rules, rats=THREE)
    table.attack("Ash", "Grub", by=3, move="aim-legs")
    table.attack("Birch", "Grub", by=3, move=second)
    assert table.attack("Cob", "Grub", by=0).margin == penalty


def test_m5_a_penalty_spares_the_protection_roll(arrange):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", by=3, move="trick")
    table.attack("Birch", "Grub", 10, 1, 1, 1, 9, 4, 1)
    assert table["Grub"].wounds == 0


def test_m5_one_who_falls_loses_every_condition_but_lamed(arrange):
    rats = [*THREE, "Dill", "Elm"]
    table = arrange("skirmish", rats=rats, Grub={"large": True, "endurance": 22})
    table.attack("Ash", "Grub", by=3, move="aim-legs", knockback="Grub")
    for name, move in zip(rats[1:4], ("aim-arm", "trick", "grapple"), strict=True):
        table.attack(name, "Grub", by=6, move=move)
    assert len(table["Grub"].marks) == 5
    table.attack("Elm", "Grub", by=0)
    assert (table["Grub"].marks, table["Dill"].marks, table["Dill"].grip) == (("lamed",), (), None)


@pytest.mark.parametrize(
    ("move", "marks"), [("aim-legs", ("lamed",)), ("grapple", ()), ("trick", ())]
)
def test_m5_a_felling_blow_lames_and_does_nothing_else(arrange, rules, move, marks):
    table = arrange(rules, Grub={"endurance": 1, "breath": 1})
    table.attack("Ash", "Grub", *dice_for(rules, 6), move=move)
    assert (table["Grub"].marks, table["Ash"].marks) == (marks, ())
