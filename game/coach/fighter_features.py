"""What one fighter brings to its side's chance of winning, as numbers that add up over a side.

They come from the forecast against the other side, and from what an effect does, never its name.
"""

from dataclasses import replace
from functools import lru_cache
from math import log
from statistics import fmean
from typing import NamedTuple

from game.battle.forecast import quick_odds
from game.coach.fighter_value import (
    FighterValues,
    fresh,
    legal_answers,
    legal_moves,
    spaced,
    usual_placings,
)
from game.rules.effects import HELD, Effect, Trigger
from game.rules.health import DRAUGHT, Health
from game.rules.moves import Move
from game.rules.types import Stance
from game.world.profile import Profile

# No single advantage counts for more than this many times over.
_MOST_RATIO = 4.0
# The rounds for which an effect that never ends is counted.
_LONGEST = 3
# A larger side's attacks are judged by so many of its fighters.
_MOST_MATCHED = 8


class Attacking(NamedTuple):
    """What makes its attacks worth more or less than their usual harm. Weighted by its threat."""

    hit: float
    # The logarithm of what its harm is multiplied by, in these stances or on a foe who is in one.
    when_forward: float
    when_defensive: float
    on_forward: float
    # The same if every `when` of its traits were met.
    latent_attack: float
    # The share of a foe's attack that its best move takes away, and that it adds to an ally's.
    control: float
    opening: float
    # The same for the conditions that its triggers give to foes, and to its own side.
    hindering: float
    heartening: float
    reaction: float
    has_stances: float
    # What its best stance adds to the harm that it deals, net of the harm that it takes.
    stance_gain: float
    shoots: float


class Defending(NamedTuple):
    """What makes it last more or less long than its stamina says. Weighted by that stamina."""

    struck: float
    # The logarithm of what the harm that it takes is multiplied by.
    harm_when_forward: float
    harm_when_defensive: float
    latent_defence: float
    # The share of a foe's attack that its best answer makes up for.
    answer: float
    wound_risk: float
    gives_ground: float
    large: float
    covers: float
    escape: float


class Abilities(NamedTuple):
    """Of a fighter with its traits and no condition."""

    attacking: Attacking
    defending: Defending
    # What a handful adds to its best move and its best answer, in attacks.
    handful: float
    # The share of its threat that it loses if it cannot stand in the rear.
    rear_need: float
    volley: float
    # In average attacks of its foes: one point of Endurance or Breath, and what its triggers heal.
    point: float
    healing: float


class Reserves(NamedTuple):
    """What adds to its side's stamina or takes from it, in average attacks."""

    hope: float
    draughts: float
    healing: float
    drain: float
    exposed: float
    held: float
    # What its fall would take from a side that must spread its losses.
    frail: float


class Efforts(NamedTuple):
    """What it will soon add to its side's harm or take from it, in average attacks."""

    hope_attack: float
    # The misses that it will live to turn into hits with Hope.
    rescues: float
    handfuls: float
    lost_action: float
    hampered: float
    due: float
    weary: float


class Totals(NamedTuple):
    fighters: float
    threat: float
    stamina: float
    volley: float
    archers: float
    rear_threat: float
    draughts: float


@lru_cache(32768)
def fighter_row(
    values: FighterValues,
    fighter: Profile,
    health: Health,
    hope: int,
    handfuls: int,
    draughts: int,
    due: bool,
    failed_struggles: int,
) -> tuple[float, ...]:
    """Its `Totals`, `Attacking`, `Defending`, `Reserves` and `Efforts`, end to end."""
    value, able = values.value(fighter, health), abilities(values, fresh(fighter))
    threat, stamina = value.threat, value.stamina
    exposure, drain = _passing_harm(values, fighter.but("open", 0, None, False, ()))
    next_threat = value.next_threat
    if fighter.adjustments:
        next_threat = values.threat(value.usual.but(adjustments=fighter.adjustments))
    # Supplies beyond those that it will live to spend are worth little.
    hopes, throws = (each / (1 + each / (2 * stamina + 1)) for each in (hope, handfuls))
    body = fighter.stats.body / 4
    hit = able.attacking.hit
    chances = min(0.3 * body, 1.01 - hit) * (2 * min(stamina, 8) + 1) + 0.01
    totals = Totals(
        1,
        threat,
        stamina,
        able.volley,
        able.rear_need > 0,
        able.rear_need * threat,
        draughts,
    )
    reserves = Reserves(
        hopes * body,
        min(draughts, 4) * min(DRAUGHT * able.point, 3),
        able.healing,
        min(drain * able.point, stamina),
        exposure * min(stamina, 2),
        (HELD in fighter.effect_names) * (1 + 2 * failed_struggles) * stamina,
        min(stamina, 1.5),
    )
    efforts = Efforts(
        hopes * body * threat,
        hope * chances / (hope + chances) * threat / max(hit, 0.2),
        throws * able.handful,
        value.usual_threat * fighter.loses_action,
        value.usual_threat - next_threat,
        next_threat * (due and not fighter.loses_action),
        value.usual_threat - threat,
    )
    return (
        *totals,
        *[threat * each for each in able.attacking],
        *[stamina * each for each in able.defending],
        *reserves,
        *efforts,
    )


