"""Every way the dice can fall, counted in whole numbers so that odds are exact."""

from collections import Counter
from fractions import Fraction
from functools import cache

from game.rules.brawl import rolls_again
from game.rules.fate import BEST_SIXES, FateRoll, fate_value, mastery_value


@cache
def _mastery(dice: int, weary: bool) -> Counter[tuple[int, int]]:
    """The ways to each (sum, sixes)."""
    if not dice:
        return Counter({(0, 0): 1})
    ways: Counter[tuple[int, int]] = Counter()
    for (total, sixes), count in _mastery(dice - 1, weary).items():
        for face in range(1, 7):
            more_sixes = min(sixes + (face == 6), BEST_SIXES)
            ways[total + mastery_value(face, weary), more_sixes] += count
    return ways


@cache
def fate_rolls(dice: int, weary: bool) -> tuple[tuple[FateRoll, int], ...]:
    """Each distinct fate roll, with the number of ways to it."""
    return tuple(
        (FateRoll(fate, fate_value(fate) + total, sixes), count)
        for fate in range(1, 13)
        for (total, sixes), count in _mastery(dice, weary).items()
    )


@cache
def success_chance(dice: int, tn: int, weary: bool = False) -> Fraction:
    rolls = fate_rolls(dice, weary)
    good = sum(count for roll, count in rolls if roll.against(tn) != "failure")
    return Fraction(good, sum(count for _, count in rolls))


def _exploding(skill: int, faces: tuple[int, ...] = ()) -> Counter[int]:
    """The ways to each total. A roll that stops early stands for all that could have followed."""
    if faces and not rolls_again(faces, skill):
        return Counter({sum(faces): 6 ** (skill + 1 - len(faces))})
    return sum((_exploding(skill, (*faces, face)) for face in range(1, 7)), Counter())


def exploding_chance(skill: int, needed: int) -> Fraction:
    """The chance that a d6 and its rerolls total at least so much."""
    ways = _exploding(skill)
    return Fraction(sum(count for total, count in ways.items() if total >= needed), ways.total())


@cache
def exchanges(skill: int, defence_skill: int) -> tuple[tuple[int, int], ...]:
    """Each difference between the attacker's dice and the defender's, with the ways to it."""
    ways: Counter[int] = Counter()
    defences = _exploding(defence_skill)
    for attack, count in _exploding(skill).items():
        for defence, defence_count in defences.items():
            ways[attack - defence] += count * defence_count
    return tuple(ways.items())
