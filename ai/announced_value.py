"""What the announced blows are worth, and so what it is worth to spoil one (S5)."""

from ai.attack_value import AttackValues
from ai.prices import PricedFighter
from ai.weights import Weights
from game import View
from game.battle.forecast import quick_odds
from game.rules.effects import Effect
from game.world.profile import Profile


class Values(AttackValues):
    """Every price that the tactician needs, with what has been announced taken into account."""

    def __init__(self, view: View, weights: Weights | None = None) -> None:
        super().__init__(view, weights)
        self.intents = view.intents if view.level.announcer is not None else {}
        # While stances are being chosen, each stance prices the blows for itself.
        self._settled = bool(self.intents and self.ordered)

    def announced_target(self, fighter: PricedFighter) -> PricedFighter | None:
        """Whom its announced attack will fall on, unless that attack cannot be made."""
        intent = self.intents.get(fighter.name) if self._settled else None
        if not intent or intent.action != "attack" or fighter.profile.loses_action:
            return None
        if not intent.target or intent.target not in self.view.targets(fighter.name):
            return None
        return self.fighter(self.view.target_of(fighter.name, intent.target))

    def announced(
        self, user: PricedFighter, striker: Profile, victim: PricedFighter, struck: Profile
    ) -> float:
        """The price of the blow that it announced, made between these two profiles."""
        name = self.intents[user.name].move
        move = self.table.moves[name] if name else None
        # A blow's own conditions are priced with usual attacks, so that this goes no deeper.
        settled, self._settled = self._settled, False
        value = self.value(user, victim, quick_odds(striker, struck, name), move)
        self._settled, user.blow_prices = settled, None
        return value

    def next_attack(self, fighter: PricedFighter) -> float:
        usual = super().next_attack(fighter)
        if not (self._settled and fighter.name in self.intents):
            return usual
        if fighter.next_attack is None:
            fighter.next_attack = self.w.spoilt * usual
            if target := self.announced_target(fighter):
                blow = self.announced(fighter, fighter.profile, target, target.profile)
                fighter.next_attack = max(usual + self.w.announced * (blow - usual), 0)
        return fighter.next_attack

    def next_attack_lost(
        self, condition: Effect, user: PricedFighter, victim: PricedFighter
    ) -> float:
        if (target := self.announced_target(victim)) is None:
            return super().next_attack_lost(condition, user, victim)
        if "no-action" in condition.flags:
            return self.next_attack(victim)
        striker = victim.profile
        blow = self.announced(victim, striker, target, target.profile)
        if "attacks-giver" in condition.flags and (striker.shooting or not user.profile.shooting):
            target = user
        left = self.announced(victim, striker.with_effect(condition), target, target.profile)
        # As a share, since a blow's own price counts its best move and runs above the usual one.
        share = 1 - left / blow if blow > 0 else 0.0
        return self.w.announced_spoiling * (share * self.next_attack(victim))

    def blows_escaped(self, fighter: PricedFighter) -> float:
        if not self._settled:
            return 0.0
        order = self.view.order
        ahead = order[: order.index(fighter.name)] if fighter.sheet.due else order
        coming = [name for name in ahead if name in self.intents]
        attackers = [self.fighter(n) for n in coming if self.intents[n].attacks(fighter.name)]
        return sum(self.next_attack(each) - self.w.spoilt * each.attack for each in attackers)
