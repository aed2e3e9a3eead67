"""The exact odds of one attack, from the same functions that the systems play it with.

Every cache here is keyed by all that its function reads, and all of that is immutable.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.rules import chances, harm
from game.rules.fate import STAR, FateRoll
from game.rules.health import Health, Hurt
from game.rules.moves import PLAIN_HIT, MoveEffect, Stakes, lands
from game.rules.types import AttackKind, Outcome, Quality, State, Terms
from game.rules.weapons import Weapon
from game.systems import attack_math
from game.systems.attack_math import Impact
from game.world.attacks import Aim, Attack, Blow, Exchange
from game.world.profile import Profile

# The number of ways for the dice to give each outcome with each hurt.
_Counts = tuple[tuple[int, Outcome, Hurt], ...]
# A hit's chance, whether its move works, and its hurt.
Landing = tuple[float, bool, Hurt]

_UNHURT: Hurt = (0, 0, False)
# What a blow costs does not depend on who strikes whom.
_ANY_ATTACK = Attack("", "")


class Result(NamedTuple):
    """One way for an attack to end. `loss` is Endurance, or Breath in a brawl."""

    ways: int
    outcome: Outcome
    loss: int = 0
    life_loss: int = 0
    wound: bool = False
    state: State = "standing"


@dataclass(frozen=True, slots=True)
class Odds:
    """Of this one blow, with no Hope spent, no knockback and no extra attack that it may earn."""

    results: tuple[Result, ...]
    stakes: Stakes
    # None in a brawl, where the defender rolls instead.
    tn_terms: Terms | None
    # What the attacker adds to its dice, and in a brawl what the defender adds to its own.
    attack_terms: Terms = field(default_factory=dict)
    defence_terms: Terms | None = None
    # The parts of the thresholds in `stakes`. They are empty when nothing is declared.
    move_terms: Terms = field(default_factory=dict)
    answer_terms: Terms = field(default_factory=dict)
    # What effects do to the damage, to the target's protection roll and to its reach.
    damage_terms: Terms = field(default_factory=dict)
    protection_terms: Terms = field(default_factory=dict)
    reach_terms: Terms = field(default_factory=dict)

    @property
    def ways(self) -> int:
        return sum(result.ways for result in self.results)

    def mean(self, value: Callable[[Result], int]) -> Fraction:
        """The expected value of anything about the result; of a yes or no, its chance."""
        return Fraction(sum(result.ways * value(result) for result in self.results), self.ways)

    @property
    def tn(self) -> int | None:
        return None if self.tn_terms is None else sum(self.tn_terms.values())

    @property
    def hit(self) -> Fraction:
        return self.mean(lambda result: lands(result.outcome))

    @property
    def move(self) -> Fraction:
        return self.mean(lambda result: result.outcome == "move")

    @property
    def answer(self) -> Fraction:
        return self.mean(lambda result: result.outcome == "answer")

    @property
    def wound(self) -> Fraction:
        return self.mean(lambda result: result.wound)

    @property
    def fall(self) -> Fraction:
        return self.mean(lambda result: result.state != "standing")

    @property
    def loss(self) -> Fraction:
        return self.mean(lambda result: result.loss)

    @property
    def life_loss(self) -> Fraction:
        return self.mean(lambda result: result.life_loss)


class QuickOdds(NamedTuple):
    """The same forecast in floats and for any health, for a policy that weighs thousands."""

    landings: tuple[Landing, ...]
    hit: float
    move: float
    answer: float


class _Forecast(NamedTuple):
    counts: _Counts
    quick: QuickOdds


def odds(attack: Attack, attacker: Profile, target: Profile, health: Health, bonus: bool) -> Odds:
    """`health` is the target's, and `bonus` whether a bonus die joins the attack roll."""
    numbers, forecast = _forecast(attack, attacker, target, bonus)
    results = [
        Result(ways, outcome, *hurt, target.after(health, hurt).state)
        if lands(outcome)
        else Result(ways, outcome)
        for ways, outcome, hurt in forecast.counts
    ]
    return Odds(
        tuple(results),
        numbers.stakes,
        numbers.tn if isinstance(numbers, Aim) else None,
        numbers.attack,
        None if isinstance(numbers, Aim) else numbers.defence,
        attack_math.threshold(attack, attacker, target, False) if attack.move else {},
        attack_math.threshold(attack, attacker, target, True) if attack.answer else {},
        numbers.damage,
        numbers.protection if isinstance(numbers, Aim) else {},
        numbers.reach,
    )


@lru_cache(16384)
def quick_odds(
    attacker: Profile,
    target: Profile,
    move: str | None = None,
    answer: str | None = None,
    kind: AttackKind | None = None,
    bonus: bool = False,
) -> QuickOdds:
    """Without a `kind`, the attack is the one that the attacker's stance makes."""
    attack = Attack("", "", kind or attacker.attack_kind(), move, answer)
    return _forecast(attack, attacker, target, bonus)[1].quick


def wound_chance(blow: Blow, weary: bool, bonus: bool = False) -> Fraction:
    """The chance that the protection roll against a blow fails, with no Hope spent."""
    if not blow.piercing:
        return Fraction(0)
    return 1 - chances.success_chance(blow.armour_dice + bonus, blow.protection_needed, weary)


