"""Checks the files that a command is about to write, before it does any work."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from game.content.levels import level_path
from game.messages import BadInput, Fault, escaped, message
from game.storage.folders import bundled


def output_path(name: str) -> Path:
    # Path.expanduser raises on a name such as "~draft.csv".
    return Path(os.path.expanduser(name))  # noqa: PTH111


def check_outputs(
    names: Iterable[str | None],
    levels: Sequence[str] = (),
    policies: Sequence[str] = (),
    makes_folders: bool = True,
) -> None:
    """Refuses an output that cannot be written, is an input, or is another of the outputs.

    Files are compared by what they are on the disk, so no link or spelling hides one.
    Load the policies first, so that the modules which they import count as inputs.
    """
    outputs: list[Path] = []
    with ExitStack() as cleanup:
        for name in (name for name in names if name is not None):
            with writing(name):
                path = output_path(name)
                if sys.platform == "win32" and path.suffix:
                    refuse_device_name(path)
                # A device or a pipe holds nothing to lose, and opening a pipe would block.
                if path.exists() and not path.is_file() and not path.is_dir():
                    continue
                path = Path(os.path.realpath(path))
                if not path.exists():
                    _create_for_now(path, makes_folders, cleanup)
                elif _among(path, outputs):
                    raise _refused("cli-output-twice", name)
                elif _among(path, _inputs(levels, policies)):
                    raise _refused("cli-output-is-input", name)
                path.open("ab").close()
                outputs.append(path)


def refuse_device_name(path: Path) -> None:
    from game.builder.level_files import is_device_name

    if is_device_name(path.name):
        raise _refused("cli-output-is-device", str(path))


@contextmanager
def writing(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _refused("fault-unwritable", name, detail=error.strerror or str(error)) from error


def _refused(key: str, name: str, **args: str) -> BadInput:
    return BadInput(Fault(message(key, **args), escaped(name)))


def _create_for_now(path: Path, makes_folders: bool, cleanup: ExitStack) -> None:
    """Creates the file until `cleanup`: only the file system knows if a name is valid and new."""
    if makes_folders:
        for folder in reversed(path.parents):
            if not folder.exists():
                folder.mkdir()
                cleanup.callback(folder.rmdir)
    path.touch(exist_ok=False)
    cleanup.callback(path.unlink)


def _among(path: Path, others: Iterable[str | Path]) -> bool:
    for other in others:
        with suppress(OSError):
            if path.samefile(other):
                return True
    return False


def _inputs(levels: Sequence[str], policies: Sequence[str]) -> Iterator[str | Path]:
    from game.lab.plans import policy_file

    yield from map(level_path, levels)
    for file, _ in filter(None, map(policy_file, policies)):
        yield from (file, output_path(file))
    # These hold every tactic that a fallback can name, as well as the lessons and the rules' data.
    yield from filter(Path.is_file, bundled("assets").rglob("*"))
    yield from bundled("levels").rglob("*.toml")
    yield from filter(None, (getattr(each, "__file__", None) for each in [*sys.modules.values()]))
