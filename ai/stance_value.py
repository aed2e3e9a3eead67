"""Weighs a stance or a shift by the attacks that the fighter would make and meet in the round.

A stance cannot be judged alone: one who goes Defensive may only turn the blows on its allies.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import e, log

from ai.announced_value import Values
from ai.attack_summary import summary
from ai.prices import PricedFighter
from ai.weights import Situation
from game import Decision, Option, Sheet
from game.coach.fighter_value import STAMINA_POWER, spaced
from game.rules.stances import STANCE_ORDER, STANCES, reachable
from game.rules.types import Stance
from game.world.attacks import Attack
from game.world.profile import Profile

# A larger battle is judged by a sample of this many a side.
SAMPLE = 4
# The mean harm of a hit, in units of one average attack.
HIT = 2.5
_STANCES: dict[str, Stance] = {stance: stance for stance in STANCES}


@lru_cache(4096)
def placed(profile: Profile, option: Option) -> Profile:
    """The fighter in the stance, or with the shift, that this option names."""
    if stance := _STANCES.get(option.name):
        return profile.but(stance)
    return profile.shifted(int(option.name))


def boldness(fighter: Profile) -> float:
    """From 1 for the boldest choice to -1 for the most careful. To hurry is careful (B2)."""
    return max(STANCE_ORDER["open"] - STANCE_ORDER[fighter.stance], -1) - fighter.shift / 3


def _harm_price(stamina: float, price: float) -> float:
    """The price of one average attack's harm. It is higher on a fighter who is about to fall."""
    left: float = max(1 - HIT / stamina, 0) ** STAMINA_POWER
    return price * ((1 - left) / HIT)


@dataclass(slots=True)
class Party:
    """A fighter, with what every pair that it is part of needs."""

    fighter: PricedFighter
    # As it is expected to stand.
    profile: Profile
    throws: bool
    harm_price: float
    stamina: float
    # The price of its attack in this round.
    attack: float


# What attacks on one fighter add up to: their harm, their control, its answers, and the chance
# that those made before its turn stop it.
Danger = tuple[float, float, float, float]


