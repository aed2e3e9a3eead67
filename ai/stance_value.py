"""Weighs stances and shifts by playing out the coming round on paper, for both sides at once.

A stance cannot be judged alone: one who goes Defensive only turns the blows on its allies.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from math import exp

from ai.announced_value import Values
from ai.fighter_value import STAMINA_POWER, spaced
from game import Decision, Option, View
from game.rules.stances import STANCES, reachable
from game.rules.types import Stance
from game.world.profile import Profile

# A larger battle is judged by a sample of this many a side.
SAMPLE = 5
# How surely a fighter picks the best target.
FOCUS = 2.2
# Blows add up and force knockback, so they stop a foe more often than they would one by one.
FIRST_STRIKE = 1.8
ANSWERS = 0.85
# The mean harm of a hit, in units of one average attack.
HIT = 2.5
# How much the worst reply counts against the stances that the foes took last round.
WARY = 0.4
_REPLIES = (Option("forward"), Option("defensive"))
_STANCES: dict[str, Stance] = {stance: stance for stance in STANCES}

Line = list[Profile]


@lru_cache(4096)
def placed(profile: Profile, option: Option) -> Profile:
    """The fighter in the stance, or with the shift, that this option names."""
    if stance := _STANCES.get(option.name):
        return profile.but(stance)
    return profile.but(None, int(option.name))


def harm_price(stamina: float, worth: float) -> float:
    """The price of one average attack's harm. It is higher on a fighter who is about to fall."""
    left: float = max(1 - HIT / stamina, 0) ** STAMINA_POWER
    return worth * (1 - left) / HIT


@lru_cache(4096)
def _reachable(attacker: Stance, foes: range, stances: tuple[Stance, ...]) -> Sequence[int]:
    return list(compress(foes, reachable(attacker, stances)))


