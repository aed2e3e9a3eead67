"""The changes that a game master has in mind for one fighter, until they are applied."""

from game.battle.battle import View
from game.rules.effects import HELD, SURPRISED
from game.rules.types import Ruled, Stat
from game.systems.game_master.validate import (
    MOST_WOUNDS,
    NUMBERS,
    STATS,
    can_surprise,
    conditions_to_rule,
)
from game.world.rulings import Adjust, Ruling, SetBonusDice, SetCondition, SetStat
from game.world.sheet import Sheet

_HOPE_OFFERED = 99
_POINTS = ("endurance", "life", "breath")


class PendingChanges:
    def __init__(self, view: View, name: str) -> None:
        rules = view.level.rules
        self.sheet: Sheet = view.fighters[name]
        self.stats: dict[Stat, int] = {stat: getattr(self.sheet, stat) for stat in STATS[rules]}
        self.marks: dict[str, bool] = {
            mark: mark in self.sheet.marks
            for mark in conditions_to_rule(view.level)
            if mark != HELD
        }
        if can_surprise(view.level, view.round, view.volley) or SURPRISED.name in self.sheet.marks:
            self.marks = {SURPRISED.name: SURPRISED.name in self.sheet.marks} | self.marks
        # Damage to take from each stat, or below 0 healing, on top of the value that is set.
        self.losses: dict[Stat, int] = {stat: 0 for stat in self.stats if stat in _POINTS}
        pooled = view.level.rule_table.options.pooled_bonus_dice
        self._bonus_dice = view.bonus_dice(self.sheet.side) if pooled else self.sheet.bonus_dice
        self.bonus_dice = self._bonus_dice
        self.holder = self._holder
        self.numbers: dict[Ruled, int] = {
            what: dict(self.sheet.ruled).get(what, 0)
            for what in NUMBERS[rules]
            if what != "test" or not view.round
        }

    @property
    def _holder(self) -> str | None:
        return self.sheet.grip if HELD in self.sheet.marks else None

    def most(self, stat: Stat) -> int:
        usual = {"wounds": MOST_WOUNDS, "hope": _HOPE_OFFERED}
        if stat in usual:
            return max(usual[stat], int(getattr(self.sheet, stat)))
        return int(getattr(self.sheet, f"max_{stat}"))

    def value(self, stat: Stat) -> int:
        return min(max(self.stats[stat] - self.losses.get(stat, 0), 0), self.most(stat))

    def set_value(self, stat: Stat, value: int) -> None:
        self.stats[stat] = value
        if stat in self.losses:
            self.losses[stat] = 0

    def rulings(self) -> list[Ruling]:
        """A fighter is woken before it is given a condition, and given it before it is felled."""
        sheet, name = self.sheet, self.sheet.name
        stats: list[Ruling] = [
            SetStat(name, stat, self.value(stat))
            for stat in self.stats
            if self.value(stat) != getattr(sheet, stat)
        ]
        others: list[Ruling] = [
            Adjust(name, what, by)
            for what, by in self.numbers.items()
            if by != dict(sheet.ruled).get(what, 0)
        ]
        others += [
            SetCondition(name, mark, on)
            for mark, on in self.marks.items()
            if on != (mark in sheet.marks)
        ]
        others += [SetBonusDice(name, self.bonus_dice)] * (self.bonus_dice != self._bonus_dice)
        if self.holder != self._holder:
            others += [SetCondition(name, HELD, False)] if self._holder else []
            others += [SetCondition(name, HELD, True, self.holder)] if self.holder else []
        return others + stats if sheet.standing else stats + others
