"""A record as a JSON file. Loading one never imports a policy, nor reads any other file."""

import json
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from math import isfinite
from pathlib import Path
from typing import Any

from game.battle.choices import Chosen, Reason
from game.content.field_types import Model
from game.content.parsing.faults import Faults
from game.content.parsing.reading import MEGABYTE, read_json
from game.content.parsing.validation import refuse_newer
from game.messages import BadInput, Fault, Message, escaped, message
from game.records.checks import check_faces, check_names
from game.records.models import FORMAT, record_from
from game.records.record import Record
from game.records.verify import verify
from game.storage.writing import write_atomically
from game.world.decisions import Option
from game.world.events import Event
from game.world.rulings import RulingMade

__all__ = ["RecordWriter", "event_json", "load_record", "save_record", "verify", "verify_file"]

MOST_MEGABYTES = 20


def save_record(record: Record, path: str | Path) -> None:
    """A record too large to be loaded again goes without the options that were weighed."""
    text = RecordWriter().text(record)
    if _too_large(text):
        choices = tuple(chosen._replace(weighed=()) for chosen in record.choices)
        text = RecordWriter().text(replace(record, choices=choices))
    if _too_large(text):
        raise BadInput(Fault(message("fault-too-large", limit=MOST_MEGABYTES), escaped(str(path))))
    write_atomically(path, text)


def load_record(path: str | Path) -> Record:
    """A record that is safe to view. To verify a file, use `verify_file`."""
    record, faults = _read(path)
    check_faces(record, faults)
    faults.raise_any()
    return record


def verify_file(path: str | Path) -> Fault | None:
    """A face that no die has is a record that does not verify, where `load_record` refuses it."""
    record, faults = _read(path)
    fault = verify(record)
    return fault and fault._replace(file=faults.file)


def event_json(event: Event) -> dict[str, Any]:
    return _with_fields({"event": event.event}, event)


def _ruling_json(made: RulingMade) -> dict[str, Any]:
    ruling = _with_fields({"kind": made.ruling.kind}, made.ruling)
    return {"choices": made.choices, "rolls": made.rolls, "ruling": ruling}


def _with_fields(told: dict[str, Any], source: Any) -> dict[str, Any]:
    for field in fields(source):
        value = getattr(source, field.name)
        if field.metadata.get("optional") and not value:
            continue
        if isinstance(value, Model):
            value = value.model_dump(mode="json")
        told[field.name] = list(value) if isinstance(value, tuple) else value
    return told


def _read(path: str | Path) -> tuple[Record, Faults]:
    data = read_json(path, MOST_MEGABYTES)
    faults = Faults(escaped(str(path)), data)
    refuse_newer(data, FORMAT, faults.file)
    record = record_from(data, faults)
    check_names(record, faults)
    faults.raise_any()
    return record, faults


def _too_large(text: str) -> bool:
    return len(text.encode(errors="replace")) > MOST_MEGABYTES * MEGABYTE


class RecordWriter:
    """Writes a record that grows, encoding only what is new since the last time."""

    def __init__(self) -> None:
        self._done: dict[str, tuple[Sequence[object], list[str]]] = {}

    def text(self, record: Record) -> str:
        """A line for each choice, roll and event, so that records can be read and compared."""
        heading = {
            "format": FORMAT,
            "revision": record.revision,
            "seed": record.seed,
            "players": record.players,
            # Defaults included: a later release may have others.
            "level": record.level.model_dump(mode="json"),
        }
        parts = [f'"{key}": {_json(value)}' for key, value in heading.items()]
        if record.table:
            table = {key: each for key, each in record.table._asdict().items() if each is not None}
            parts.append(f'"table": {_json(table)}')
        if record.rulings:
            parts.append(self._list("rulings", record.rulings, _ruling_json))
        parts.append(self._list("choices", record.choices, _choice_json))
        parts.append(self._list("rolls", record.rolls, list))
        parts.append(self._list("events", record.events, event_json))
        return "{\n" + ",\n".join(parts) + "\n}\n"

    def _list(self, key: str, items: Sequence[Any], told: Callable[[Any], object]) -> str:
        before, lines = self._done.get(key, ((), []))
        if items[: len(before)] != before:
            lines = []
        lines += [_json(told(item)) for item in items[len(lines) :]]
        self._done[key] = items, lines
        return f'"{key}": [\n' + ",\n".join(lines) + "\n]"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _choice_json(chosen: Chosen) -> dict[str, Any]:
    told = {"decision": chosen.decision, "fighter": chosen.fighter, **_option_json(chosen.option)}
    if chosen.reason is not None:
        told["reason"] = _reason_json(chosen.reason)
    if chosen.weighed:
        told["weighed"] = [
            {**_option_json(option), "score": _score_json(float(score))}
            for option, score in chosen.weighed
        ]
    return {**told, "at": chosen.at}


def _option_json(option: Option) -> dict[str, Any]:
    target = {} if option.target is None else {"target": option.target}
    return {"option": option.name, **target}


def _score_json(score: float) -> float | str:
    """JSON has no infinity, which a policy may well give to an option that it rules out."""
    return score if isfinite(score) else str(score)


def _reason_json(reason: Reason) -> object:
    """A policy is anyone's code, and may put anything in a reason."""
    if not isinstance(reason, Message):
        return str(reason)
    args = {name: arg if type(arg) is int else str(arg) for name, arg in reason.args.items()}
    return {"key": reason.key, "args": args}
