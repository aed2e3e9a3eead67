"""A side that announces its blows (S5). Here it is the orcs."""

import pytest

from game import Adjust, Option, RemoveFighter, SetCondition, SetStat
from game.content.recruits import copy_of
from game.world.rulings import AddFighter
from tests.support.table import ARCHER

TRIO = ("Ash", "Birch", "Cob")


@pytest.fixture
def announcing(arrange):
    return lambda rules="skirmish", **changes: arrange(rules, Orcs={"announces": True}, **changes)


def lapses(table):
    return [(each.fighter, each.why) for each in table.events("announcement-lapses")]


@pytest.mark.parametrize("role", ["attacker", "defender"])
def test_s5_it_takes_its_stances_and_announces_in_order_of_action_before_the_other(arrange, role):
    other = "defender" if role == "attacker" else "attacker"
    sides = {"Orcs": {"announces": True, "role": role}, "Rats": {"role": other}}
    table = arrange("skirmish", {"Hob": "forward"}, **sides)
    table.until_round(1)
    told = [each for each in table.battle.events if each.event in ("stance", "announce")]
    assert [(each.event, each.fighter) for each in told] == [
        *[("stance", "Grub"), ("stance", "Hob"), ("announce", "Hob"), ("announce", "Grub")],
        *[("stance", "Ash"), ("stance", "Birch")],
    ]


def test_s5_the_blow_is_made_as_announced_and_only_then_costs_its_handful(announcing):
    table = announcing()
    table.announce("Grub", "Birch", "trick")
    assert (table.view.intents["Grub"].target, table["Grub"].handfuls) == ("Birch", 2)
    outcome = table.as_announced("Grub", by=3, answer="counter")
    assert (outcome.target, outcome.move, outcome.outcome) == ("Birch", "trick", "move")
    assert (table["Birch"].marks, table["Grub"].handfuls) == (("blinded",), 1)
    assert table.offers("move") == [] and "Grub" not in table.view.intents


@pytest.mark.parametrize("rules", ["fate", "brawl"])
def test_s5_nobody_announces_under_the_tabletop_rules(announcing, rules):
    table = announcing(rules)
    table.until_round(2)
    assert table.events("announce") == []


def test_s5_no_more_may_name_one_target_than_can_reach_it(announcing):
    orcs = ("Grub", "Hob", "Ick", "Jag")
    table = announcing(orcs=orcs)
    for orc in orcs[:3]:
        table.announce(orc, "Ash")
    assert table.until("action", "Jag").barred == ((Option("attack", "Ash"), "crowded"),)


def test_s5_a_target_who_steps_back_leaves_a_plain_blow_at_another_and_the_handful(announcing):
    table = announcing(rats=TRIO, Cob=ARCHER, stances={"Cob": "rearward"})
    table.announce("Grub", "Cob", "trick")
    assert table.options("action", "Ash") and table.view.incoming()[0].spoilt == "screened"
    assert table.options("action", "Grub") == ["attack Ash", "attack Birch", "pass"]
    outcome = table.attack("Grub", "Ash", by=3)
    assert (outcome.move, table.offers("move"), table["Grub"].handfuls) == (None, [], 2)
    assert lapses(table) == [("Grub", "screened")]


def test_s5_one_who_is_knocked_down_spends_the_action_standing_up(announcing):
    table = announcing()
    table.announce("Grub", "Ash", "power")
    table.attack("Ash", "Grub", by=6, move="knockdown")
    table.until("stance", "Grub")
    assert lapses(table) == [("Grub", "no-action")]
    assert (table.events("attack", "Grub"), table["Grub"].marks) == ([], ())


def test_s5_one_who_falls_takes_its_announcement_with_it(announcing):
    table = announcing(Grub={"endurance_now": 1})
    table.announce("Grub", "Ash")
    table.attack("Ash", "Grub", by=0)
    assert "Grub" not in table.view.intents and table.view.incoming() == []


def test_s5_one_whose_target_has_fallen_chooses_again(announcing):
    table = announcing(rats=TRIO, Ash={"endurance_now": 1})
    table.announce("Grub", "Ash")
    table.announce("Hob", "Ash", "power")
    table.as_announced("Grub", by=0)
    assert table.until("action", "Hob").plain and lapses(table) == [("Hob", "no-target")]


