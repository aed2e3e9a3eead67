"""Brings a member of the party into a level, with the weapons and traits that are its own."""

from itertools import count
from typing import Any

from game.builder.drafts import Draft
from game.content.additions import Additions
from game.content.models import FighterEntry, Level, WeaponEntry
from game.content.parsing.faults import Table
from game.content.parsing.spelling import LONGEST_NAME
from game.content.recruits import free_name
from game.messages import BadInput
from game.table.party import Party, as_fighter, in_file


def enlisted(party: Party, member: Table, level: Level) -> tuple[FighterEntry, Additions | None]:
    """Raises `BadInput` if it lacks a stat that the level's rules need."""
    entry, _, additions = _fitted(party, member, level)
    return entry, additions if any(new for _, new in additions) else None


def add_to_draft(party: Party, member: Table, level: Level, draft: Draft, side: int) -> Table:
    """A copy, so that the level stands alone. `level` is the draft as it loads."""
    _, changes, additions = _fitted(party, member, level)
    for key, new in additions.model_dump(mode="json", exclude_defaults=True).items():
        draft.data.setdefault(key, {}).update(new)
    draft.sides[side]["fighters"].append(fighter := as_fighter(member) | changes)
    return fighter


def _fitted(party: Party, member: Table, level: Level) -> tuple[FighterEntry, Table, Additions]:
    """Its entry, the keys that had to change to suit the level, and what the level lacks."""
    try:
        own = party.tried([member], level.rules)
    except BadInput as error:
        raise BadInput(*in_file(error.faults, "")) from None
    entry, weapons = own.fighters[0], dict[str, WeaponEntry]()

    def named(weapon: str) -> str:
        """One of the party's own gives way to no other of the same name, and changes none."""
        if weapon not in party.data.get("weapons", {}):
            return weapon
        stats, stem = own.weapons[weapon], weapon[: LONGEST_NAME - 4]
        names = (weapon if number == 1 else f"{stem}-{number}" for number in count(1))
        name = next(each for each in names if level.weapons.get(each, stats) == stats)
        if name not in level.weapons:
            weapons[name] = stats
        return name

    wanted: dict[str, Any] = {
        "name": free_name(level, entry.name),
        "spare_weapons": tuple(map(named, entry.spare_weapons)),
    }
    for key in ("weapon", "ranged", "favourite"):
        wanted[key] = getattr(entry, key) and named(getattr(entry, key))
    changes = {key: value for key, value in wanted.items() if value != getattr(entry, key)}
    # One trait may name another effect, so they come all together.
    effects = {
        key: {
            name: each for name, each in getattr(own, key).items() if not level.effect_entry(name)
        }
        for key in ("traits", "conditions")
        if not level.traits.keys() >= set(entry.traits)
    }
    return entry.model_copy(update=changes), changes, Additions(weapons=weapons, **effects)
