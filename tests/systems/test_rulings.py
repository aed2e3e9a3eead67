from fractions import Fraction

import pytest

from game import Option, load_level, load_policy
from game.battle.battle import Battle
from game.battle.dice import SeededDice
from game.content.catalogue import bestiary
from game.content.recruits import copy_of, of_kind
from game.text.language import language
from game.text.narrator import Narrator
from game.world.rulings import (
    AddFighter,
    Adjust,
    ImpossibleRuling,
    RemoveFighter,
    SetCondition,
    SetFaces,
    SetStat,
)
from tests.support.table import ARCHER, dice_for


def working(table, kind):
    narrator = Narrator(table.view.level, language("en"))
    event, events = table.last(kind), list(table.battle.events)
    return narrator.working(event, events[: events.index(event)])


def at_the_dice(table, move=None):
    table.choose("action", "Ash", "attack", "Grub")
    if move:
        table.choose("move", "Ash", move)
    table.until("attack", "Ash")


def test_g5_a_changed_tn_is_a_named_term_of_one_roll_and_the_odds_follow_it(arrange):
    table = arrange("fate")
    at_the_dice(table)
    usual = table.view.forecast("Ash", "Grub").hit
    table.battle.rule(Adjust("Ash", "attack", 2))
    assert table.view.forecast("Ash", "Grub").tn == 14
    assert table.view.forecast("Ash", "Grub").hit == Fraction(1801, 2592) < usual
    table.battle.roll(dice_for("fate", 1))
    assert table.last("outcome").outcome == "miss"
    assert working(table, "attack-roll")[0] == "TN 14 = Open 9 + parry 3 + game master 2"
    assert table.view.forecast("Ash", "Grub").hit == usual


def test_g5_in_a_brawl_it_is_the_defence_that_changes_even_between_two_dice(arrange):
    table = arrange("brawl")
    at_the_dice(table)
    table.battle.roll([3])
    table.battle.rule(Adjust("Ash", "attack", 1))
    table.battle.roll([3])
    assert table.last("exchange").defence_terms["ruling"] == 1
    assert table.last("outcome").margin == -1


def test_g5_a_threshold_changed_after_the_move_was_declared_is_told_again(arrange, rules):
    table = arrange(rules)
    at_the_dice(table, "aim-legs")
    table.battle.rule(Adjust("Ash", "move", -2))
    assert table.last("move").terms == {"threshold": 3, "ruling": -2}
    dice = dice_for(rules, 1)
    for faces in [dice] if rules == "skirmish" else zip(dice):
        table.battle.roll(faces)
    assert table.last("outcome").outcome == "move"
    assert "(+1)" in working(table, "outcome")[-1]


def test_g5_an_answer_can_be_made_harder(arrange, rules):
    table = arrange(rules)
    table.until("action", "Ash")
    table.battle.rule(Adjust("Grub", "answer", 1))
    assert table.attack("Ash", "Grub", by=-3, answer="trick").outcome == "miss"
    assert table.attack("Birch", "Grub", by=-3, answer="trick").outcome == "answer"


def test_g5_the_tn_of_a_protection_roll_and_of_a_test_can_be_changed(arrange):
    table = arrange("fate")
    table.battle.rule(Adjust("Ash", "test", -10))
    table.roll("battle", "Ash", 4)
    assert table.last("battle-test").earned == 1
    assert working(table, "battle-test")[0] == "TN 4 = base 14 − game master 10"
    at_the_dice(table)
    table.battle.roll([10, 2, 2, 2])
    table.until("protection", "Grub")
    table.battle.rule(Adjust("Grub", "protection", -4))
    table.battle.roll([8, 1, 1])
    assert (table.last("protection-roll").tn, table["Grub"].wounds) == (10, 0)


@pytest.mark.parametrize(
    ("rules", "edits", "state"),
    [
        ("fate", [("endurance", 0)], "unconscious"),
        ("fate", [("endurance", 0), ("endurance", 1)], "standing"),
        ("fate", [("wounds", 1), ("endurance", 0)], "dying"),
        ("fate", [("wounds", 1), ("endurance", 0), ("wounds", 0)], "unconscious"),
        ("fate", [("wounds", 1), ("endurance", 0), ("wounds", 2)], "dead"),
        ("fate", [("wounds", 2)], "unconscious"),
        ("fate", [("wounds", 2), ("endurance", 5)], "unconscious"),
        ("fate", [("wounds", 2), ("wounds", 1)], "standing"),
        ("brawl", [("breath", 0)], "unconscious"),
        ("brawl", [("breath", 0), ("breath", 2)], "standing"),
        ("brawl", [("life", 0)], "dead"),
    ],
)
def test_g5_an_edit_has_the_consequences_that_the_rules_give_it(arrange, rules, edits, state):
    table = arrange(rules)
    table.until_round(1)
    for stat, value in edits:
        table.battle.rule(SetStat("Hob", stat, value))
    assert table["Hob"].state == state


def test_g5_felling_or_removing_the_last_foe_ends_the_battle(arrange):
    table = arrange("fate")
    table.battle.rule(RemoveFighter("Grub"))
    table.battle.rule(SetStat("Hob", "endurance", 0))
    assert (table.view.winner, table.battle.decision, table.battle.roll_request) == (0, None, None)