def _forecast(
    attack: Attack, attacker: Profile, target: Profile, bonus: bool
) -> tuple[Aim | Exchange, _Forecast]:
    if attacker.table.rules == "brawl":
        exchange = attack_math.exchange(attack, attacker, target)
        lead = sum(exchange.attack.values()) - sum(exchange.defence.values())
        dice = exchange.skill, exchange.defence_skill
        hurts = [
            attack_math.brawl_damage(move, attacker, target, exchange.damage)
            for move in (None, attack.move)
        ]
        plain, moved = [(sum(b.values()), sum(life.values()), False) for life, b in hurts]
        return exchange, _under_opposed_dice(*dice, lead, exchange.stakes, plain, moved)
    aim = attack_math.aim(attack, attacker, target)
    hit = attack_math.impact(attack, attacker, target, aim.damage, aim.protection)
    roll = aim.dice + bonus, aim.weary, aim.needed, aim.stakes
    return aim, _under_fate_dice(*roll, hit, attacker.table.effect(attack.move), target.weary)


@lru_cache(8192)
def _under_opposed_dice(
    skill: int, defence_skill: int, lead: int, stakes: Stakes, plain: Hurt, moved: Hurt
) -> _Forecast:
    hurts = {"hit": plain, "move": moved}
    counts: Counter[tuple[Outcome, Hurt]] = Counter()
    for difference, ways in chances.exchanges(skill, defence_skill):
        outcome = stakes.judge(difference + lead)
        counts[outcome, hurts.get(outcome, _UNHURT)] += ways
    return _summed(counts)


@lru_cache(16384)
def _under_fate_dice(
    dice: int,
    weary: bool,
    needed: int,
    stakes: Stakes,
    hit: Impact,
    effect: MoveEffect,
    target_weary: bool,
) -> _Forecast:
    scale, hurts = _hurts(hit, effect, target_weary)
    counts: dict[tuple[Outcome, Hurt], int] = {}
    for roll, ways in _attack_rolls(dice, weary, needed, stakes, _alike_faces(hit.weapon)):
        for hurt, share in hurts.get(roll) or ((_UNHURT, scale),):
            key = roll[1], hurt
            counts[key] = counts.get(key, 0) + ways * share
    return _summed(counts)


# The fate die, the outcome and the quality: all that a blow takes from the attack roll.
_AttackRoll = tuple[int, Outcome, Quality]


@lru_cache(4096)
def _hurts(
    hit: Impact, effect: MoveEffect, weary: bool
) -> tuple[int, dict[_AttackRoll, tuple[tuple[Hurt, int], ...]]]:
    """For each roll that hits, the ways to each hurt, out of the number that is returned first."""
    # Every branch is counted over the largest protection roll that any of them can call for.
    scale = 12 * 6 ** max(hit.armour, harm.armour_dice(hit.armour, effect))
    outcomes: dict[Outcome, MoveEffect] = {"hit": PLAIN_HIT, "move": effect}
    qualities: tuple[Quality, ...] = "success", "superior", "extraordinary"
    hurts = {}
    for fate in set(_alike_faces(hit.weapon)):
        for outcome, worked in outcomes.items():
            for quality in qualities:
                blow = attack_math.blow(_ANY_ATTACK, hit, None, worked, fate, quality)
                wounding = int(scale * wound_chance(blow, weary)) if blow.piercing else 0
                shares = ((blow.loss, 0, False), scale - wounding), ((blow.loss, 0, True), wounding)
                hurts[fate, outcome, quality] = tuple(each for each in shares if each[1])
    return scale, hurts


@lru_cache(256)
def _alike_faces(weapon: Weapon) -> tuple[int, ...]:
    """For each face of the fate die, one that stands for all that pierce, or all that do not."""
    first: dict[bool, int] = {}
    return tuple(
        first.setdefault(harm.pierces(weapon, face, PLAIN_HIT), face) for face in range(1, 13)
    )


@lru_cache(256)
def _by_total(
    dice: int, weary: bool, alike: tuple[int, ...]
) -> tuple[tuple[FateRoll, Counter[tuple[int, Quality]]], ...]:
    """One roll for each total, with the ways to each fate die and quality should that total hit.

    The outcome rests on the total and the Star alone, so one roll is judged for all of them.
    """
    totals: dict[tuple[int, bool], tuple[FateRoll, Counter[tuple[int, Quality]]]] = {}
    for roll, count in chances.fate_rolls(dice, weary):
        _, hits = totals.setdefault((roll.total, roll.fate == STAR), (roll, Counter()))
        hits[alike[roll.fate - 1], roll.quality(True)] += count
    return tuple(totals.values())


@lru_cache(8192)
def _attack_rolls(
    dice: int, weary: bool, needed: int, stakes: Stakes, alike: tuple[int, ...]
) -> tuple[tuple[_AttackRoll, int], ...]:
    ways: defaultdict[_AttackRoll, int] = defaultdict(int)
    for roll, hits in _by_total(dice, weary, alike):
        _, outcome, quality = attack_math.judge(roll, needed, 0, stakes)
        if lands(outcome):
            for (fate, quality), count in hits.items():
                ways[fate, outcome, quality] += count
        else:
            ways[0, outcome, quality] += hits.total()
    return tuple(ways.items())


def _summed(counts: dict[tuple[Outcome, Hurt], int]) -> _Forecast:
    total, hit, move, answer = sum(counts.values()), 0, 0, 0
    landings = []
    for (outcome, hurt), ways in counts.items():
        if lands(outcome):
            landings.append((ways / total, outcome == "move", hurt))
            hit, move = hit + ways, move + ways * (outcome == "move")
        elif outcome == "answer":
            answer += ways
    quick = QuickOdds(tuple(landings), hit / total, move / total, answer / total)
    return _Forecast(tuple([(ways, *key) for key, ways in counts.items()]), quick)
