"""Weighs stances and shifts by playing out the coming round on paper, for both sides at once.

A stance cannot be judged alone: one who goes Defensive only turns the blows on its allies.
"""

from collections.abc import Sequence
from math import exp

from ai.attack_value import Appraisal
from ai.fighter_value import STAMINA_POWER, spaced
from game import Decision, Option, View
from game.battle.what_if import Posture
from game.rules.stances import STANCES
from game.rules.types import Stance

# A larger battle is judged by a corner of it.
CORNER = 5
# How surely a fighter picks the best target.
FOCUS = 2.2
# Blows add up and force knockback, so they stop a foe more often than they would one by one.
FIRST_STRIKE = 1.8
ANSWERS = 0.85
# In bites, of which the average counts the misses too.
HIT = 2.5
# How much the worst reply counts against the stances that the foes took last round.
WARY = 0.4
_REPLIES = (Option("forward"), Option("defensive"))
_STANCES: dict[str, Stance] = {stance: stance for stance in STANCES}

Line = list[Posture]


def placed(posture: Posture, option: Option) -> Posture:
    if stance := _STANCES.get(option.name):
        return Posture(posture.name, stance, 0, posture.marks, posture.weary)
    return Posture(posture.name, "open", int(option.name), posture.marks, posture.weary)


def bite_worth(stamina: float, worth: float) -> float:
    """Dearer on one who is about to fall, when taken over the bites of a whole hit."""
    left: float = max(1 - HIT / stamina, 0) ** STAMINA_POWER
    return worth * (1 - left) / HIT


class Formation:
    """Holds the fighters of the corner in one list: the chooser, its allies, then its foes."""

    def __init__(self, books: Appraisal, decision: Decision, corner: int = CORNER) -> None:
        self._books, self._decision = books, decision
        me = books.accounts[decision.fighter]
        own, foes = books.sides[me.side], books.sides[1 - me.side]
        share = min(corner / max(len(own), len(foes)), 1)
        allies = spaced([a for a in own if a is not me], max(round(len(own) * share) - 1, 0))
        faced = spaced(foes, max(round(len(foes) * share), 1))
        self.accounts = [me, *allies, *faced]
        self._own, self._foes = range(len(allies) + 1), range(len(allies) + 1, len(self.accounts))
        later = {id(each) for each in own[own.index(me) + 1 :]}
        self._undeclared = [
            index
            for index in self._own
            if id(self.accounts[index]) in later and not self.accounts[index].hindered
        ]
        stances = books.view.level.sides[1 - me.side].stances
        self._free = {i for i in self._foes if stances and not self.accounts[i].hindered}
        self.line = [self._expected(index) for index in range(len(self.accounts))]
        self._bite = [bite_worth(a.vigour.stamina, books.worth(a)) for a in self.accounts]
        self._handful = [books.handful(a) if a.sheet.handfuls else None for a in self.accounts]
        self._blinding = [
            books.condition("blinded", faced[0] if each.side == me.side else me, each)
            if any(price is not None for price in self._handful)
            else 0.0
            for each in self.accounts
        ]
        self._punch = [books.punch(each) for each in self.accounts]
        self._pairs: dict[tuple[int, Posture, int, Posture], tuple[float, float, float]] = {}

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
        view = self._books.view
        if view.initiative == self._decision.side or self._decision.kind == "shift":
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
        sheets = [view.fighters[each.sheet.name] for each in self.accounts]
        return self._round(
            [
                posture._replace(stance=sheet.stance, shift=sheet.shift)
                for posture, sheet in zip(self.line, sheets, strict=True)
            ]
        )

    def _reachable(self, line: Line, index: int) -> Sequence[int]:
        foes = self._foes if index in self._own else self._own
        if line[index].stance == "rearward":
            return foes
        return [foe for foe in foes if line[foe].stance != "rearward"] or foes

    def _expected(self, index: int) -> Posture:
        """Who has not declared is taken to stand as in the last round, or Open or in the rear."""
        account, view = self.accounts[index], self._books.view
        unknown = index in self._undeclared or (
            index in self._foes and view.initiative != self._decision.side
        )
        if unknown and view.round == 1 and account.sheet.ranged:
            return account.posture._replace(stance="rearward")
        return account.posture

    def _pair(self, user: int, stand: Posture, foe: int, faces: Posture) -> tuple[float, ...]:
        """One attack: how tempting it is, its value, and the chance that it stops the foe."""
        key = user, stand, foe, faces
        if (known := self._pairs.get(key)) is None:
            clash = self._books.stick.clash(stand, faces)
            value = clash.bites * self._bite[foe]
            stamina = self.accounts[foe].vigour.stamina
            stops = clash.hit * min((clash.bites / clash.hit / stamina) ** 2 if clash.hit else 0, 1)
            if (outlay := self._handful[user]) is not None:
                thrown = 0.8 * value + clash.throw * self._blinding[foe] - outlay
                if thrown > value:
                    value, stops = thrown, max(stops, 0.6 * clash.throw)
            risk = max(clash.counter * self._bite[user], 1.2 * clash.trip * self._punch[user])
            if (outlay := self._handful[foe]) is not None:
                risk = max(risk, clash.throw_back * self._blinding[user] - outlay)
            value -= ANSWERS * risk
            draw = exp(max(min(FOCUS * value / self._punch[user], 30), -30))
            known = self._pairs[key] = draw, value, stops
        return known

    def _round(self, line: Line) -> float:
        """What the chooser's side gains in the round, less what it loses."""
        precedence, first = self._books.stick.what_if.precedence, self._books.view.initiative
        accounts = self.accounts
        order = sorted(
            range(len(line)), key=lambda i: (precedence(line[i]), accounts[i].side != first)
        )
        able = [0.0 if each.hindered else 1.0 for each in accounts]
        balance = 0.0
        for user in order:
            if not able[user]:
                continue
            foes = self._reachable(line, user)
            pairs = [self._pair(user, line[user], foe, line[foe]) for foe in foes]
            share = able[user] / sum([pair[0] for pair in pairs])
            gain = 0.0
            for foe, (draw, value, stops) in zip(foes, pairs, strict=True):
                gain += share * draw * value
                able[foe] *= 1 - min(FIRST_STRIKE * share * draw * stops, 1)
            # Nobody has to attack.
            balance += max(gain, 0) if user in self._own else -max(gain, 0)
        return balance
