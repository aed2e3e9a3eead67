"""The weapons of a draft. Editing one of the armoury's gives the level its own copy."""

from copy import deepcopy
from itertools import count
from typing import Any

from game.builder.draft_fighters import DraftFighter
from game.builder.drafts import Draft, usual_skills
from game.content.catalogue import armoury
from game.content.defaults import RESERVED
from game.content.models import MOST_WEAPONS, WeaponEntry
from game.content.parsing.faults import Table
from game.content.parsing.spelling import LONGEST_NAME, fold
from game.content.skills import skill_id
from game.messages import CONTROL

_HANDS = ("weapon", "ranged", "favourite")


class DraftWeapons:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    @property
    def _own(self) -> Table:
        own: Table = self._draft.data.get("weapons", {})
        return own

    def is_own(self, name: str) -> bool:
        """Whether the level has made or changed it."""
        return name in self._own

    def value(self, name: str, key: str) -> Any:
        return self._draft.weapons[name].get(key, WeaponEntry.model_fields[key].default)

    def set(self, name: str, key: str, value: object) -> None:
        table = deepcopy(self._draft.weapons[name]) | {key: value}
        if key in ("reach", "blunt", "awkward") and not value:
            del table[key]
        own = self._own | {name: table}
        if table == armoury().get(name):
            del own[name]
        self._store(own)

    def toggle_awkward(self, name: str, move: str) -> None:
        moves = [*self.value(name, "awkward")]
        self.set(
            name, "awkward", [m for m in moves if m != move] if move in moves else [*moves, move]
        )

    @property
    def has_room(self) -> bool:
        return len(self._draft.weapons) < MOST_WEAPONS

    def copy(self, name: str, stem: str) -> str:
        """Adds one like it, and returns its name."""
        names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
        new = _spelt(next(each for each in names if self.is_free(each)))
        table = deepcopy(self._draft.weapons[name])
        table.pop("label", None)
        self._store(self._own | {new: table})
        return new

    def is_free(self, name: str, but: str = "") -> bool:
        taken = {fold(each) for each in (*self._draft.weapons, *RESERVED["weapons"]) if each != but}
        sound = 0 < len(_spelt(name)) <= LONGEST_NAME and not CONTROL.search(name)
        return sound and _spelt(name) not in taken

    def rename(self, old: str, typed: str) -> str:
        """Returns its new name. Its bearers keep it, and a skill that is named after it follows."""
        new = _spelt(typed)
        own = {new if name == old else name: table for name, table in self._own.items()}
        own[new].pop("label", None)
        # An id has no capitals, and does not tell a hyphen from a space.
        if (label := " ".join(typed.split())) != new.replace("-", " "):
            own[new]["label"] = label[:LONGEST_NAME]
        old_skill, new_skill = skill_id(old), skill_id(new)
        sharing = [each for each in self._draft.weapons.values() if each["skill"] == old_skill]
        if sharing == [own[new]] and old_skill not in usual_skills():
            own[new]["skill"] = new_skill
            for skills in (each.get("skills", {}) for each in self._draft.fighters):
                if old_skill in skills:
                    skills.setdefault(new_skill, skills.pop(old_skill))
        for fighter in self._draft.fighters:
            fighter.update({hand: new for hand in _HANDS if fighter.get(hand) == old})
            if spare := fighter.get("spare_weapons"):
                fighter["spare_weapons"] = [new if each == old else each for each in spare]
        self._store(own)
        return new

    def bearers(self, name: str) -> list[str]:
        fighters = map(DraftFighter, self._draft.fighters)
        return [
            each["name"]
            for each in fighters
            if name in (*(each[hand] for hand in _HANDS), *each["spare_weapons"])
        ]

    def can_remove(self, name: str) -> bool:
        """One of the armoury's only goes back to its usual stats, so it may be carried."""
        return self.is_own(name) and (name in armoury() or not self.bearers(name))

    def remove(self, name: str) -> None:
        self._store({each: table for each, table in self._own.items() if each != name})

    def _store(self, own: Table) -> None:
        """A skill that no weapon names any more would be refused, so the fighters lose it."""
        if own:
            self._draft["weapons"] = own
        else:
            self._draft.data.pop("weapons", None)
        for fighter in self._draft.fighters:
            for skill in set(fighter.get("skills", ())).difference(self._draft.skills):
                DraftFighter(fighter).set_skill(skill, 0)


def _spelt(name: str) -> str:
    """As a level spells it, which is the only spelling that a kept draft may have."""
    return fold(name).strip("-")
