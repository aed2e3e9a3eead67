"""The bundled bestiary, armoury, moves and effects. Loads share them, so never change one."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any

from game.content.parsing.faults import Table
from game.storage.folders import bundled


def bestiary() -> Table:
    return _asset("bestiary")


def armoury() -> Table:
    return _asset("armoury")


def rule_data() -> Table:
    """The tables `moves`, `surcharges`, `traits` and `conditions`."""
    return _asset("moves") | _asset("effects")


def kind_under(kind: str, rules: str) -> Table:
    """A kind's entry in the bestiary. Its traits and tricks count under `skirmish` alone (E4)."""
    entry: Table = bestiary()[kind]
    if rules == "skirmish":
        return entry
    moves = [name for name in entry["moves"] if not rule_data()["moves"][name].get("trick")]
    return {key: entry[key] for key in entry if key != "traits"} | {"moves": moves}


@cache
def icon_names() -> list[str]:
    """The icons that an effect can ask for."""
    sheet = bundled("assets", "art", "icons.txt").read_text(encoding="utf-8")
    return re.findall(r"^== (\S+)", sheet, re.MULTILINE)


def appearances() -> dict[str, list[str]]:
    """What a fighter's `look` and its `colour` can be."""
    figures = _asset("art/figures/kinds")
    return {"look": list(figures["kind"]), "colour": figures["colours"]}


def stock() -> Table:
    """The names, titles and kinds from which new fighters and quick battles are drawn."""
    return _asset("quick")


def overlaid(under: Mapping[str, Any], over: Mapping[str, Any]) -> Table:
    """A new table in which `over` prevails, key by key and at every depth."""
    merged = dict(under)
    for key, value in over.items():
        both = isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = overlaid(under[key], value) if both else value
    return merged


@cache
def _asset(name: str) -> Table:
    return tomllib.loads(bundled("assets", f"{name}.toml").read_text(encoding="utf-8"))
