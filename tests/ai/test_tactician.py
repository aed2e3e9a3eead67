from itertools import product

import pytest

from game import ScriptedDice
from game.messages import message
from tests.support.ai import advice, picks, rolled, with_bonus_die
from tests.support.table import ARCHER

TRIO = ("Ash", "Birch", "Cob")


def declared(table, attacker="Ash", target="Grub"):
    table.choose("action", attacker, "attack", target)
    return table


def worth(table, kind, fighter=None):
    table.until(kind, fighter)
    return {str(option): value for option, value in advice("tactician", table).weighed}


@pytest.mark.parametrize("rules", ["fate", "brawl", "skirmish"])
def test_it_finishes_a_foe_who_is_about_to_fall_and_says_how_likely_that_is(arrange, rules):
    table = arrange(rules, Hob={"endurance_now": 2, "life": 2})
    assert picks("tactician", table, "action", "Ash") == "attack Hob"
    chance = round(100 * table.view.forecast("Ash", "Hob").fall)
    reason = message("reason-drop-first", target="Hob", chance=chance)
    assert advice("tactician", table).reason == reason


def test_of_two_foes_as_easy_to_drop_it_takes_the_more_dangerous(arrange):
    table = arrange("fate", Hob={"skills": {"sword": 5}})
    assert picks("tactician", table, "action", "Ash") == "attack Hob"


def test_it_drops_the_foe_who_has_yet_to_act(arrange):
    frail = {"endurance_now": 2}
    table = arrange("skirmish", Grub=frail | {"combat": 1}, Hob=frail)
    assert picks("tactician", table, "action", "Ash") == "attack Hob"


def test_it_prefers_a_blow_that_brings_on_weariness(arrange):
    table = arrange("fate", Grub={"fatigue": 10}, Hob={"fatigue": 28})
    assert picks("tactician", table, "action", "Ash") == "attack Hob"


def test_it_avoids_the_foe_who_can_answer(arrange):
    table = arrange("skirmish", Hob={"moves": ["power"]}, Grub={"moves": ["power", "counter"]})
    assert picks("tactician", table, "action", "Ash") == "attack Hob"


@pytest.mark.parametrize(
    ("grub", "move"), [({"armour": 0, "wounded": True}, "pierce"), ({"armour": 8}, "stun")]
)
def test_it_pierces_thin_armour_and_stuns_through_thick(arrange, grub, move):
    table = arrange("skirmish", Ash={"moves": ["pierce", "stun"]}, Grub=grub)
    assert picks("tactician", declared(table), "move") == move


def test_it_blinds_a_dangerous_foe_but_not_twice(arrange):
    thrower = {"moves": ["trick", "power"]}
    ogre = {"skills": {"sword": 5}, "endurance": 60}
    table = declared(arrange("skirmish", Ash=thrower, Birch=thrower, Grub=ogre))
    assert picks("tactician", table, "move") == "trick"
    table.choose("move", "Ash", "trick")
    table.roll("attack", "Ash", 9, 4, 4, 4)
    assert picks("tactician", declared(table, "Birch"), "move") == "power"


def test_it_keeps_a_handful_that_would_hardly_ever_work(arrange):
    table = declared(arrange("skirmish", Ash={"moves": ["trick"]}, Grub={"parry": 16}))
    assert picks("tactician", table, "move") == "plain"
    assert advice("tactician", table).reason == message("reason-keep-handful", left=2)


def test_it_counts_the_extra_attacks_of_double_and_counter(arrange):
    table = declared(arrange("brawl"))
    moves = worth(table, "move")
    assert moves["double"] > moves["plain"]
    assert worth(table, "answer")["counter"] > 0


def test_its_archer_stays_behind_the_line_when_frail_and_useless_up_close(arrange):
    archer = ARCHER | {"skills": {"sword": 0, "bow": 4}, "endurance": 8}
    assert picks("tactician", arrange("fate", rats=TRIO, Cob=archer), "stance", "Cob") == "rearward"


def test_it_strikes_first_when_one_blow_decides(arrange):
    frail = {"endurance_now": 2}
    table = arrange(
        "fate", rats=("Ash",), orcs=("Grub",), Ash=frail, Grub=frail, stances={"Grub": "forward"}
    )
    assert picks("tactician", table, "stance", "Ash") == "forward"


def test_it_goes_defensive_against_a_foe_too_clumsy_to_hit_it_there(arrange):
    duel = {"rats": ("Ash",), "orcs": ("Grub",)}
    table = arrange("fate", Ash={"skills": {"sword": 6}}, Grub={"skills": {"sword": 2}}, **duel)
    assert picks("tactician", table, "stance", "Ash") == "defensive"


