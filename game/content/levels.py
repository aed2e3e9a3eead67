"""Finds a level, and takes it from what was written to what can be played."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError

from game.content.catalogue import rule_data
from game.content.changes import apply_changes
from game.content.checks import check_level, weapons_in_play
from game.content.defaults import resolve
from game.content.models import FORMAT, Level
from game.content.parsing.faults import Faults, Table, Trail, step_into
from game.content.parsing.normalise import normalise
from game.content.parsing.reading import read_toml, refuse_deep
from game.content.parsing.spelling import find_name, match_name
from game.content.parsing.validation import refuse_newer, report
from game.content.rosters import fighters_of, number_copies
from game.content.sheet_forms import spelt_out
from game.content.user_files import own_files
from game.messages import Fault, Message, escaped, message
from game.rules.types import Rules
from game.storage.folders import bundled

__all__ = [
    "level_from",
    "level_names",
    "level_path",
    "level_warnings",
    "load_level",
    "match_name",
    "own_levels",
]


def level_names() -> list[str]:
    return sorted(path.stem for path in bundled("levels").glob("*.toml"))


def own_levels() -> dict[str, Path]:
    return own_files("levels", level_names())


def level_path(level: str | Path) -> Path:
    """A bundled level's exact name comes first, then a file, then any name spelt loosely."""
    paths = {name: bundled("levels", f"{name}.toml") for name in level_names()}
    if isinstance(level, Path) or (level not in paths and os.path.isfile(level)):  # noqa: PTH113
        return Path(level)
    paths |= own_levels()
    name = find_name(level.removesuffix(".toml"), paths)
    if name is None and any(sign in level for sign in "./\\"):
        return Path(level)
    return paths[name or match_name(level, paths, "level")]


def load_level(level: str | Path, rules: str | None = None, changes: Sequence[str] = ()) -> Level:
    """A bundled level by name, or a file by path, with its --rules and its --set changes."""
    path = level_path(level)
    return level_from(read_toml(path), escaped(str(path)), rules, changes)


def level_from(
    data: Mapping[str, Any], file: str = "", rules: str | None = None, changes: Sequence[str] = ()
) -> Level:
    """A level from what its TOML would hold, or BadInput with all of its faults."""
    refuse_deep(data, file)
    refuse_newer(data, FORMAT, file)
    faults = Faults(file, data)
    level = faults.data = normalise(Level, data, faults)
    apply_changes(level, changes, faults)
    for _, fighter in fighters_of(level):
        fighter.update(spelt_out(fighter))
    if rules is not None:
        level["rules"] = match_name(rules, get_args(Rules), "rules")
    try:
        Level.model_validate(level)
    except ValidationError as error:
        for trail in report(error, level, faults):
            _take_out(level, trail)
    resolve(level, faults)
    check_level(level, faults)
    faults.raise_any()
    number_copies(level)
    try:
        resolved = Level.model_validate(level)
    except ValidationError as error:
        # The level's own moves or weapons and the bundled ones may only together be too many.
        report(error, level, faults)
    faults.raise_any()
    return resolved


def level_warnings(level: Level, file: str = "") -> list[Fault]:
    """What is allowed, but more likely forgotten than meant."""
    warnings = []
    for side in level.sides:
        for fighter in side.fighters:
            causes: list[Message] = []
            for name in weapons_in_play(dict(fighter), level.rules):
                skill = level.weapons[name].skill
                if not fighter.skills.get(skill):
                    causes.append(message("fault-unskilled", weapon=name, skill=skill))
            if fighter.favourite_adds_body and not fighter.favourite:
                causes.append(message("fault-no-favourite"))
            if level.rules == "brawl" and "combat" not in fighter.model_fields_set:
                causes.append(message("fault-no-combat"))
            place = message("at-side", name=side.name), message("at-fighter", name=fighter.name)
            warnings += [Fault(cause, file, place) for cause in causes]
    return warnings + [Fault(message("fault-unused-move", name=m), file) for m in _unknown(level)]


def _unknown(level: Level) -> list[str]:
    """The level's own moves that no fighter knows, and that are no part of another."""
    if any(fighter.moves is None for fighter in level.fighters):
        return []
    used = {name for fighter in level.fighters for name in fighter.moves or ()}
    used.update(part for move in level.moves.values() for part in move.combines)
    return [name for name in level.moves if name not in used and name not in rule_data()["moves"]]


def _take_out(level: Table, trail: Trail) -> None:
    """Drops a refused value, so that the checks which follow can trust every type."""
    holder: Any = level
    for depth, step in enumerate(trail):
        inner, rest = step_into(holder, step), trail[depth + 1 :]
        is_word_list = rest and isinstance(rest[0], int) and step not in ("sides", "fighters")
        if rest and not is_word_list:
            holder = inner
        elif isinstance(holder, dict):
            holder.pop(step, None)
            return
        elif isinstance(holder, list) and isinstance(step, int):
            holder[step] = None
            return
