import pytest


def held(arrange, rules, **changes):
    table = arrange(rules, **changes)
    table.attack("Ash", "Grub", by=6, move="grapple")
    return table


def test_m4_a_grapple_holds_as_a_move_or_as_an_answer(arrange, rules):
    table = held(arrange, rules, rats=["Ash", "Birch", "Cob"])
    table.attack("Birch", "Hob", by=-6, answer="grapple")
    marks = [table[name].marks for name in ("Ash", "Grub", "Hob", "Birch")]
    assert marks == [("holding",), ("held",)] * 2


@pytest.mark.parametrize(("face", "freed"), [(4, False), (5, True)])
def test_m5_breaking_free_takes_more_than_the_holders_d6_and_strength(arrange, rules, face, freed):
    strength, other = ("force", "body") if rules == "brawl" else ("body", "force")
    table = held(arrange, rules, Ash={strength: 1, other: 9}, Grub={strength: 3, other: 0})
    table.struggle("Grub", face, 6)
    assert (table["Grub"].marks == (), table["Ash"].marks == ()) == (freed, freed)
    assert table.battle.decision.fighter == "Hob"


def test_m5_two_failures_running_subdue_with_no_more_hurt(arrange, rules):
    table = held(arrange, rules)
    points = table["Grub"].points
    table.struggle("Grub", 1, 1)
    assert table["Grub"].standing
    table.struggle("Grub", 1, 1)
    assert (table["Grub"].state, table["Grub"].points, table["Ash"].marks) == (
        "subdued",
        points,
        (),
    )


def test_m5_a_new_hold_starts_the_count_again(arrange, rules):
    table = held(arrange, rules)
    table.struggle("Grub", 1, 1)
    table.attack("Ash", "Grub", by=6, move="grapple")
    table.struggle("Grub", 1, 1)
    assert table["Grub"].standing


def test_m5_the_holder_lets_go_before_its_own_attack_is_rolled(arrange, rules):
    table = held(arrange, rules)
    table.struggle("Grub", 1, 1)
    table.until("action", "Ash")
    forecast = table.view.forecast("Ash", "Grub").hit
    assert table.attack("Ash", "Grub", by=0).margin == 0
    assert table.offers("answer") and forecast == table.view.forecast("Birch", "Hob").hit


def test_m5_the_holder_lets_go_to_tend(arrange):
    table = held(arrange, "skirmish", Ash={"draughts": 1})
    table.struggle("Grub", 1, 1)
    table.choose("action", "Ash", "tend", "Ash")
    assert table["Grub"].marks == ()


@pytest.mark.parametrize(
    ("ash", "plan", "holds"),
    [
        ({}, {"move": "trick"}, True),
        ({"endurance": 1}, {}, False),
        ({}, {"move": "grapple"}, False),
        ({}, {"move": "knockdown"}, False),
        ({}, {"knockback": "Ash"}, False),
    ],
)
def test_m5_a_holder_who_falls_or_is_held_prone_or_knocked_back_lets_go(arrange, ash, plan, holds):
    table = held(arrange, "skirmish", Ash=ash)
    table.struggle("Grub", 1, 1)
    table.attack("Hob", "Ash", by=6, **plan)
    assert ("held" in table["Grub"].marks, "holding" in table["Ash"].marks) == (holds, holds)


def test_m5_a_holder_gives_no_answer(arrange, rules):
    table = held(arrange, rules)
    table.struggle("Grub", 1, 1)
    table.attack("Hob", "Ash", by=-6)
    assert table.offers("answer") == []


def test_m5_one_who_is_held_cannot_be_grappled(arrange, rules):
    table = held(arrange, rules)
    table.attack("Birch", "Grub", by=0)
    assert {"grapple", "knockdown"} & set(table.offers("move")) == {"knockdown"}