class StanceValues:
    """For a side that does not know whom its foes will attack."""

    def __init__(self, prices: Values, decision: Decision, reply: int = 0) -> None:
        """`reply` is 1 if the foes are expected to hurry all that they can, and -1 to delay."""
        self._prices, self._decision, view = prices, decision, prices.view
        self._initiative, side = view.initiative, decision.side
        self._blind = view.first_to_declare == side
        self._w = prices.weights.stances[self._situation()]
        own, foes = prices.standing[side], prices.standing[1 - side]
        self._me = self._party(decision.fighter, False)
        place = own.index(self._me.fighter.sheet)
        # Each ally, and whether it has yet to declare.
        allies = [(each, number > place) for number, each in enumerate(own) if number != place]
        self._allies = [
            (self._party(each.name, later), later and "keeps-stance" not in each.profile.flags)
            for each, later in spaced(allies, SAMPLE - 1)
        ]
        self._foes = [self._party(each.name, self._blind) for each in self._sampled(foes)]
        for foe in self._foes if reply else ():
            foe.profile = foe.profile.shifted(reply * foe.profile.most_shift)
        self._able = [each for each in self._foes if each.attack]
        # How many foes each of the sample stands for, against as many allies as are sampled.
        self._crowd = len(foes) / len(self._foes) * (len(self._allies) + 1) / len(own)
        # How much stronger its side is, as a logarithm. The habits were learnt in even battles.
        self._lead = min(max(2 * log(prices.worth[side] / prices.worth[1 - side]), -0.8), 0.8)
        self._habit_price = min(self._me.fighter.attack, prices.mean_attack_price(1 - side))
        if decision.kind == "stance":
            # They stand for what allies make of a stance, so they count for little in a duel.
            self._habit_price *= min((len(own) - 0.75) / 2, 1)
        self._draws: dict[Profile, float] = {}

    def _situation(self) -> Situation:
        if self._decision.kind == "shift":
            return "shift-first" if self._blind else "shift-second"
        if self._prices.view.level.announcer == self._decision.side:
            return "announcing"
        return "first" if self._blind else "second"

    def _sampled(self, foes: Sequence[Sheet]) -> Sequence[Sheet]:
        return spaced(foes, SAMPLE)

    def _party(self, name: str, undeclared: bool) -> Party:
        """Who has not declared is taken to stand as in the last round, or Open or in the rear."""
        prices = self._prices
        fighter = prices.fighter(name)
        profile, stamina = fighter.profile, fighter.value.stamina
        if undeclared and profile.archer and prices.view.round == 1:
            profile = profile.but("rearward")
        attack = 0.0 if profile.loses_action else prices.next_attack(fighter)
        throws = fighter.sheet.handfuls > 0
        return Party(fighter, profile, throws, _harm_price(stamina, fighter.price), stamina, attack)

    def value(self, option: Option) -> float:
        mine = placed(self._me.profile, option)
        gain = 0.0 if mine.loses_action else self._own_attack(mine)
        return self._prices.urgency * gain - self._danger(mine, gain) + self._leaning(mine)

    def _own_attack(self, mine: Profile) -> float:
        me, w, values = self._me, self._w, self._prices.values
        order = mine.order_of_action[self._initiative]
        control_weight = w.control + w.throw if me.throws else w.control
        in_reach = reachable(mine.stance, tuple([foe.profile.stance for foe in self._foes]))
        best, target, chance, total = 0.0, None, 0.0, 0.0
        for foe, open_to_it in zip(self._foes, in_reach, strict=True):
            if not open_to_it:
                continue
            hit, harm, control, answer = summary(values, mine, foe.profile, me.throws, foe.throws)
            price = harm * foe.harm_price
            total += price
            gain = w.harm * price + control_weight * (control * foe.fighter.attack)
            if answer:
                gain -= w.answered * (answer * foe.fighter.attack)
            if foe.attack and order < foe.profile.order_of_action[self._initiative]:
                stops = max(control, fall_chance(hit, harm, foe.stamina))
                gain += stops * self._first_strike(mine, foe)
            if target is None or gain > best:
                best, target, chance = gain, foe, hit
        if mine.triggers and target:
            fighter, foe = me.fighter, target
            attack = Attack(fighter.name, foe.fighter.name, mine.attack_kind())
            fired = chance * self._prices.triggered(fighter, mine, "hit", foe.fighter, attack)
            fired += self._prices.triggered(fighter, mine, "round-end", foe.fighter)
            best += w.triggers * fired
        return best + w.mean_harm * total / sum(in_reach)

    def _first_strike(self, mine: Profile, foe: Party) -> float:
        """The price of stopping this foe before its turn."""
        return self._w.first_strike * foe.attack

    def _danger_to(self, target: Party, struck: Profile, foes: Sequence[Party]) -> Danger:
        """If every one of these foes who can reach it attacked it."""
        values, order = self._prices.values, struck.order_of_action[self._initiative]
        harms = controls = answers = stops = 0.0
        for foe in foes:
            striker = foe.profile
            if struck.shooting and not striker.shooting:
                continue
            hit, harm, control, answer = summary(values, striker, struck, foe.throws, target.throws)
            harms += harm
            controls += control
            answers += answer
            if striker.order_of_action[self._initiative] < order:
                stops += max(control, fall_chance(hit, harm, target.stamina))
        return harms, controls, answers, stops

    def _draw(self, ally: Party, struck: Profile) -> float:
        """What the foes would gain by all attacking this ally."""
        if (draw := self._draws.get(struck)) is None:
            harm, control, answers, _ = self._danger_to(ally, struck, self._able)
            draw = harm * ally.harm_price + (control - answers) * ally.fighter.attack / 2
            self._draws[struck] = draw
        return draw

    def _danger(self, mine: Profile, own_gain: float) -> float:
        me, w = self._me, self._w
        if not self._able:
            return 0.0
        harm, control, answers, stops = self._danger_to(me, mine, self._able)
        price, attack = harm * me.harm_price, me.fighter.attack
        draws = [price + (control - answers) * attack / 2]
        for ally, undeclared in self._allies:
            draw = self._draw(ally, ally.profile)
            if undeclared and not (mine.shooting or ally.profile.shooting or mine.shift):
                draw += w.followers * (self._draw(ally, ally.profile.but(mine.stance)) - draw)
            draws.append(draw)
        focus = w.focus / sum([foe.fighter.attack for foe in self._able])
        top = max(draws)
        pulls: list[float] = [e ** (focus * (draw - top)) for draw in draws]
        whole = sum(pulls)
        side_harm = sum([pull * draw for pull, draw in zip(pulls, draws, strict=True)]) / whole
        own = w.aimed_harm * price + (w.controlled * control - w.answering * answers) * attack
        own += w.falling * min(harm / me.stamina, 1) ** 2 * me.fighter.price
        own += w.stopped * min(stops, 1.5) * own_gain
        even = w.even_harm * price / len(draws)
        return self._crowd * (w.side_harm * side_harm + pulls[0] / whole * own + even)

    def _leaning(self, mine: Profile) -> float:
        """What the terms above miss, in a few habits that self-play has found."""
        me, w, view = self._me.fighter, self._w, self._prices.view
        if mine.shooting:
            return w.rear * self._habit_price
        bold = boldness(mine)
        leaning = (w.early if bold > 0 else w.late) * abs(bold) + w.lead * (bold * self._lead)
        if view.round == 1:
            leaning += w.first_round * bold
        leaning += w.sturdy * (bold * (me.sheet.health - 0.6))
        if me.sheet.hope or view.bonus_dice(me.side):
            leaning += w.boost * bold
        if view.rounds_left is not None and view.level.goal_side == me.side:
            leaning -= w.holding_out * bold
        if declared := [ally.profile.stance for ally, later in self._allies if not later]:
            leaning += w.alike * (declared.count(mine.stance) / len(self._allies))
        if mine.can_cover:
            attack = Attack("", "")
            covered = [a for a, _ in self._allies if mine.covers(a.profile, attack)]
            leaning += w.cover * bool(covered)
        return leaning * self._habit_price


class WaryShifts:
    """For a side that shifts first, whose foes will hurry or delay as it suits them."""

    def __init__(self, prices: Values, decision: Decision) -> None:
        self._replies = [StanceValues(prices, decision, reply) for reply in (0, 1, -1)]
        self._wary = prices.weights.stances["shift-first"].wary

    def value(self, option: Option) -> float:
        as_before, *others = [each.value(option) for each in self._replies]
        return as_before + self._wary * (min(others) - as_before)


def fall_chance(hit: float, harm: float, stamina: float) -> float:
    """Roughly, the chance that an attack drops a fighter with this stamina."""
    return hit if harm >= hit * stamina else (harm / stamina) ** 2 / hit
