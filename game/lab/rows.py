"""A row of CSV for each battle, written as it comes."""

import csv
from collections.abc import Iterable
from typing import TextIO

from game.lab.fighting import Fought
from game.lab.plans import Plan

COLUMNS = (
    *("level", "rules", "set", "seed", "a", "b", "a_side", "winner", "winning_side"),
    *("score", "rounds", "attacks", "a_standing", "b_standing", "a_health", "b_health"),
)


class Rows:
    def __init__(self, plan: Plan, file: TextIO) -> None:
        self._plan = plan
        self._writer = csv.writer(file)
        self._writer.writerow(COLUMNS)

    def write(self, battles: Iterable[Fought]) -> None:
        self._writer.writerows(map(_harmless, self._row(fought)) for fought in battles)

    def _row(self, fought: Fought) -> list[str | float]:
        match = self._plan.matches[fought.match]
        won, sides = fought.winning_side, (fought.a_side, 1 - fought.a_side)
        return [
            match.source.level,
            match.level.rules,
            "; ".join(match.source.changes),
            fought.seed,
            match.a,
            match.b,
            fought.a_side + 1,
            "draw" if won is None else "a" if won == fought.a_side else "b",
            "" if won is None else match.level.sides[won].name,
            fought.score,
            fought.rounds,
            fought.attacks,
            *(fought.standing[side] for side in sides),
            *(round(fought.health[side], 3) for side in sides),
        ]


def _harmless(cell: str | float) -> str | float:
    """A spreadsheet would run a name such as "=1+1" as a formula."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell
