"""Validates a draft, and finds the side or fighter that each fault is about."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from game.builder.drafts import Draft
from game.content.levels import level_from, level_warnings
from game.content.models import Level
from game.content.parsing.faults import Table
from game.content.parsing.spelling import shown
from game.messages import BadInput, Fault, Message


class DraftCheck(NamedTuple):
    # None while there are faults.
    level: Level | None
    faults: tuple[Fault, ...] = ()
    warnings: tuple[Fault, ...] = ()

    @classmethod
    def of(cls, draft: Draft) -> Self:
        try:
            level = level_from(draft.data)
        except BadInput as error:
            return cls(None, error.faults)
        return cls(level, warnings=tuple(level_warnings(level)))

    def faults_of(self, draft: Draft, part: Table) -> list[Fault]:
        return _about(self.faults, draft, part)

    def warnings_of(self, draft: Draft, part: Table) -> list[Fault]:
        return _about(self.warnings, draft, part)

    def keys_at_fault(self, draft: Draft, part: Table) -> set[str]:
        keys: set[str] = set()
        for fault in self.faults_of(draft, part):
            keys.update(str(step.args["key"]) for step in fault.place if step.key == "at-key")
            keys.update(str(fault.cause.args.get("keys", "")).split(", "))
        return keys


def _about(faults: Iterable[Fault], draft: Draft, part: Table) -> list[Fault]:
    return [fault for fault in faults if any(each is part for each in _parts(fault, draft))]


def _parts(fault: Fault, draft: Draft) -> list[Table]:
    """The tables that a fault is about. There are several if they share a name."""
    parts = [draft.data]
    for step in fault.place:
        for word in ("side", "fighter"):
            if step.key.startswith(f"at-{word}"):
                parts = [each for part in parts for each in _meant(step, part.get(f"{word}s", []))]
    return parts


def _meant(step: Message, tables: list[Table]) -> list[Table]:
    return [
        table
        for number, table in enumerate(tables, 1)
        if step.args.get("number") == number
        or step.args.get("name") == shown(table["name"].strip())
    ]
