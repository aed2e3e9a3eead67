"""When triggers fire, in what order, and what follows."""

import pytest

from game import SetStat
from tests.support.table import ARCHER

POISONED = {"rounds": 1, "triggers": [{"on": "round-end", "lose": 1}]}
STING = {
    "conditions": {"poisoned": POISONED},
    "moves": {"sting": {"as_move": 3, "conditions": ["poisoned"]}},
}


def triggering(*names, own=None, **trigger):
    fighters = {name: {"traits": ["odd"], **(own or {})} for name in names}
    return {"traits": {"odd": {"triggers": [trigger]}}, **fighters}


@pytest.mark.parametrize(("rules", "stat"), [("skirmish", "endurance"), ("brawl", "breath")])
def test_e3_a_condition_fires_at_each_rounds_end_and_before_it_expires(arrange, rules, stat):
    table = arrange(rules, **STING)
    table.attack("Ash", "Grub", by=3, move="sting")
    stung = getattr(table["Grub"], stat)
    table.until_round(4)
    assert (getattr(table["Grub"], stat), table["Grub"].marks) == (stung - 2, ())


def test_e3_the_first_in_roster_order_falls_and_its_side_loses(arrange):
    dying = triggering("Ash", "Grub", own={"endurance": 1}, on="round-end", lose=1)
    table = arrange("fate", rats=("Ash",), orcs=("Grub",), **dying)
    table.until_round(2)
    assert (table.view.winner, table["Grub"].standing) == (1, True)


def test_e3_a_loss_allows_no_knockback_makes_no_wound_and_can_weary(arrange):
    table = arrange("fate", **triggering("Ash", own={"fatigue": 25}, on="round-start", lose=9))
    table.until_round(1)
    assert (table["Ash"].endurance, table["Ash"].wounds, table["Ash"].marks) == (21, 0, ())
    assert table.last("weary").fighter == "Ash"


def test_e3_a_gain_stops_at_the_maximum_and_waits_for_its_when(arrange):
    hurt = {"endurance_now": 27}
    table = arrange(
        "fate", **triggering("Ash", own=hurt, on="round-end", gain=2, when="my.health < 100%")
    )
    table.until_round(5)
    assert [each.gain for each in table.events("trigger-gain")] == [2, 1]


def test_e3_a_gain_does_not_fire_for_one_who_has_lost_nothing(arrange):
    table = arrange("fate", **triggering("Ash", on="round-end", gain=2))
    table.until_round(3)
    assert table.events("trigger") == table.events("trigger-gain") == []


def test_e3_only_standing_fighters_triggers_fire(arrange):
    table = arrange("fate", **triggering("Ash", own={"endurance_now": 0}, on="round-end", gain=2))
    table.until_round(3)
    assert table.events("trigger") == []


def test_e3_a_hit_fires_its_triggers_after_the_extra_attack_and_a_miss_fires_none(arrange):
    table = arrange("skirmish", **triggering("Ash", "Birch", on="hit", to="foe", give="blinded"))
    table.attack("Ash", "Grub", 1, 1, 1, 1, by=6, move="double")
    assert "blinded" not in table.last("attack-roll").tn_terms
    table.attack("Birch", "Hob", by=-1)
    assert (table["Grub"].marks, table["Hob"].marks) == (("blinded",), ())


def test_e3_a_volleys_triggers_fire_once_it_has_all_landed(arrange):
    thorny = triggering("Grub", on="struck", to="foe", lose=30)
    table = arrange(
        "fate", rats=("Ash", "Birch", "Cob"), volleys=1, Ash=ARCHER, Birch=ARCHER, **thorny
    )
    table.volley({"Ash": "Grub", "Birch": "Grub"}, *[9, 5, 5, 5] * 2)
    assert [(each.fighter, each.by) for each in table.events("fall")] == [
        ("Ash", "Grub"),
        ("Birch", "Grub"),
    ]
    assert table["Grub"].endurance == 22


def test_e3_an_allys_fall_fires_for_its_own_side_and_can_ask_who_fell(arrange):
    shaken = triggering("Birch", "Hob", on="ally-falls", when="ally.large", give="lamed")
    small = {"endurance": 1}
    table = arrange(
        "skirmish", orcs=("Grub", "Hob", "Imp"), Imp=small, Grub=small | {"large": True}, **shaken
    )
    table.attack("Ash", "Imp", by=0)
    assert table["Hob"].marks == ()
    table.attack("Birch", "Grub", by=0)
    assert (table["Hob"].marks, table["Birch"].marks) == (("lamed",), ())


def test_e3_what_a_trigger_or_a_ruling_does_fires_no_further_trigger(arrange):
    traits = {
        "doomed": {"triggers": [{"on": "round-end", "lose": 99}]},
        "loyal": {"triggers": [{"on": "ally-falls", "lose": 99}]},
    }
    fighters = {"Ash": {"traits": ["doomed"]}, "Birch": {"traits": ["loyal"]}}
    table = arrange("fate", rats=("Ash", "Birch", "Cob"), traits=traits, **fighters)
    table.until_round(2)
    table.battle.rule(SetStat("Cob", "endurance", 0))
    assert [each.name for each in table.view.standing(0)] == ["Birch"]
