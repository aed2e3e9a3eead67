"""The exact odds of one attack, from the very functions that the systems play it with."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.content.models import Level
from game.rules import brawl, chances, harm
from game.rules.fate import STAR, FateRoll
from game.rules.moves import PLAIN_HIT, RuleTable, Stakes, lands
from game.rules.types import Outcome, Quality, State, Terms
from game.rules.weapons import Weapon
from game.systems import attack_math
from game.world.attacks import Aim, Attack, Blow
from game.world.fighter import Fighter

# The ways to each fate die, outcome and quality.
Verdicts = tuple[tuple[tuple[int, Outcome, Quality], int], ...]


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
    attack_terms: Terms
    defence_terms: Terms | None
    # The parts of the thresholds in `stakes`: empty when nothing is declared.
    move_terms: Terms
    answer_terms: Terms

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


class _Band(NamedTuple):
    roll: FateRoll
    ways: int
    # The ways to each fate die and quality, should these rolls hit.
    hits: tuple[tuple[tuple[int, Quality], int], ...]


def of(level: Level, attack: Attack, attacker: Fighter, target: Fighter, bonus: bool) -> Odds:
    reckon = under_opposed_dice if level.rules == "brawl" else under_fate_dice
    return reckon(level.rule_table, attack, attacker, target, bonus)


def under_fate_dice(
    table: RuleTable, attack: Attack, attacker: Fighter, target: Fighter, bonus: bool
) -> Odds:
    aim = attack_math.aim(table, attack, attacker, target)
    armour = target.defence.armour
    # Every branch is counted over the largest protection roll that any of them can call for.
    scale = 12 * 6 ** max(armour, harm.armour_dice(armour, table.effect(attack.move)))
    results: list[Result] = []
    for (fate, outcome, quality), ways in verdicts(aim, attacker.weapon(attack.ranged), bonus):
        if lands(outcome):
            blow = attack_math.blow(table, attack, attacker, target, fate, outcome, quality)
            results += _landings(blow, target, outcome, ways, scale)
        else:
            results.append(Result(ways * scale, outcome))
    thresholds = _thresholds(table, attack, attacker, target)
    return Odds(tuple(results), aim.stakes, aim.tn, aim.penalties, None, *thresholds)


def _thresholds(
    table: RuleTable, attack: Attack, attacker: Fighter, target: Fighter
) -> tuple[Terms, Terms]:
    move, answer = table.moves.get(attack.move or ""), table.moves.get(attack.answer or "")
    return (
        attack_math.threshold(table, move, attacker, target, attack.ranged, False) if move else {},
        attack_math.threshold(table, answer, target, attacker, False, True) if answer else {},
    )


def verdicts(aim: Aim, weapon: Weapon, bonus: bool) -> Verdicts:
    tn = sum(aim.tn.values()) - sum(aim.penalties.values())
    return _verdicts(aim.dice + bonus, aim.weary, tn, aim.stakes, _alike_faces(weapon))


def wound_chance(blow: Blow, target: Fighter, bonus: bool = False) -> Fraction:
    if not blow.piercing:
        return Fraction(0)
    tn = sum(blow.injury.values())
    return 1 - chances.success_chance(blow.armour_dice + bonus, tn, target.weary)


def _landings(
    blow: Blow, target: Fighter, outcome: Outcome, ways: int, scale: int
) -> Iterator[Result]:
    wounding = 0
    if blow.piercing:
        saves = chances.success_chance(blow.armour_dice, sum(blow.injury.values()), target.weary)
        wounding = scale - saves.numerator * scale // saves.denominator
    loss = blow.loss
    for wound, share in ((False, scale - wounding), (True, wounding)):
        if share:
            after = harm.suffer(target.health, loss, wound, target.identity.minion)
            yield Result(ways * share, outcome, loss, 0, wound, after.state)


@lru_cache(256)
def _alike_faces(weapon: Weapon) -> tuple[int, ...]:
    """For each face of the fate die, one that stands for all that pierce, or all that do not."""
    first: dict[bool, int] = {}
    return tuple(
        first.setdefault(harm.pierces(weapon, face, PLAIN_HIT), face) for face in range(1, 13)
    )


@lru_cache(256)
def _by_total(dice: int, weary: bool, alike: tuple[int, ...]) -> tuple[_Band, ...]:
    """The outcome rests on the total and the Star alone, so one roll is judged for a whole band."""
    bands: dict[tuple[int, bool], tuple[FateRoll, Counter[tuple[int, Quality]]]] = {}
    for roll, count in chances.fate_rolls(dice, weary):
        _, hits = bands.setdefault((roll.total, roll.fate == STAR), (roll, Counter()))
        hits[alike[roll.fate - 1], roll.quality(True)] += count
    return tuple(_Band(roll, hits.total(), tuple(hits.items())) for roll, hits in bands.values())


@lru_cache(8192)
def _verdicts(dice: int, weary: bool, tn: int, stakes: Stakes, alike: tuple[int, ...]) -> Verdicts:
    ways: defaultdict[tuple[int, Outcome, Quality], int] = defaultdict(int)
    for band in _by_total(dice, weary, alike):
        _, outcome, quality = attack_math.judge(band.roll, tn, 0, stakes)
        if lands(outcome):
            for (fate, quality), count in band.hits:
                ways[fate, outcome, quality] += count
        else:
            ways[0, outcome, quality] += band.ways
    return tuple(ways.items())


def under_opposed_dice(
    table: RuleTable, attack: Attack, attacker: Fighter, target: Fighter, bonus: bool
) -> Odds:
    exchange = attack_math.exchange(table, attack, attacker, target)
    lead = sum(exchange.attack.values()) - sum(exchange.defence.values())
    results = []
    for outcome, ways in _outcomes(exchange.skill, exchange.defence_skill, lead, exchange.stakes):
        if not lands(outcome):
            results.append(Result(ways, outcome))
            continue
        worked = attack.move if outcome == "move" else None
        life, breath = (
            sum(t.values()) for t in attack_math.damage(table, worked, attacker, target)
        )
        state = brawl.state_at(target.vitals.life - life, target.vitals.breath - breath)
        results.append(Result(ways, outcome, breath, life, False, state))
    terms = exchange.attack, exchange.defence, *_thresholds(table, attack, attacker, target)
    return Odds(tuple(results), exchange.stakes, None, *terms)


@lru_cache(8192)
def _outcomes(
    skill: int, defence_skill: int, lead: int, stakes: Stakes
) -> tuple[tuple[Outcome, int], ...]:
    ways: Counter[Outcome] = Counter()
    for difference, count in chances.exchanges(skill, defence_skill):
        ways[stakes.judge(difference + lead)] += count
    return tuple(ways.items())
