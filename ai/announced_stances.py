"""Weighs a stance against blows that are known: each foe's target and move are announced (S5)."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from ai.announced_value import SPOILT, Values
from ai.stance_value import ANSWERS, FIRST_STRIKE, Line, StanceValues
from game import Decision
from game.world.attacks import Attack
from game.world.profile import Profile

# Up to this many a side, every announced blow is counted.
EVERYONE = 12
# A later blow on the same fighter is this much dearer for each whole life already taken from it.
PILING_ON = 1.0
# With the blows known, a fighter picks its target more surely.
FOCUS = 3.0
# What is left of an attack's harm when its move goes to spoiling a blow.
SPOILING = 0.8


class _Blow(NamedTuple):
    target: int
    value: float
    # The share of the target's worth that it takes, before any answer.
    share: float


class AnnouncedStances(StanceValues):
    def __init__(self, prices: Values, decision: Decision, sample: int = EVERYONE) -> None:
        super().__init__(prices, decision, sample)
        index = {each.sheet.name: number for number, each in enumerate(self.fighters)}
        # By the place of each foe who has announced: that of its target, and its attack.
        self._announced: dict[int, tuple[int, Attack] | None] = {}
        for name, (action, target, move) in prices.view.intents.items():
            if name in index and action != "attack":
                self._announced[index[name]] = None
            elif name in index and target in index:
                attack = Attack(name, target, self.line[index[name]].attack_kind(), move)
                self._announced[index[name]] = index[target], attack
        self._blows: dict[tuple[int, int, Profile], _Blow] = {}

    def _round(self, line: Line) -> float:
        order = self._order(line)
        blows = self._blows_against(line, order)
        able = [0.0 if each.loses_action else 1.0 for each in self.fighters]
        taken, balance = [0.0] * len(line), 0.0
        for user in order:
            if blow := blows.pop(user, None):
                dearer = 1 + PILING_ON * min(taken[blow.target], 1)
                balance -= able[user] * blow.value * dearer
                share = able[user] * blow.share
                able[blow.target] *= 1 - min(FIRST_STRIKE * share * (share + taken[blow.target]), 1)
                taken[blow.target] += share
            elif user in self._own:
                balance += able[user] * self._own_attack(line, user, able, blows)
            elif user not in self._announced:
                balance -= self._free_attack(line, user, able)
            elif self._announced[user]:
                balance -= SPOILT * self._free_attack(line, user, able)
        return balance

    def _blows_against(self, line: Line, order: Sequence[int]) -> dict[int, _Blow]:
        """The announced attacks that can still be made against this line, after any cover."""
        guards = [each for each in self._own if line[each].can_cover]
        blows = {}
        for user in order:
            target, attack = self._announced.get(user) or (0, None)
            if attack is None or target not in self._reachable(line, user):
                continue
            covering = [g for g in guards if g != target and line[g].covers(line[target], attack)]
            if covering:
                target = covering[0]
                guards.remove(target)
            blows[user] = self._blow(user, line[user], target, line[target], attack)
        return blows

    def _blow(
        self, user: int, striker: Profile, target: int, struck: Profile, attack: Attack
    ) -> _Blow:
        if (known := self._blows.get((user, target, struck))) is None:
            victim = self.fighters[target]
            aimed = attack._replace(target=victim.sheet.name)
            harm = self._prices.attack_between(aimed, striker, struck)
            value = harm - ANSWERS * self._risk(user, striker, target, struck)
            known = self._blows[user, target, struck] = _Blow(target, value, harm / victim.price)
        return known

    def _own_attack(
        self, line: Line, user: int, able: list[float], blows: dict[int, _Blow]
    ) -> float:
        """It goes for the foe that it hurts most, counting the blow that it may spoil."""
        striker, values = line[user], self._prices.values
        choices = []
        for foe in self._reachable(line, user):
            _, value, stops = self._pair(user, striker, foe, line[foe])
            stops = min(FIRST_STRIKE * stops, 1)
            threat = able[foe] * max(blows[foe].value, 0) if foe in blows else 0.0
            spoils = values.spoil_chance(striker, line[foe]) if threat else 0.0
            if SPOILING * value + spoils * threat > value + stops * threat:
                value, stops = SPOILING * value, max(spoils, stops)
            gain = (value + stops * threat) / self._attack_price[user]
            choices.append((exp(max(min(FOCUS * gain, 30), -30)), foe, value, stops))
        total = sum([each[0] for each in choices])
        for draw, foe, _, stops in choices:
            able[foe] *= 1 - able[user] * draw / total * stops
        return max(sum([draw * value for draw, _, value, _ in choices]) / total, 0)


def stance_values(prices: Values, decision: Decision, sample: int = 0) -> StanceValues:
    """For a side that has heard the other's announcements, or else for one that must guess."""
    kind = AnnouncedStances if prices.view.intents else StanceValues
    return kind(prices, decision, sample) if sample else kind(prices, decision)
