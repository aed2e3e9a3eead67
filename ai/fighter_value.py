"""What each fighter of a level is worth, measured by the forecast against the other side.

The unit is the *bite*: what an average plain attack of its foes takes out of a fighter. Its
*stamina* is how many bites it has left, and its *threat* how many its own attack takes.
"""

# The caches are the class's, not each level's: their size is bounded however many levels are met.
# ruff: noqa: B019

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from typing import NamedTuple, TypeVar

from game import Sheet, View
from game.battle.what_if import Health, Hurt, Posture, Spread, WhatIf
from game.rules.types import Mark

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
_TINY = 1e-3


class Wear(NamedTuple):
    """What one bite is, for one fighter."""

    loss: float
    life_loss: float
    wound: float
    hit: float


class Vigour(NamedTuple):
    worth: float
    threat: float
    stamina: float


class Clash(NamedTuple):
    """One attack in brief, whatever the health of either party."""

    hit: float
    bites: float
    # The chance that the move which spends a handful works, and the same for that answer.
    throw: float
    throw_back: float
    # The bites that a counter takes from the attacker, and the chance of any other answer.
    counter: float
    trip: float


def spaced(items: Sequence[T], most: int) -> Sequence[T]:
    if len(items) <= most:
        return items
    return [items[(2 * each + 1) * len(items) // (2 * most)] for each in range(most)]


class Yardstick:
    def __init__(self, view: View) -> None:
        self.level = view.level
        self.what_if = WhatIf(view.level)
        self._moves = view.level.rule_table.moves
        self._entries = {entry.name: entry for entry in view.level.fighters}
        self._full = {
            name: Health(sheet.max_endurance, 0, sheet.max_life, sheet.max_breath)
            for name, sheet in view.fighters.items()
        }
        self._archers = {name for name, sheet in view.fighters.items() if sheet.ranged}
        # Fighters with the same stats go by one name, to share all that is worked out.
        first: dict[str, str] = {}
        self.twin = {
            name: first.setdefault(
                repr((view.fighters[name].side, vars(entry) | {"name": "", "gender": ""})), name
            )
            for name, entry in self._entries.items()
        }
        rosters = [[Posture(self.twin[each.name]) for each in view.roster(s)] for s in (0, 1)]
        self._panel = {
            name: spaced(rosters[1 - sheet.side], PANEL) for name, sheet in view.fighters.items()
        }

    def posture(self, sheet: Sheet) -> Posture:
        name = self.twin[sheet.name]
        return Posture(name, sheet.stance, sheet.shift, sheet.marks, sheet.weary, sheet.ruled)

    @lru_cache(1024)
    def _wear(self, name: str) -> Wear:
        spreads = [self.what_if.spread(foe, Posture(name), None) for foe in self._panel[name]]
        landings = [landing for spread in spreads for landing in spread.landings]
        means = [sum(p * hurt[part] for p, _, hurt in landings) for part in range(3)]
        means.append(sum(spread.hit for spread in spreads))
        return Wear(*(max(mean / len(spreads), _TINY) for mean in means))

    @lru_cache(8192)
    def _stamina(self, name: str, health: Health | None) -> float:
        if health is None:
            return 0.0
        wear = self._wear(name)
        wasted = OVERKILL / max(wear.hit, 0.2)
        if self.level.rules == "brawl":
            by_life, by_breath = health.life / wear.life_loss, health.breath / wear.loss
            # Nearly the lesser of the two, but foes can aim at either.
            return float((by_life**-3 + by_breath**-3) ** (-1 / 3)) + wasted
        # Wounds come at a steady rate, and may end the fighter before its Endurance does.
        wounds = (health.endurance / wear.loss + wasted) * wear.wound
        if self.what_if.after(name, health, (0, 0, True)) is None:
            return (1 - exp(-wounds)) / wear.wound
        return (2 - (2 + wounds) * exp(-wounds)) / wear.wound

    def _bites(self, name: str, spread: Spread) -> float:
        full, after = self._full[name], self.what_if.after
        fresh = self._stamina(name, full)
        return sum(
            [p * (fresh - self._stamina(name, after(name, full, h))) for p, _, h in spread.landings]
        )

    def _strike(self, attacker: Posture, target: Posture, move: str | None) -> float:
        spread = self.what_if.spread(attacker, target, move)
        bites = self._bites(target.name, spread)
        if move and self._moves[move].effect.extra_attack:
            bites += spread.move * self._strike(attacker, target, None)
        return bites

    @lru_cache(1024)
    def _usual(self, name: str, shooting: bool, disarmed: bool) -> str | None:
        """The move that does the most harm and costs nothing."""
        marks: tuple[Mark, ...] = ("disarmed",) if disarmed else ()
        attacker, foe = (
            Posture(name, "rearward" if shooting else "open", 0, marks),
            self._panel[name][0],
        )
        free = [m for m in self.what_if.moves(attacker, foe) if not self._moves[m].spends_handful]
        return max([None, *free], key=lambda move: self._strike(attacker, foe, move))

    @lru_cache(2048)
    def usual_strike(self, attacker: Posture, target: Posture) -> float:
        return self._strike(attacker, target, self.usual(attacker))

    def usual(self, attacker: Posture) -> str | None:
        shooting, disarmed = attacker.stance == "rearward", "disarmed" in attacker.marks
        return self._usual(attacker.name, shooting, disarmed)

    @lru_cache(2048)
    def threat(self, name: str, marks: tuple[Mark, ...], weary: bool) -> float:
        postures = [Posture(name, "open", 0, marks, weary)]
        if name in self._archers:
            postures.append(Posture(name, "rearward", 0, marks, weary))
        panel = self._panel[name]
        best = max(sum(self.usual_strike(each, foe) for foe in panel) for each in postures)
        return max(best / len(panel), _TINY)

    @lru_cache(2048)
    def exposure(self, name: str, marks: tuple[Mark, ...]) -> float:
        """How many times harder its foes bite while it bears these marks."""
        marked, unmarked = (
            sum(self.usual_strike(foe, target) for foe in self._panel[name])
            for target in (Posture(name, marks=marks), Posture(name))
        )
        return max(marked, _TINY) / max(unmarked, _TINY)

    @lru_cache(8192)
    def vigour(self, name: str, lamed: bool, health: Health) -> Vigour:
        stamina = self._stamina(name, health)
        if lamed:
            stamina /= self.exposure(name, ("lamed",))
        threat = self.threat(name, (), False)
        if health.endurance and (fatigue := self._entries[name].fatigue) > 1:
            # It strikes in full only for the part of its life that it spends above Fatigue.
            above = health.endurance - fatigue
            fresh = 0 if above < 0 else ((above + 3) / (health.endurance + 3)) ** 0.5
            threat = fresh * threat + (1 - fresh) * self.threat(name, (), True)
        return Vigour(threat**THREAT_POWER * stamina**STAMINA_POWER, threat, stamina)

    @lru_cache(8192)
    def worth_after(self, name: str, lamed: bool, health: Health, hurt: Hurt) -> float:
        left = self.what_if.after(name, health, hurt)
        return self.vigour(name, lamed, left).worth if left else 0.0

    @lru_cache(8192)
    def clash(self, attacker: Posture, target: Posture) -> Clash:
        spread, moves = self.what_if.spread, self._moves
        throw = throw_back = counter = trip = 0.0
        for move in self.what_if.moves(attacker, target):
            if moves[move].spends_handful:
                throw = spread(attacker, target, move).move
        for answer in self.what_if.answers(attacker, target):
            chance = spread(attacker, target, None, answer, False, False).answer
            if moves[answer].spends_handful:
                throw_back = chance
            elif moves[answer].effect.extra_attack:
                counter = chance * self._strike(target, attacker, None)
            else:
                trip = max(trip, chance)
        hit = spread(attacker, target, self.usual(attacker)).hit
        return Clash(hit, self.usual_strike(attacker, target), throw, throw_back, counter, trip)


_recent: list[Yardstick] = []


def yardstick(view: View) -> Yardstick:
    """A pure cache. A level holds dicts and cannot be hashed, so a list keeps the last few."""
    level = view.level
    for known in _recent:
        if known.level is level:
            return known
    for known in _recent:
        if known.level == level:
            known.level = level
            return known
    _recent[:] = [Yardstick(view), *_recent[: LEVELS_KEPT - 1]]
    return _recent[0]
