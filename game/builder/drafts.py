"""A level being edited, as the plain data of its file, so that unedited keys survive."""

import os
from collections.abc import Callable, Iterable
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Any, Self

from game.builder.draft_fighters import PLAIN, DraftFighter
from game.builder.level_files import level_text, path_for, read_level
from game.content.catalogue import armoury, bestiary, overlaid, rule_data, stock
from game.content.models import FORMAT, Level
from game.content.parsing.faults import Table
from game.content.parsing.reading import read_text
from game.content.parsing.spelling import fold
from game.content.rosters import fighters_of
from game.content.skills import COMMON_SKILLS
from game.content.user_files import own_folder
from game.messages import BadInput
from game.rules.options import RuleOptions
from game.storage.writing import write_atomically


class Draft:
    """`saved` is the data as it was last opened or saved, and `file` where that was."""

    def __init__(self, data: Table, file: Path | None = None, saved: Table | None = None) -> None:
        self.data = data
        self.file = file
        self.saved = deepcopy(data) if saved is None else saved
        # The table and not its name, which may be another's for a moment as it is typed.
        goal = data.get("goal", {})
        self._in_goal = {
            key: next((table for table in tables if table["name"] == goal.get(key)), None)
            for key, tables in (("side", self.sides), ("fighter", self.fighters))
        }

    @classmethod
    def blank(
        cls, name: str, first: str, second: str, translate: Callable[[str], str] = str
    ) -> Self:
        sides = [
            {"name": first, "role": "defender", "fighters": []},
            {"name": second, "role": "attacker", "fighters": []},
        ]
        draft = cls({"format": FORMAT, "name": name, "sides": sides})
        draft.add_fighter(0, kind="guard", translate=translate)
        draft.add_fighter(1, kind="shield-bearer", translate=translate)
        return cls(draft.data)

    @classmethod
    def of_file(cls, path: Path) -> Self:
        return cls(read_level(path), path)

    @property
    def sides(self) -> list[Table]:
        return list(self.data["sides"])

    @property
    def fighters(self) -> list[Table]:
        return [fighter for _, fighter in fighters_of(self.data)]

    @property
    def weapons(self) -> Table:
        return {**armoury(), **self.data.get("weapons", {})}

    @property
    def moves(self) -> Table:
        """Those that a fighter can list, which a place's trick is not."""
        every = overlaid(rule_data()["moves"], self.data.get("moves", {}))
        return {name: move for name, move in every.items() if not move.get("place")}

    @property
    def traits(self) -> list[str]:
        return list({**rule_data()["traits"], **self.data.get("traits", {})})

    @property
    def skills(self) -> list[str]:
        own = (weapon["skill"] for weapon in self.data.get("weapons", {}).values())
        return list(dict.fromkeys([*usual_skills(), *own]))

    @property
    def unsaved(self) -> bool:
        return self.data != self.saved

    def __getitem__(self, key: str) -> Any:
        return self.data.get(key, Level.model_fields[key].default)

    def __setitem__(self, key: str, value: Any) -> None:
        self.data[key] = value

    def side_of(self, part: Table) -> int | None:
        """The number of the side that `part`, a side or a fighter, belongs to."""
        for number, side in enumerate(self.sides):
            if any(each is part for each in (side, *side["fighters"])):
                return number
        return None

    def rename(self, table: Table, name: str) -> None:
        """Renames the level, a side or a fighter, and updates a goal that names it."""
        table["name"] = name
        for key, named in self._in_goal.items():
            if named is table:
                self.data["goal"][key] = name

    def swap_roles(self) -> None:
        first, second = self.sides
        first["role"], second["role"] = second["role"], first["role"]

    def toggle_announcing(self, side: Table) -> None:
        """At most one side announces, so the other stops."""
        announced = side.get("announces", False)
        for each in self.sides:
            each.pop("announces", None)
        if not announced:
            side["announces"] = True

    def is_ruled(self, option: str) -> bool:
        """Whether our ruling holds, as against the rule as written (O1)."""
        return bool(self.data.get("options", {}).get(option, not self["as_written"]))

    def toggle_option(self, option: str) -> None:
        """Only the options that differ from `as_written` are written down."""
        ruled = {name: self.is_ruled(name) != (name == option) for name in RuleOptions._fields}
        self._set_options(
            not any(ruled.values()) or (self["as_written"] and not all(ruled.values())), ruled
        )

    def toggle_as_written(self) -> None:
        """Sets every option one way or the other."""
        self._set_options(any(map(self.is_ruled, RuleOptions._fields)), {})

    def _set_options(self, as_written: bool, ruled: dict[str, bool]) -> None:
        options = {name: on for name, on in ruled.items() if on == as_written}
        for key, value in ("as_written", as_written), ("options", options):
            if value:
                self.data[key] = value
            else:
                self.data.pop(key, None)

    def add_fighter(
        self,
        side: int,
        kind: str | None = None,
        species: str = "",
        translate: Callable[[str], str] = str,
    ) -> Table:
        gender = self._next_gender(side)
        taken = (fighter["name"] for fighter in self.fighters)
        name = free_name(bestiary()[kind]["species"] if kind else species, gender, taken, translate)
        fighter = {"name": name} | ({"kind": kind} if kind else {"species": species, **PLAIN})
        DraftFighter(fighter)["gender"] = gender
        self.sides[side]["fighters"].append(fighter := deepcopy(fighter))
        return fighter

    def _next_gender(self, side: int) -> str:
        return "mf"[len(self.sides[side]["fighters"]) % 2]

    def can_remove_fighter(self, side: int, fighter: Table) -> bool:
        return len(self.sides[side]["fighters"]) > 1 and fighter is not self._in_goal["fighter"]

    def remove_fighter(self, side: int, fighter: Table) -> None:
        roster = self.sides[side]["fighters"]
        roster[:] = [each for each in roster if each is not fighter]

    def destination(self) -> Path:
        """Where to save: the user's file that it came from, unless the level was renamed."""
        own = self.file is not None and self.file.parent == own_folder("levels")
        if self.file and own and self.data["name"] == self.saved.get("name"):
            return self.file
        return path_for(self.data["name"])

    def would_lose(self, path: Path) -> bool:
        """Whether the file there holds anything but what this draft itself last wrote."""
        if not os.path.lexists(path):
            return False
        try:
            return path != self.file or read_text(path) != level_text(self.saved)
        except BadInput:
            return True

    def save(self, path: Path) -> None:
        write_atomically(path, level_text(self.data))
        self.file, self.saved = path, deepcopy(self.data)


def usual_skills() -> list[str]:
    return [*COMMON_SKILLS, *(weapon["skill"] for weapon in armoury().values())]


def free_name(
    species: str, gender: str, taken: Iterable[str], translate: Callable[[str], str] = str
) -> str:
    """The first stock name that is not taken. Any species but orcs uses the rats' names."""
    names = [translate(name) for name in stock()["orc" if species == "orc" else "rat"][gender]]
    used = {fold(translate(name)) for name in taken}
    offers = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in names)
    return next(name for name in offers if fold(name) not in used)
