"""Each word is read in a position where its value is known, and in one where it differs."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from game import Option
from game.content.catalogue import rule_data
from game.policies.tactics.phrases import Vocabulary, condition
from game.policies.tactics.vocabulary import tactic_facts
from game.world.attacks import Attack
from tests.support.ai import rolled, with_bonus_die
from tests.support.table import ARCHER, MOVES, STAR

FACTS = tactic_facts(rule_data()["conditions"])

TRIO = ("Ash", "Birch", "Cob")
SUBJECTS = ("my", "foe", "ally", "allies", "foes")


def read(table, fact, *option):
    decision = table.battle.decision
    return FACTS[fact].read(table.view, decision, Option(*option or decision.options[0]))


def holds(table, text, *option):
    decision = table.battle.decision
    test = condition(text, decision.kind, Vocabulary(FACTS, MOVES))
    return test.holds(table.view, decision, Option(*option or decision.options[0]))


def of_each(table, fact, *names):
    """Any fighter can be read as the foe of an option."""
    table.until("action")
    return [read(table, f"foe.{fact}", "attack", name) for name in names]


@pytest.mark.parametrize(
    ("fact", "stats", "changed", "usual"),
    [
        ("standing", {"endurance_now": 0}, False, True),
        ("weary", {"fatigue": 31}, True, False),
        ("large", {"large": True}, True, False),
        ("minion", {"minion": True}, True, False),
        ("armed", {"weapon": None}, False, True),
        ("wounded", {"wounded": True}, True, False),
        ("archer", ARCHER, True, False),
        ("due", {"endurance_now": 0}, False, True),
        ("points", {"endurance_now": 7}, 7, 30),
        ("endurance", {"endurance_now": 7}, 7, 30),
        ("health", {"endurance_now": 15}, 0.5, 1),
        ("hope", {"hope": 2}, 2, 0),
        ("handfuls", {"handfuls": 5}, 5, 2),
        ("draughts", {"draughts": 1}, 1, 0),
        ("armour", {"armour": 4}, 4, 2),
        ("reach", {"weapon": "spear"}, 2, 0),
        ("reaction", {"skills": {"initiative": 1}}, 1, 3),
        ("strength", {"skills": {"sword": 4}}, 20, 15),
    ],
)
def test_a_fighters_stat_is_read(arrange, fact, stats, changed, usual):
    assert of_each(arrange("skirmish", Grub=stats), fact, "Grub", "Hob") == [changed, usual]


@pytest.mark.parametrize(
    ("fact", "values"), [("life", [9, 20]), ("breath", [4, 20]), ("points", [4, 20])]
)
def test_life_and_breath_are_read_in_a_brawl(arrange, fact, values):
    assert of_each(arrange("brawl", Grub={"life": 9, "breath": 4}), fact, "Grub", "Hob") == values


@pytest.mark.parametrize("stance", ["forward", "open", "defensive", "rearward"])
def test_a_stance_is_a_flag(arrange, stance):
    other = "defensive" if stance == "open" else "open"
    table = arrange("fate", {"Cob": stance, "Grub": other}, rats=TRIO, Cob=ARCHER)
    assert of_each(table, stance, "Cob", "Grub") == [True, False]


@pytest.mark.parametrize(
    ("mark", "plan", "who"),
    [
        ("blinded", {"move": "trick"}, "Grub"),
        ("prone", {"move": "knockdown"}, "Grub"),
        ("lamed", {"move": "aim-legs"}, "Grub"),
        ("disarmed", {"move": "aim-arm"}, "Grub"),
        ("held", {"move": "grapple"}, "Grub"),
        ("holding", {"move": "grapple"}, "Ash"),
        ("knocked-back", {"knockback": "Grub"}, "Grub"),
    ],
)
def test_a_mark_is_a_flag(arrange, mark, plan, who):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", by=6, **plan)
    assert of_each(table, mark, who, "Hob") == [True, False]


def test_the_surprised_are_known_in_the_first_volley(arrange):
    table = arrange("fate", opening="ambush", volleys=1, Grub=ARCHER)
    table.roll("ambush", "Ash", 1)
    table.roll("ambush", "Birch", STAR)
    table.until("volley")
    assert holds(table, "foe.surprised", "attack", "Ash")
    assert not holds(table, "foe.surprised", "attack", "Birch")


def test_each_subject_speaks_of_its_own_fighters(arrange):
    hurt = {"wounded": True, "draughts": 1}
    table = arrange(
        "fate", Ash=hurt | {"hope": 1}, Birch=hurt | {"hope": 2}, Grub=hurt | {"hope": 3}
    )
    table.until("action", "Ash")
    assert read(table, "my.hope") == 1
    assert read(table, "ally.hope", "tend", "Birch") == 2
    assert read(table, "foe.hope", "attack", "Grub") == 3
    assert (read(table, "allies.wounded"), read(table, "foes.wounded")) == (2, 1)


def test_what_is_said_of_somebody_absent_is_false_even_with_not(arrange):
    table = arrange("fate")
    table.until("action")
    for text in ("foe.standing", "not foe.standing", "not ally.weary", "odds.hit < 100%"):
        assert not holds(table, text, "pass")


def test_during_an_attack_the_foe_is_the_other_party(arrange):
    table = arrange("skirmish", Ash={"armour": 1}, Grub={"armour": 4})
    table.choose("action", "Ash", "attack", "Grub")
    assert read(table, "foe.armour") == 4
    table.choose("move", "Ash", "power")
    assert read(table, "foe.armour") == 1
    assert holds(table, "attack.move = power") and not holds(table, "attack.move = plain")
    assert holds(table, "attack.kind = close") and not holds(table, "attack.kind != close")


@pytest.mark.parametrize("rules", ["skirmish", "brawl"])
@pytest.mark.parametrize("fact", ["hit", "move", "answer", "wound", "fall", "loss", "life-loss"])
def test_the_odds_are_the_forecast_with_the_option_taken(arrange, rules, fact):
    table = arrange(rules, Grub={"endurance_now": 8, "life": 4})

    def forecast(*declared):
        return getattr(table.view.forecast("Ash", "Grub", *declared), fact.replace("-", "_"))

    table.until("action")
    assert read(table, f"odds.{fact}", "attack", "Grub") == forecast()
    table.choose("action", "Ash", "attack", "Grub")
    assert read(table, f"odds.{fact}", "power") == forecast("power")
    table.choose("move", "Ash", "power")
    assert read(table, f"odds.{fact}", "counter") == forecast("power", "counter")


def test_the_odds_of_a_bonus_die_are_with_it_for_yes(arrange):
    table = with_bonus_die(arrange("fate", Grub={"parry": 5}))
    table.choose("action", "Ash", "attack", "Grub")
    assert read(table, "odds.hit", "yes") > read(table, "odds.hit", "no") == Fraction(1801, 2592)
    assert (read(table, "battle.bonus-dice"), read(table, "roll.kind")) == (1, "attack")
    assert read(table, "blow.loss") is None


@pytest.mark.parametrize(
    ("left", "drops", "anyway", "weary"),
    [
        (30, False, False, False),
        (14, False, False, True),
        (5, True, False, True),
        (3, True, True, True),
    ],
)
def test_the_blow_about_to_land_is_known(arrange, left, drops, anyway, weary):
    table = rolled(arrange("fate", Ash={"endurance_now": left, "fatigue": 10}), 9, 4, 4, 4)
    facts = ["loss", "piercing", "wound", "drops", "drops-anyway", "leaves-weary"]
    assert [read(table, f"blow.{fact}") for fact in facts] == [5, False, 0, drops, anyway, weary]


def test_a_piercing_blow_has_its_chance_to_wound(arrange):
    table = rolled(arrange("fate", Ash={"armour": 0}), 10, 4, 4, 4)
    assert read(table, "blow.piercing") and read(table, "blow.wound") == Fraction(11, 12)


def test_hope_knows_what_the_roll_would_do_without_it(arrange):
    table = arrange("skirmish", Ash={"hope": 1})
    table.choose("action", "Ash", "attack", "Grub")
    table.choose("answer", "Grub", "counter")
    table.roll("attack", "Ash", 5, 1, 1, 1)
    assert holds(table, "roll.outcome = answer") and holds(table, "attack.answer = counter")
    assert not holds(table, "roll.outcome = miss")


def test_the_battle_gives_its_round_rules_and_initiative(arrange):
    table = arrange("fate")
    table.until_round(2)
    assert [read(table, f"battle.{fact}") for fact in ("round", "rules")] == [2, "fate"]
    assert read(table, "battle.initiative")
    table.until("action", "Grub")
    assert not read(table, "battle.initiative")


@pytest.mark.parametrize(
    ("sign", "truth"),
    [("<", "001"), ("<=", "011"), ("=", "010"), ("!=", "101"), (">=", "110"), (">", "100")],
)
def test_each_sign_compares(arrange, sign, truth):
    table = arrange("fate", Ash={"endurance_now": 3})
    table.until("action")
    found = [holds(table, f"my.health {sign} {share}%") for share in (9.5, 10, 11)]
    assert found == [each == "1" for each in truth]


def test_the_manual_names_every_word():
    manual = (Path(__file__).parents[3] / "docs" / "tactics.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`([\w.-]+)`", manual))
    for fact in FACTS:
        subject, _, word = fact.partition(".")
        assert (word if subject in SUBJECTS else fact) in named


def test_the_facts_of_announced_blows(arrange):
    table = arrange("skirmish", Orcs={"announces": True}, Ash={"endurance_now": 5})
    table.announce("Grub", "Ash", "power")
    table.until("stance", "Ash")
    assert read(table, "battle.announced") and read(table, "my.targeted") == 1
    falls = [read(table, "incoming.fall", each) for each in ("forward", "open", "defensive")]
    assert falls == sorted(set(falls), reverse=True)
    table.until("action", "Ash")
    odds = table.view.forecast("Grub", "Ash", "power")
    assert (read(table, "incoming.blows"), read(table, "incoming.fall")) == (1, falls[1])
    for fact in ("hit", "loss", "fall"):
        assert of_each_threat(table, fact) == [getattr(odds, fact), None]
    assert of_each_threat(table, "at-me") == [True, None]
    assert of_each_threat(table, "move") == ["power", None]
    assert of_each_threat(table, "target") == ["ash", None]
    table.attack("Ash", "Grub", by=6, move="knockdown")
    assert of_each_threat(table, "hit") == [None, None]
    assert (read(table, "my.targeted"), read(table, "incoming.loss")) == (0, 0)


def test_the_incoming_facts_count_the_second_strike_of_a_double(arrange):
    table = arrange("skirmish", Orcs={"announces": True}, Ash={"endurance": 99})
    table.announce("Grub", "Ash", "double")
    table.until("action", "Ash")
    first = table.view.forecast("Grub", "Ash", "double")
    second = table.view.odds(Attack("Grub", "Ash", "double"))
    assert read(table, "incoming.loss") == first.loss + first.move * second.loss > first.loss
    # With so much Endurance, only a wound from each strike can drop it.
    wounds = first.mean(lambda result: result.outcome == "move" and result.wound)
    assert read(table, "incoming.fall") == wounds * second.wound > first.fall == 0


def of_each_threat(table, fact):
    return [read(table, f"threat.{fact}", "attack", name) for name in ("Grub", "Hob")]
