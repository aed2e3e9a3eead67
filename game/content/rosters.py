"""Walks the sides and fighters of a level that is still plain data, and may be ill-formed."""

from collections.abc import Iterator

from game.content.models import MOST_FIGHTERS
from game.content.parsing.faults import Table, Trail


def sides_of(level: Table) -> Iterator[tuple[Trail, Table]]:
    return _entries(level, "sides", ())


def fighters_on(side: Table, trail: Trail) -> Iterator[tuple[Trail, Table]]:
    return _entries(side, "fighters", trail)


def fighters_of(level: Table) -> Iterator[tuple[Trail, Table]]:
    for trail, side in sides_of(level):
        yield from fighters_on(side, trail)


def copies(fighter: Table) -> list[Table]:
    """One entry for each of its `count`, with numbered names."""
    name, count = fighter.get("name"), fighter.get("count")
    if not isinstance(name, str) or type(count) is not int or not 1 < count <= MOST_FIGHTERS:
        return [fighter]
    return [{**fighter, "name": f"{name} {number + 1}", "count": 1} for number in range(count)]


def number_copies(level: Table) -> None:
    for trail, side in sides_of(level):
        if fighters := [fighter for _, fighter in fighters_on(side, trail)]:
            side["fighters"] = [copy for fighter in fighters for copy in copies(fighter)]


def _entries(table: Table, key: str, trail: Trail) -> Iterator[tuple[Trail, Table]]:
    entries = table.get(key)
    for index, entry in enumerate(entries if isinstance(entries, list) else ()):
        if isinstance(entry, dict):
            yield (*trail, key, index), entry
