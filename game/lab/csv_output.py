"""Writes a CSV row for each battle, as the results arrive."""

import csv
from collections.abc import Iterable
from typing import TextIO

from game.lab.batches import BattleResult
from game.lab.plans import Plan
from game.text.language import Language

Row = dict[str, str | float]

COLUMNS = (
    *("level", "rules", "set", "seed", "a", "b", "a_side", "winner", "winning_side"),
    *("score", "rounds", "attacks", "a_standing", "b_standing", "a_health", "b_health"),
)


class CsvWriter:
    def __init__(self, plan: Plan, file: TextIO, excel: Language | None = None) -> None:
        """With `excel`, writes what Excel opens rightly on a system set to that language."""
        self._plan = plan
        self._file = file
        self._decimal = excel("sign-decimal") if excel else "."
        # Where the comma is the decimal sign, Excel expects semicolons between the cells.
        self._writer = csv.writer(file, delimiter=";" if self._decimal == "," else ",")
        if excel:
            # Without a byte order mark, Excel reads the system's legacy encoding.
            file.write("\ufeff")
        self._writer.writerow(COLUMNS)
        file.flush()

    def write(self, battles: Iterable[BattleResult]) -> None:
        """Flushes, so that a run which is killed keeps every batch that it finished."""
        rows = (battle_row(self._plan, result) for result in battles)
        self._writer.writerows(map(self._cell, row.values()) for row in rows)
        self._file.flush()

    def _cell(self, value: str | float) -> str:
        if not isinstance(value, str):
            return str(value).replace(".", self._decimal)
        # A spreadsheet would run a name such as "=1+1" as a formula.
        return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value


def battle_row(plan: Plan, result: BattleResult) -> Row:
    match = plan.matches[result.match]
    won, sides = result.winning_side, (result.a_side, 1 - result.a_side)
    cells: list[str | float] = [
        match.source.level,
        match.level.rules,
        "; ".join(match.source.changes),
        result.seed,
        match.a,
        match.b,
        result.a_side + 1,
        "draw" if won is None else "a" if won == result.a_side else "b",
        "" if won is None else match.level.sides[won].name,
        result.score,
        result.rounds,
        result.attacks,
        *(result.standing[side] for side in sides),
        *(round(result.health[side], 3) for side in sides),
    ]
    return dict(zip(COLUMNS, cells, strict=True))