class StanceValues:
    """Holds the fighters of the sample in one list: the chooser, its allies, then its foes."""

    def __init__(self, prices: Values, decision: Decision, sample: int = SAMPLE) -> None:
        self._prices, self._decision = prices, decision
        me = prices.fighters[decision.fighter]
        own, foes = prices.sides[me.side], prices.sides[1 - me.side]
        share = min(sample / max(len(own), len(foes)), 1)
        allies = spaced([a for a in own if a is not me], max(round(len(own) * share) - 1, 0))
        faced = spaced(foes, max(round(len(foes) * share), 1))
        self.fighters = [me, *allies, *faced]
        self._own, self._foes = range(len(allies) + 1), range(len(allies) + 1, len(self.fighters))
        later = {id(each) for each in own[own.index(me) + 1 :]}
        self._undeclared = [
            index
            for index in self._own
            if id(self.fighters[index]) in later and not self.fighters[index].loses_action
        ]
        stances = prices.view.level.sides[1 - me.side].stances
        self._free = {i for i in self._foes if stances and not self.fighters[i].loses_action}
        self.line = [self._expected(index) for index in range(len(self.fighters))]
        self._harm_price = [harm_price(a.value.stamina, a.price) for a in self.fighters]
        self._handful = [
            prices.handful_price(a) if a.sheet.handfuls else None for a in self.fighters
        ]
        thrown = next(filter(prices.spends_handful, prices.table.moves), None)
        if all(price is None for price in self._handful):
            thrown = None
        # What it is worth to the other side when a handful works on each fighter.
        self._thrown_value = [
            prices.effect(thrown, faced[0] if each.side == me.side else me, each)
            for each in self.fighters
        ]
        self._attack_price = [prices.attack_price(each) for each in self.fighters]
        self._pairs: dict[tuple[int, Profile, int, Profile], tuple[float, float, float]] = {}

    def value(self, option: Option) -> float:
        """Allies who have yet to declare stay as they are, or follow suit if that is better."""
        line = self.line.copy()
        line[0] = placed(line[0], option)
        alone = self._guarded(line)
        if self._decision.kind == "shift" or option.name == "rearward":
            return alone
        followers = [i for i in self._undeclared if line[i].stance not in ("rearward", option.name)]
        for index in followers:
            line[index] = placed(line[index], option)
        return max(alone, self._guarded(line)) if followers else alone

    def _guarded(self, line: Line) -> float:
        """Foes who declare second may stand as before, or give the reply that hurts the most."""
        view = self._prices.view
        if view.first_to_declare != self._decision.side or self._decision.kind == "shift":
            return self._round(line)
        worst = min(self._round(self._replying(line, reply)) for reply in _REPLIES)
        return worst if view.round == 1 else WARY * worst + (1 - WARY) * self._round(line)

    def _replying(self, line: Line, reply: Option) -> Line:
        replied = line.copy()
        for foe in self._foes:
            if foe in self._free and line[foe].stance != "rearward":
                replied[foe] = placed(line[foe], reply)
        return replied

    def settled(self, view: View) -> float:
        """With everyone as they stand on a fork where all have declared."""
        sheets = [view.fighters[each.sheet.name] for each in self.fighters]
        return self._round(
            [
                profile.but(sheet.stance, sheet.shift)
                for profile, sheet in zip(self.line, sheets, strict=True)
            ]
        )

    def _reachable(self, line: Line, index: int) -> Sequence[int]:
        foes = self._foes if index in self._own else self._own
        return _reachable(line[index].stance, foes, tuple([line[foe].stance for foe in foes]))

    def _expected(self, index: int) -> Profile:
        """Who has not declared is taken to stand as in the last round, or Open or in the rear."""
        fighter, view = self.fighters[index], self._prices.view
        unknown = index in self._undeclared or (
            index in self._foes and view.first_to_declare == self._decision.side
        )
        if unknown and view.round == 1 and fighter.sheet.ranged:
            return fighter.profile.but("rearward")
        return fighter.profile

    def _pair(self, user: int, striker: Profile, foe: int, struck: Profile) -> tuple[float, ...]:
        """One attack: how tempting it is, its value, and the chance that it stops the foe."""
        key = user, striker, foe, struck
        if (known := self._pairs.get(key)) is None:
            summary = self._prices.values.summary(striker, struck)
            value = summary.harm * self._harm_price[foe]
            stamina = self.fighters[foe].value.stamina
            stops = summary.hit * min(
                (summary.harm / summary.hit / stamina) ** 2 if summary.hit else 0, 1
            )
            if (outlay := self._handful[user]) is not None:
                thrown = 0.8 * value + summary.throw * self._thrown_value[foe] - outlay
                if thrown > value:
                    value, stops = thrown, max(stops, 0.6 * summary.throw)
            value -= ANSWERS * self._risk(user, striker, foe, struck)
            draw = exp(max(min(FOCUS * value / self._attack_price[user], 30), -30))
            known = self._pairs[key] = draw, value, stops
        return known

    def _risk(self, user: int, striker: Profile, foe: int, struck: Profile) -> float:
        """What the best answer to one attack would cost the attacker."""
        summary = self._prices.values.summary(striker, struck)
        countered = summary.counter * self._harm_price[user]
        risk = max(countered, 1.2 * summary.trip * self._attack_price[user])
        if (outlay := self._handful[foe]) is not None:
            risk = max(risk, summary.throw_back * self._thrown_value[user] - outlay)
        return risk

    def _order(self, line: Line) -> list[int]:
        initiative = self._prices.view.initiative
        return sorted(range(len(line)), key=lambda i: line[i].order_of_action[initiative])

    def _round(self, line: Line) -> float:
        """What the chooser's side gains in the round, less what it loses."""
        able = [0.0 if each.loses_action else 1.0 for each in self.fighters]
        balance = 0.0
        for user in self._order(line):
            gain = self._free_attack(line, user, able)
            balance += gain if user in self._own else -gain
        return balance

    def _free_attack(self, line: Line, user: int, able: list[float]) -> float:
        """The gain of a fighter who picks its target now. Its foes become less `able` to act."""
        if not able[user]:
            return 0.0
        foes = self._reachable(line, user)
        pairs = [self._pair(user, line[user], foe, line[foe]) for foe in foes]
        share = able[user] / sum([pair[0] for pair in pairs])
        gain = 0.0
        for foe, (draw, value, stops) in zip(foes, pairs, strict=True):
            gain += share * draw * value
            able[foe] *= 1 - min(FIRST_STRIKE * share * draw * stops, 1)
        # Nobody has to attack.
        return max(gain, 0)
