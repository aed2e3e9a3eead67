"""Saves the current draft between visits to the builder, even if it is not a valid level."""

from contextlib import ExitStack
from copy import deepcopy
from pathlib import Path
from typing import Any

import tomli_w

from game.builder.drafts import Draft
from game.builder.level_files import normalised
from game.content.field_types import Model
from game.content.models import Level
from game.content.parsing.faults import Table
from game.content.parsing.reading import read_toml
from game.content.parsing.validation import validated
from game.content.rosters import fighters_of, sides_of
from game.messages import BadInput, Fault, message
from game.storage.folders import home
from game.storage.locks import claim
from game.storage.slots import SaveSlot


class _DraftFile(Model):
    format: int = 1
    file: str | None = None
    level: dict[str, Any]
    saved: dict[str, Any]


def _slot() -> SaveSlot:
    return SaveSlot(home() / "draft.toml")


def claim_draft() -> ExitStack:
    """Locks the draft for this window. Raises BadInput if another window has it."""
    return claim(_slot().path, message("builder-open-elsewhere"))


def autosave_draft(draft: Draft) -> Fault | None:
    """Saves the draft, and returns the fault if that failed."""
    file = str(draft.file) if draft.file else None
    kept = _DraftFile(file=file, level=draft.data, saved=draft.saved)
    return _slot().save(tomli_w.dumps(kept.model_dump(exclude_none=True)))


def autosaved_draft() -> tuple[Draft | None, list[Fault]]:
    """The saved draft, if any, and a fault for each damaged copy that was set aside."""
    return _slot().load(_read)


def _read(path: Path) -> Draft:
    kept = validated(_DraftFile, read_toml(path), str(path))
    for level in (kept.level, kept.saved):
        _check_shape(level, str(path))
    return Draft(kept.level, Path(kept.file) if kept.file else None, kept.saved)


def _check_shape(level: Table, file: str) -> None:
    """Refuses a draft that is invalid outside its text fields: no other control could show it."""
    stand_in = deepcopy(level)
    tables = [stand_in, *(table for _, table in (*sides_of(stand_in), *fighters_of(stand_in)))]
    typed = [(table, key) for table in tables for key in ("name", "species")]
    if isinstance(goal := stand_in.get("goal"), dict):
        typed += [(goal, "side"), (goal, "fighter")]
    for table, key in typed:
        if isinstance(table.get(key), str):
            table[key] = "x"
    validated(Level, stand_in, file)
    if normalised(stand_in) != stand_in:
        raise BadInput(Fault(message("builder-not-draft"), file))
