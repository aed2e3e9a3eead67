"""Which lessons have been finished, remembered between launches."""

import json
from pathlib import Path
from typing import Annotated

from pydantic import Field

from game.content.field_types import Model
from game.content.parsing.reading import read_json
from game.content.parsing.validation import validated
from game.messages import BadInput, Fault
from game.storage.folders import home
from game.storage.locks import locked
from game.storage.slots import SaveSlot

FORMAT = 1


class LessonProgress(Model):
    format: Annotated[int, Field(ge=1, le=FORMAT, strict=True)] = FORMAT
    finished: tuple[str, ...] = ()


def progress_slot() -> SaveSlot:
    """The save slot. It is first written when the first lesson is offered, to offer it once."""
    return SaveSlot(home() / "lessons.json")


def read_progress(path: Path) -> LessonProgress:
    return validated(LessonProgress, read_json(path, 1), str(path))


def load_progress() -> tuple[LessonProgress, list[Fault]]:
    try:
        with locked(progress_slot().path):
            return _load()
    except BadInput as error:
        return LessonProgress(), list(error.faults)


def mark_finished(*lessons: str) -> None:
    """Adds to the lessons saved on disk, which another window may change. Raises BadInput."""
    with locked(progress_slot().path):
        progress, faults = _load()
        progress = LessonProgress(finished=tuple(dict.fromkeys((*progress.finished, *lessons))))
        if fault := progress_slot().save(json.dumps(progress.model_dump(), indent=2) + "\n"):
            faults.append(fault)
    if faults:
        raise BadInput(*faults)


def _load() -> tuple[LessonProgress, list[Fault]]:
    progress, faults = progress_slot().load(read_progress)
    return progress or LessonProgress(), faults
