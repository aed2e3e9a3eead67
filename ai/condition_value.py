"""What it is worth to give a foe a condition: the forecast with it, against that without it.

No condition is known by its name but the hold. How one ends says for how long it counts.
"""

from typing import NamedTuple

from ai.fighter_value import PANEL, Panel, fresh, spaced
from ai.prices import PricedFighter, Prices
from game import View
from game.rules.effects import HELD, Effect
from game.systems.targeting import MOST_ATTACKERS

# Allies have other things to do, and a foe in trouble goes Defensive.
GANGING_UP = 0.7
# A foe does not attack in every round that a condition lasts.
TURNS_SPARED = 0.2


class _Foes(NamedTuple):
    """Those who could profit from an opening: in any round, and in what is left of this one."""

    panel: Panel
    each_round: int
    due_panel: Panel
    yet_to_act: int
    has_traits: bool


class ConditionValues(Prices):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.table = view.level.rule_table
        self._foes: dict[int, _Foes] = {}
        self._known: dict[tuple[Effect, PricedFighter, PricedFighter], float] = {}

    def condition(self, condition: Effect, user: PricedFighter, victim: PricedFighter) -> float:
        """To the victim's foes. A condition that helps its bearer has a negative value."""
        key = condition, user, victim
        if (value := self._known.get(key)) is None:
            value = 0.0 if self._adds_nothing(condition, victim) else self._condition_value(*key)
            value = self._known[key] = min(value, 0.9 * victim.price)
        return value

    def forget_conditions(self) -> None:
        self._known.clear()

    def next_attack_spoilt(
        self, condition: Effect, user: PricedFighter, victim: PricedFighter
    ) -> float:
        """What a condition takes from the attack that the victim is about to make."""
        return self.attack_price(victim) - self.attack_price(victim, condition)

    def blows_escaped(self, fighter: PricedFighter) -> float:
        """What it would gain by being ignored until its next action. Only announcing tells."""
        return 0.0

    def keeping_hold(self, holder: PricedFighter, held: PricedFighter) -> float:
        """Of passing to keep a hold: the foe loses another action, and may be subdued."""
        failure = self._failure(holder, held)
        subdued = failure if held.sheet.failed_struggles else failure**2 / 2
        opening = self._opening(held, held.profile.table.effects[HELD], 1)
        return self.action_price(held) + opening + subdued * held.price

    def _adds_nothing(self, condition: Effect, victim: PricedFighter) -> bool:
        if condition not in victim.profile.effects:
            return victim.sheet.immune_to(condition.name)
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
            value = self._timed(condition, user, victim)
            rounds = self._rounds_added(condition, victim) + (
                condition not in victim.profile.effects
            )
        else:
            value, rounds = self._lasting(condition, victim), self.turns_left(victim)
        if "ignored" in condition.flags:
            value -= self.blows_escaped(victim)
        return value + self._drain(condition, victim, rounds) if condition.triggers else value

    def _timed(self, condition: Effect, user: PricedFighter, victim: PricedFighter) -> float:
        new = condition not in victim.profile.effects
        rounds = min(self._rounds_added(condition, victim), max(self.rounds, 1))
        turns = max(rounds - TURNS_SPARED + (victim.sheet.due and new) - victim.loses_action, 0)
        weaker = self.attack_price(victim) - self.attack_price(victim, condition)
        lost = min(turns, victim.value.stamina / 2) * weaker
        if victim.sheet.due and new and not victim.loses_action:
            lost += self.next_attack_spoilt(condition, user, victim) - weaker
        return lost + self._opening(victim, condition, rounds, due=new)

    def _taking_an_action(self, condition: Effect, victim: PricedFighter) -> float:
        rounds, due = (0.0, 0.5) if victim.sheet.due else (0.5, 1.0)
        if victim.sheet.due and self._foes_of(victim.side).has_traits:
            # A trait can make one ally's attack worth the whole move, so a guess will not do.
            ahead = self.view.order[: self.view.order.index(victim.sheet.name)]
            foes = [each for each in self.sides[1 - victim.side] if each.sheet.due]
            due = sum(each.sheet.name in ahead for each in foes) / max(len(foes), 1) / GANGING_UP
        return self.action_price(victim) + self._opening(victim, condition, rounds, due)

    def _lasting(self, condition: Effect, victim: PricedFighter) -> float:
        after = self.values.value(victim.threats.lasting.with_effect(condition), victim.health)
        return (victim.value.worth - after.worth) * self.rate(victim.sheet)

    def _disarming(self, condition: Effect, victim: PricedFighter) -> float:
        """The foe picks its weapon up or fights on without it, whichever costs it less."""
        weaker = self.attack_price(victim) - self.attack_price(victim, condition)
        lost = min(self.action_price(victim), self.turns_left(victim) * weaker)
        return lost + self._opening(victim, condition, 0.3, 0.5)

    def _hold(self, condition: Effect, user: PricedFighter, victim: PricedFighter) -> float:
        failure = self._failure(user, victim)
        action, own_attack = self.action_price(victim), self.attack_price(user)
        subduing = action + failure * victim.price - own_attack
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
        price = self.full_cost(victim, (abs(each_round), 0, False))[0]
        return min(rounds, self.turns_left(victim)) * (price if each_round > 0 else -price)

    def _opening(
        self, victim: PricedFighter, condition: Effect, rounds: float, due: float = 0
    ) -> float:
        """The price of the attacks saved in dropping a foe that is easier to hurt for a while.

        `due` is the share of this round's remaining attacks that come while it is.
        """
        foes = self._foes_of(victim.side)
        exposed = fresh(victim.profile).with_effect(condition)
        now, later = due * min(foes.yet_to_act, MOST_ATTACKERS - 1), rounds * foes.each_round
        if not now + later:
            return 0.0
        exposure = now * self.values.exposure(exposed, foes.due_panel) if now else 0.0
        exposure += later * self.values.exposure(exposed, foes.panel)
        exposure /= now + later
        attacks = min(GANGING_UP * (now + later), 0.8 * victim.value.stamina / exposure)
        dearer = max(self.goal_weights.get(victim.sheet.name, 1), 1)
        return attacks * (exposure - 1) * self.harm_price[victim.side] * dearer

    def _foes_of(self, side: int) -> _Foes:
        """The level's panel will do, unless one of them has a trait that might profit."""
        if known := self._foes.get(side):
            return known
        standing = [(fresh(each.profile), each.sheet.due) for each in self.sides[1 - side]]
        due = [profile for profile, is_due in standing if is_due]
        panel = due_panel = self.values.panels[side]
        if has_traits := any(profile.modified for profile, _ in standing):
            panel = tuple(spaced([profile for profile, _ in standing], PANEL + 1))
            due_panel = tuple(spaced(due, PANEL + 1))
        self._foes[side] = _Foes(
            panel, min(len(standing), MOST_ATTACKERS), due_panel, len(due), has_traits
        )
        return self._foes[side]

    def _failure(self, holder: PricedFighter, held: PricedFighter) -> float:
        """The chance that one try to break free fails."""
        return 1 - float(self.view.escape_chance(held.sheet.name, holder.sheet.name))