@lru_cache(4096)
def _passing_harm(values: FighterValues, fighter: Profile) -> tuple[float, float]:
    """How much more its passing conditions let foes harm it, and the points that effects drain."""
    drain = sum(_drain(fighter, each) for each in fighter.effects)
    rested = fresh(fighter)
    passing = [each for each in fighter.effects if not each.lasting]
    return sum(_opening(values, rested, each) for each in passing), drain


def _drain(bearer: Profile, effect: Effect) -> int:
    """The points that an effect takes from its bearer, round after round."""
    each_round = sum(
        each.lose - each.gain
        for each in effect.triggers
        if each.to == "self" and each.on.startswith("round") and bearer.meets(each.when)
    )
    return each_round * min(_LONGEST if effect.rounds is None else effect.rounds, _LONGEST)


def _in_attacks(values: FighterValues, victim: Profile, points: int) -> float:
    """How many average attacks it takes to cost an unhurt fighter so many points."""
    full = victim.stats.full_health
    return (
        min(points / (full.endurance or full.breath), 1)
        * values.lasting_value(victim, full).stamina
    )


@lru_cache(2048)
def abilities(values: FighterValues, fighter: Profile) -> Abilities:
    """`fighter` is fresh."""
    foes = values.panels[fighter.stats.side]
    best = max(usual_placings(fighter), key=lambda each: _harm(values, (each,), foes))
    threat = _harm(values, (best,), foes)
    taken = [quick_odds(foe, fighter, None) for foe in foes]
    landings = [landing for each in taken for landing in each.landings]
    loss = sum(p * hurt[0] for p, _, hurt in landings) / len(foes)
    control, opening, thrown = _best_moves(values, best)
    answer, thrown_back = _best_answers(values, fighter)
    latent = fighter.but(effects=tuple(map(_unconditional, fighter.effects)))
    hit = fmean(quick_odds(best, foe, values.usual_move(best)).hit for foe in foes)
    forward, defensive = (_in_stance(fighter, each) for each in ("forward", "defensive"))
    close, suffered = _harm(values, (fighter,), foes), _harm(values, foes, (fighter,))
    given = [(each, _gift(values, fighter, each)) for each in fighter.triggers if each.give]
    points = sum(each.lose for each in fighter.triggers if each.to == "foe")
    stings = min(_in_attacks(values, foes[0], points), 1)
    deals = [_gain(_harm(values, (each,), foes), close) for each in (forward, defensive)]
    takes = [_gain(_harm(values, foes, (each,)), suffered) for each in (forward, defensive)]
    attacking = Attacking(
        hit,
        deals[0] * (best is fighter),
        deals[1] * (best is fighter),
        _gain(_harm(values, (best,), tuple(_in_stance(foe, "forward") for foe in foes)), threat),
        _gain(_harm(values, (latent.but(best.stance),), foes), threat),
        control,
        opening,
        (stings - sum(gift for trigger, gift in given if trigger.to == "foe")) * hit,
        sum(gift for trigger, gift in given if trigger.to != "foe" and trigger.on != "ally-falls"),
        min(fighter.modified_reaction, 12) / 10,
        forward is not fighter,
        max(0, deals[0] - takes[0], deals[1] - takes[1]),
        best.shooting,
    )
    defending = Defending(
        fmean(each.hit for each in taken),
        takes[0],
        takes[1],
        _gain(_harm(values, foes, (latent,)), suffered),
        answer,
        sum(p * hurt[2] for p, _, hurt in landings) / len(foes) * 5,
        sum(p for p, _, hurt in landings if fighter.may_take_knockback(hurt[0], "close"))
        / len(foes),
        fighter.large,
        any(each.covers for each in fighter.effects),
        min(fighter.skill("brawling"), 5) / 3,
    )
    point = 1 / max(loss, 0.5)
    return Abilities(
        attacking,
        defending,
        thrown + thrown_back,
        1 - close / threat,
        fmean(_volley_harm(values, fighter, foe) for foe in foes) if fighter.archer else 0.0,
        point,
        min(point * sum(each.gain for each in fighter.triggers if each.to == "allies"), 3),
    )


@lru_cache(4096)
def matchup(
    values: FighterValues, attackers: tuple[Profile, ...], targets: tuple[Profile, ...]
) -> tuple[tuple[float, ...], float]:
    """Threat and stamina are measured on a few of the level's fighters, and this on those left.

    For each target, how many times their threat these attackers do to it. Then the logarithm of
    what they gain if each picks the target that it harms most. All are fresh.
    """
    attackers = tuple(spaced(attackers, _MOST_MATCHED))
    harms = [[_best_harm(values, each, target) for target in targets] for each in attackers]
    threat = sum(map(values.threat, attackers))
    by_target = tuple(max(sum(each) / threat, 0.1) for each in zip(*harms, strict=True))
    return by_target, _gain(sum(map(max, harms)), sum(map(fmean, harms)))


