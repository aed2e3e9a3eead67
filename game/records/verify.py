"""Fights a recorded battle again, and finds the first thing that comes out otherwise."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from game.battle.battle import Battle
from game.battle.choices import Chosen
from game.battle.dice import ImpossibleRoll, SeededDice
from game.content.parsing.faults import at_key
from game.content.parsing.spelling import shown
from game.messages import Fault, Message, message
from game.records.checks import faces_shown
from game.records.record import Record
from game.rules.types import REVISION
from game.world.decisions import RollRequest
from game.world.events import Event, Faces
from game.world.rulings import ImpossibleRuling


class _Differs(Exception):
    def __init__(self, entry: str, index: int, cause: Message, key: str = "") -> None:
        place = [message(f"at-{entry}", number=index + 1)]
        if key:
            place.append(at_key(key))
        self.fault = Fault(cause, place=tuple(place))


class _StoredDice:
    """The record's own dice, each held against the seed. With no seed, the battle waits."""

    def __init__(self, record: Record) -> None:
        self.seed = record.seed
        self._rolls = record.rolls
        self._used = 0

    def roll(self, request: RollRequest, nth: int) -> Faces | None:
        if self.seed is None:
            return None
        if self._used == len(self._rolls):
            raise _Differs("roll", self._used, message("fault-verify-missing"))
        stored = self._rolls[self._used]
        if stored != (due := SeededDice(self.seed).roll(request, nth)):
            raise _Differs("roll", self._used, _mismatch(stored, due))
        self._used += 1
        return stored


def verify(record: Record) -> Fault | None:
    """None when today's rules give this very record. It need not be of a finished battle."""
    try:
        _fight_again(record)
    except _Differs as differs:
        fault = differs.fault
        if record.revision == REVISION:
            return fault
        revision = message("at-revision", stored=record.revision, known=REVISION)
        return fault._replace(place=(revision, *fault.place))
    return None


def _fight_again(record: Record) -> None:
    seen = 0
    with Battle(record.level, _StoredDice(record)) as battle:
        _go_on(record, battle)
        for index, chosen in enumerate(record.choices):
            seen = _compare_events(record.events, battle.events, seen)
            _check_choice(battle, chosen, index)
            battle.choose(chosen.option)
            _go_on(record, battle)
        seen = _compare_events(record.events, battle.events, seen)
        rolls, rulings = battle.rolls, len(battle.rulings)
    for entry, used, stored in (
        ("event", seen, record.events),
        ("roll", len(rolls), record.rolls),
        ("ruling", rulings, record.rulings),
    ):
        if used < len(stored):
            raise _Differs(entry, used, message("fault-verify-extra"))
    # Faces that the game master set came from the ruling, not from the stored rolls.
    for index, due in enumerate(rolls):
        if index == len(record.rolls):
            raise _Differs("roll", index, message("fault-verify-missing"))
        if record.rolls[index] != due:
            raise _Differs("roll", index, _mismatch(record.rolls[index], due))


def _go_on(record: Record, battle: Battle) -> None:
    """Gives the rulings and the typed dice that come before the next choice."""
    try:
        while True:
            if ruling := record.ruling_due(battle):
                battle.rule(ruling)
            elif battle.roll_request and len(battle.rolls) < len(record.rolls):
                battle.roll(record.rolls[len(battle.rolls)])
            else:
                return
    except ImpossibleRuling as refused:
        raise _Differs("ruling", len(battle.rulings), refused.cause) from None
    except ImpossibleRoll:
        faces = faces_shown(record.rolls[len(battle.rolls)])
        raise _Differs(
            "roll", len(battle.rolls), message("fault-record-faces", faces=faces)
        ) from None


def _compare_events(stored: Sequence[Event], due: Sequence[Event], start: int) -> int:
    for index in range(start, len(due)):
        if index == len(stored):
            raise _Differs("event", index, message("fault-verify-missing"))
        if stored[index] != due[index]:
            key = _first_difference(stored[index], due[index])
            cause = _mismatch(getattr(stored[index], key), getattr(due[index], key))
            raise _Differs("event", index, cause, key)
    return len(due)


def _first_difference(stored: Any, due: Any) -> str:
    keys = ["event", *(field.name for field in fields(due))]
    return next(key for key in keys if getattr(stored, key) != getattr(due, key))


def _check_choice(battle: Battle, chosen: Chosen, index: int) -> None:
    decision = battle.decision
    if decision is None:
        raise _Differs("choice", index, message("fault-verify-extra"))
    due = {"decision": decision.kind, "fighter": decision.fighter, "at": len(battle.events)}
    for key, value in due.items():
        if getattr(chosen, key) != value:
            raise _Differs("choice", index, _mismatch(getattr(chosen, key), value), key)
    if chosen.option not in decision.options:
        cause = message("fault-verify-illegal", option=shown(str(chosen.option)))
        raise _Differs("choice", index, cause, "option")


def _mismatch(stored: object, due: object) -> Message:
    return message("fault-verify-differs", stored=_quoted(stored), due=_quoted(due))


def _quoted(value: object) -> str:
    if isinstance(value, dict):
        value = tuple(f"{term} {number}" for term, number in value.items())
    return faces_shown(value) if isinstance(value, tuple) else shown(value)
