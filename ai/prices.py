"""Puts one price on everything in a battle as it stands: harm, lost actions, Hope and supplies.

A price is a percentage of a side's remaining worth, so a gain and a loss can be set side by side.
"""

from dataclasses import dataclass

from ai.goal_value import besieger_weight, vital_weight
from ai.weights import Weights, fitted
from game import Sheet, View
from game.coach.fighter_value import FighterValue, fighter_values
from game.rules.effects import Effect
from game.rules.health import Hurt
from game.world.profile import Profile

# The share of its side's worth that goes with a share of its stamina.
STAMINA_PRICE = 0.72
# What a point of price adds to the chance to win an even battle.
CHANCE_PER_PRICE = 0.012
# What each draught adds to its bearer's worth, as a share of an ally's. This one is not fitted:
# hunting a healer pays only when a whole side does it, which no single close call can show.
DRAUGHT_WORTH = 0.3
# The rounds after which a fighter starts to take risks in order to end the battle.
PATIENCE = 10


@dataclass(slots=True, eq=False)
class PricedFighter:
    """One standing fighter, with what has been worked out about it for this decision."""

    sheet: Sheet
    name: str
    side: int
    profile: Profile
    value: FighterValue
    price: float
    # The price of one of its usual attacks.
    attack: float
    # 1 if it has yet to act in this round and can, 0 if not, and a half before the order is set.
    due: float
    conditions: dict[Effect, float]
    # These are worked out when they are first asked for.
    next_attack: float | None = None
    blow_prices: tuple[float, float] | None = None


