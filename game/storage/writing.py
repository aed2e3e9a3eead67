"""Writes a file so that a crash or a full disk leaves the old one whole."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from uuid import uuid4

from game.messages import BadInput, Fault, escaped, message

# In seconds. On Windows, antivirus software holds a new file open for a moment.
RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2)
_TEMPORARY = f".{'[0-9a-f]' * 32}.tmp"


def write_atomically(path: str | Path, text: str) -> None:
    """As UTF-8 with Unix line ends. Missing folders are made."""
    try:
        _write(Path(path), text.encode("utf-8", errors="replace"))
    except (OSError, ValueError) as error:
        detail = error.strerror if isinstance(error, OSError) else None
        cause = message("fault-unwritable", detail=detail or str(error))
        raise BadInput(Fault(cause, escaped(str(path)))) from error


def set_aside(path: Path) -> Path | None:
    """Renames a damaged file so that nothing overwrites it. None if it cannot be moved."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError:
        return None


def retry(change: Callable[[], object]) -> None:
    """Renames or deletes a file, trying again for a moment if that is refused."""
    for pause in RETRY_PAUSES:
        try:
            change()
        except FileNotFoundError:
            raise
        except OSError:
            time.sleep(pause)
        else:
            return
    change()


def remove_temporary_files(folder: Path) -> None:
    """Removes what writes that were cut short left in a folder, and in those just inside it."""
    with suppress(OSError):
        for path in [*folder.glob(_TEMPORARY), *folder.glob(f"*/{_TEMPORARY}")]:
            with suppress(OSError):
                path.unlink()


def _write(path: Path, content: bytes) -> None:
    # A device or a pipe is written to, never replaced.
    if path.exists() and not path.is_file():
        path.write_bytes(content)
        return
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        _replace(target, content)
    except FileNotFoundError:
        # Another game has just started, and took the temporary file for a stray one.
        _replace(target, content)


def _replace(target: Path, content: bytes) -> None:
    # Beside the target, since a rename is atomic only within one disk.
    draft = target.with_name(f".{uuid4().hex}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        retry(lambda: draft.replace(target))
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
