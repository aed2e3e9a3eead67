"""One fighter of a draft. Its table holds only what differs from its kind."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from game.content.catalogue import bestiary, kind_under
from game.content.models import DERIVED_STATS, FighterEntry
from game.content.parsing.faults import Table
from game.content.sheet_forms import spelt_out

# What a fighter of no kind starts with: a middling one, with the stats of all the rules.
PLAIN: Table = {
    "body": 3,
    "parry": 3,
    "endurance": 18,
    "combat": 2,
    "force": 1,
    "life": 10,
    "breath": 10,
    "skills": {"dagger": 2, "brawling": 2},
}
_UNSET = {"weapon": "none", "ranged": "none", "favourite": "none", "moves": "all"}


class DraftFighter:
    def __init__(self, table: Table, rules: str = "skirmish") -> None:
        self.table = table
        self._rules = rules

    @property
    def _kind(self) -> Table:
        kind = self.table.get("kind", "")
        return kind_under(kind, self._rules) if kind in bestiary() else {}

    def __getitem__(self, key: str) -> Any:
        """The value that a battle would use, or None for a stat that the fighter lacks."""
        return self.table[key] if key in self.table else self._usual(key)

    def __setitem__(self, key: str, value: Any) -> None:
        # With no Combat written, a brawl would warn that it was forgotten.
        if value == self._usual(key) and (key != "combat" or self._kind):
            self.table.pop(key, None)
        else:
            self.table[key] = value

    def _usual(self, key: str) -> Any:
        if key in self._kind:
            return self._kind[key]
        if key in DERIVED_STATS:
            leader, more = DERIVED_STATS[key]
            return None if self[leader] is None else self[leader] + more
        return _UNSET.get(key, FighterEntry.model_fields[key].default)

    def skill(self, name: str) -> int:
        return int({**self._usual("skills"), **self["skills"]}.get(name, 0))

    def set_skill(self, name: str, dice: int) -> None:
        usual, own = self._usual("skills"), {**self.table.get("skills", {}), name: dice}
        self.table["skills"] = {each: own[each] for each in own if own[each] != usual.get(each, 0)}
        if not self.table["skills"]:
            del self.table["skills"]

    def set_armour(self, text: str) -> None:
        """From the form that a sheet has, such as 3d+1. Any other text changes nothing."""
        if written := spelt_out({"armour": text}):
            self["armour"] = written["armour"]
            self["armour_bonus"] = written.get("armour_bonus", 0)

    @property
    def carried(self) -> list[str]:
        held = (self["weapon"], *self["spare_weapons"], self["ranged"])
        return [name for name in dict.fromkeys(held) if name not in (None, "none")]

    def known_moves(self, every: Mapping[str, Table]) -> list[str]:
        return _without_tricks(every) if self["moves"] == "all" else list(self["moves"])

    def toggle_move(self, move: str, every: Mapping[str, Table]) -> None:
        known = _toggled(self.known_moves(every), move)
        if set(known) == set(_without_tricks(every)):
            self["moves"] = "all"
        else:
            self._set_list("moves", known)

    def set_spare_weapon(self, place: int, name: str) -> None:
        """One past the last adds a weapon, and "none" takes one away."""
        spare = [*self["spare_weapons"]]
        spare[place : place + 1] = [name] * (name != "none")
        self["spare_weapons"] = spare or ()

    def toggle_trait(self, trait: str) -> None:
        self._set_list("traits", _toggled(self["traits"], trait))

    def _set_list(self, key: str, names: list[str]) -> None:
        usual = self._usual(key)
        self[key] = usual if set(names) == set(usual) else names

    @property
    def kinds(self) -> list[str | None]:
        """The kinds to choose from. None is among them if the fighter has its own species."""
        return [*bestiary(), *[None] * ("species" in self.table)]

    def set_kind(self, kind: str | None) -> None:
        """Keeps the fighter's own values, so that stepping through kinds loses nothing."""
        if kind is None:
            self.table.pop("kind", None)
        else:
            self.table["kind"] = kind

    def reset(self) -> None:
        """Restores the stats of its kind, or those of a plain fighter if it has no kind."""
        kept = ("name", "gender", "kind" if self._kind else "species")
        fresh = {key: self.table[key] for key in kept if key in self.table}
        self.table.clear()
        self.table.update(fresh if self._kind else fresh | deepcopy(PLAIN))


def _without_tricks(moves: Mapping[str, Table]) -> list[str]:
    """What a fighter knows when it lists no moves (S6)."""
    return [name for name, move in moves.items() if not move.get("trick")]


def _toggled(names: Sequence[str], name: str) -> list[str]:
    return [each for each in names if each != name] if name in names else [*names, name]