class Prices:
    def __init__(self, view: View, weights: Weights | None = None) -> None:
        self.view, self.weights = view, weights or fitted()
        self.w = self.weights.prices
        self.table = view.level.rule_table
        self.values = fighter_values(view)
        self.standing = view.standing(0), view.standing(1)
        # Whether the order of action is set, so that it is known who has yet to act.
        self.ordered = bool(view.order)
        self._fighters: dict[str, PricedFighter] = {}
        self._known_helpers: dict[int, tuple[int, list[Sheet]]] = {}
        own, other = self._total(0), self._total(1)
        self.worth, self._threat = (own[0], other[0]), (own[1], other[1])
        self._stamina = own[2], other[2]
        # By side: from a fighter's worth to its price, and the price of one average attack's harm.
        self.rate = [100 / own[0], 100 / other[0]]
        self.harm_price = [100 * STAMINA_PRICE / own[2], 100 * STAMINA_PRICE / other[2]]
        # How many more rounds the battle is likely to last.
        self.rounds = 1.3 * min(own[2] / other[1], other[2] / own[1])
        # Above 1 once a battle drags on, so that nobody waits for ever.
        self.urgency = 1 + max(view.round - PATIENCE, 0) / PATIENCE
        if view.level.goal:
            for side in (0, 1):
                share = besieger_weight(view, side, self.rounds)
                self.rate[side] *= share
                self.harm_price[side] *= share

    def _total(self, side: int) -> tuple[float, float, float]:
        worth = threat = stamina = 0.0
        value_of = self.values.value
        for sheet in self.standing[side]:
            value = value_of(sheet.profile, sheet.vitals)
            worth += value.worth
            threat += value.threat
            stamina += value.stamina
        return worth, threat, stamina

    def fighter(self, name: str) -> PricedFighter:
        """Most decisions concern two fighters, so each is priced only when it is asked for."""
        if (known := self._fighters.get(name)) is None:
            known = self._fighters[name] = self._priced(self.view.fighters[name])
        return known

    def side(self, side: int) -> list[PricedFighter]:
        return [self.fighter(each.name) for each in self.standing[side]]

    def _priced(self, sheet: Sheet) -> PricedFighter:
        profile, side, w = sheet.profile, sheet.side, self.w
        value = self.values.value(profile, sheet.vitals)
        attack = value.usual_threat * self.harm_price[1 - side]
        price = value.worth * self.rate[side]
        if profile.vital:
            price *= vital_weight(value.worth / self.worth[side])
        if supplies := sheet.hope + sheet.handfuls:
            price += w.supplies * min(supplies, value.stamina) * attack
        draughts = sheet.draughts
        if (draughts or value.support) and (allies := len(self.standing[side]) - 1):
            helps = DRAUGHT_WORTH * min(draughts, self.rounds) + w.support * value.support
            price += helps * (self.worth[side] - value.worth) * self.rate[side] / allies
        due = 0.0 if profile.loses_action else float(sheet.due) if self.ordered else 0.5
        return PricedFighter(sheet, sheet.name, side, profile, value, price, attack, due, {})

    def next_attack(self, fighter: PricedFighter) -> float:
        """The price of the attack that it will make next."""
        return fighter.value.next_threat * self.harm_price[1 - fighter.side]

    def action_price(self, fighter: PricedFighter, share_left: float = 1) -> float:
        """The price of its next action, which it may not live to take."""
        stamina = fighter.value.stamina * share_left
        return self.next_attack(fighter) * (stamina / (stamina + 0.7))

    def mean_attack_price(self, side: int) -> float:
        return self._threat[side] / len(self.standing[side]) * self.harm_price[1 - side]

    def turns_left(self, fighter: PricedFighter) -> float:
        """How many more turns it can expect."""
        mean = self._stamina[fighter.side] / len(self.standing[fighter.side])
        return self.rounds * min(fighter.value.stamina / mean, 1.2)

    def blow_prices(self, victim: PricedFighter) -> tuple[float, float]:
        """The price of taking all of a fighter's worth, and what its fall adds to that."""
        if victim.blow_prices is None:
            w, price = self.w, victim.price
            helpless = w.harm_to_helpless * victim.profile.loses_action
            followers, healers = self._helpers(victim.side)
            harm = price * (1 + w.follow_up * followers + helpless)
            fall = w.fall * price + w.fall_attack * victim.attack
            if victim.due:
                fall += w.tempo * victim.due * self.next_attack(victim)
            if healers and healers != [victim.sheet]:
                fall -= w.woken * victim.attack
            victim.blow_prices = harm + w.harm_to_threat * victim.attack, fall
        return victim.blow_prices

    def _helpers(self, side: int) -> tuple[int, list[Sheet]]:
        """How many foes can follow up a blow on this side, and who of it carries a draught."""
        if (known := self._known_helpers.get(side)) is None:
            followers = min(sum([each.due for each in self.standing[1 - side]]), 2)
            healers = [each for each in self.standing[side] if each.draughts]
            known = self._known_helpers[side] = followers, healers
        return known

    def share_left(self, fighter: PricedFighter, hurt: Hurt) -> float:
        """Of its worth, after a hurt that it takes in full."""
        return self.values.share_left(fighter.value.lasting, fighter.sheet.vitals, hurt)

    def full_cost(self, fighter: PricedFighter, hurt: Hurt) -> float:
        """The price of a hurt taken in full."""
        left, (harm, fall) = self.share_left(fighter, hurt), self.blow_prices(fighter)
        return (1 - left) * harm if left else harm + fall

    def hope_price(self, fighter: PricedFighter) -> float:
        scarcity = _scarcity(self.w.hope_chances * self.turns_left(fighter), fighter.sheet.hope)
        return self.w.hope * self.mean_attack_price(fighter.side) * scarcity

    def handful_price(self, fighter: PricedFighter) -> float:
        chances = self.w.handful_chances * self.turns_left(fighter)
        scarcity = _scarcity(chances, fighter.sheet.handfuls)
        return self.w.handful * self.mean_attack_price(fighter.side) * scarcity

    def draught_price(self, fighter: PricedFighter) -> float:
        """A draught that is kept may yet wake an ally."""
        chances = min(len(self.standing[fighter.side]) - 1, self.turns_left(fighter))
        scarcity = _scarcity(chances, fighter.sheet.draughts)
        return self.w.draught * self.mean_attack_price(fighter.side) * scarcity

    def bonus_die_price(self, side: int) -> float:
        chances = self.w.bonus_die_chances * self.rounds * len(self.standing[side])
        scarcity = _scarcity(chances, self.view.bonus_dice(side))
        return self.w.bonus_die * self.mean_attack_price(side) * scarcity


def _scarcity(chances: float, stock: int) -> float:
    """Near 1 with many chances to spend the stock, and near 0 when it will be left over."""
    return chances / (chances + stock) if chances > 0 else 0.0
