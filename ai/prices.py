"""Puts one price on everything in a battle as it stands: harm, lost actions and supplies.

A price is a percentage of a side's remaining worth, so a gain and a loss can be set side by side.
"""

from dataclasses import dataclass, field

from ai.fighter_value import Vigour, Yardstick, yardstick
from ai.goal_value import haste, vital_stake
from game import Sheet, View
from game.battle.what_if import Health, Hurt, Posture
from game.rules import harm
from game.rules.types import Mark

# The marks that take a fighter's next action.
HINDRANCES = frozenset({"held", "prone", "knocked-back"})

# Each in attacks: what it brings when spent at a good moment, and how many such moments a turn has.
HOPE, HOPE_CHANCES = 0.7, 0.35
BONUS_DIE, BONUS_CHANCES = 0.5, 0.5
HANDFUL, HANDFUL_CHANCES = 0.6, 0.6
# The share of its side's worth that goes with a share of its stamina.
BITE_PRICE = 0.72
# In attacks: a lost action, and dropping a foe before its turn rather than after.
ACTION = 1.15
TEMPO = 0.7


@dataclass(slots=True, eq=False)
class Account:
    """One fighter."""

    sheet: Sheet
    side: int
    posture: Posture
    health: Health
    lamed: bool
    vigour: Vigour
    hindered: bool
    # The bites of its next attack, blinded if it is.
    blow: float
    costs: dict[Hurt, tuple[float, bool]] = field(default_factory=dict)

    @classmethod
    def of(cls, sheet: Sheet, stick: Yardstick) -> "Account":
        posture = stick.posture(sheet)
        health = Health(sheet.endurance, sheet.wounds, sheet.life, sheet.breath)
        lamed, hindered = "lamed" in posture.marks, not HINDRANCES.isdisjoint(posture.marks)
        vigour = stick.vigour(posture.name, lamed, health)
        marks = ("blinded",) if "blinded" in posture.marks else ()
        blow = stick.threat(posture.name, marks, posture.weary)
        return cls(sheet, sheet.side, posture, health, lamed, vigour, hindered, blow)


class Ledger:
    def __init__(self, view: View) -> None:
        self.view = view
        self.stick = stick = yardstick(view)
        self.sides = [[Account.of(sheet, stick) for sheet in view.standing(s)] for s in (0, 1)]
        self.accounts = {each.sheet.name: each for side in self.sides for each in side}
        totals = [Vigour(*map(sum, zip(*[a.vigour for a in s], strict=True))) for s in self.sides]
        self._totals = totals
        # From a fighter's worth to a percentage of its side's.
        self.scale = [100 / total.worth for total in totals]
        # What one bite taken out of each side is worth to the other.
        self.bite = [100 * BITE_PRICE / total.stamina for total in totals]
        self.rounds = 1.3 * min(totals[s].stamina / totals[1 - s].threat for s in (0, 1))
        # For those whom the level's goal makes dearer or cheaper, by how many times.
        self.stakes: dict[str, float] = {}
        if view.level.goal:
            self._price_goal()

    def _price_goal(self) -> None:
        shares = {name: self.worth(each) / 100 for name, each in self.accounts.items()}
        self.stakes = vital_stake(self.view, shares)
        for side in (0, 1):
            if (share := haste(self.view, side, self.rounds)) < 1:
                self.stakes |= {each.sheet.name: share for each in self.sides[side]}
                self.bite[side] *= share

    def rate(self, sheet: Sheet) -> float:
        """From this fighter's worth to a price."""
        return self.scale[sheet.side] * self.stakes.get(sheet.name, 1)

    def worth(self, account: Account) -> float:
        return account.vigour.worth * self.rate(account.sheet)

    def punch(self, account: Account, marks: tuple[Mark, ...] = ()) -> float:
        """The price of one of its attacks."""
        posture = account.posture
        return self.stick.threat(posture.name, marks, posture.weary) * self.bite[1 - account.side]

    def turns(self, account: Account) -> float:
        """How many more it can expect."""
        mean = self._totals[account.side].stamina / len(self.sides[account.side])
        return self.rounds * min(account.vigour.stamina / mean, 1.2)

    def action(self, account: Account, share_left: float = 1) -> float:
        """The price of its next action, which it may not live to take."""
        stamina = account.vigour.stamina * share_left
        return ACTION * account.blow * self.bite[1 - account.side] * stamina / (stamina + 0.7)

    def bare_cost(self, account: Account, hurt: Hurt) -> tuple[float, float]:
        """The price of a hurt taken in full, and the share of the fighter's worth that is left."""
        left = self.stick.worth_after(account.posture.name, account.lamed, account.health, hurt)
        worth = account.vigour.worth
        cost = (worth - left) * self.rate(account.sheet)
        if not left and account.sheet.due and not account.hindered:
            cost += TEMPO * account.blow * self.bite[1 - account.side]
        return cost, left / worth

    def cost_giving_ground(self, account: Account, hurt: Hurt) -> tuple[float, float]:
        cost, left = self.bare_cost(account, (harm.halved(hurt[0]), 0, hurt[2]))
        lost = min(self.action(account, left), 0.8 * left * self.worth(account))
        return cost + lost, left

    def cost(self, account: Account, hurt: Hurt) -> tuple[float, bool]:
        """The same for a fighter who takes knockback when it pays, and whether it still stands."""
        if (known := account.costs.get(hurt)) is None:
            cost, left = self.bare_cost(account, hurt)
            if account.health.endurance and not account.hindered:
                cost, left = min((cost, left), self.cost_giving_ground(account, hurt))
            known = account.costs[hurt] = cost, left > 0
        return known

    def hope(self, account: Account) -> float:
        chances = HOPE_CHANCES * self.turns(account)
        return HOPE * self.mean_punch(account.side) * _scarcity(chances, account.sheet.hope)

    def handful(self, account: Account) -> float:
        chances = HANDFUL_CHANCES * self.turns(account)
        return HANDFUL * self.mean_punch(account.side) * _scarcity(chances, account.sheet.handfuls)

    def bonus_die(self, side: int) -> float:
        chances = BONUS_CHANCES * self.rounds * len(self.sides[side])
        return BONUS_DIE * self.mean_punch(side) * _scarcity(chances, self.view.bonus_dice(side))

    def mean_punch(self, side: int) -> float:
        return self._totals[side].threat / len(self.sides[side]) * self.bite[1 - side]


def _scarcity(chances: float, stock: int) -> float:
    """Near 1 with many chances to spend the stock, near 0 when it will be left over."""
    return chances / (chances + stock)
