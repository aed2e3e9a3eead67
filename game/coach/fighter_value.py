"""What each fighter of a level is worth, measured by the forecast against the other side.

Harm is counted in *average attacks*: the unit is what one plain attack of its foes takes out of a
fighter, misses included. Its *stamina* is how many of those it can still take, and its *threat*
is how many its own attack deals.
"""

# The caches are the class's, not each level's: their size is bounded however many levels are met.
# ruff: noqa: B019

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from math import exp
from typing import NamedTuple, TypeVar

from game.battle.forecast import QuickOdds, quick_odds
from game.battle.state import BattleState
from game.content.models import Level
from game.records.replay import ReplayState
from game.rules.effects import KNOCKED_BACK, Effect
from game.rules.harm import loss_after_knockback
from game.rules.health import Health, Hurt
from game.world.profile import Profile

T = TypeVar("T")

# How many foes a fighter is measured against.
PANEL = 3
# A sweep of one number goes round its levels seed by seed.
LEVELS_KEPT = 24
# Worth grows slower than stamina, since a fighter on its last point still strikes in full.
STAMINA_POWER = 0.5
THREAT_POWER = 0.5
# The last blow is partly wasted, by about this share of an average hit.
OVERKILL = 0.5
# The share of a side's worth that goes with a share of its stamina, for harm that is well aimed.
ACTION_WORTH = 0.83
_TINY = 1e-3

Panel = tuple[Profile, ...]


class AverageAttack(NamedTuple):
    """What one plain attack of its foes does to a fighter, on average."""

    loss: float
    life_loss: float
    wound: float
    hit: float


class HurtCosts(dict[Hurt, tuple[float, bool]]):
    """For each hurt, the share of a fighter's worth that it takes, and whether the fighter falls.

    A fighter who may take knockback is assumed to do so whenever that costs it less.
    """

    def __init__(self, values: "FighterValues", fighter: Profile, health: Health) -> None:
        self._values, self._fighter, self._health = values, fighter, health

    def __missing__(self, hurt: Hurt) -> tuple[float, bool]:
        values, fighter = self._values, self._fighter
        whole = values.lasting_value(fighter, self._health)
        left = values.share_left(fighter, self._health, hurt)
        if fighter.may_take_knockback(hurt[0], "close"):
            halved = loss_after_knockback(hurt[0]), 0, hurt[2]
            share = values.share_left(fighter, self._health, halved)
            stamina = whole.stamina * share
            action = values.attack_worth[fighter.stats.side] * whole.threat / whole.worth
            left = max(left, share - min(action * stamina / (stamina + 0.7), 0.8 * share))
        self[hurt] = cost = 1 - left, not left
        return cost


class LastingValue(NamedTuple):
    worth: float
    threat: float
    stamina: float


@dataclass(frozen=True, slots=True, eq=False)
class FighterValue:
    """A fighter as it stands. Its worth ignores its stance and its passing conditions."""

    worth: float
    # Over the rest of its life, of which it will spend some weary.
    threat: float
    stamina: float
    # With its traits and lasting conditions alone, and never weary.
    lasting: Profile
    # The same but weary if it is, and the threat of that.
    usual: Profile
    usual_threat: float
    # With the conditions that its next attack will still suffer from.
    next_threat: float
    costs: HurtCosts
    # How many of its effects shield or strengthen its allies.
    support: int


