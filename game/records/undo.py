"""Takes a battle back one step at a time, where a step is a choice, a roll or a ruling."""

from dataclasses import replace
from typing import NamedTuple

from game.battle.battle import Battle
from game.records.record import Record

_DECLARATIONS = ("stance", "shift")


class UndoPoint(NamedTuple):
    """A wait, as how much had happened by then."""

    choices: int
    rolls: int
    rulings: int
    events: int

    @classmethod
    def of(cls, battle: Battle) -> "UndoPoint":
        return cls(len(battle.choices), len(battle.rolls), len(battle.rulings), len(battle.events))


def undo_points(record: Record) -> list[UndoPoint]:
    """Every wait of a record, the last included. A side's stances are one step, as on screen."""
    found: list[UndoPoint] = []
    declaring = None
    with record.opening() as battle:
        while True:
            now, decision = UndoPoint.of(battle), battle.decision
            if record.give_next(battle):
                found.append(now)
                declaring = None
            elif decision and now.choices < len(record.choices):
                asked = decision.kind, decision.side, battle.view.round
                if asked != declaring:
                    found.append(now)
                declaring = asked if decision.kind in _DECLARATIONS else None
                battle.choose(record.choices[now.choices].option)
            else:
                return [*found, now]


def until(record: Record, moment: UndoPoint) -> Record:
    return replace(
        record,
        choices=record.choices[: moment.choices],
        rolls=record.rolls[: moment.rolls],
        rulings=record.rulings[: moment.rulings],
        events=record.events[: moment.events],
    )
