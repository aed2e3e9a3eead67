"""Keeps two games that share a folder from writing over each other's saves."""

from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.messages import BadInput, Fault, Message, message

# How long to wait for a game that holds a lock only to read, change and write one file.
_WAIT_SECONDS = 5
_BUSY = message("fault-in-use")


def locked(path: Path) -> ExitStack:
    """Holds a file's lock for a moment, in a `with`. BadInput if another game never lets go."""
    return _acquire(path, _WAIT_SECONDS, Fault(_BUSY, str(path)))


def claim(path: Path, refusal: Message) -> ExitStack:
    """Holds a file's lock until the result is closed. BadInput at once if another game has it."""
    return _acquire(path, 0, Fault(refusal))


def _acquire(path: Path, seconds: float, refusal: Fault) -> ExitStack:
    # The system frees the lock of a process that dies. Within one process it is shared.
    lock = FileLock(path.with_name(f".{path.name}.lock"), thread_local=False, is_singleton=True)
    held = ExitStack()
    # A folder that takes no lock, such as a read-only one, must not stop play.
    with suppress(OSError):
        try:
            held.enter_context(lock.acquire(seconds))
        except Timeout:
            raise BadInput(refusal) from None
    return held