@lru_cache(8192)
def _best_harm(values: FighterValues, attacker: Profile, target: Profile) -> float:
    harms = [1e-3]
    for placed in usual_placings(attacker):
        moves = [attacker.table.moves[name] for name in legal_moves(placed, target)]
        free = [each.name for each in moves if not (each.spends_handful or each.place)]
        harms += [values.harm(placed, target, move) for move in (None, *free)]
    return max(harms)


def _harm(
    values: FighterValues, attackers: tuple[Profile, ...], targets: tuple[Profile, ...]
) -> float:
    """The mean over every pair, and never 0."""
    return max(fmean(values.usual_harm(one, other) for one in attackers for other in targets), 1e-3)


def _volley_harm(values: FighterValues, archer: Profile, foe: Profile) -> float:
    full = foe.stats.full_health
    landings = quick_odds(archer, foe, None, None, "volley").landings
    lost = sum(p * (1 - values.share_left(foe, full, hurt) ** 2) for p, _, hurt in landings)
    return lost * values.lasting_value(foe, full).stamina


def _gain(changed: float, usual: float) -> float:
    return log(min(max(changed / usual, 1 / _MOST_RATIO), _MOST_RATIO))


def _in_stance(fighter: Profile, stance: Stance) -> Profile:
    has_it = stance in fighter.stances and fighter.table.rules != "brawl"
    return fighter.but(stance) if has_it else fighter


@lru_cache(1024)
def _unconditional(effect: Effect) -> Effect:
    if not any(each.when for each in effect.modifiers):
        return effect
    return replace(effect, modifiers=tuple(each._replace(when=()) for each in effect.modifiers))


def _gift(values: FighterValues, bearer: Profile, trigger: Trigger) -> float:
    """By what share the condition that a trigger gives raises its receiver's threat."""
    receiver = values.panels[bearer.stats.side][0] if trigger.to == "foe" else bearer
    condition = bearer.table.effects[trigger.give or ""]
    return -_hindrance(values, receiver, condition) * (2 if trigger.to == "allies" else 1)


@lru_cache(4096)
def _hindrance(values: FighterValues, victim: Profile, condition: Effect) -> float:
    """The share of the victim's next attack that a condition takes away."""
    if condition.takes_action or "no-action" in condition.flags:
        return 1.0
    foe = values.panels[victim.stats.side][:1]
    left = _harm(values, (victim.with_effect(condition),), foe) / _harm(values, (victim,), foe)
    return max(1 - left, -1.0)


@lru_cache(4096)
def _opening(values: FighterValues, victim: Profile, condition: Effect) -> float:
    """The logarithm of what a condition multiplies the harm done to its bearer by."""
    foe = values.panels[victim.stats.side][:1]
    return _gain(
        _harm(values, foe, (victim.with_effect(condition),)), _harm(values, foe, (victim,))
    )


def _potency(values: FighterValues, move: Move, victim: Profile) -> tuple[float, float]:
    """What a working move takes from the victim's attacks, and adds to the harm done to it."""
    hindrance = opening = 0.0
    for condition in victim.table.conditions_of(move.name):
        rounds = 2.5 if condition.lasting else 0.5 + min(condition.rounds or 0, 2)
        once = condition.rounds is None and not condition.lasting
        hindrance += _hindrance(values, victim, condition) * (1 if once else rounds)
        opening += _opening(values, victim, condition) * rounds
        opening += min(_in_attacks(values, victim, _drain(victim, condition)), _LONGEST)
    return hindrance, opening


def _best_moves(values: FighterValues, fighter: Profile) -> tuple[float, float, float]:
    """Its best control and opening with a move that it can repeat, and what a handful adds."""
    found = []
    for foe in values.panels[fighter.stats.side]:
        free, thrown = [(0.0, 0.0)], [0.0]
        for name in legal_moves(fighter, foe):
            move = fighter.table.moves[name]
            if move.effect.conditions and not move.place:
                works = quick_odds(fighter, foe, name).move
                control, opening = (works * each for each in _potency(values, move, foe))
                if move.spends_handful:
                    thrown.append(control + opening)
                else:
                    free.append((control, opening))
        best = max(free, key=sum)
        found.append((*best, max(max(thrown) - sum(best), 0)))
    control, opening, handful = map(fmean, zip(*found, strict=True))
    return control, opening, handful


def _best_answers(values: FighterValues, fighter: Profile) -> tuple[float, float]:
    """What its best answer is worth, in attacks, and what a handful adds."""
    found = []
    for foe in values.panels[fighter.stats.side]:
        worth = {False: [0.0], True: [0.0]}
        for name in legal_answers(foe, fighter):
            move = fighter.table.moves[name]
            potency = move.effect.extra_attack + sum(_potency(values, move, foe))
            worth[move.spends_handful].append(potency * quick_odds(foe, fighter, None, name).answer)
        found.append((max(worth[False]), max(max(worth[True]) - max(worth[False]), 0)))
    answer, handful = map(fmean, zip(*found, strict=True))
    return answer, handful
