"""What it is worth to give a foe a condition: the forecast with it, against that without it.

No condition is known by its name but the hold. How one ends says for how long it counts.
"""

from functools import lru_cache

from ai.prices import PricedFighter, Prices
from ai.weights import Weights
from game import View
from game.coach.fighter_value import PANEL, FighterValues, Panel, fresh, spaced
from game.rules.effects import HELD, Effect
from game.systems.targeting import MOST_ATTACKERS
from game.world.profile import Profile


@lru_cache(4096)
def _threat_lost(values: FighterValues, usual: Profile, condition: Effect) -> float:
    return values.threat(usual) - values.threat(usual.with_effect(condition))


@lru_cache(16384)
def _harm_added(
    values: FighterValues, victim: Profile, condition: Effect, foes: Panel, most: int
) -> float:
    """What the condition adds to the usual attacks of those of the foes who profit most."""
    exposed = victim.with_effect(condition)
    added = [values.usual_harm(foe, exposed) - values.usual_harm(foe, victim) for foe in foes]
    return sum(sorted(added, key=abs)[-most:])


class ConditionValues(Prices):
    def __init__(self, view: View, weights: Weights | None = None) -> None:
        super().__init__(view, weights)
        self._panels: dict[int, tuple[Panel, Panel]] = {}

    def condition(self, condition: Effect, user: PricedFighter, victim: PricedFighter) -> float:
        """To the victim's foes. A condition that helps its bearer has a negative value."""
        if (value := victim.conditions.get(condition)) is None:
            if self._adds_nothing(condition, victim):
                return 0.0
            value = min(self._condition_value(condition, user, victim), 0.9 * victim.price)
            # Only these two depend on who gives them.
            if condition.name != HELD and "attacks-giver" not in condition.flags:
                victim.conditions[condition] = value
        return value

    def attack_lost(self, condition: Effect, victim: PricedFighter) -> float:
        """What a condition takes from the price of one of its bearer's usual attacks."""
        lost = _threat_lost(self.values, victim.value.usual, condition)
        return lost * self.harm_price[1 - victim.side]

    def next_attack_lost(
        self, condition: Effect, user: PricedFighter, victim: PricedFighter
    ) -> float:
        """The same for the attack that the victim is about to make."""
        return self.attack_lost(condition, victim)

    def blows_escaped(self, fighter: PricedFighter) -> float:
        """What it would gain by being ignored until its next action. Only announcing tells."""
        return 0.0

    def keeping_hold(self, holder: PricedFighter, held: PricedFighter) -> float:
        """Of passing to keep a hold: the foe loses another action, and may be subdued."""
        failure, w = self._failure(holder, held), self.w
        subdued = failure if held.sheet.failed_struggles else failure**2 / 2
        opening = self._opening(held, self.table.effects[HELD], 1, 0)
        kept = w.keep_hold * (self.action_price(held) + opening)
        return kept + w.keep_subduing * subdued * held.price

    def _adds_nothing(self, condition: Effect, victim: PricedFighter) -> bool:
        if condition not in victim.profile.effects:
            return condition.immune_after and victim.sheet.immune_to(condition.name)
        return condition.rounds is None or self._rounds_added(condition, victim) <= 0

    def _rounds_added(self, condition: Effect, victim: PricedFighter) -> int:
        """The rounds after this one that it would last, less those that it would last anyway."""
        now = self.view.round
        return now + (condition.rounds or 0) - max(victim.sheet.last_round_of(condition.name), now)

    def _condition_value(
        self, condition: Effect, user: PricedFighter, victim: PricedFighter
    ) -> float:
        if condition.name == HELD:
            value, rounds = self._hold(condition, user, victim), 1.0
        elif condition.takes_action:
            value, rounds = self._taking_an_action(condition, victim), 0.5
        elif condition.disarms:
            value, rounds = self._disarming(condition, victim), 0.5
        elif condition.rounds is not None:
            added, new = (
                self._rounds_added(condition, victim),
                condition not in victim.profile.effects,
            )
            value, rounds = self._timed(condition, user, victim, added, new), added + new
        else:
            value, rounds = self._lasting(condition, victim), self.turns_left(victim)
        if "ignored" in condition.flags:
            value -= self.w.ignored * self.blows_escaped(victim)
        return value + self._drain(condition, victim, rounds) if condition.triggers else value

    def _timed(
        self, condition: Effect, user: PricedFighter, victim: PricedFighter, added: int, new: bool
    ) -> float:
        rounds = min(added, max(self.rounds, 1))
        lost_now = victim.profile.loses_action and not victim.sheet.due
        turns = min(max(rounds - lost_now, 0), victim.value.stamina / 2)
        value = self._opening(victim, condition, rounds, new)
        if turns:
            value += self.w.hampering * turns * self.attack_lost(condition, victim)
        if new and victim.due:
            value += self.w.spoiling * victim.due * self.next_attack_lost(condition, user, victim)
        return value

    def _lost_action(self, victim: PricedFighter) -> float:
        w, due = self.w, victim.due
        return (w.lost_action * due + w.lost_later_action * (1 - due)) * self.action_price(victim)

    def _taking_an_action(self, condition: Effect, victim: PricedFighter) -> float:
        if not victim.sheet.due or not (order := self.view.order):
            return self._lost_action(victim) + self._opening(victim, condition, 0.5, 1)
        # It ends on the victim's turn, so only those who act before that can profit.
        ahead = order[: order.index(victim.name)]
        foes = [each for each in self.standing[1 - victim.side] if each.name in ahead and each.due]
        panel = tuple([fresh(each.profile) for each in foes[-PANEL - 1 :]])
        return self._lost_action(victim) + self._opening(victim, condition, 0, 1, panel)

    def _lasting(self, condition: Effect, victim: PricedFighter) -> float:
        value = victim.value
        after = self.values.lasting_value(value.lasting.with_effect(condition), victim.sheet.vitals)
        return self.w.lasting * (1 - after.worth / value.worth) * victim.price

    def _disarming(self, condition: Effect, victim: PricedFighter) -> float:
        """The foe picks its weapon up or fights on without it, whichever costs it less."""
        weaker = self.turns_left(victim) * self.attack_lost(condition, victim)
        lost = self.w.disarming * min(self._lost_action(victim), weaker)
        return lost + self._opening(victim, condition, 0.3, 0.5)

    def _hold(self, condition: Effect, user: PricedFighter, victim: PricedFighter) -> float:
        failure, action, w = self._failure(user, victim), self._lost_action(victim), self.w
        subduing = max(action + failure * victim.price - user.attack, 0)
        value = w.hold * action + w.subduing * failure * subduing
        if user.sheet.due and not victim.sheet.due:
            # A holder whose own turn comes first must give that up, or let go.
            value -= w.hold_wait * user.attack
        return max(value + self._opening(victim, condition, 0.3, 0.5), 0)

    def _drain(self, condition: Effect, victim: PricedFighter, rounds: float) -> float:
        """The price of what its triggers take from the bearer, round after round."""
        each_round = sum(
            trigger.lose - trigger.gain
            for trigger in condition.triggers
            if trigger.on in ("round-start", "round-end") and victim.profile.meets(trigger.when)
        )
        total = round(abs(each_round) * min(rounds, self.turns_left(victim) + 1))
        price = self.w.drain * (1 - self.share_left(victim, (total, 0, False))) * victim.price
        return price if each_round > 0 else -price

    def _opening(
        self,
        victim: PricedFighter,
        condition: Effect,
        rounds: float,
        now: float,
        due: Panel | None = None,
    ) -> float:
        """The price of the harm added to attacks on a foe who is easier to hurt for a while.

        `now` is the share of this round's remaining attacks that come while it is.
        """
        everyone, yet_to_act = self._foes_of(victim.side)
        target, w, harm = fresh(victim.profile), self.w, 0.0
        if now and (due := yet_to_act if due is None else due):
            added = _harm_added(self.values, target, condition, due, MOST_ATTACKERS - 1)
            harm = w.opening_now * (now * added)
        if rounds:
            added = _harm_added(self.values, target, condition, everyone, MOST_ATTACKERS)
            harm += w.opening_later * (rounds * added)
        # Its price holds what a goal or its draughts add to its worth.
        return min(harm / victim.value.stamina, w.opening_most) * victim.price

    def _foes_of(self, side: int) -> tuple[Panel, Panel]:
        """Some of those who face this side: of them all, and of those who have yet to act."""
        if (known := self._panels.get(side)) is None:
            foes = self.standing[1 - side]
            everyone = tuple([fresh(each.profile) for each in spaced(foes, PANEL + 1)])
            due = everyone[1:]
            if self.ordered:
                due = tuple(spaced([fresh(each.profile) for each in foes if each.due], PANEL + 1))
            known = self._panels[side] = everyone, due
        return known

    def _failure(self, holder: PricedFighter, held: PricedFighter) -> float:
        """The chance that one try to break free fails."""
        chance = self.view.escape_chance(held.name, holder.name)
        return 1 - chance.numerator / chance.denominator
