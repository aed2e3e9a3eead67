"""A save that outlives a crash: each write is atomic, and keeps the copy before it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.messages import BadInput, Fault, message
from game.storage.writing import set_aside, write_atomically

Saved = TypeVar("Saved")


class SaveSlot:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._previous = path.with_name(f"{path.stem}.previous{path.suffix}")
        self._draft = path.with_name(f"{path.stem}.next{path.suffix}")

    @property
    def filled(self) -> bool:
        return self.written is not None

    @property
    def written(self) -> int | None:
        """When, in nanoseconds."""
        for path in (self.path, self._previous):
            with suppress(OSError):
                if path.is_file():
                    return path.stat().st_mtime_ns
        return None

    def save(self, text: str) -> Fault | None:
        """Returns the trouble, if any: play goes on without the save."""
        try:
            # The new copy is whole on disk before either old one is touched.
            write_atomically(self._draft, text)
            with suppress(FileNotFoundError):
                self.path.replace(self._previous)
            self._draft.replace(self.path)
        except BadInput as error:
            return error.faults[0]._replace(file=str(self.path))
        except OSError as error:
            return Fault(message("fault-unwritable", detail=str(error.strerror)), str(self.path))
        return None

    def load(self, read: Callable[[Path], Saved]) -> tuple[Saved | None, list[Fault]]:
        """The newest copy that can be read, and what to tell the player about any that cannot.

        Those are set aside, a newer release's too, so that no later save overwrites them.
        """
        troubles: list[Fault] = []
        for path in (self.path, self._previous):
            try:
                if path.is_file():
                    restored = [Fault(message("fault-restored"))] if troubles else []
                    return read(path), troubles + restored
            except BadInput as error:
                troubles.append(error.faults[0])
                if kept := set_aside(path):
                    troubles.append(Fault(message("fault-set-aside", kept=str(kept))))
        return None, troubles

    def clear(self) -> None:
        # The older copy goes first, or a crash in between would bring it back.
        for path in (self._previous, self.path):
            with suppress(OSError):
                path.unlink()
