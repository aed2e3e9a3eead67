"""Fighters who join a battle that has already begun."""

from itertools import count

from game.content.additions import first_fault
from game.content.catalogue import kind_under
from game.content.models import FighterEntry, Level
from game.content.parsing.spelling import LONGEST_NAME, fold
from game.messages import Message


def of_kind(level: Level, kind: str, name: str) -> FighterEntry:
    """As the bestiary has it. Its name is numbered if the level already has one like it."""
    return FighterEntry(**kind_under(kind, level.rules), kind=kind, name=free_name(level, name))


def copy_of(level: Level, name: str) -> FighterEntry:
    """Fresh, whatever the original has been through."""
    original = next(entry for entry in level.fighters if entry.name == name)
    fresh = {"name": free_name(level, name), "endurance_now": None, "wounded": False}
    return original.model_copy(update=fresh)


def free_name(level: Level, name: str) -> str:
    taken = {fold(entry.name) for entry in level.fighters}
    if fold(name) not in taken:
        return name
    stem = name.rstrip("0123456789")[: LONGEST_NAME - 4].rstrip()
    numbered = (f"{stem} {number}".lstrip() for number in count(2))
    return next(each for each in numbered if fold(each) not in taken)


def with_fighter(level: Level, side: int, entry: FighterEntry) -> Level:
    sides = list(level.sides)
    sides[side] = sides[side].model_copy(update={"fighters": (*sides[side].fighters, entry)})
    return level.model_copy(update={"sides": tuple(sides)})


def unfit(level: Level, side: int, entry: FighterEntry) -> Message | None:
    """Why the level could not have had this fighter from the start."""
    return first_fault(with_fighter(level, side, entry.model_copy(update={"count": 1})))
