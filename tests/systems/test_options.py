"""Our rulings on the options (O1), sheets as they are published, and the policies under both."""

import pytest

from game import Battle, SeededDice, load_level, load_policy, play
from game.content.levels import level_names
from game.policies.tactics.options import every_option
from game.rules.options import RuleOptions
from game.world.rulings import RemoveFighter, SetCondition
from tests.support.table import ARCHER, SKULL

SEASONED = {"skills": {"battle": 2, "awareness": 2}}
BOTH = {"weapon": ["sword", "spear"]}
HIT, MISS = (9, 5, 5, 5), (SKULL, 1, 1, 1)
SENSIBLE = ("brute", "guardian", "trickster", "tactician", "master")


def taken(table, policy):
    return str(load_policy(policy).choose(table.view, table.battle.decision).option)


def test_an_option_overrides_as_written_either_way():
    changes = ["as_written=oui", "options.One Weapon=TRUE"]
    assert load_level("mill-race", changes=changes).rule_table.options == (*[False] * 5, True)
    alone = load_level("mill-race", changes=["options.limit_attackers=false"])
    assert alone.rule_table.options == RuleOptions(limit_attackers=False)


@pytest.mark.parametrize("name", level_names())
def test_a_level_without_options_offers_nothing_new(name):
    options = every_option(load_level(name))
    assert {each.name for each in options if each.target} == {"attack", "tend"}
    assert "bare-hands" not in map(str, options)


def test_with_one_weapon_the_first_is_used_unasked(arrange):
    table = arrange("skirmish", Ash={"weapon": ["spear", "sword"]})
    table.attack("Ash", "Grub", *MISS)
    assert (table.last("attack").weapon, table.offers("weapon")) == ("spear", [])


def test_the_weapon_stays_in_hand_for_its_reach_and_for_an_extra_attack(arrange):
    table = arrange("brawl", as_written=True, Ash=BOTH)
    table.attack("Ash", "Grub", 1, 5, by=6, weapon="spear", move="double")
    assert table.offers("weapon") == ["sword", "spear", "bare-hands"]
    assert [each.weapon for each in table.events("attack")] == ["spear", "spear"]
    assert table.attack("Grub", "Ash", by=1).outcome == "fended"


def test_the_forecast_with_a_weapon_is_that_of_the_attack_made_with_it(arrange):
    table = arrange("skirmish", as_written=True, Ash={"skills": {"dagger": 1}})
    table.choose("action", "Ash", "attack", "Grub")
    before = table.view.forecast("Ash", "Grub", weapon="bare-hands")
    assert before != table.view.forecast("Ash", "Grub")
    table.choose("weapon", "Ash", "bare-hands")
    assert table.view.odds(table.battle.decision.attack) == before
    assert "pierce" not in table.options("move", "Ash")


def test_one_who_is_disarmed_may_draw_another_and_loses_the_first(arrange):
    table = arrange("skirmish", as_written=True, Grub=BOTH)
    table.attack("Ash", "Grub", by=6, move="aim-arm")
    table.attack("Grub", "Ash", SKULL, weapon="bare-hands")
    assert "disarmed" in table["Grub"].marks
    table.attack("Grub", "Ash", *MISS, weapon="spear")
    assert (table["Grub"].marks, table["Grub"].reach) == ((), 2)
    table.attack("Grub", "Ash", *MISS)
    assert table.offers("weapon") == ["spear", "bare-hands"]


def test_the_weapon_is_part_of_an_announcement(arrange):
    table = arrange("skirmish", as_written=True, Grub=BOTH, Orcs={"announces": True})
    table.choose("action", "Grub", "attack", "Ash")
    assert table.battle.decision.announcing
    table.choose("weapon", "Grub", "spear")
    table.as_announced("Grub", *MISS)
    assert (table.last("attack").weapon, table.offers("weapon")) == ("spear", [])


@pytest.mark.parametrize(
    ("ruling", "asked"),
    [
        (RemoveFighter("Grub"), ("action", "Ash")),
        (SetCondition("Ash", "prone"), ("action", "Birch")),
    ],
)
def test_a_ruling_that_spoils_the_attack_takes_the_choice_of_weapon_back(arrange, ruling, asked):
    table = arrange("skirmish", as_written=True)
    table.choose("action", "Ash", "attack", "Grub")
    table.battle.rule(ruling)
    assert (table.battle.decision.kind, table.battle.decision.fighter) == asked


