"""Writes a file so that a crash or a full disk leaves the old one whole."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from uuid import uuid4

from game.messages import BadInput, Fault, escaped, message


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


def _write(path: Path, content: bytes) -> None:
    # A device or a pipe is written to, never replaced.
    if path.exists() and not path.is_file():
        path.write_bytes(content)
        return
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    # Beside the target, since a rename is atomic only within one disk.
    draft = target.with_name(f".{uuid4().hex}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
