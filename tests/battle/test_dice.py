from collections import Counter
from math import prod, sqrt

import pytest

from game import Battle, Option, ScriptedDice, SeededDice
from game.world.decisions import RollRequest
from tests.support.table import level

DICE = (12,) + (6,) * 13
SAMPLES = range(7200)


def roll(seed=1, fighter="Ash", purpose="attack", nth=0, dice=DICE):
    return SeededDice(seed).roll(RollRequest(fighter, purpose, dice), nth)


def assert_uniform(samples, *sides):
    """Chi-square, five deviations either way (Wilson and Hilferty): too even is a fault too."""
    counts, cells = Counter(samples), prod(sides)
    expected = counts.total() / cells
    assert len(counts) == cells
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    variance = 2 / (9 * (cells - 1))
    assert abs((chi_square / (cells - 1)) ** (1 / 3) - 1 + variance) < 5 * sqrt(variance)


@pytest.mark.parametrize("varying", ["seed", "nth"])
def test_every_die_of_a_roll_is_fair_and_independent_of_the_others(varying):
    rolls = [roll(**{varying: number}) for number in SAMPLES]
    for first, sides in enumerate(DICE):
        assert_uniform([faces[first] for faces in rolls], sides)
        for second in range(first + 1, len(DICE)):
            assert_uniform([(faces[first], faces[second]) for faces in rolls], sides, 6)


@pytest.mark.parametrize(
    "neighbour",
    [
        lambda n: {"seed": 2 * n + 1},
        lambda n: {"seed": -2 * n - 1},
        lambda n: {"seed": 2 * n, "nth": 1},
        lambda n: {"seed": 2 * n, "fighter": "Ash 2"},
        lambda n: {"seed": 2 * n, "purpose": "protection"},
    ],
    ids=["next seed", "negative seed", "next roll", "fighter", "purpose"],
)
def test_a_roll_tells_nothing_of_its_neighbours(neighbour):
    pairs = [roll(2 * n, dice=(12,)) + roll(**neighbour(n), dice=(12,)) for n in SAMPLES]
    assert_uniform(pairs, 12, 12)


def test_a_bonus_die_leaves_the_other_dice_as_they_were():
    assert roll(dice=DICE[:5])[:4] == roll(dice=DICE[:4])


def test_two_tactics_on_one_seed_meet_the_same_luck():
    def attack_rolls(idle):
        with Battle(level("fate"), SeededDice(9)) as battle:
            while battle.view.round < 3:
                decision = battle.decision
                passing = decision.kind == "action" and decision.fighter == idle
                busy = decision.options[0 if decision.kind == "action" else -1]
                battle.choose(Option("pass") if passing else busy)
            return [
                e.faces for e in battle.events if e.event == "attack-roll" and e.fighter == "Hob"
            ]

    first, second = attack_rolls(idle=None)
    assert [first, second] == attack_rolls(idle="Ash") and first != second


def test_a_script_too_short_for_a_roll_keeps_its_faces_and_waits():
    dice, request = ScriptedDice([12, 6, 3]), RollRequest("Ash", "attack", (12, 6))
    assert [dice.roll(request, 0), dice.roll(request, 1)] == [(12, 6), None]
    assert list(dice.faces) == [3]
