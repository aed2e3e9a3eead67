"""Writing to a terminal or a pipe: the same bytes on every system, and never an escape code."""

import codecs
import errno
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO

from game.messages import BadInput, Fault, escaped, message

_LOOKALIKES = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "x", "’": "'", "œ": "oe", "±": "+/-"}
    | dict.fromkeys("“”«»", '"')
)


class OutputClosed(Exception):
    """The program reading standard output has closed the pipe, as `head` does."""


def prepare() -> None:
    codecs.register_error("lookalike", _lookalike)
    # With standard error closed, `print` would send its lines to standard output.
    sys.stderr = sys.stderr or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike", newline="\n")


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    """For a console that lacks a character: é becomes e, and what has no likeness a "?"."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end].translate(_LOOKALIKES)
    letters = (c for c in unicodedata.normalize("NFKD", lacking) if not unicodedata.combining(c))
    return "".join(c if c.isascii() else "?" for c in letters), error.end


def out(line: str = "") -> None:
    """One line of standard output, escaped: names come from files that anyone may have written."""
    if sys.stdout is None:
        raise _unwritable(os.strerror(errno.EBADF))
    try:
        print(escaped(line), flush=True)
    except OSError as error:
        _discard(sys.stdout)
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise OutputClosed from error
        raise _unwritable(error.strerror or str(error)) from error


def _unwritable(detail: str) -> BadInput:
    return BadInput(Fault(message("cli-output-unwritable", detail=detail)))


def err(line: str) -> None:
    """One line of standard error. A failure to write it is ignored, to keep the exit status."""
    try:
        print(escaped(line), file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def out_json(value: object) -> None:
    out(json.dumps(value, ensure_ascii=True))


def out_columns(rows: Iterable[Sequence[str]], indent: str = "  ") -> None:
    cells = [[escaped(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        out((indent + "  ".join(map(str.ljust, row, widths))).rstrip())


def _discard(stream: TextIO) -> None:
    """Points a broken stream at the null device, or Python's last flush would exit with 120."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