def test_g5_an_attack_on_one_who_falls_is_called_off_and_the_next_fighter_acts(arrange, rules):
    table = arrange(rules)
    at_the_dice(table)
    table.battle.rule(SetStat("Grub", "breath" if rules == "brawl" else "endurance", 0))
    assert table.last("ruled-off").target == "Grub"
    assert table.battle.decision[:3] == ("action", 0, "Birch")


def test_g5_an_arrow_in_the_air_does_not_land_on_one_who_has_left(arrange):
    table = arrange("fate", volleys=1, Ash=ARCHER, Birch=ARCHER)
    table.choose("volley", "Ash", "attack", "Grub")
    table.choose("volley", "Birch", "attack", "Hob")
    table.roll("attack", "Ash", 9, 5, 5, 5)
    table.battle.rule(RemoveFighter("Grub"))
    table.roll("attack", "Birch", 9, 5, 5, 5)
    assert [event.fighter for event in table.events("harm")] == ["Hob"]


def test_g5_one_who_is_knocked_down_on_its_turn_spends_the_action_getting_up(arrange, rules):
    table = arrange(rules)
    table.until("action", "Ash")
    table.battle.rule(SetCondition("Ash", "prone"))
    assert (table["Ash"].marks, table.battle.decision.fighter) == ((), "Birch")


def test_g5_one_who_is_freed_as_it_struggles_has_its_action(arrange, rules):
    table = arrange(rules)
    table.until("action", "Ash")
    table.battle.rule(SetCondition("Ash", "held", holder="Grub"))
    assert table.battle.roll_request[:2] == ("Ash", "struggle")
    table.battle.rule(SetCondition("Ash", "held", on=False))
    assert table.battle.decision[:3] == ("action", 0, "Ash")


def test_g5_an_answer_lapses_when_its_fighter_is_blinded(arrange, rules):
    table = arrange(rules)
    table.choose("action", "Ash", "attack", "Grub")
    table.choose("answer", "Grub", "counter")
    table.battle.rule(SetCondition("Grub", "blinded"))
    assert table.battle.awaited.attack.answer is None


def test_g5_hope_taken_away_is_no_longer_offered(arrange):
    table = arrange("fate", Ash={"hope": 1})
    at_the_dice(table)
    table.battle.roll(dice_for("fate", -1))
    assert table.battle.decision.kind == "hope"
    table.battle.rule(SetStat("Ash", "hope", 0))
    assert table.last("outcome").outcome == "miss"


def test_g5_a_newcomer_can_be_attacked_at_once_and_acts_from_the_next_round(arrange):
    table = arrange("skirmish")
    table.until("action", "Ash")
    table.battle.rule(AddFighter(1, copy_of(table.view.level, "Grub")))
    assert Option("attack", "Grub 2") in table.battle.decision.options
    assert table["Grub 2"].stance == "defensive" and "Grub 2" not in table.view.order
    table.until_round(2)
    assert "Grub 2" in table.view.order
    assert len(table.battle.level.fighters) == 4


@pytest.mark.parametrize("kind", bestiary())
def test_g5_every_kind_can_join(kind):
    with Battle(load_level("guard-and-thief"), SeededDice(1)) as battle:
        battle.rule(AddFighter(0, of_kind(battle.level, kind, "Guard")))
        assert battle.view.roster(0)[-1].name == "Guard 2"


def test_g5_the_tactician_weighs_a_newcomer_and_a_changed_tn(arrange):
    table = arrange("fate")
    table.until("action", "Ash")

    def worth(name):
        choice = load_policy("tactician").choose(table.view, table.battle.decision)
        return dict(choice.weighed)[Option("attack", name)]

    usual = worth("Grub")
    table.battle.rule(Adjust("Ash", "attack", 10))
    assert worth("Grub") < usual / 2
    table.battle.rule(AddFighter(1, copy_of(table.view.level, "Grub")))
    assert worth("Grub 2") > 0


@pytest.mark.parametrize(
    ("ruling", "why"),
    [
        (SetStat("Nobody", "hope", 1), "absent"),
        (SetStat("Ash", "endurance", 31), "range"),
        (SetStat("Ash", "life", 1), "rules"),
        (Adjust("Ash", "attack", 21), "range"),
        (Adjust("Ash", "test", 1), "no-test"),
        (SetCondition("Ash", "prone", on=False), "already"),
        (SetCondition("Hob", "held", holder="Grub"), "holder"),
        (SetCondition("Grub", "held", holder="Birch"), "mid-attack"),
        (SetFaces((7, 7, 1, 1)), "faces"),
    ],
)
def test_g5_an_impossible_ruling_says_why_and_changes_nothing(arrange, ruling, why):
    table = arrange("skirmish")
    at_the_dice(table)
    before = list(table.battle.events), table.battle.awaited
    with pytest.raises(ImpossibleRuling) as refused:
        table.battle.rule(ruling)
    assert refused.value.cause.key == f"table-refused-{why}"
    assert (table.battle.events, table.battle.awaited, table.battle.rulings) == (*before, ())


def test_g5_a_newcomer_needs_a_name_of_its_own(arrange):
    table = arrange("fate")
    with pytest.raises(ImpossibleRuling, match="fault-same-name"):
        table.battle.rule(AddFighter(0, table.view.level.fighters[-1]))
