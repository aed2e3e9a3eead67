"""The end of a battle at a table, which shows what each fighter has left."""

from game.ui.battle.result import ResultScreen
from game.ui.table.roster import points_left
from game.world.sheet import Sheet


class TableResult(ResultScreen):
    def _notes(self, sheet: Sheet, state: str, feats: list[str]) -> list[str]:
        say = self.say
        points = [
            f"{say(f'stat-{stat}')} {now}" + f"/{most}" * bool(most)
            for stat, now, most in points_left(sheet)
            if (most or (stat == "hope" and (now or self._show.entries[sheet.name].hope)))
        ]
        wounds = [say("table-wounds", count=sheet.wounds)] * bool(sheet.wounds)
        return [*points, *wounds, *[state] * (not sheet.standing)]