def spaced(items: Sequence[T], most: int) -> Sequence[T]:
    """At most so many of the items, evenly spread."""
    if len(items) <= most:
        return items
    return [items[(2 * each + 1) * len(items) // (2 * most)] for each in range(most)]


@lru_cache(4096)
def fresh(fighter: Profile) -> Profile:
    """Open and rested, with its traits and no condition."""
    return _with_only(fighter, [each for each in fighter.effects if each.trait])


def usual_placings(fighter: Profile) -> list[Profile]:
    """The fighter standing Open, and in the rear if it may: where its harm is measured."""
    return [fighter.but(each) for each in fighter.stances if each in ("open", "rearward")]


def _with_only(fighter: Profile, effects: Sequence[Effect]) -> Profile:
    return fighter.but("open", 0, tuple(effects), False, ())


@lru_cache(4096)
def legal_moves(attacker: Profile, target: Profile) -> tuple[str, ...]:
    """Those that it could declare, given a handful."""
    known, shot = attacker.stats.moves, attacker.shooting
    return tuple(move.name for move in known if not attacker.restriction(move, target, shot))


@lru_cache(4096)
def legal_answers(attacker: Profile, target: Profile) -> tuple[str, ...]:
    """Those that the target could declare, given a handful."""
    known = target.stats.answers if target.may_answer(attacker.shooting) else ()
    return tuple(move.name for move in known if not target.restriction(move, attacker, False))


@lru_cache(4096)
def _variants(fighter: Profile) -> tuple[Profile, Profile, Profile, Profile, int]:
    """The fighter with less and less of its present state, which far fewer forecasts then cover.

    They are: lasting, usual, as at its next attack, and lasting but unable to give ground if it is.
    Its support comes last.
    """
    effects = fighter.effects
    lasting = _with_only(fighter, [each for each in effects if each.lasting])
    usual = lasting.but(weary=fighter.weary)
    # A condition that takes or needs an action is gone by the time the fighter attacks.
    timed = [
        each
        for each in effects
        if each.rounds is not None and not each.disarms and "no-action" not in each.flags
    ]
    yielding = lasting.with_effect(KNOCKED_BACK) if "no-knockback" in fighter.flags else lasting
    support = sum(
        bool(each.covers) or any(trigger.to == "allies" for trigger in each.triggers)
        for each in lasting.effects
    )
    return lasting, usual, usual.but(effects=(*usual.effects, *timed)), yielding, support


class FighterValues:
    """Knows a level and no battle, so that what it has worked out serves every battle."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self._moves = level.rule_table.moves
        with closing(ReplayState(level)) as start:
            rosters = [[fresh(each.profile) for each in start.roster(side)] for side in (0, 1)]
            healths = [[each.stats.full_health for each in roster] for roster in rosters]
        # By side, the foes that its fighters are measured against.
        self.panels: list[Panel] = [tuple(spaced(rosters[1 - side], PANEL)) for side in (0, 1)]
        whole = [list(map(self.lasting_value, rosters[side], healths[side])) for side in (0, 1)]
        # By side, the worth of its own that it would give to deal the harm of one average attack.
        self.attack_worth = [
            ACTION_WORTH
            * sum(each.worth for each in whole[side])
            / sum(each.stamina for each in whole[1 - side])
            for side in (0, 1)
        ]

    @lru_cache(1024)
    def _average_attack(self, target: Profile) -> AverageAttack:
        odds = [quick_odds(foe, target, None) for foe in self.panels[target.stats.side]]
        landings = [landing for each in odds for landing in each.landings]
        means = [sum(p * hurt[part] for p, _, hurt in landings) for part in range(3)]
        means.append(sum(each.hit for each in odds))
        return AverageAttack(*(max(mean / len(odds), _TINY) for mean in means))

    @lru_cache(8192)
    def _stamina(self, fighter: Profile, health: Health) -> float:
        """`fighter` is fresh."""
        if health.state != "standing":
            return 0.0
        attack = self._average_attack(fighter)
        wasted = OVERKILL / max(attack.hit, 0.2)
        if self.level.rules == "brawl":
            by_life, by_breath = health.life / attack.life_loss, health.breath / attack.loss
            # Nearly the lesser of the two, but foes can aim at either.
            return float((by_life**-3 + by_breath**-3) ** (-1 / 3)) + wasted
        # Wounds come at a steady rate, and may end the fighter before its Endurance does.
        wounds = (health.endurance / attack.loss + wasted) * attack.wound
        if fighter.after(health, (0, 0, True)).state != "standing":
            return (1 - exp(-wounds)) / attack.wound
        return (2 - (2 + wounds) * exp(-wounds)) / attack.wound

    @lru_cache(8192)
    def _harm_of_hurt(self, target: Profile, hurt: Hurt) -> float:
        full = target.stats.full_health
        return self._stamina(target, full) - self._stamina(target, target.after(full, hurt))

    def harm(self, attacker: Profile, target: Profile, move: str | None) -> float:
        """Of this attack on the target unhurt, in average attacks."""
        odds: QuickOdds = quick_odds(attacker, target, move)
        unhurt = fresh(target)
        harm = sum([p * self._harm_of_hurt(unhurt, hurt) for p, _, hurt in odds.landings])
        if move and self._moves[move].effect.extra_attack:
            harm += odds.move * self.harm(attacker, target, None)
        return harm

    @lru_cache(2048)
    def usual_move(self, attacker: Profile) -> str | None:
        """The move that does the most harm and costs nothing."""
        kept = [each for each in attacker.effects if each.trait or each.disarms]
        stance = attacker.stance if attacker.shooting else None
        return self._best_free_move(_with_only(attacker, kept).but(stance))

    @lru_cache(1024)
    def _best_free_move(self, attacker: Profile) -> str | None:
        foe = self.panels[attacker.stats.side][0]
        free = [move for move in legal_moves(attacker, foe) if not self._moves[move].spends_handful]
        return max([None, *free], key=lambda move: self.harm(attacker, foe, move))

    @lru_cache(4096)
    def usual_harm(self, attacker: Profile, target: Profile) -> float:
        return self.harm(attacker, target, self.usual_move(attacker))

    @lru_cache(2048)
    def threat(self, fighter: Profile) -> float:
        """The harm of its attack from Open, or from the rear if it does better there."""
        if fighter.loses_action:
            return _TINY
        placed, panel = usual_placings(fighter), self.panels[fighter.stats.side]
        best = max(sum(self.usual_harm(each, foe) for foe in panel) for each in placed)
        return max(best / len(panel), _TINY)

    @lru_cache(16384)
    def value(self, fighter: Profile, health: Health) -> FighterValue:
        """Of a fighter who stands with this health."""
        lasting, usual, hampered, yielding, support = _variants(fighter)
        return FighterValue(
            *self.lasting_value(lasting, health),
            lasting,
            usual,
            self.threat(usual),
            self.threat(hampered),
            self._costs(yielding, health),
            support,
        )

    @lru_cache(4096)
    def _costs(self, fighter: Profile, health: Health) -> HurtCosts:
        return HurtCosts(self, fighter, health)

    @lru_cache(4096)
    def exposure(self, fighter: Profile, foes: Panel) -> float:
        """How many times more harm these foes do to it than they would with no condition on it."""
        harm, without = (
            sum(self.usual_harm(foe, target) for foe in foes)
            for target in (fighter, fresh(fighter))
        )
        return max(harm, _TINY) / max(without, _TINY)

    @lru_cache(8192)
    def lasting_value(self, fighter: Profile, health: Health) -> LastingValue:
        """By its traits, its lasting conditions and this health alone."""
        lasting = _variants(fighter)[0]
        unhurt = fresh(lasting)
        stamina = self._stamina(unhurt, health._replace(state="standing"))
        if lasting is not unhurt:
            stamina /= self.exposure(lasting, self.panels[lasting.stats.side])
        threat = self.threat(lasting)
        if health.endurance and lasting.stats.fatigue > 1:
            # It strikes in full only for the part of its life that it spends above Fatigue.
            above = health.endurance - lasting.stats.fatigue
            rested = 0 if above < 0 else ((above + 3) / (health.endurance + 3)) ** 0.5
            threat = rested * threat + (1 - rested) * self.threat(lasting.but(weary=True))
        return LastingValue(threat**THREAT_POWER * stamina**STAMINA_POWER, threat, stamina)

    @lru_cache(16384)
    def share_left(self, fighter: Profile, health: Health, hurt: Hurt) -> float:
        """The share of its worth that is left after a hurt taken in full."""
        left = fighter.after(health, hurt)
        if left.state != "standing":
            return 0.0
        return self.lasting_value(fighter, left).worth / self.lasting_value(fighter, health).worth


_recent: list[FighterValues] = []


def fighter_values(view: BattleState) -> FighterValues:
    """A pure cache. A level holds dicts and cannot be hashed, so a list keeps the last few."""
    level = view.level
    for known in _recent:
        if known.level is level:
            return known
    for known in _recent:
        if known.level == level:
            known.level = level
            return known
    _recent[:] = [FighterValues(level), *_recent[: LEVELS_KEPT - 1]]
    return _recent[0]
