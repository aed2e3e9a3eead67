"""A save that outlives a crash: each write is atomic, and keeps the copy before it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.messages import BadInput, Fault, message
from game.storage.writing import retry, set_aside, write_atomically

Saved = TypeVar("Saved")


class SaveSlot:
    """It takes no lock itself: whoever loads or saves holds the lock of its `path`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._previous = path.with_name(f"{path.stem}.previous{path.suffix}")
        self._draft = path.with_name(f"{path.stem}.next{path.suffix}")
        # Newest first. The draft is there only if the last save stopped short of renaming it.
        self._copies = (self._draft, path, self._previous)

    @property
    def filled(self) -> bool:
        return self.written is not None

    @property
    def written(self) -> int | None:
        """When, in nanoseconds."""
        for path in self._copies:
            with suppress(OSError):
                if path.is_file():
                    return path.stat().st_mtime_ns
        return None

    def save(self, text: str) -> Fault | None:
        """Returns the trouble, if any: play goes on without the save."""
        try:
            # The new copy is whole on disk before either old one is touched.
            write_atomically(self._draft, text)
        except BadInput as error:
            return error.faults[0]._replace(file=str(self.path))
        # The draft is loaded first, so the save stands even if it cannot be renamed.
        with suppress(OSError):
            with suppress(FileNotFoundError):
                retry(lambda: self.path.replace(self._previous))
            retry(lambda: self._draft.replace(self.path))
        return None

    def load(self, read: Callable[[Path], Saved]) -> tuple[Saved | None, list[Fault]]:
        """The newest copy that can be read, and what to tell the player about any that cannot.

        Those are set aside, a newer release's too, so that no later save overwrites them.
        """
        troubles: list[Fault] = []
        for path in self._copies:
            try:
                if path.is_file():
                    restored = [Fault(message("fault-restored"))] if troubles else []
                    return read(path), troubles + restored
            except BadInput as error:
                troubles.append(error.faults[0])
                if kept := set_aside(path):
                    troubles.append(Fault(message("fault-set-aside", kept=str(kept))))
        return None, troubles

    def peek(self, read: Callable[[Path], Saved]) -> Saved | None:
        """The newest copy that can be read. It moves no file, so it needs no lock."""
        for path in self._copies:
            with suppress(BadInput):
                return read(path)
        return None

    def clear(self) -> None:
        # The older copies go first, or a crash in between would bring one back.
        for path in reversed(self._copies):
            with suppress(OSError):
                retry(path.unlink)
