"""What the announced blows are worth, and so what it is worth to spoil one (S5)."""

from ai.attack_value import AttackValues
from ai.prices import PricedFighter
from game import View
from game.battle.incoming import Incoming
from game.rules.effects import Effect
from game.world.attacks import Attack
from game.world.profile import Profile

# The share of a usual attack that is left to a fighter who must choose again, with a plain blow.
SPOILT = 0.7


class Values(AttackValues):
    """Every price that the tactician needs, with what has been announced taken into account."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        # While stances are being chosen, each line-up prices the blows for itself.
        self.incoming: dict[str, Incoming] = {}
        if view.order and view.intents:
            self._price_announced(view.incoming())

    def _price_announced(self, blows: list[Incoming]) -> None:
        prices = [
            SPOILT * self.fighters[blow.attack.attacker].next_attack
            if blow.spoilt
            else self.attack_between(blow.attack, blow.attacker, blow.target)
            for blow in blows
        ]
        for blow, price in zip(blows, prices, strict=True):
            self.fighters[blow.attack.attacker].next_attack = max(price, 0)
        self.incoming = {blow.attack.attacker: blow for blow in blows if not blow.spoilt}
        # These were worked out for usual attacks.
        self.forget_conditions()
        for fighter in self.fighters.values():
            fighter.costs.clear()

    def next_attack_spoilt(
        self, condition: Effect, user: PricedFighter, victim: PricedFighter
    ) -> float:
        blow = self.incoming.get(victim.sheet.name)
        if blow is None:
            return super().next_attack_spoilt(condition, user, victim)
        if "no-action" in condition.flags:
            return victim.next_attack
        attack, target = blow.attack, blow.target
        if "attacks-giver" in condition.flags and (attack.ranged or not user.profile.shooting):
            attack, target = attack._replace(target=user.sheet.name), user.profile
        # The blow's own conditions are priced with usual attacks, so this goes no deeper.
        return victim.next_attack - self._announced(attack, blow, condition, target)

    def _announced(self, attack: Attack, blow: Incoming, under: Effect, target: Profile) -> float:
        incoming, self.incoming = self.incoming, {}
        value = self.attack_between(attack, blow.attacker.with_effect(under), target)
        self.incoming = incoming
        return value

    def blows_escaped(self, fighter: PricedFighter) -> float:
        order, name = self.view.order, fighter.sheet.name
        ahead = order[: order.index(name)] if fighter.sheet.due else order
        attackers = [
            self.fighters[attacker]
            for attacker, blow in self.incoming.items()
            if blow.attack.target == name and attacker in ahead
        ]
        return sum(each.next_attack - SPOILT * self.attack_price(each) for each in attackers)
