"""Which lessons have been finished, remembered between launches."""

import json
from pathlib import Path
from typing import Annotated

from pydantic import Field

from game.content.models import Model
from game.content.reading import read_json
from game.content.validating import validated
from game.folders import home
from game.messages import Fault
from game.storage.slots import SaveSlot

FORMAT = 1


class Progress(Model):
    format: Annotated[int, Field(ge=1, le=FORMAT, strict=True)] = FORMAT
    finished: tuple[str, ...] = ()


def progress_slot() -> SaveSlot:
    """It is first filled when the first lesson is offered, so that this happens once."""
    return SaveSlot(home() / "lessons.json")


def read_progress(path: Path) -> Progress:
    return validated(Progress, read_json(path, 1), str(path))


def load_progress() -> tuple[Progress, list[Fault]]:
    progress, troubles = progress_slot().load(read_progress)
    return progress or Progress(), troubles


def save_progress(progress: Progress) -> Fault | None:
    return progress_slot().save(json.dumps(progress.model_dump(), indent=2) + "\n")


def tick(lesson: str) -> list[Fault]:
    """Returns the troubles met: the lesson is over all the same."""
    progress, troubles = load_progress()
    trouble = save_progress(Progress(finished=tuple(dict.fromkeys((*progress.finished, lesson)))))
    return [*troubles, *filter(None, [trouble])]
