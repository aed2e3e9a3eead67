"""Puts one price on everything in a battle as it stands: harm, lost actions, Hope and supplies.

A price is a percentage of a side's remaining worth, so a gain and a loss can be set side by side.
"""

from dataclasses import dataclass, field

from ai.fighter_value import FighterValue, FighterValues, Threats, fighter_values
from ai.goal_value import besieger_weight, vital_weights
from game import Sheet, View
from game.rules.effects import Effect
from game.rules.harm import loss_after_knockback
from game.rules.health import Health, Hurt
from game.world.profile import Profile

# Each in attacks: what it brings when spent at a good moment, and how many such moments a turn has.
HOPE, HOPE_CHANCES = 0.7, 0.35
BONUS_DIE, BONUS_CHANCES = 0.5, 0.5
HANDFUL, HANDFUL_CHANCES = 0.6, 0.6
# The share of its side's worth that goes with a share of its stamina.
STAMINA_PRICE = 0.72
# In attacks: a lost action, and dropping a foe before its turn rather than after.
ACTION = 1.15
TEMPO = 0.7


@dataclass(slots=True, eq=False)
class PricedFighter:
    """One fighter, with what has been worked out about it for this decision."""

    sheet: Sheet
    side: int
    profile: Profile
    health: Health
    threats: Threats
    value: FighterValue
    loses_action: bool
    # From its worth to a price, and the price of all of it. `Prices` sets both.
    rate: float = 0.0
    price: float = 0.0
    # The price of its next attack: the one that it has announced, or else a usual one.
    next_attack: float = 0.0
    costs: dict[Hurt, tuple[float, bool]] = field(default_factory=dict)

    @classmethod
    def of(cls, sheet: Sheet, values: FighterValues) -> "PricedFighter":
        profile, health = sheet.profile, sheet.vitals
        threats = values.threats(profile)
        value = values.value(threats.lasting, health)
        return cls(sheet, sheet.side, profile, health, threats, value, profile.loses_action)


class Prices:
    def __init__(self, view: View) -> None:
        self.view = view
        self.values = values = fighter_values(view)
        self.sides = [[PricedFighter.of(each, values) for each in view.standing(s)] for s in (0, 1)]
        self.fighters = {each.sheet.name: each for side in self.sides for each in side}
        totals = [
            FighterValue(*map(sum, zip(*[each.value for each in side], strict=True)))
            for side in self.sides
        ]
        self._totals = totals
        # From a fighter's worth to a percentage of its side's.
        self._scale = [100 / total.worth for total in totals]
        # By side, the price of the harm that one average attack does to it.
        self.harm_price = [100 * STAMINA_PRICE / total.stamina for total in totals]
        # How many more rounds the battle is likely to last.
        self.rounds = 1.3 * min(totals[s].stamina / totals[1 - s].threat for s in (0, 1))
        # For those whom the level's goal makes dearer or cheaper, by how many times.
        self.goal_weights: dict[str, float] = {}
        if view.level.goal:
            self._price_goal()
        for fighter in self.fighters.values():
            fighter.rate = self.rate(fighter.sheet)
            fighter.price = fighter.value.worth * fighter.rate
            fighter.next_attack = fighter.threats.next_threat * self.harm_price[1 - fighter.side]

    def _price_goal(self) -> None:
        shares = {
            name: each.value.worth * self.rate(each.sheet) / 100
            for name, each in self.fighters.items()
        }
        self.goal_weights = vital_weights(self.view, shares)
        for side in (0, 1):
            if (share := besieger_weight(self.view, side, self.rounds)) < 1:
                self.goal_weights |= {each.sheet.name: share for each in self.sides[side]}
                self.harm_price[side] *= share

    def rate(self, sheet: Sheet) -> float:
        """From this fighter's worth to a price."""
        return self._scale[sheet.side] * self.goal_weights.get(sheet.name, 1)

    def attack_price(self, fighter: PricedFighter, under: Effect | None = None) -> float:
        """The price of one of its usual attacks, or of one made under this condition."""
        threats = fighter.threats
        threat = (
            self.values.threat(threats.usual.with_effect(under)) if under else threats.usual_threat
        )
        return threat * self.harm_price[1 - fighter.side]

    def mean_attack_price(self, side: int) -> float:
        return self._totals[side].threat / len(self.sides[side]) * self.harm_price[1 - side]

    def turns_left(self, fighter: PricedFighter) -> float:
        """How many more turns it can expect."""
        mean = self._totals[fighter.side].stamina / len(self.sides[fighter.side])
        return self.rounds * min(fighter.value.stamina / mean, 1.2)

    def action_price(self, fighter: PricedFighter, share_left: float = 1) -> float:
        """The price of its next action, which it may not live to take."""
        stamina = fighter.value.stamina * share_left
        return ACTION * fighter.next_attack * stamina / (stamina + 0.7)

    def full_cost(self, fighter: PricedFighter, hurt: Hurt) -> tuple[float, float]:
        """The price of a hurt taken in full, and the share of the fighter's worth that is left."""
        left = self.values.worth_after(fighter.threats.lasting, fighter.health, hurt)
        worth = fighter.value.worth
        cost = (worth - left) * fighter.rate
        if not left and fighter.sheet.due and not fighter.loses_action:
            cost += TEMPO * fighter.next_attack
        return cost, left / worth

    def cost_with_knockback(self, fighter: PricedFighter, hurt: Hurt) -> tuple[float, float]:
        cost, left = self.full_cost(fighter, (loss_after_knockback(hurt[0]), 0, hurt[2]))
        lost = min(self.action_price(fighter, left), 0.8 * left * fighter.price)
        return cost + lost, left

    def cost(self, fighter: PricedFighter, hurt: Hurt) -> tuple[float, bool]:
        """The price for a fighter who takes knockback when it pays, and whether it still stands."""
        if (known := fighter.costs.get(hurt)) is None:
            cost, left = self.full_cost(fighter, hurt)
            if fighter.profile.may_take_knockback(hurt[0], "close"):
                cost, left = min((cost, left), self.cost_with_knockback(fighter, hurt))
            known = fighter.costs[hurt] = cost, left > 0
        return known

    def hope_price(self, fighter: PricedFighter) -> float:
        scarcity = _scarcity(HOPE_CHANCES * self.turns_left(fighter), fighter.sheet.hope)
        return HOPE * self.mean_attack_price(fighter.side) * scarcity

    def handful_price(self, fighter: PricedFighter) -> float:
        scarcity = _scarcity(HANDFUL_CHANCES * self.turns_left(fighter), fighter.sheet.handfuls)
        return HANDFUL * self.mean_attack_price(fighter.side) * scarcity

    def bonus_die_price(self, side: int) -> float:
        chances = BONUS_CHANCES * self.rounds * len(self.sides[side])
        scarcity = _scarcity(chances, self.view.bonus_dice(side))
        return BONUS_DIE * self.mean_attack_price(side) * scarcity


def _scarcity(chances: float, stock: int) -> float:
    """Near 1 with many chances to spend the stock, and near 0 when it will be left over."""
    return chances / (chances + stock)
