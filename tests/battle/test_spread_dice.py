from collections import Counter
from statistics import fmean, pvariance

from game.battle.dice import SeededDice
from game.battle.spread_dice import spread_dice
from game.rules.fate import read
from game.world.decisions import RollRequest

ATTACK = RollRequest("Ash", "attack", (12, 6, 6))


def test_each_trial_alone_rolls_fair_dice():
    faces = Counter(spread_dice(seed, 3)[0].roll(ATTACK, 0)[1] for seed in range(900))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6] and max(faces.values()) < 1.4 * min(faces.values())


def test_the_luck_of_a_set_evens_out():
    def spread(sets):
        return pvariance(
            [fmean(read(each.roll(ATTACK, 0), False).total for each in dice) for dice in sets]
        )

    independent = [[SeededDice(6 * seed + n) for n in range(6)] for seed in range(150)]
    assert spread([spread_dice(seed, 6) for seed in range(150)]) < 0.5 * spread(independent)


def test_a_bonus_die_leaves_the_other_dice_as_they_were():
    [dice, *_] = spread_dice(1, 6)
    assert dice.roll(ATTACK, 0) == dice.roll(ATTACK._replace(dice=(12, 6, 6, 6)), 0)[:3]
