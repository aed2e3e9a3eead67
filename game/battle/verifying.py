"""Fights a recorded battle again, and finds the first thing that comes out otherwise."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from game.battle.battle import Battle
from game.battle.choices import Chosen
from game.battle.dice import ImpossibleRoll, SeededDice, checked
from game.battle.record_checks import faces_shown
from game.battle.records import Record
from game.content.faults import at_key
from game.content.spelling import shown
from game.messages import Fault, Message, message
from game.rules.words import REVISION
from game.world.events import Event, Faces
from game.world.waits import RollRequest


class _Differs(Exception):
    def __init__(self, entry: str, index: int, cause: Message, key: str = "") -> None:
        place = [message(f"at-{entry}", number=index + 1)]
        if key:
            place.append(at_key(key))
        self.fault = Fault(cause, place=tuple(place))


class _StoredDice:
    """The record's own dice, each held against the seed if there is one."""

    def __init__(self, record: Record) -> None:
        self.seed = record.seed
        self._rolls = record.rolls
        self.used = 0

    def roll(self, request: RollRequest, nth: int) -> Faces | None:
        if self.used == len(self._rolls):
            if self.seed is None:
                return None
            raise _Differs("roll", self.used, message("fault-verify-missing"))
        stored = self._rolls[self.used]
        if self.seed is not None and stored != (due := SeededDice(self.seed).roll(request, nth)):
            raise _Differs("roll", self.used, _mismatch(stored, due))
        try:
            checked(request, stored)
        except ImpossibleRoll:
            cause = message("fault-record-faces", faces=faces_shown(stored))
            raise _Differs("roll", self.used, cause) from None
        self.used += 1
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
    dice, seen = _StoredDice(record), 0
    with Battle(record.level, dice) as battle:
        for index, chosen in enumerate(record.choices):
            seen = _compare_events(record.events, battle.events, seen)
            _check_choice(battle, chosen, index)
            battle.choose(chosen.option)
        seen = _compare_events(record.events, battle.events, seen)
    if seen < len(record.events):
        raise _Differs("event", seen, message("fault-verify-extra"))
    if dice.used < len(record.rolls):
        raise _Differs("roll", dice.used, message("fault-verify-extra"))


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