def test_the_fallen_give_no_dice(arrange):
    table = arrange("fate", as_written=True, Ash=SEASONED | {"endurance": 5})
    table.roll("battle", "Ash", 9, 6, 6)
    assert table.view.bonus_dice(0) == 3
    table.attack("Grub", "Ash", *HIT)
    table.attack("Birch", "Grub", *MISS)
    assert (table.offers("bonus-die"), table.view.bonus_dice(0)) == ([], 0)


def test_nobody_is_asked_whom_to_warn_when_all_can_be(arrange):
    table = arrange("fate", as_written=True, opening="ambush", Ash=SEASONED)
    table.roll("ambush", "Ash", 9, 6, 1)
    table.roll("ambush", "Birch", 1)
    assert table.last("warning").ally == "Birch"


def test_ground_given_in_a_volley_costs_the_next_shot_and_not_the_first_action(arrange):
    table = arrange("fate", as_written=True, volleys=2, Ash=ARCHER, Grub=ARCHER, Hob=ARCHER)
    table.volley({"Grub": "Ash", "Hob": "Ash", "Ash": "Grub"}, *HIT * 3, knockback="Ash")
    assert [each.loss for each in table.events("harm")] == [2, 4, 4]
    table.until("action", "Ash")
    assert (table.view.round, table.events("pass", "Ash")) == (1, [])


@pytest.mark.parametrize(("armour", "wounds"), [("2d+1", 0), ("2d", 1)])
def test_armour_adds_its_bonus_to_the_protection_roll(arrange, armour, wounds):
    table = arrange("fate", Grub={"armour": armour})
    table.attack("Ash", "Grub", 10, 1, 1, 1, 5, 4, 4)
    assert (table.last("protection-roll").total, table["Grub"].wounds) == (14 - wounds, wounds)


def test_the_odds_count_the_bonus_of_armour_as_a_lower_injury(arrange):
    sword = {"skill": "sword", "damage": 5, "edge": 10, "injury": 12}
    tables = arrange("fate", Grub={"armour": "2d+2"}), arrange("fate", weapons={"sword": sword})
    assert len({table.view.forecast("Ash", "Grub").wound for table in tables}) == 1


@pytest.mark.parametrize(("weapon", "total"), [("sword", 4 + 3), ("spear", 4)])
def test_a_favourite_weapon_may_always_add_body(arrange, weapon, total):
    grub = BOTH | {"favourite": "sword", "favourite_adds_body": True}
    table = arrange("fate", as_written=True, Grub=grub)
    table.attack("Grub", "Ash", 1, 1, 1, 1, weapon=weapon)
    assert table.last("attack-roll").total == total


@pytest.mark.parametrize("policy", SENSIBLE)
@pytest.mark.parametrize("rules", ["fate", "brawl", "skirmish"])
def test_a_policy_draws_its_better_weapon(arrange, policy, rules):
    twig = {"skill": "dagger", "damage": 1, "edge": 12, "injury": 1, "life": 0, "breath": 0}
    table = arrange(
        rules, as_written=True, weapons={"twig": twig}, Ash={"weapon": ["twig", "sword"]}
    )
    table.choose("action", "Ash", "attack", "Grub")
    assert taken(table, policy) == "sword"


@pytest.mark.parametrize("policy", SENSIBLE)
def test_a_policy_warns_its_archer(arrange, policy):
    given = {"rats": ("Ash", "Birch", "Cedar"), "Ash": SEASONED, "Cedar": ARCHER, "volleys": 1}
    table = arrange("fate", as_written=True, opening="ambush", **given)
    for faces in (9, 6, 1), (1,), (1,):
        table.battle.roll(faces)
    assert taken(table, policy) == "warn Cedar"


@pytest.mark.parametrize("policy", ["brute", "tactician"])
def test_a_policy_takes_the_dice_that_allies_give(policy):
    with Battle(load_level("mill-race", changes=["as_written=true"]), SeededDice(1)) as battle:
        play(battle, [load_policy(policy)] * 2)
        spent = [each for each in battle.events if each.event == "spend"]
        assert any(each.ally for each in spent)


# Not the master: played out, guarding bare-handed for a round does no worse here.
@pytest.mark.parametrize("policy", [each for each in SENSIBLE if each != "master"])
def test_no_policy_shifts_so_far_that_it_must_drop_a_far_better_weapon(arrange, policy):
    maul = {"skill": "sword", "life": 12, "breath": 12}
    ash = {"weapon": "maul", "skills": {"sword": 2, "brawling": 4}}
    table = arrange("brawl", as_written=True, weapons={"maul": maul}, Ash=ash, Grub={"combat": 3})
    assert "+4" in table.options("shift", "Ash")
    assert table.view.forecast("Ash", "Grub", shift=-4).life_loss == 0
    assert abs(int(taken(table, policy))) <= 2
