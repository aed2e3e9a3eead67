"""Finds a level and resolves it against the bestiary, the armoury and the move table."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from game.content.models import Level
from game.folders import bundled


def level_names() -> list[str]:
    return sorted(path.stem for path in bundled("levels").glob("*.toml"))


def load_level(level: str | Path, rules: str | None = None, changes: Sequence[str] = ()) -> Level:
    """A bundled level by name, or a file by path."""
    path = bundled("levels", f"{level}.toml") if level in level_names() else Path(level)
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    return level_from({**data, "rules": rules} if rules else data, str(path))


def level_from(data: Mapping[str, Any], file: str = "") -> Level:
    """A level from what its TOML would hold."""
    merged = _over(_asset("moves"), data)
    merged["weapons"] = {**_asset("armoury"), **data.get("weapons", {})}
    merged["sides"] = [
        {**side, "fighters": [copy for entry in side["fighters"] for copy in _copies(entry)]}
        for side in data["sides"]
    ]
    return Level.model_validate(merged)


@cache
def _asset(name: str) -> dict[str, Any]:
    return tomllib.loads(bundled("assets", f"{name}.toml").read_text(encoding="utf-8"))


def _over(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(under)
    for key, value in over.items():
        both = isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = _over(under[key], value) if both else value
    return merged


def _copies(entry: Mapping[str, Any]) -> list[dict[str, Any]]:
    whole = _over(_asset("bestiary")[entry["kind"]] if "kind" in entry else {}, entry)
    count = whole.pop("count", 1)
    if count == 1:
        return [whole]
    return [{**whole, "name": f"{whole['name']} {number + 1}"} for number in range(count)]
