"""The forecast against icepool, with the rules written out afresh, and against real play."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt
from random import Random

import icepool
import pytest

from game import Battle, Option, SeededDice, load_level
from game.records.replay import ReplayState
from game.rules.chances import success_chance
from game.world.events import Marked
from tests.support.table import SKULL, STAR, SWORD, level

# Threshold; Life, Breath and the share of armour that counts; loss, injury, dice, piercing.
MOVES = {
    None: (None, (0, 0, 1), (0, 0, 0, None)),
    "pierce": (3, (2, -2, 0.5), (-2, 0, -1, True)),
    "power": (3, (1, 1, 1), (3, 2, 0, None)),
    "stun": (3, (-2, 3, 1), (4, 0, 0, False)),
    "aim-head": (3, (0, 0, 0), (3, 0, 0, None)),
    "knockdown": (6, (0, 0, 1), (0, 0, 0, None)),
    "throat": (6, (2, -2, 0), (1, 0, -1, True)),
    "fell": (9, (-1, 4, 1), (7, 2, 0, False)),
}
ANSWERS = {None: None, "counter": 3, "grapple": 6}


def value(fate):
    return 0 if fate == SKULL else fate


@cache
def mastery(dice, weary):
    """The sum and the number of sixes."""
    die = icepool.d6.map(lambda face: icepool.Vector([face * (face > 3 or not weary), face // 6]))
    return dice @ die if dice else icepool.Die([icepool.Vector([0, 0])])


@cache
def succeeds(dice, tn, weary):
    def judge(fate, pool):
        return fate == STAR or value(fate) + pool[0] >= tn

    return icepool.map(judge, icepool.d12, mastery(dice, weary), star=False)


def verdict(margin, hit, move, answer):
    works = hit and move is not None and margin >= MOVES[move][0]
    return hit, works, answer is not None and margin <= -ANSWERS[answer]


def means(die):
    return tuple(die.marginals[index].map(int, star=False).mean() for index in range(6))


def fate_odds(skill, tn, weary, reach, move, answer, armour, endurance, wounded, minion, edge):
    def attack(fate, pool):
        margin = value(fate) + pool[0] - tn
        margin = max(margin, 0) if fate == STAR else margin
        told = verdict(margin, fate == STAR or margin >= reach, move, answer)
        return (*told, min(pool[1], 2), fate == STAR or edge <= fate <= 10)

    def land(hit, works, answered, sixes, on_edge):
        if not hit:
            return hit, works, answered, False, 0, False
        more, injury, dice, pierces = MOVES[move if works else None][2]
        loss = 5 + 3 * sixes + more
        saved = succeeds(max(armour + dice, 0), 14 + injury, endurance < 7)
        wounds = saved.map(lambda safe: not safe and (on_edge if pierces is None else pierces))
        return wounds.map(
            lambda wound: (
                (hit, works, answered, wound, loss, loss >= endurance or wound & (wounded | minion))
            )
        )

    rolled = icepool.map(attack, icepool.d12, mastery(skill, weary), star=False)
    return means(rolled.map(land, star=True))


def brawl_odds(skill, initiative, lead, reach, move, answer, armour, life, breath):
    def land(margin):
        hit, works, answered = verdict(margin, margin >= reach, move, answer)
        more_life, more_breath, share = MOVES[move if works else None][1]
        worn = int(armour * share)
        lost = hit * max(3 + 2 - worn + more_life, 0), hit * max(2 + 2 - worn + more_breath, 0)
        return hit, works, answered, *lost, lost[0] >= life or lost[1] >= breath

    attack = icepool.d6.explode(depth=skill) + skill + lead
    return means((attack - icepool.d6.explode(depth=initiative) - initiative).map(land))


@pytest.mark.parametrize("weary", [False, True])
@pytest.mark.parametrize("dice", [0, 1, 2, 3, 6, 13])
def test_the_chance_of_a_roll_equals_icepools(dice, weary):
    for tn in (0, 1, 6, 12, 13, 14, 18, 25, 40, 99):
        assert success_chance(dice, tn, weary) == succeeds(dice, tn, weary).probability(True)


@pytest.mark.parametrize("move", MOVES)
def test_the_forecast_under_fate_dice_equals_icepools(move):
    chance = Random(str(move))
    for skill, tn, weary, reach in product((0, 1, 3, 5), (9, 14, 21), (False, True), (0, 2, 4)):
        answer, edge = chance.choice(list(ANSWERS)), chance.choice((7, 10, 12))
        armour, endurance = chance.randint(0, 4), chance.choice((5, 6, 9, 12, 30))
        wounded, minion = chance.choice([(False, False), (True, False), (False, True)])
        bonus = skill > 0 and chance.random() < 0.5
        ash = {"skills": {"sword": skill - bonus}, "fatigue": 31 * weary}
        grub = {"parry": tn - 9, "weapon": "spear", "armour": armour, "fatigue": 7}
        grub |= {"endurance": endurance, "wounded": wounded, "minion": minion}
        weapons = {"sword": SWORD | {"edge": edge}, "spear": SWORD | {"reach": reach}}
        field = ReplayState(level("skirmish", weapons=weapons, Ash=ash, Grub=grub))
        odds = field.forecast("Ash", "Grub", move, answer, bonus=bonus)
        case = skill, tn, weary, reach, move, answer, armour, endurance, wounded, minion, edge
        found = odds.hit, odds.move, odds.answer, odds.wound, odds.loss, odds.fall
        assert found == fate_odds(*case), case


@pytest.mark.parametrize("move", MOVES)
def test_the_forecast_under_opposed_dice_equals_icepools(move):
    chance = Random(str(move))
    for skill, initiative, combat, reach in product((0, 1, 2, 4), (0, 1, 3), (0, 5), (0, 2, 4)):
        answer, shift = chance.choice(list(ANSWERS)), chance.randint(-skill, skill)
        armour, life, breath = chance.randint(0, 5), chance.randint(1, 8), chance.randint(1, 8)
        ash = {"skills": {"sword": skill}, "combat": combat}
        grub = {"skills": {"initiative": initiative}, "combat": 2, "weapon": "spear"}
        grub |= {"armour": armour, "life": life, "breath": breath}
        weapons = {"spear": SWORD | {"reach": reach}}
        field = ReplayState(level("brawl", weapons=weapons, Ash=ash, Grub=grub))
        odds = field.forecast("Ash", "Grub", move, answer, shift=shift, target_shift=1)
        case = skill, initiative, combat - shift - 3, reach, move, answer, armour, life, breath
        found = odds.hit, odds.move, odds.answer, odds.life_loss, odds.loss, odds.fall
        assert found == brawl_odds(*case), case


@pytest.mark.parametrize("rules", ["brawl", "skirmish"])
def test_the_forecast_counts_both_fighters_conditions(rules):
    field = ReplayState(level(rules, Grub={"weapon": "spear", "fatigue": 7}))
    for name, mark in (("Ash", "blinded"), ("Grub", "lamed"), ("Grub", "prone")):
        field.apply(Marked(name, mark, None))
    odds = field.forecast("Ash", "Grub", "power")
    harm = odds.life_loss if rules == "brawl" else odds.wound
    if rules == "brawl":
        expected = brawl_odds(3, 3, -6 + 2 + 3, 0, "power", None, 2, 20, 20)
    else:
        expected = fate_odds(3, 12 + 6 - 2 - 3, False, 0, "power", None, 2, 30, False, False, 10)
    assert (odds.hit, odds.move, odds.answer, harm, odds.loss, odds.fall) == expected


def test_three_mastery_dice_against_tn_14():
    chances = success_chance(3, 14), success_chance(3, 14, weary=True), success_chance(0, 14)
    assert [*map(str, chances)] == ["1801/2592", "1237/2592", "1/12"]


def test_the_guards_throat_against_the_thiefs_trick():
    odds = ReplayState(load_level("guard-and-thief")).forecast(
        "Guard", "Queue-Tranchée", "throat", "trick"
    )
    found = [*map(str, (odds.hit, odds.move, odds.answer))]
    assert found == ["15997/23328", "5329/46656", "2443/15552"]


@pytest.mark.parametrize(
    ("attacker", "target", "volley", "expected"),
    [
        ("Barley", "Skarn", False, (12, Fraction(1801, 2592), Fraction(67667, 559872))),
        ("Wren", "Gruzh", True, (17, Fraction(601, 1296), Fraction(81473, 1679616))),
    ],
)
def test_the_odds_at_the_mill_race(attacker, target, volley, expected):
    odds = ReplayState(load_level("mill-race")).forecast(attacker, target, volley=volley)
    assert (odds.tn, odds.hit, odds.wound) == expected


def result_of(events):
    judged = next(event for event in events if event.event == "outcome")
    told = {event.event: event for event in events}
    state = told["fall"].state if "fall" in told else "standing"
    if hurt := told.get("harm"):
        return judged.outcome, hurt.loss, 0, hurt.wound, state
    if hurt := told.get("damage"):
        return judged.outcome, hurt.breath_loss, hurt.life_loss, False, state
    return judged.outcome, 0, 0, False, state


@pytest.mark.parametrize(
    ("rules", "move", "answer", "fatigue"),
    [
        ("fate", None, None, 31),
        ("skirmish", "throat", "trick", 0),
        ("skirmish", "power", "knockdown", 31),
        ("brawl", "pierce", "trick", 0),
    ],
)
def test_three_thousand_attacks_through_the_systems_fall_as_forecast(rules, move, answer, fatigue):
    grub = {"weapon": "spear", "endurance": 10, "wounded": True, "life": 5}
    duel = level(rules, ["Ash"], ["Grub"], Ash={"fatigue": fatigue}, Grub=grub)
    plan = {"stance": "open", "shift": "+0", "move": move, "answer": answer}
    seen, attacks = Counter(), 3000
    for seed in range(attacks):
        with Battle(duel, SeededDice(seed)) as battle:
            while (decision := battle.decision) and decision[:3:2] != ("action", "Grub"):
                if decision.kind == "action":
                    battle.choose(Option("attack", "Grub"))
                else:
                    battle.choose(Option(plan.get(decision.kind, "no")))
            seen[result_of(battle.events)] += 1
    odds, expected = ReplayState(duel).forecast("Ash", "Grub", move, answer), Counter()
    for result in odds.results:
        expected[result[1:]] += attacks * result.ways / odds.ways
    assert set(seen) <= set(expected)
    for result, mean in expected.items():
        # Five deviations, and some slack for the rarest results: fair dice pass on any seeds.
        assert abs(seen[result] - mean) <= 5 * sqrt(mean * (1 - mean / attacks)) + 2, result
