"""What it is worth to give a foe a condition: the forecast with it, against that without it.

No condition is known by its name but the hold. How one ends says for how long it counts.
"""

from ai.fighter_value import PANEL, Panel, fresh, spaced
from ai.prices import PricedFighter, Prices
from game.rules.effects import HELD, Effect
from game.systems.actions import MOST_ATTACKERS

# Allies have other things to do, and a foe in trouble goes Defensive.
GANGING_UP = 0.7
# A foe does not attack in every round that a condition lasts.
TURNS_SPARED = 0.2


class ConditionValues:
    def __init__(self, prices: Prices) -> None:
        self._prices, self._values = prices, prices.values
        self._known: dict[tuple[Effect, PricedFighter, PricedFighter], float] = {}

    def of(self, condition: Effect, user: PricedFighter, victim: PricedFighter) -> float:
        """To the victim's foes. A condition that helps its bearer has a negative value."""
        key = condition, user, victim
        if (value := self._known.get(key)) is None:
            value = 0.0 if self._adds_nothing(condition, victim) else self._value(*key)
            value = self._known[key] = min(value, 0.9 * self._prices.worth(victim))
        return value

    def of_keeping_hold(self, holder: PricedFighter, held: PricedFighter) -> float:
        """Of passing to keep a hold: the foe loses another action, and may be subdued."""
        prices, failure = self._prices, self._failure(holder, held)
        subdued = failure if held.sheet.failed_struggles else failure**2 / 2
        opening = self._opening(held, held.profile.table.effects[HELD], 1)
        return prices.action_price(held) + opening + subdued * prices.worth(held)

    def _adds_nothing(self, condition: Effect, victim: PricedFighter) -> bool:
        if condition not in victim.profile.effects:
            return victim.sheet.immune_to(condition.name)
        return condition.rounds is None or self._rounds_added(condition, victim) <= 0

    def _rounds_added(self, condition: Effect, victim: PricedFighter) -> int:
        """The rounds after this one that it would last, less those that it would last anyway."""
        now = self._prices.view.round
        return now + (condition.rounds or 0) - max(victim.sheet.last_round_of(condition.name), now)

    def _value(self, condition: Effect, user: PricedFighter, victim: PricedFighter) -> float:
        if condition.name == HELD:
            value, rounds = self._hold(condition, user, victim), 1.0
        elif condition.takes_action:
            value, rounds = self._taking_an_action(condition, victim), 0.5
        elif condition.disarms:
            value, rounds = self._disarming(condition, victim), 0.5
        elif condition.rounds is not None:
            value = self._timed(condition, victim)
            rounds = self._rounds_added(condition, victim) + (
                condition not in victim.profile.effects
            )
        else:
            value, rounds = self._lasting(condition, victim), self._prices.turns_left(victim)
        return value + self._drain(condition, victim, rounds) if condition.triggers else value

    def _timed(self, condition: Effect, victim: PricedFighter) -> float:
        prices, new = self._prices, condition not in victim.profile.effects
        rounds = min(self._rounds_added(condition, victim), max(prices.rounds, 1))
        turns = max(rounds - TURNS_SPARED + (victim.sheet.due and new) - victim.loses_action, 0)
        weaker = prices.attack_price(victim) - prices.attack_price(victim, condition)
        lost = min(turns, victim.value.stamina / 2) * weaker
        return lost + self._opening(victim, condition, rounds, due=new)

    def _taking_an_action(self, condition: Effect, victim: PricedFighter) -> float:
        rounds, due = (0, 0.5) if victim.sheet.due else (0.5, 1)
        return self._prices.action_price(victim) + self._opening(victim, condition, rounds, due)

    def _lasting(self, condition: Effect, victim: PricedFighter) -> float:
        after = self._values.value(victim.threats.lasting.with_effect(condition), victim.health)
        return (victim.value.worth - after.worth) * self._prices.rate(victim.sheet)

    def _disarming(self, condition: Effect, victim: PricedFighter) -> float:
        """The foe picks its weapon up or fights on without it, whichever costs it less."""
        prices = self._prices
        weaker = prices.attack_price(victim) - prices.attack_price(victim, condition)
        lost = min(prices.action_price(victim), prices.turns_left(victim) * weaker)
        return lost + self._opening(victim, condition, 0.3, 0.5)

    def _hold(self, condition: Effect, user: PricedFighter, victim: PricedFighter) -> float:
        prices, failure = self._prices, self._failure(user, victim)
        action, own_attack = prices.action_price(victim), prices.attack_price(user)
        subduing = action + failure * prices.worth(victim) - own_attack
        value = action + self._opening(victim, condition, 0.3, 0.5)
        value += 0.7 * failure * max(subduing, 0)
        # A holder whose own turn comes first must give that up, or let go.
        waits = user.sheet.due and not victim.sheet.due
        return max(value - waits * own_attack, 0)

    def _drain(self, condition: Effect, victim: PricedFighter, rounds: float) -> float:
        """The price of what its triggers take from the bearer, round after round."""
        each_round = sum(
            trigger.lose - trigger.gain
            for trigger in condition.triggers
            if trigger.on in ("round-start", "round-end") and victim.profile.meets(trigger.when)
        )
        if not each_round:
            return 0.0
        price = self._prices.full_cost(victim, (abs(each_round), 0, False))[0]
        return min(rounds, self._prices.turns_left(victim)) * (price if each_round > 0 else -price)

    def _opening(
        self, victim: PricedFighter, condition: Effect, rounds: float, due: float = 0
    ) -> float:
        """The price of the attacks saved in dropping a foe that is easier to hurt for a while.

        `due` is the share of this round's remaining attacks that come while it is.
        """
        prices, allies = self._prices, self._prices.sides[1 - victim.side]
        exposed = fresh(victim.profile).with_effect(condition)
        exposure = self._values.exposure(exposed, self._attackers(victim.side))
        now = min(sum([each.sheet.due for each in allies]), MOST_ATTACKERS - 1) if due else 0
        attacks = GANGING_UP * (due * now + rounds * min(len(allies), MOST_ATTACKERS))
        attacks = min(attacks, 0.8 * victim.value.stamina / exposure)
        dearer = max(prices.goal_weights.get(victim.sheet.name, 1), 1)
        return attacks * (exposure - 1) * prices.harm_price[victim.side] * dearer

    def _attackers(self, victim_side: int) -> Panel:
        """A trait may be what profits from an opening, so its bearers count while they stand."""
        standing = [fresh(each.profile) for each in self._prices.sides[1 - victim_side]]
        with_traits = spaced([each for each in standing if each.effects], PANEL + 1)
        plain = [each for each in self._values.panels[victim_side] if not each.effects]
        return (*plain, *with_traits) or tuple(spaced(standing, PANEL))

    def _failure(self, holder: PricedFighter, held: PricedFighter) -> float:
        """The chance that one try to break free fails."""
        return 1 - float(self._prices.view.escape_chance(held.sheet.name, holder.sheet.name))