def test_s5_one_who_is_disarmed_loses_the_move_that_needs_a_point(announcing):
    table = announcing()
    table.announce("Grub", "Ash", "pierce")
    table.attack("Ash", "Grub", by=6, move="aim-arm")
    assert "pick-up" in table.options("action", "Grub")
    assert lapses(table) == [("Grub", "no-point")]


def test_s5_one_who_is_blinded_still_swings_at_the_lower_odds_shown(announcing):
    table = announcing()
    table.announce("Grub", "Ash")
    table.until("action", "Ash")
    [before] = table.view.incoming()
    table.attack("Ash", "Grub", by=3, move="trick")
    [after] = table.view.incoming()
    assert not after.spoilt and after.odds.hit < before.odds.hit
    assert table.as_announced("Grub", by=5).margin == -1


def test_s5_one_who_will_have_no_action_announces_nothing(announcing):
    table = announcing(stances={"Grub": "forward"})
    table.attack("Ash", "Grub", by=9, move="knockdown")
    table.until_round(2)
    assert [each.fighter for each in table.events("announce")] == ["Grub", "Hob", "Hob"]


def test_s5_trying_a_stance_shows_its_odds_and_changes_nothing(announcing):
    table = announcing()
    table.announce("Grub", "Ash")
    table.until("stance", "Ash")
    seen = len(table.battle.events)
    tried = {each: table.view.incoming({"Ash": each})[0].odds for each in ("forward", "defensive")}
    assert tried["forward"].hit > tried["defensive"].hit and len(table.battle.events) == seen
    table.choose("stance", "Ash", "defensive")
    assert table.view.incoming()[0].odds == tried["defensive"]


# The game master's rulings, in the middle of it all.


def test_g5_a_target_who_leaves_while_the_move_is_being_chosen_is_replaced(announcing):
    table = announcing(rats=TRIO)
    table.choose("action", "Grub", "attack", "Ash")
    table.battle.rule(RemoveFighter("Ash"))
    again = table.battle.decision
    assert (again.kind, again.fighter, again.announcing) == ("action", "Grub", True)
    assert table.events("called-off") == []


@pytest.mark.parametrize("ruling", [RemoveFighter("Grub"), SetCondition("Grub", "prone", True)])
@pytest.mark.parametrize("at", ["action", "move"])
def test_g5_one_who_is_stopped_as_it_announces_says_no_more(announcing, ruling, at):
    table = announcing()
    table.until("action", "Grub")
    if at == "move":
        table.battle.choose(Option("attack", "Ash"))
    table.battle.rule(ruling)
    assert table.battle.decision.fighter == "Hob" and not table.view.intents
    assert table.events("called-off") == []


def test_g5_an_announcement_stands_and_its_odds_follow_the_ruling(announcing):
    table = announcing()
    table.announce("Grub", "Ash")
    [before] = table.view.incoming()
    table.battle.rule(Adjust("Grub", "attack", 4))
    assert table.view.incoming()[0].odds.hit < before.odds.hit
    assert table.as_announced("Grub", by=3).outcome == "miss"


def test_g5_a_target_who_is_felled_and_woken_is_still_the_target(announcing):
    table = announcing()
    table.announce("Grub", "Ash", "power")
    table.battle.rule(SetStat("Ash", "endurance", 0))
    assert table.view.incoming()[0].spoilt == "no-target"
    table.battle.rule(SetStat("Ash", "endurance", 30))
    assert table.as_announced("Grub", by=6).move == "power"


def test_g5_one_who_joins_after_the_announcements_chooses_freely(announcing):
    table = announcing()
    table.until("stance", "Ash")
    table.battle.rule(AddFighter(1, copy_of(table.view.level, "Hob")))
    newcomer = table.view.roster(1)[-1].name
    assert table.attack(newcomer, "Ash", by=9, move="power").outcome == "move"


def test_g5_a_weapon_that_is_given_back_need_not_be_picked_up(announcing):
    table = announcing()
    table.battle.rule(SetCondition("Grub", "disarmed", True))
    table.choose("action", "Grub", "pick-up")
    table.battle.rule(SetCondition("Grub", "disarmed", False))
    assert table.attack("Grub", "Ash", by=0).outcome == "hit"
