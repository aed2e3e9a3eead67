"""Generates a level from a seed, and evens it out: by the coach's estimate, then by battles.

Battles are counted and never timed, so a seed gives the same level on any machine.
"""

from copy import deepcopy
from itertools import islice
from math import copysign, exp
from random import Random
from statistics import fmean
from typing import get_args

from game.builder.self_play import scores
from game.coach.chance import opening_chance
from game.content.catalogue import bestiary, stock
from game.content.levels import level_from
from game.content.models import FORMAT
from game.content.parsing.faults import Table
from game.content.rule_models import Place
from game.policies.loading import ADVISER
from game.rules.types import Opening

_RATS = (2, 3, 3, 4, 4, 5)
_MOST_ORCS = 7
_RULES = ("skirmish",) * 4 + ("fate", "brawl")
_STAMINA = {"brawl": ("life", "breath"), "fate": ("endurance", "fatigue")}
_MOST_TILT = 0.5
# The search for the even tilt halves its range so many times.
_HALVINGS = 5
# A budget of battles, each of which costs more than in proportion to its fighters.
_BUDGET = 1000
_BATTLES_A_STEP = 16
# What the coach's estimate is worth, in battles.
_PRIOR_BATTLES = 8
# How far the tilt must move to change the rats' score by the whole of its range, near even.
# It is shared between the fighters: the fewer they are, the more is left to luck.
_TILT_PER_SCORE = 4.8
# A lead that a slight tilt can make up.
_NEAR = 0.25


def quick_level(seed: int) -> Table:
    """A balanced level, as the data of its file. The rats are the first side."""
    level = _with_fair_numbers(random_level(seed))
    return tilted(level, _corrected(level, _estimated_tilt(level)))


def _estimated_tilt(level: Table) -> float:
    # Stats are whole numbers, so the last tilt that is tried may not be the best.
    leads: dict[float, float] = {}
    tilt, step = 0.0, _MOST_TILT / 2
    for _ in range(_HALVINGS):
        leads[tilt] = _lead(tilted(level, tilt))
        tilt, step = tilt + copysign(step, leads[tilt]), step / 2
    return min(leads, key=lambda tried: abs(leads[tried]))


def _corrected(level: Table, tilt: float) -> float:
    """By Robbins-Monro search: ever smaller steps, so that luck averages out.

    The estimate alone leaves one level in four more lopsided than three to one.
    """
    size = sum(len(side["fighters"]) for side in level["sides"])
    for seen in range(0, int(_BUDGET / size**1.5), _BATTLES_A_STEP):
        fought = scores(level_from(tilted(level, tilt)), ADVISER, seen)
        lead = fmean(islice(fought, _BATTLES_A_STEP)) - 0.5
        weight = _BATTLES_A_STEP / (_PRIOR_BATTLES + seen + _BATTLES_A_STEP)
        tilt += _TILT_PER_SCORE / size * lead * weight
    return tilt


def random_level(seed: int) -> Table:
    """An unbalanced level with the most orcs allowed, from whom balancing picks."""
    random = Random(seed)
    rules, place = random.choice(_RULES), random.choice(get_args(Place))
    title = random.choice(stock()["titles"][place])
    level: Table = {"format": FORMAT, "name": title, "rules": rules, "place": place}
    if rules != "brawl":
        opening = random.choice(get_args(Opening))
        volleys = random.randint(0, 3 if place == "wheat-field" else 2)
        level |= {"opening": opening, "volleys": volleys}
    roles = ("attacker", "defender") if place == "orc-camp" else ("defender", "attacker")
    rats = random.choice(_RATS)
    level["sides"] = [
        _side(random, "rat", roles[0], rats, led=random.random() < 0.4),
        _side(random, "orc", roles[1], _MOST_ORCS, led=rats > 3 and random.random() < 0.4),
    ]
    if rules == "skirmish":
        level["place_trick"] = level["sides"][1]["announces"] = True
    return level


def tilted(level: Table, tilt: float) -> Table:
    """Scales both sides' stamina: above 0 the orcs have more than usual, and the rats less."""
    level, tilt = deepcopy(level), min(max(tilt, -_MOST_TILT), _MOST_TILT)
    for side, scale in zip(level["sides"], (exp(-tilt), exp(tilt)), strict=True):
        for fighter in side["fighters"]:
            usual = bestiary()[fighter["kind"]]
            for stat in _STAMINA["brawl" if level["rules"] == "brawl" else "fate"]:
                if (value := round(usual[stat] * scale)) != usual[stat]:
                    fighter[stat] = value
    return level


def _side(random: Random, species: str, role: str, size: int, led: bool) -> Table:
    species_stock = stock()[species]
    first = species_stock["leader"] if led else random.choice(species_stock["front"])
    kinds = [first, *random.sample(species_stock["kinds"], size - 1)]
    names = random.sample(
        [(name, gender) for gender in "mf" for name in species_stock[gender]], size
    )
    fighters = [
        {"name": name, "kind": kind} | ({"gender": "f"} if gender == "f" else {})
        for (name, gender), kind in zip(names, kinds, strict=True)
    ]
    return {"name": species_stock["side"], "role": role, "fighters": fighters}


def _with_fair_numbers(level: Table) -> Table:
    """Adds or removes one orc at a time, until the advantage changes sides."""
    rats, orcs = level["sides"]
    # By the places in the roster of the orcs who come.
    leads: dict[tuple[int, ...], float] = {}

    def with_orcs(band: tuple[int, ...]) -> Table:
        return {**level, "sides": [rats, {**orcs, "fighters": [orcs["fighters"][n] for n in band]}]}

    count = len(rats["fighters"])
    while 0 < count <= _MOST_ORCS and (band := tuple(range(count))) not in leads:
        leads[band] = _lead(with_orcs(band))
        count += 1 if leads[band] > 0 else -1
    # In a small fight one orc makes all the difference, so others try the place of the last.
    most = max(map(len, list(leads)[-2:]))
    for spare in range(most, min(most + 3, _MOST_ORCS)):
        if min(map(abs, leads.values())) > _NEAR:
            band = (*range(most - 1), spare)
            leads[band] = _lead(with_orcs(band))
    # Of two that are equally lopsided, the later is the nearer to the change.
    return with_orcs(min(reversed(leads), key=lambda band: abs(leads[band])))


def _lead(level: Table) -> float:
    """By how much the rats' chance is too high."""
    # Rounded, so that a last digit which differs between machines is most unlikely to decide.
    return round(opening_chance(level_from(level)) - 0.5, 6)
