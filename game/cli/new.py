"""`millet new`: a commented level, tactic or lesson to start from."""

import os
from pathlib import Path

from game.cli import console
from game.cli.options import user_language
from game.cli.outputs import refuse_device_name
from game.cli.parameters import argument
from game.content.parsing.spelling import match_name
from game.content.user_files import Shelf
from game.messages import BadInput, Fault, message
from game.storage.folders import bundled
from game.storage.writing import write_atomically

_FOLDERS: dict[str, Shelf] = {"level": "levels", "tactic": "tactics", "lesson": "lessons"}


@argument("what", "level|tactic|lesson", "builder-help-what")
@argument("file", "FILE", "builder-help-file", required=False)
def new(what: str, file: str | None) -> None:
    from game.builder.level_files import free_path
    from game.lab.watch_command import command_line

    sort = match_name(what, _FOLDERS, "value")
    path = free_path(_FOLDERS[sort], f"my-{sort}") if file is None else _named(file, sort)
    # On every system, since the file is meant to be shared.
    refuse_device_name(path)
    # "missing/../mine.toml" does not exist as it is spelt, but would be written to mine.toml.
    if os.path.lexists(path) or os.path.lexists(os.path.realpath(path)):
        raise BadInput(Fault(message("builder-new-exists"), str(path)))
    starter = bundled("assets", "starters", user_language().code, f"{sort}.toml")
    write_atomically(path, starter.read_text(encoding="utf-8"))
    console.out(user_language()("builder-new-written", file=str(path.absolute())))
    name = path.stem if file is None else command_line([str(path)])
    console.out(user_language()(f"builder-new-{sort}", name=name))


def _named(file: str, sort: str) -> Path:
    """The path to write. It always ends in .toml, which tells a tactic from a policy's name."""
    if os.path.isdir(file) or file[-1:] in ("", "/", os.sep):  # noqa: PTH112
        return Path(file, f"my-{sort}.toml")
    return Path(file if file.lower().endswith(".toml") else f"{file}.toml")
