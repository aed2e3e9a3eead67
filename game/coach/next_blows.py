"""What the next blows would do between those who still stand.

Threat and stamina are smooth averages. They miss that one blow may end a fighter, who strikes
first, and that four hits are needed where three nearly do. That matters most when few are left.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import log, sqrt
from typing import NamedTuple

from game.battle.forecast import QuickOdds, quick_odds
from game.coach.fighter_value import (
    FighterValue,
    FighterValues,
    fresh,
    legal_moves,
    spaced,
    usual_placings,
)
from game.rules.health import Health
from game.world.profile import Profile

# A larger side's blows are judged by so many of its fighters.
_SAMPLE = 4
# With no more fighters than this, the hits that each can still take are counted, so far ahead.
_FEW_FIGHTERS, _HITS_AHEAD = 5, 4
_MOST_ATTACKS = 60.0


class Standing(NamedTuple):
    # Between rounds it stands Open, unless it is in the rear.
    profile: Profile
    health: Health
    value: FighterValue
    # Whether it will still attack in this round, and the key of its place in the order.
    due: bool
    order: tuple[int, ...]


class NextBlow(NamedTuple):
    hit: float
    # The share of the target's worth that it takes, on average.
    loss: float
    fall: float


class Exposure(NamedTuple):
    """What a side stands to lose if each foe makes its usual attack on its best target."""

    # Shares of its worth: to every foe, to those who have yet to act, and by falls alone.
    next_loss: float
    due_loss: float
    next_falls: float
    # The share of its worth that will lose its action.
    helpless: float
    # The chance of a hit on it, and of a fall, weighted by its stamina and by its threat.
    next_hit: float
    fragile: float
    # Shares of the foes' stamina: the attacks that it loses by falling before their turn, and
    # those that it usually makes before theirs.
    forestalled: float
    strikes_first: float


class Race(NamedTuple):
    """How long a side lasts when hits are counted. Both are 0 until few fighters are left."""

    # The logarithm of how many times longer than its stamina says.
    counted_hits: float
    # Its lead over its foes, in standard deviations.
    race: float


class _Totals(NamedTuple):
    worth: float
    threat: float
    stamina: float


class _Lasting(NamedTuple):
    counted_hits: float
    strength: float
    # Of that strength, as a share of its square.
    variance: float


@lru_cache(16384)
def _next_blow(
    values: FighterValues, attacker: Profile, target: Profile, health: Health
) -> NextBlow:
    odds = quick_odds(attacker, target, values.usual_move(attacker))
    costs, loss, fall = values.value(target, health).costs, 0.0, 0.0
    for chance, _, hurt in odds.landings:
        share, falls = costs[hurt]
        loss += chance * share
        fall += chance * falls
    return NextBlow(odds.hit, loss, fall)


def exposure(values: FighterValues, side: Sequence[Standing], foes: Sequence[Standing]) -> Exposure:
    worth, threat, stamina = _totals(side)
    sample = spaced(foes, _SAMPLE)
    weight = len(foes) / len(sample)
    losses, falls = [0.0] * len(sample), [0.0] * len(sample)
    helpless = hit = fragile = forestalled = first = 0.0
    for profile, health, value, due, order in side:
        early = 0.0
        for number, foe in enumerate(sample):
            blow = _next_blow(values, foe.profile, profile, health)
            hit += value.stamina * blow.hit
            fragile += value.threat * blow.fall
            first += value.threat * (order < foe.order)
            if foe.profile.shooting or not profile.shooting:
                losses[number] = max(losses[number], value.worth * blow.loss)
                falls[number] = max(falls[number], value.worth * blow.fall)
                if foe.due and foe.order < order:
                    early += blow.fall
        helpless += value.worth * profile.loses_action
        forestalled += due * value.next_threat * min(weight * early, 1)
    due_loss = sum([loss for loss, foe in zip(losses, sample, strict=True) if foe.due])
    foe_stamina = _totals(foes).stamina + threat / 2
    return Exposure(
        min(weight * sum(losses) / worth, 2),
        min(weight * due_loss / worth, 2),
        min(weight * sum(falls) / worth, 2),
        helpless / worth,
        hit / len(sample) / stamina,
        fragile / len(sample) / threat,
        forestalled / foe_stamina,
        first / len(sample) / foe_stamina,
    )


def races(
    values: FighterValues, first: Sequence[Standing], second: Sequence[Standing]
) -> tuple[Race, Race]:
    if len(first) + len(second) > _FEW_FIGHTERS:
        return Race(0, 0), Race(0, 0)
    one, other = _lasting(values, first, second), _lasting(values, second, first)
    deviation = sqrt(one.variance + other.variance + 0.05)
    lead = min(max(log(one.strength / other.strength) / deviation, -4), 4)
    return Race(one.counted_hits, lead / 2), Race(other.counted_hits, -lead / 2)


def _totals(side: Sequence[Standing]) -> _Totals:
    worth = threat = stamina = 0.0
    for each in side:
        worth += each.value.worth
        threat += each.value.threat
        stamina += each.value.stamina
    return _Totals(worth, threat, stamina)


def _lasting(values: FighterValues, side: Sequence[Standing], foes: Sequence[Standing]) -> _Lasting:
    needed, variance = [], 0.0
    for each in side:
        target = each.value.lasting
        found = [_to_fell(values, fresh(foe.profile), target, each.health) for foe in foes]
        attacks = len(foes) / sum([1 / mean for mean, _ in found])
        variance += attacks**2 * sum([square / mean**2 - 1 for mean, square in found]) / len(foes)
        needed.append((attacks / each.value.threat, attacks))
    # Each fighter strikes for as long as it stands, and foes fell the most dangerous first.
    falls = list(accumulate([attacks for _, attacks in sorted(needed)]))
    expected = _totals(side).stamina * (len(side) + 1) / 2 / (_totals(foes).threat / len(foes))
    turns = sum([each.due - each.profile.loses_action / 2 for each in side])
    strength = max(sum(falls) + turns + 0.5, 0.5)
    counted_hits = min(max(log(sum(falls) / expected), -2), 2)
    return _Lasting(counted_hits, strength, variance / falls[-1] ** 2)


@lru_cache(8192)
def _to_fell(
    values: FighterValues,
    attacker: Profile,
    target: Profile,
    health: Health,
    hits: int = _HITS_AHEAD,
) -> tuple[float, float]:
    """The mean number of attacks that it takes with the best moves, and the mean square."""
    striker, ways = _harming(values, attacker, target)
    if not hits:
        harm = values.usual_harm(striker, fresh(target))
        stamina = values.lasting_value(target, health).stamina
        mean = min(max(stamina / max(harm, 1e-3), 1), _MOST_ATTACKS)
        return mean, mean**2 + mean - 1
    best = _MOST_ATTACKS, 2 * _MOST_ATTACKS**2
    for odds in ways:
        harms = later = squares = 0.0
        for chance, _, hurt in odds.landings:
            left = target.after(health, hurt)
            harms += chance * (left != health)
            if left != health and left.state == "standing":
                mean, square = _to_fell(values, attacker, target, left, hits - 1)
                later, squares = later + chance * mean, squares + chance * square
        if harms:
            # An attack that does no harm leaves the same question to be asked again.
            mean = (1 + later) / harms
            best = min(best, (mean, (2 * mean - 1 + squares) / harms))
    return best


@lru_cache(2048)
def _harming(
    values: FighterValues, attacker: Profile, target: Profile
) -> tuple[Profile, list[QuickOdds]]:
    """The attacker where it does most harm, and the odds of its best moves that only harm."""
    striker = max(usual_placings(attacker), key=lambda each: values.usual_harm(each, target))
    moves = [striker.table.moves[name] for name in legal_moves(striker, target)]
    names = [
        move.name
        for move in moves
        if not (move.spends_handful or move.place or move.effect.conditions)
        and not move.effect.extra_attack
    ]
    ranked = sorted([None, *names], key=lambda name: values.harm(striker, target, name))
    # In a brawl, the best move depends on whether Life or Breath is nearer to running out.
    best = ranked[-3:] if striker.table.rules == "brawl" else ranked[-1:]
    return striker, [quick_odds(striker, target, name) for name in best]
