"""What an attack, a move or an answer is worth, over every way that the dice can fall."""

from math import copysign

from ai.condition_value import ConditionValues
from ai.fighter_value import legal_answers, legal_moves
from ai.prices import PricedFighter
from game.battle.forecast import QuickOdds, quick_odds
from game.rules.effects import Occasion, Trigger
from game.world.attacks import Attack, Blow
from game.world.profile import Profile


class AttackValues(ConditionValues):
    def odds(self, attack: Attack, bonus: bool = False) -> QuickOdds:
        profiles = self._profiles(self.fighters[attack.attacker], self.fighters[attack.target])
        # A close attack and a shot both follow from the stance.
        kind = None if attack.kind in ("close", "shot") else attack.kind
        if kind or bonus or attack.answer:
            return quick_odds(*profiles, attack.move, attack.answer, kind, bonus)
        # The cache tells a default from the same value spelt out.
        return quick_odds(*profiles, attack.move)

    def attack(self, attack: Attack, bonus: bool = False) -> float:
        """To the attacker, with the move and the answer as declared and already paid for."""
        user, victim = self.fighters[attack.attacker], self.fighters[attack.target]
        return self._value(user, victim, self.odds(attack, bonus), attack)

    def attack_between(self, attack: Attack, attacker: Profile, target: Profile) -> float:
        """The same for the two fighters as they would be in other stances or conditions."""
        user, victim = self.fighters[attack.attacker], self.fighters[attack.target]
        return self._value(user, victim, quick_odds(attacker, target, attack.move), attack)

    def _value(
        self, user: PricedFighter, victim: PricedFighter, odds: QuickOdds, attack: Attack
    ) -> float:
        known, worth = victim.costs, victim.price
        cost = self.full_cost if attack.kind == "volley" else self.cost
        value = follows = 0.0
        for chance, worked, hurt in odds.landings:
            price, stands = known.get(hurt) or cost(victim, hurt)
            value += chance * price
            if worked and stands and price < worth:
                # A condition counts for less on a foe who is nearly down.
                follows += chance * (1 - price / worth) ** 0.5
        if follows:
            value += follows * self.effect(attack.move, user, victim)
        if odds.answer:
            value -= odds.answer * self.effect(attack.answer, victim, user)
        if user.profile.triggers or victim.profile.triggers:
            value += odds.hit * self._triggered(user, "hit", victim, attack)
            value -= odds.hit * self._triggered(victim, "struck", user, attack)
        return value

    def _triggered(
        self, bearer: PricedFighter, on: Occasion, foe: PricedFighter, attack: Attack
    ) -> float:
        """To the bearer, of the triggers that a hit would fire."""
        value = 0.0
        for trigger in bearer.profile.triggers:
            if trigger.on != on:
                continue
            if trigger.to != "allies":
                pairs = [(foe if trigger.to == "foe" else bearer, foe)]
            else:
                pairs = [(each, each) for each in self.sides[bearer.side] if each is not bearer]
            for target, party in pairs:
                if bearer.profile.meets(trigger.when, party.profile, attack):
                    harm = self._trigger_harm(trigger, bearer, target)
                    value += harm if target is foe else -harm
        return value

    def _trigger_harm(
        self, trigger: Trigger, bearer: PricedFighter, target: PricedFighter
    ) -> float:
        harm = 0.0
        if change := trigger.lose - trigger.gain:
            harm = copysign(self.full_cost(target, (abs(change), 0, False))[0], change)
        if trigger.give:
            harm += self.condition(self.table.effects[trigger.give], bearer, target)
        return harm

    def spends_handful(self, move: str | None) -> bool:
        return move is not None and self.table.moves[move].spends_handful

    def outlay(self, move: str | None, user: PricedFighter) -> float:
        """The price of what it costs to declare a move."""
        return self.handful_price(user) if self.spends_handful(move) else 0.0

    def best_attack(self, user: PricedFighter, victim: PricedFighter, plain: bool = False) -> float:
        """With the best move, less the risk of the best answer."""
        attacker, target = user.sheet.name, victim.sheet.name
        striker, struck = self._profiles(user, victim)
        kind = striker.attack_kind()
        best = self.attack(Attack(attacker, target, kind))
        for move in () if plain else self._affordable(legal_moves(striker, struck), user):
            attack = Attack(attacker, target, kind, move)
            value = self._value(user, victim, quick_odds(striker, struck, move), attack)
            best = max(best, value - self.outlay(move, user))
        risk = 0.0
        for answer in self._affordable(legal_answers(striker, struck), victim):
            risk = max(risk, self.answer(Attack(attacker, target, kind, None, answer)))
        return best - risk

    def answer(self, attack: Attack) -> float:
        """To the target, of declaring the attack's answer."""
        foe, user = self.fighters[attack.attacker], self.fighters[attack.target]
        chance = self.odds(attack._replace(move=None)).answer
        return chance * self.effect(attack.answer, user, foe) - self.outlay(attack.answer, user)

    def blow(self, blow: Blow) -> float:
        """To the attacker, of a hit whose protection roll is still to come."""
        user, victim = self.fighters[blow.attack.attacker], self.fighters[blow.attack.target]
        wounding, value = float(self.view.wound_chance(blow)), 0.0
        cost = self.full_cost if blow.attack.kind == "volley" else self.cost
        for wound, chance in ((False, 1 - wounding), (True, wounding)):
            price, stands = cost(victim, (blow.loss, 0, wound))
            value += chance * (price + bool(stands) * self.effect(blow.move, user, victim))
        return value

    def effect(self, move: str | None, user: PricedFighter, victim: PricedFighter) -> float:
        """What a working move or answer brings besides its harm."""
        effect = self.table.effect(move)
        value = 0.0
        for name in effect.conditions:
            value += self.condition(self.table.effects[name], user, victim)
        for name in effect.own_conditions:
            value -= self.condition(self.table.effects[name], victim, user)
        if effect.extra_attack:
            value += self.attack(Attack(user.sheet.name, victim.sheet.name))
        return value

    def _affordable(self, moves: tuple[str, ...], user: PricedFighter) -> tuple[str, ...]:
        if user.sheet.handfuls:
            return moves
        return tuple([move for move in moves if not self.table.moves[move].spends_handful])

    def _profiles(self, user: PricedFighter, victim: PricedFighter) -> tuple[Profile, Profile]:
        if user.profile.marks:
            return self.view.profiles(user.sheet.name, victim.sheet.name)
        return user.profile, victim.profile
