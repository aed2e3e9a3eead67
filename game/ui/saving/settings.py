"""What the player has set, remembered between launches."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from game.content.field_types import Model
from game.content.parsing.reading import read_json
from game.content.parsing.validation import validated
from game.messages import BadInput, Fault, message
from game.storage.folders import home
from game.storage.locks import locked
from game.storage.writing import set_aside, write_atomically

FORMAT = 1
Order = Literal["ask", "matters", "always", "never", "adviser"]
Speed = Literal["slow", "normal", "fast", "faster", "instant"]
Assistance = Literal["easy", "always", "never"]
Volume = Annotated[int, Field(ge=0, le=10)]
Length = Annotated[int, Field(ge=200, le=16384)]


class Settings(Model):
    format: Literal[1] = 1
    # None follows the system.
    language: Literal["en", "fr"] | None = None
    window: tuple[Length, Length] = (1280, 720)
    fullscreen: bool = False
    text_size: Literal[100, 112, 125] = 100
    effects: Volume = 8
    music: Volume = 6
    speed: Speed = "normal"
    shake: bool = True
    flashes: bool = True
    opponent: str = "brute"
    # When the adviser puts its best options first: "easy" is against the easiest opponents.
    assisted: Assistance = "easy"
    chance_bar: bool = False
    # Table mode's layout with large dice and text.
    projector: bool = False
    # The standing orders, by kind of decision.
    answer: Order = "matters"
    knockback: Order = "matters"
    hope: Order = "matters"
    bonus_die: Order = "adviser"


def _path() -> Path:
    return home() / "settings.json"


def load_settings() -> tuple[Settings, Fault | None]:
    """Settings that cannot be read are set aside, so that saving new ones loses nothing."""
    path = _path()
    try:
        return validated(Settings, read_json(path, 1), str(path)), None
    except BadInput:
        # Unlike Path.exists before Python 3.14, this does not raise in a forbidden folder.
        if not os.path.lexists(path):
            return Settings(), None
        kept = set_aside(path) or path
        return Settings(), Fault(message("setting-unreadable", kept=kept.name), str(path))


def save_settings(changes: Mapping[str, Any]) -> Fault | None:
    """Changes these alone, as another window may have changed others. BadInput if it cannot."""
    with locked(_path()):
        stored, trouble = load_settings()
        settings = stored.model_copy(update=changes)
        write_atomically(_path(), json.dumps(settings.model_dump(), indent=2) + "\n")
    return trouble
