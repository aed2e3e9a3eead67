"""Writing to a terminal or a pipe: the same bytes on every system, and never an escape code."""

import codecs
import errno
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterable, Sequence

from game.messages import escaped

_LOOKALIKES = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "x", "’": "'", "œ": "oe", "±": "+/-"}
    | dict.fromkeys("“”«»", '"')
)


class OutputClosed(Exception):
    """The reader has had enough, as `head` does."""


def prepare() -> None:
    codecs.register_error("lookalike", _lookalike)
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
    try:
        print(escaped(line), flush=True)
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise
        raise OutputClosed from error


def err(line: str) -> None:
    print(escaped(line), file=sys.stderr, flush=True)


def out_json(value: object) -> None:
    out(json.dumps(value, ensure_ascii=True))


def out_columns(rows: Iterable[Sequence[str]], indent: str = "  ") -> None:
    cells = [[escaped(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        out((indent + "  ".join(map(str.ljust, row, widths))).rstrip())


def discard_output() -> None:
    """Or Python would complain at exit that it cannot flush a closed pipe."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
