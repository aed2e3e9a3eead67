"""Weighs a stance against blows that are known: each foe's target and move are announced (S5)."""

from collections.abc import Sequence

from ai.announced_value import Values
from ai.stance_value import SAMPLE, Party, StanceValues, WaryShifts, boldness
from ai.weights import Situation
from game import Decision, Sheet
from game.coach.fighter_value import spaced
from game.world.attacks import Attack
from game.world.profile import Profile


class AnnouncedStances(StanceValues):
    def _situation(self) -> Situation:
        return "warned"

    def _sampled(self, foes: Sequence[Sheet]) -> Sequence[Sheet]:
        """Those who have announced a blow at this fighter are never left out."""
        coming = [each for each in foes if self._target_of(each.name) == self._decision.fighter]
        return [*coming, *spaced([each for each in foes if each not in coming], SAMPLE)]

    def _target_of(self, name: str) -> str | None:
        intent = self._prices.intents.get(name)
        return intent.target if intent and intent.action == "attack" else None

    def _party(self, name: str, undeclared: bool) -> Party:
        """A foe's attack is worth what it has announced, against its target standing Open."""
        party, prices = super()._party(name, undeclared), self._prices
        if not (target := self._target_of(name)) or not party.attack:
            return party
        victim = prices.fighter(target)
        blow = prices.announced(party.fighter, party.profile, victim, victim.profile.but("open"))
        party.attack += prices.w.announced * (blow - party.attack)
        return party

    def _forestallers(self, foe: Party) -> float:
        """How many allies strike before this foe, for each foe that they have to choose from."""
        order = foe.profile.order_of_action[self._initiative]
        ahead = [
            1 - later / 2
            for ally, later in self._allies
            if ally.attack and (later or ally.profile.order_of_action[self._initiative] < order)
        ]
        return min(sum(ahead) / len(self._able), 1.5)

    def _first_strike(self, mine: Profile, foe: Party) -> float:
        w, me = self._w, self._me.fighter
        price = w.first_strike * foe.attack
        if self._target_of(foe.fighter.name) == me.name:
            price = w.self_defence * self._prices.announced(foe.fighter, foe.profile, me, mine)
        return price * (1 - w.strike_forestalled * self._forestallers(foe))

    def _danger(self, mine: Profile, own_gain: float) -> float:
        me, w, prices = self._me, self._w, self._prices
        aimed = [foe for foe in self._able if self._target_of(foe.fighter.name) == me.fighter.name]
        # A foe whose blow is spoilt, or who makes a second one, may pick anybody.
        stray = self._danger_to(me, mine, self._able)[0] * me.harm_price
        danger = w.even_harm * self._crowd * stray / (len(self._allies) + 1)
        if mine.can_cover:
            danger -= w.covering * self._covering(mine)
        coming = [foe for foe in aimed if foe.profile.shooting or not mine.shooting]
        danger += w.evaded * sum([f.fighter.attack for f in aimed if f not in coming])
        if not coming:
            return danger - w.unopposed * (boldness(mine) * self._habit_price)
        order = mine.order_of_action[self._initiative]
        for foe in coming:
            blow = prices.announced(foe.fighter, foe.profile, me.fighter, mine)
            blow *= 1 - w.blow_forestalled * self._forestallers(foe)
            early = foe.profile.order_of_action[self._initiative] < order
            danger += (w.early_blow if early else w.late_blow) * blow
        harm, control, answers, stops = self._danger_to(me, mine, coming)
        danger += w.aimed_harm * harm * me.harm_price
        danger += (w.controlled * control - w.answering * answers) * me.fighter.attack
        danger += w.falling * min(harm / me.stamina, 1) ** 2 * me.fighter.price
        return danger + w.stopped * min(stops, 1.5) * own_gain

    def _covering(self, mine: Profile) -> float:
        """What is saved by taking, in an ally's place, the first blow that it would cover."""
        me, prices = self._me.fighter, self._prices
        for name, intent in prices.intents.items():
            if (target := self._target_of(name)) and target != me.name:
                foe, ally = prices.fighter(name), prices.fighter(target)
                attack = Attack(name, target, foe.profile.attack_kind(), intent.move)
                if mine.covers(ally.profile, attack):
                    spared = prices.announced(foe, foe.profile, ally, ally.profile)
                    return spared - prices.announced(foe, foe.profile, me, mine)
        return 0.0


def stance_values(prices: Values, decision: Decision) -> StanceValues | WaryShifts:
    """By what the side knows of its foes when it declares."""
    if decision.kind == "shift" and prices.view.first_to_declare == decision.side:
        return WaryShifts(prices, decision)
    return (AnnouncedStances if prices.intents else StanceValues)(prices, decision)
