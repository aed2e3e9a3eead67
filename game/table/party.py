"""A game master's own heroes and creatures, kept by name in one file of the user's folder."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

import tomli_w
from pydantic import Field

from game.builder.level_files import normalised, spell_out
from game.content.effect_models import MOST_EFFECTS, ConditionEntry, TraitEntry
from game.content.field_types import Id, Model, Number
from game.content.levels import level_from, level_warnings
from game.content.models import MOST_FIGHTERS, MOST_WEAPONS, FighterEntry, Level, WeaponEntry
from game.content.parsing.faults import Table
from game.content.parsing.reading import read_text, read_toml
from game.content.parsing.spelling import fold
from game.content.parsing.validation import validated
from game.messages import BadInput, Fault, escaped, message
from game.storage.folders import home
from game.storage.writing import write_atomically
from game.world.sheet import Sheet

FORMAT = 1
# A hero is one person, whose hurts can be carried over. A creature is a pattern, always fresh.
Group = Literal["heroes", "creatures"]
GROUPS: tuple[Group, ...] = get_args(Group)
DEFINITIONS = ("weapons", "traits", "conditions")
HURTS = ("endurance_now", "wounded", "hope_now")


class PartyMember(FighterEntry):
    count: Annotated[int, Field(ge=1, le=1, strict=True)] = 1
    # What is left of `hope`, as `endurance_now` is of `endurance`.
    hope_now: Number | None = None


class PartyFile(Model):
    format: Annotated[int, Field(ge=1, le=FORMAT, strict=True)] = FORMAT
    weapons: Annotated[dict[Id, WeaponEntry], Field(max_length=MOST_WEAPONS)] = {}
    traits: Annotated[dict[Id, TraitEntry], Field(max_length=MOST_EFFECTS)] = {}
    conditions: Annotated[dict[Id, ConditionEntry], Field(max_length=MOST_EFFECTS)] = {}
    heroes: Annotated[tuple[PartyMember, ...], Field(max_length=MOST_FIGHTERS)] = ()
    creatures: Annotated[tuple[PartyMember, ...], Field(max_length=MOST_FIGHTERS)] = ()


def party_path() -> Path:
    return home() / "party.toml"


class Party:
    """The plain data of its file, in the standard spelling and with no defaults added."""

    def __init__(self, data: Table | None = None, source: str | None = None) -> None:
        """`source` is the text of the file that it came from."""
        self._source = source
        self.data: Table = {"heroes": [], "creatures": []} | (data or {})

    @classmethod
    def read(cls, path: Path) -> Self:
        written, file = read_toml(path), escaped(str(path))
        validated(PartyFile, written, file)
        party = cls(normalised(written, PartyFile), read_text(path))
        if faults := party.faults():
            raise BadInput(*in_file(faults, file))
        for group in GROUPS:
            for member in party.data[group]:
                spell_out(member, party._loaded(member))
        return party

    @classmethod
    def own(cls) -> Self:
        return cls.read(party_path()) if os.path.lexists(party_path()) else cls()

    def replaced_by(self, party: "Party") -> "Party":
        """Saves it, unless another window or an editor has changed the file since this was read."""
        path, text = party_path(), party.text()
        if (read_text(path) if os.path.lexists(path) else None) != self._source:
            raise BadInput(Fault(message("table-party-changed"), escaped(str(path))))
        write_atomically(path, text)
        return Party(party.data, text)

    def text(self) -> str:
        data = {key: self.data[key] for key in PartyFile.model_fields if self.data.get(key)}
        for group in GROUPS:
            if group in data:
                keys = PartyMember.model_fields
                data[group] = [{k: each[k] for k in keys if k in each} for each in data[group]]
        return tomli_w.dumps({"format": FORMAT} | data)

    def members(self, group: Group) -> dict[str, Table]:
        return {member["name"]: member for member in self.data[group]}

    def faults(self, headings: Sequence[str] = GROUPS) -> list[Fault]:
        """A stat that only some rules need is no fault until a battle is played under them."""
        found: list[Fault] = []
        for group, heading in zip(GROUPS, headings, strict=True):
            try:
                self.tried(self.data[group], "skirmish", heading)
            except BadInput as error:
                found += [each for each in error.faults if each not in found]
        return [each for each in found if each.cause.key != "fault-missing-stats"]

    def warnings(self) -> list[Fault]:
        """What is allowed, but more likely forgotten than meant."""
        found: list[Fault] = []
        for group in GROUPS:
            for member in self.data[group]:
                with suppress(BadInput):
                    found += level_warnings(self.tried([member], "fate"))
        return found

    def tried(
        self, members: list[Table], rules: str, side: str = "party", changes: Sequence[str] = ()
    ) -> Level:
        """A level whose first side is these members, so that they are read as any fighter is."""
        taken = {fold(str(member.get("name"))) for member in members}
        names = (name for name in map(str, count()) if name not in taken)
        first, second = ({"name": next(names), "kind": "rabble"} for _ in range(2))
        sides = [
            {"name": side, "role": "defender", "fighters": [*map(as_fighter, members)] or [first]},
            {"name": "-", "role": "attacker", "fighters": [second]},
        ]
        own = {key: self.data[key] for key in DEFINITIONS if key in self.data}
        return level_from({"name": side, "rules": rules, "sides": sides} | own, changes=changes)

    def _loaded(self, member: Table) -> FighterEntry:
        """With its kind's stats, under any rules that it has the stats for."""
        for rules in ("fate", "brawl"):
            with suppress(BadInput):
                return self.tried([member], rules).fighters[0]
        return FighterEntry.model_validate(as_fighter(member))

    def carried_over(self, sheets: Mapping[str, Sheet]) -> "Party":
        """With each hero who fought as the battle left it. Several wounds are carried as one."""
        party = Party(deepcopy(self.data))
        for name, hero in party.members("heroes").items():
            if (sheet := sheets.get(name)) and sheet.max_endurance:
                rest(hero)
                full = party._loaded(hero)
                left = (
                    min(sheet.endurance, full.endurance or sheet.endurance),
                    sheet.wounded,
                    sheet.hope,
                )
                hurts = zip(HURTS, left, (full.endurance, False, full.hope), strict=True)
                hero |= {key: now for key, now, rested in hurts if now != rested}
        return party


def in_file(faults: Iterable[Fault], file: str) -> list[Fault]:
    """Without their sides, which are only those of the level in which the members were tried."""
    return [
        Fault(cause, file, tuple(step for step in place if step.key != "at-side"))
        for cause, _, place in faults
    ]


def as_fighter(member: Table) -> Table:
    """As a level writes it, where Hope is only what a fighter starts with."""
    fighter = deepcopy(member)
    if "hope_now" in fighter:
        fighter["hope"] = fighter.pop("hope_now")
    return fighter


def rest(hero: Table) -> None:
    for key in HURTS:
        hero.pop(key, None)
