"""A fresh battle from a seed, made even by simulation.

Battles are counted and never timed, so a seed gives the same level on any machine.
"""

from copy import deepcopy
from itertools import islice
from math import exp
from random import Random
from statistics import fmean
from typing import get_args

from game.builder.self_play import scores
from game.content.catalogue import bestiary, stock
from game.content.levels import level_from
from game.content.models import FORMAT
from game.content.parsing.faults import Table
from game.content.rule_models import Place
from game.rules.types import Opening

_RATS = (2, 3, 3, 4, 4, 5)
_MOST_ORCS = 7
_RULES = ("skirmish",) * 4 + ("fate", "brawl")
_STAMINA = {"brawl": ("life", "breath"), "fate": ("endurance", "fatigue")}
# The tactician is the judge, but takes twenty times as long, so the scout does the searching.
SCOUT, JUDGE = "trickster", "tactician"
# The rats gain more than the orcs from the judge's finer play, so the scout aims below a half.
_EVEN_TO_THE_SCOUT = {"skirmish": 0.33, "fate": 0.46, "brawl": 0.5}
_PROBE = 12
# A budget of battles, each of which costs more than in proportion to its fighters.
_JUDGED = 1300
# What a first guess is worth, in battles.
_HUNCH = 6
# How far the tilt must move to change the rats' score by the whole of its range, near even.
# It is shared between the fighters: the fewer they are, the more is left to luck.
_TILT_A_SCORE = 4.8
_STEEPEST = 0.5
# A lead that a slight tilt can make up.
_NEAR = 0.25


def quick_level(seed: int) -> Table:
    """As a level's file would hold it. The rats are the first side."""
    level = _with_fair_numbers(random_level(seed))
    judged = int(_JUDGED / _size(level) ** 1.5)
    steps = 1 + judged // (2 * _PROBE)
    tilt = _searched(level, 0.0, SCOUT, [_PROBE] * 3)
    return tilted(level, _searched(level, tilt, JUDGE, [judged // steps] * steps))


def _searched(level: Table, tilt: float, policy: str, batches: list[int]) -> float:
    """Robbins and Monro's search: ever smaller steps, so that the luck averages out."""
    seen = 0
    for battles in batches:
        lead = _lead(tilted(level, tilt), policy, battles, first=seen)
        seen += battles
        tilt += _TILT_A_SCORE / _size(level) * lead * battles / (_HUNCH + seen)
    return tilt


def random_level(seed: int) -> Table:
    """Not yet balanced: it has every orc who might come."""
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
    return level


def tilted(level: Table, tilt: float) -> Table:
    """Above 0 the orcs last longer than their kinds do, and the rats less long."""
    level, tilt = deepcopy(level), min(max(tilt, -_STEEPEST), _STEEPEST)
    for side, scale in zip(level["sides"], (exp(-tilt), exp(tilt)), strict=True):
        for fighter in side["fighters"]:
            usual = bestiary()[fighter["kind"]]
            for stat in _STAMINA["brawl" if level["rules"] == "brawl" else "fate"]:
                if (value := round(usual[stat] * scale)) != usual[stat]:
                    fighter[stat] = value
    return level


def _side(random: Random, species: str, role: str, size: int, led: bool) -> Table:
    folk = stock()[species]
    first = folk["leader"] if led else random.choice(folk["front"])
    kinds = [first, *random.sample(folk["kinds"], size - 1)]
    names = random.sample([(name, gender) for gender in "mf" for name in folk[gender]], size)
    fighters = [
        {"name": name, "kind": kind} | ({"gender": "f"} if gender == "f" else {})
        for (name, gender), kind in zip(names, kinds, strict=True)
    ]
    return {"name": folk["side"], "role": role, "fighters": fighters}


def _with_fair_numbers(level: Table) -> Table:
    """Adds or sends home one orc at a time, until the advantage changes sides."""
    rats, orcs = level["sides"]
    # By the places in the roster of the orcs who come.
    leads: dict[tuple[int, ...], float] = {}

    def with_orcs(band: tuple[int, ...]) -> Table:
        return {**level, "sides": [rats, {**orcs, "fighters": [orcs["fighters"][n] for n in band]}]}

    count = len(rats["fighters"])
    while 0 < count <= _MOST_ORCS and (band := tuple(range(count))) not in leads:
        leads[band] = _lead(with_orcs(band), SCOUT, _PROBE)
        count += 1 if leads[band] > 0 else -1
    # In a small fight one orc makes all the difference, so others try the place of the last.
    most = max(map(len, list(leads)[-2:]))
    for spare in range(most, min(most + 3, _MOST_ORCS)):
        if min(map(abs, leads.values())) > _NEAR:
            band = (*range(most - 1), spare)
            leads[band] = _lead(with_orcs(band), SCOUT, _PROBE)
    # Of two that are equally lopsided, the later is the nearer to the change.
    return with_orcs(min(reversed(leads), key=lambda band: abs(leads[band])))


def _size(level: Table) -> int:
    return sum(len(side["fighters"]) for side in level["sides"])


def _lead(level: Table, policy: str, battles: int, first: int = 0) -> float:
    """By how much the rats' score is too high."""
    even = _EVEN_TO_THE_SCOUT[level["rules"]] if policy == SCOUT else 0.5
    return fmean(islice(scores(level_from(level), policy, first), battles)) - even
