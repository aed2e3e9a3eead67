"""Generated levels of every sort, so that the estimate of who will win meets all that bears on it.

Most are roughly even, since a battle that either side may win teaches the most.
"""

from contextlib import closing
from math import log
from random import Random
from typing import get_args

from game.builder.quick_battles import random_level
from game.coach.chance import opening_chance
from game.coach.fighter_value import fighter_values
from game.content.catalogue import bestiary
from game.content.levels import level_from
from game.content.models import Level
from game.content.parsing.faults import Table
from game.records.replay import ReplayState
from game.rules.types import GoalKind

# Far from the seeds that people type, and from those of the tactician's own fitting.
_FIRST_SEED = 1 << 38
# The share of foregone conclusions that are kept.
_LOPSIDED_KEPT = 0.1
_SIZES = {1: 10, 2: 16, 3: 26, 4: 30, 5: 12, 6: 3, 8: 1, 10: 1}
_STATS = ("body", "parry", "armour", "shield", "combat", "force", "hope", "handfuls", "draughts")
_POINTS = ("endurance", "fatigue", "life", "breath")


def varied_level(number: int) -> Level:
    random = Random(_FIRST_SEED + number)
    while True:
        level = _any_level(random)
        chance = opening_chance(level)
        if random.random() < _LOPSIDED_KEPT + 4 * chance * (1 - chance):
            return level


def _any_level(random: Random) -> Level:
    level = random_level(_FIRST_SEED + random.getrandbits(32))
    (size,) = random.choices(list(_SIZES), list(_SIZES.values()))
    altered, mixed = random.choice((0, 0, 0, 0.2, 1)), random.random() < 0.25
    # A fighter who is written out with no kind knows every move and has no trait.
    plain = {"moves": "all", "traits": []} if random.random() < 0.2 else {}
    for side, count in zip(level["sides"], (size, min(2 * size + 1, 12)), strict=True):
        kinds = list(bestiary()) if mixed else [each["kind"] for each in side["fighters"]]
        drawn = random.sample(kinds * count, count)
        if not mixed and random.random() < 0.7:
            drawn[0] = kinds[0]
        side["fighters"] = [
            _fighter(random, f"{side['name']} {place}", kind, random.random() < altered) | plain
            for place, kind in enumerate(drawn)
        ]
        side |= {"stances": random.random() < 0.92, "announces": False}
    if level["rules"] == "skirmish":
        level["place_trick"] = random.random() < 0.7
        if random.random() < 0.7:
            level["sides"][random.random() < 0.85]["announces"] = True
    # The lead that the first side is meant to have.
    wanted = random.gauss(0, random.choice((0.1, 0.1, 0.2, 0.5)))
    if random.random() < 0.22:
        wanted += _add_goal(random, level, size)
    return _with_lead(level, wanted)


def _fighter(random: Random, name: str, kind: str, altered: bool) -> Table:
    usual, other = bestiary()[kind], random.choice(list(bestiary().values()))
    fighter: Table = {"name": name, "kind": kind}
    if random.random() < 0.4:
        scale = random.uniform(0.65, 1.4)
        fighter |= {stat: round(usual[stat] * scale) for stat in _POINTS}
    if not altered:
        return fighter
    for stat in random.sample(_STATS, 3):
        fighter[stat] = max(usual.get(stat, 0) + random.choice((-2, -1, 1, 2)), 0)
    skills = {skill: n + random.choice((-1, 0, 0, 1)) for skill, n in usual["skills"].items()}
    changes: list[Table] = [
        {"skills": skills},
        {"weapon": other["weapon"], "skills": usual["skills"] | other["skills"]},
        {"moves": random.choice(("all", "all", "none", other["moves"]))},
        {"traits": random.choice(([], [], other["traits"]))},
    ]
    for change in changes:
        fighter |= change if random.random() < 0.4 else {}
    if random.random() < 0.15:
        fighter["endurance_now"] = random.randint(4, fighter.get("endurance", usual["endurance"]))
    return fighter | {"wounded": random.random() < 0.06}


def _add_goal(random: Random, level: Table, size: int) -> float:
    """Returns the lead that the first side needs to make up for the goal, roughly."""
    kind, side = random.choice((*get_args(GoalKind), "hold")), random.randrange(2)
    if kind == "hold":
        rounds = random.randint(2, 9)
        level["goal"] = {"kind": kind, "side": level["sides"][side]["name"], "rounds": rounds}
        return (2 * side - 1) * min(2.2 / rounds, 0.7)
    fighter = random.choice(level["sides"][side]["fighters"][: max(size - side, 1)])
    level["goal"] = {"kind": kind, "fighter": fighter["name"]}
    return (1 - 2 * side) * 0.25 * log(size)


def _with_lead(level: Table, wanted: float) -> Level:
    """Keeps as many of the second side as bring the first side's lead nearest to that."""
    with closing(ReplayState(level_from(level))) as start:
        value = fighter_values(start).value
        first, second = (
            [value(each.profile, each.vitals).worth for each in start.roster(side)]
            for side in (0, 1)
        )
        least = 1 + max((n for n, each in enumerate(start.roster(1)) if each.vital), default=0)
    counts = range(least, len(second) + 1)
    count = min(counts, key=lambda n: abs(log(sum(first) / sum(second[:n])) - wanted))
    del level["sides"][1]["fighters"][count:]
    return level_from(level)
