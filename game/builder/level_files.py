"""A level's plain data to and from its file, and the name of that file."""

import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

import tomli_w

from game.content.field_types import Model
from game.content.levels import level_from, level_names
from game.content.models import FORMAT, FighterEntry, Level, SideEntry
from game.content.parsing.faults import Faults, Table
from game.content.parsing.normalise import normalise
from game.content.parsing.reading import read_toml
from game.content.parsing.spelling import find_name, unaccented
from game.content.rosters import fighters_of, number_copies
from game.content.sheet_forms import spelt_out
from game.content.user_files import Shelf, bare_name, own_files, own_folder
from game.messages import escaped

_LONGEST_STEM = 48
# Windows takes these for devices, whatever follows the dot.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def read_level(path: Path) -> Table:
    """A level's data with standard spelling, each `count` expanded and no defaults added."""
    written = read_toml(path)
    level = level_from(written, escaped(str(path)))
    data = normalised(written)
    number_copies(data)
    for (_, fighter), resolved in zip(fighters_of(data), level.fighters, strict=True):
        spell_out(fighter, resolved)
    if level.goal:
        data["goal"] = level.goal.model_dump(exclude_none=True)
    return data


def spell_out(fighter: Table, resolved: FighterEntry) -> None:
    fighter.pop("count", None)
    # The builder has a control for each of the keys that these forms are short for.
    fighter.update(_without_nulls(spelt_out(fighter)))
    if "weapon" in fighter:
        fighter["weapon"] = resolved.weapon or "none"
    if fighter.pop("spare_weapons", None) or resolved.spare_weapons:
        fighter["spare_weapons"] = [*resolved.spare_weapons]
    if resolved.kind:
        fighter["kind"] = resolved.kind


def normalised(written: Table, model: type[Model] = Level) -> Table:
    data: Table = _without_nulls(normalise(model, written, Faults()))
    return data


def level_text(data: Table) -> str:
    """The level as TOML, with its keys in the manual's order whatever the order of edits."""
    sides = [
        _ordered(SideEntry, side)
        | {"fighters": [_ordered(FighterEntry, fighter) for fighter in side["fighters"]]}
        for side in data["sides"]
    ]
    level = _ordered(Level, {**data, "format": FORMAT, "sides": sides})
    return tomli_w.dumps(level, multiline_strings=True)


def safe_stem(name: str) -> str:
    """A file name in lower-case ASCII, which is safe on every file system and in every shell."""
    words = re.findall(r"[a-z0-9]+", unaccented(name).replace("œ", "oe").replace("æ", "ae"))
    stem = "-".join(words)[:_LONGEST_STEM].rstrip("-") or "level"
    return f"{stem}-level" if is_device_name(stem) else stem


def is_device_name(name: str) -> bool:
    return bool(_DEVICE.fullmatch(name.partition(".")[0].rstrip().lower()))


def path_for(name: str) -> Path:
    """A level's path in the user's folder. It may exist, but never hides a bundled level."""
    stem = safe_stem(name)
    if bare_name(stem) in map(bare_name, level_names()):
        stem = f"my-{stem}"
    present = {path.stem: path for path in own_files("levels").values()}
    alike = find_name(stem, present)
    return present[alike] if alike else own_folder("levels") / f"{stem}.toml"


def free_path(shelf: Shelf, stem: str) -> Path:
    taken = {bare_name(path.stem) for path in own_files(shelf).values()}
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return own_folder(shelf) / f"{next(s for s in stems if bare_name(s) not in taken)}.toml"


def _ordered(model: type[Model], table: Mapping[str, Any]) -> Table:
    return {key: table[key] for key in model.model_fields if key in table}


def _without_nulls(value: Any, key: str = "") -> Any:
    """Replaces each None with the word that stands for it, since TOML has no null."""
    if isinstance(value, dict):
        return {inner: _without_nulls(item, inner) for inner, item in value.items()}
    if isinstance(value, list):
        return list(map(_without_nulls, value))
    if value is None:
        return "all" if key == "moves" else "none"
    return value
