"""The command that shows one of a match's battles again, written for the user's shell."""

import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

from game.content.levels import level_path
from game.lab.batches import BattleResult
from game.lab.plans import Matchup, PlannedBattle, policy_file
from game.storage.folders import bundled


def watch_command(match: Matchup, result: BattleResult | PlannedBattle) -> list[str]:
    """The command's words. Files have their full paths, so that it works from any folder."""
    source = match.source
    path = level_path(source.level)
    level = path.stem if path.parent == bundled("levels") else _full(path)
    words = ["millet", "run" if match.level.too_many_to_show else "watch", level]
    for policy in match.players(result.a_side):
        file = policy_file(policy)
        words.append(_full(file[0]) + file[1] if file else policy)
    words += ["--seed", str(result.seed)]
    if source.rules:
        words += ["--rules", source.rules]
    for change in source.changes:
        words += ["--set", change]
    return words


def _full(path: str | Path) -> str:
    return str(Path(path).expanduser().absolute())


def command_line(words: Iterable[str], windows: bool = sys.platform == "win32") -> str:
    return " ".join(map(_for_windows if windows else shlex.quote, words))


def _for_windows(word: str) -> str:
    """Quotes a word: in double quotes where cmd and PowerShell agree, or else for PowerShell."""
    if re.fullmatch(r"[\w\\/:.-]+", word):
        return word
    if re.search(r'[$`%"]', word):
        return "'" + re.sub("['‘’]", r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'