@pytest.mark.parametrize(("left", "answer"), [(30, "no"), (5, "yes")])
def test_it_gives_ground_to_stay_up_and_not_for_a_scratch(arrange, left, answer):
    table = rolled(arrange("fate", Ash={"endurance_now": left}), 9, 4, 4, 4)
    assert picks("tactician", table, "knockback") == answer


@pytest.mark.parametrize(("left", "answer"), [(30, "yes"), (2, "no")])
def test_it_spends_hope_against_a_wound_unless_it_falls_anyway(arrange, left, answer):
    table = rolled(
        arrange("fate", Ash={"hope": 1, "wounded": True, "endurance_now": left}), 10, 4, 4, 4
    )
    table.roll("protection", "Ash", 9, 2, 2)
    assert picks("tactician", table, "hope") == answer


@pytest.mark.parametrize(("parry", "answer"), [(9, "yes"), (0, "no")])
def test_it_spends_a_bonus_die_where_it_changes_the_odds(arrange, parry, answer):
    grub = {"parry": parry, "endurance_now": 2} if parry else {"parry": 0}
    table = declared(with_bonus_die(arrange("fate", Grub=grub)))
    assert picks("tactician", table, "bonus-die") == answer


def test_it_wakes_a_fallen_ally_and_wastes_no_draught_on_the_unhurt(arrange):
    table = arrange("fate", Ash={"draughts": 1}, Birch={"endurance_now": 0})
    values = worth(table, "action", "Ash")
    assert max(values, key=values.get) == "tend Birch"
    assert min(values, key=values.get) == "tend Ash"


def test_it_keeps_hold_of_a_weaker_foe_and_picks_up_its_weapon(arrange):
    table = arrange("skirmish", Ash={"body": 8, "damage_bonus": 1})
    table.attack("Ash", "Grub", by=6, move="grapple")
    table.struggle("Grub", 1, 1)
    table.attack("Hob", "Birch", by=6, move="aim-arm")
    assert picks("tactician", table, "action", "Ash") == "pass"
    assert picks("tactician", table, "action", "Birch") == "pick-up"


@pytest.mark.parametrize(("rules", "stat"), [("skirmish", "body"), ("brawl", "force")])
def test_its_odds_of_keeping_a_hold_are_those_of_the_real_struggle(arrange, rules, stat):
    table = arrange(rules, Ash={stat: 5}, Grub={stat: 3})
    table.attack("Ash", "Grub", by=6, move="grapple")
    table.until("action", "Birch")
    expected = 1 - float(table.view.escape_chance("Grub", "Ash"))
    table.until("struggle")
    failures = 0
    for faces in product(range(1, 7), repeat=2):
        with table.battle.fork(ScriptedDice(faces)) as fork:
            failures += "held" in fork.view.fighters["Grub"].marks
    assert failures / 36 == pytest.approx(expected)


def test_of_two_equal_foes_it_strikes_the_one_who_carries_draughts(arrange):
    assert picks("tactician", arrange("fate", Hob={"draughts": 3}), "action", "Ash") == "attack Hob"


def test_it_keeps_its_draught_when_an_ally_is_only_scratched(arrange):
    table = arrange("fate", Ash={"draughts": 1}, Birch={"endurance_now": 24})
    assert picks("tactician", table, "action", "Ash").startswith("attack")


def test_it_takes_a_risk_rather_than_let_a_battle_run_out(arrange):
    mailed = {"armour": 9, "moves": ["aim-head", "counter", "grapple", "knockdown"]}
    table = arrange("brawl", rats=("Ash",), orcs=("Grub",), Ash=mailed, Grub=mailed)
    table.until_round(30)
    assert picks("tactician", table, "action", "Ash") == "attack Grub"


def test_the_odds_given_for_a_stance_count_a_trait_that_holds_until_its_bearer_acts(arrange):
    ready = {"label": "Ready", "modifiers": [{"to": "defence", "add": 3, "when": "my.due"}]}
    foe = {"traits": ["ready"]}
    table = arrange("skirmish", traits={"ready": ready}, Grub=foe, Hob=foe)
    table.until("stance", "Ash")
    choice = advice("tactician", table)
    table.battle.choose(choice)
    table.until("action")
    with_it = table.view.forecast("Ash", choice.reason.args["target"])
    assert with_it.tn_terms["ready"] == 3
    assert choice.reason.args["chance"] == round(100 * with_it.hit)
