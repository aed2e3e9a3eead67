"""Reads a file that anyone may have written, with any editor."""

import json
import re
import tomllib
from math import inf
from pathlib import Path
from typing import Any

from charset_normalizer import CharsetMatch, from_bytes

from game.content.parsing.faults import Table
from game.content.parsing.spelling import plain_spaces, shown
from game.messages import BadInput, Fault, Message, escaped, message

MEGABYTE = 1_000_000
DEEPEST = 20

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# tomllib takes minutes over a key of many thousand parts, so one is looked for beforehand.
_KEY_PART = r"""\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_ENDLESS_KEY = re.compile(f"(?:{_KEY_PART}){{{5 * DEEPEST}}}")
_TOO_DEEP = message("fault-too-deep", limit=DEEPEST)
_TOO_MANY_DIGITS = message("fault-too-many-digits")
# tomllib explains itself in English only, so its commonest complaints are told in our words.
_SYNTAX = {
    "twice": ("Cannot overwrite", "Cannot declare", "Cannot mutate", "Cannot redefine", "Duplic"),
    "value": ("Invalid value", "Expected newline", "Invalid date"),
    "key": ("Expected '='", "Invalid statement", "Invalid initial", "Expected ']"),
    "unclosed": ("Unclosed", "Unterminated", "Illegal character '\\n'", 'Expected "'),
}


def read_text(path: str | Path, megabytes: int = 1) -> str:
    file, limit = escaped(str(path)), megabytes * MEGABYTE
    try:
        with Path(path).open("rb") as stream:
            content = stream.read(limit + 1)
    except (OSError, ValueError) as error:
        raise BadInput(Fault(_unreadable(Path(path), error), file)) from error
    if len(content) > limit:
        raise BadInput(Fault(message("fault-too-large", limit=megabytes), file))
    # No text is too messy to be ours, and none chooses its encoding by naming one.
    readings = from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False
    )
    # The library's favourite may turn the UTF-8 of "Cœur" into "CÅ“ur", so UTF-8 comes first.
    best = min(readings, key=lambda each: not _is_utf_8_text(each), default=None)
    if best is None or "\0" in (text := str(best)):
        raise BadInput(Fault(message("fault-not-text"), file))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: str | Path) -> Table:
    return parse_toml(read_text(path), escaped(str(path)))


def parse_toml(text: str, file: str = "") -> Table:
    if _ENDLESS_KEY.search(text):
        raise BadInput(Fault(_TOO_DEEP, file))
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        # Only now, so that a sound file keeps the no-break spaces of its French.
        if plain_spaces(text) != text:
            return parse_toml(plain_spaces(text), file)
        raise BadInput(_syntax_fault(str(error), text, file)) from error
    except (RecursionError, ValueError) as error:
        raise BadInput(Fault(_past_limit(error), file)) from error
    refuse_deep(data, file)
    return data


def read_json(path: str | Path, megabytes: int) -> Any:
    file = escaped(str(path))
    try:
        data = json.loads(read_text(path, megabytes))
    except json.JSONDecodeError as error:
        place = message("at-line", line=str(error.lineno), column=str(error.colno))
        raise BadInput(Fault(message("fault-not-json"), file, (place,))) from error
    except (RecursionError, ValueError) as error:
        raise BadInput(Fault(_past_limit(error), file)) from error
    refuse_deep(data, file)
    return data


def refuse_deep(data: object, file: str) -> None:
    layer = [data]
    for _ in range(DEEPEST):
        layer = [
            inner
            for outer in layer
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    if layer:
        raise BadInput(Fault(_TOO_DEEP, file))


def _past_limit(error: Exception) -> Message:
    return _TOO_DEEP if isinstance(error, RecursionError) else _TOO_MANY_DIGITS


def _unreadable(path: Path, error: Exception) -> Message:
    if not isinstance(error, OSError) or isinstance(error, FileNotFoundError):
        return message("fault-no-file")
    # Windows says that permission is denied when it is asked to read a folder.
    if isinstance(error, IsADirectoryError | PermissionError) and _is_folder(path):
        return message("fault-folder")
    return message("fault-unreadable", detail=error.strerror or "")


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _is_utf_8_text(reading: CharsetMatch) -> bool:
    return "utf_8" in reading.could_be_from_charset and "\0" not in str(reading)


def _syntax_fault(complaint: str, text: str, file: str) -> Fault:
    lines = text.rstrip().split("\n")
    where = re.search(r"line (\d+), column (\d+)\)$", complaint)
    number, column = (int(where[1]), int(where[2])) if where else (len(lines), len(lines[-1]))
    line = lines[min(number, len(lines)) - 1]
    kind = next((kind for kind, starts in _SYNTAX.items() if complaint.startswith(starts)), "other")
    cause = message(f"fault-syntax-{kind}", text=shown(line.strip()))
    return Fault(cause, file, (message("at-line", line=str(number), column=str(column)),))
