"""The changes that a game master has in mind for one fighter, until they are applied."""

from game.battle.battle import View
from game.rules.effects import HELD
from game.rules.types import Ruled, Stat
from game.systems.game_master.validate import MOST_WOUNDS, NUMBERS, STATS, conditions_to_rule
from game.world.rulings import Adjust, Ruling, SetCondition, SetStat
from game.world.sheet import Sheet

_HOPE_OFFERED = 12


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

    def rulings(self) -> list[Ruling]:
        """A fighter is woken before it is given a condition, and given it before it is felled."""
        sheet, name = self.sheet, self.sheet.name
        stats: list[Ruling] = [
            SetStat(name, stat, value)
            for stat, value in self.stats.items()
            if value != getattr(sheet, stat)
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
        if self.holder != self._holder:
            others += [SetCondition(name, HELD, False)] if self._holder else []
            others += [SetCondition(name, HELD, True, self.holder)] if self.holder else []
        return others + stats if sheet.standing else stats + others
