"""Gathers the faults of one file, and says where each is in the words of whoever wrote it."""

from collections.abc import Iterable, Iterator
from typing import Any

from game.content.parsing.spelling import shown
from game.messages import BadInput, Fault, Message, message

# The keys and list positions that lead to a value.
Trail = tuple[str | int, ...]
Table = dict[str, Any]

MOST_FAULTS = 100

# The lists whose entries have a word of their own in at.ftl.
_ENTRIES = {
    "sides": "side",
    "fighters": "fighter",
    "heroes": "fighter",
    "creatures": "fighter",
    "rule": "rule",
    "house_rules": "rule",
    "rules": "rule",
    "choices": "choice",
    "rolls": "roll",
    "rulings": "ruling",
    "events": "event",
    "scenes": "scene",
    "steps": "step",
}


class Faults:
    """`data` is read only when the faults are raised, for the names of sides and fighters."""

    def __init__(self, file: str = "", data: object = None) -> None:
        self.file = file
        self.data = data
        # The --set that a value came from: its faults are not the file's.
        self.origins: dict[Trail, str] = {}
        self._found: list[tuple[Trail, Message] | Fault] = []
        self._trails: set[Trail] = set()

    def add(self, trail: Trail, cause: Message) -> None:
        self._trails.add(trail)
        self._keep((trail, cause))

    def extend(self, faults: Iterable[Fault]) -> None:
        for fault in faults:
            self._keep(fault)

    def covers(self, trail: Trail) -> bool:
        """Whether this value, or one that holds it, is already at fault."""
        return any(trail[:length] in self._trails for length in range(len(trail) + 1))

    def make_room(self, entries: Trail, index: int, count: int) -> None:
        """Keeps the trails true when one entry of a list has become several."""

        def moved(trail: Trail) -> Trail:
            depth = len(entries)
            position = trail[depth] if trail[:depth] == entries and trail[depth:] else None
            if not isinstance(position, int) or position <= index:
                return trail
            return (*entries, position + count - 1, *trail[depth + 1 :])

        self.origins = {moved(trail): change for trail, change in self.origins.items()}
        self._trails = set(map(moved, self._trails))
        self._found = [
            found if isinstance(found, Fault) else (moved(found[0]), found[1])
            for found in self._found
        ]

    def raise_any(self) -> None:
        if self._found:
            raise BadInput(*self.found())

    def _keep(self, found: tuple[Trail, Message] | Fault) -> None:
        # Looking for the nearest names to a megabyte of wrong ones would take minutes.
        if len(self._found) == MOST_FAULTS:
            more = Fault(message("fault-more", limit=MOST_FAULTS), self.file)
            raise BadInput(*self.found(), more)
        self._found.append(found)

    def found(self) -> list[Fault]:
        faults: list[Fault] = []
        for found in self._found:
            fault = found if isinstance(found, Fault) else self._placed(*found)
            if fault not in faults:
                faults.append(fault)
        return faults

    def _placed(self, trail: Trail, cause: Message) -> Fault:
        for length in range(len(trail), 0, -1):
            if change := self.origins.get(trail[:length]):
                return Fault(cause, place=(at_change(change),))
        return Fault(cause, self.file, tuple(_place(self.data, trail)))


def at_key(key: str) -> Message:
    return Message("at-key", {"key": key})


def at_change(change: str) -> Message:
    return message("at-change", change=shown(change))


def step_into(value: object, step: str | int) -> Any:
    """None where there is nothing."""
    if isinstance(value, dict):
        return value.get(step)
    if isinstance(value, list) and isinstance(step, int) and step < len(value):
        return value[step]
    return None


def trail_of(location: Trail, data: Any) -> Trail:
    """pydantic's location also names the members of unions, which are not in the file."""
    trail: list[str | int] = []
    for step in location:
        held = range(len(data)) if isinstance(data, list) else data
        if isinstance(held, dict | range) and step in held:
            trail.append(step)
            data = data[step]
    return tuple(trail)


def _place(data: object, trail: Trail) -> Iterator[Message]:
    keys: list[str] = []
    for depth, step in enumerate(trail, 1):
        data = step_into(data, step)
        if isinstance(step, str):
            keys.append(shown(step))
        elif len(keys) == 1 and keys[0] in _ENTRIES:
            yield _entry(_ENTRIES[keys.pop()], step, step_into(data, "name"))
        elif keys and (isinstance(data, dict) or depth < len(trail)):
            keys[-1] += f"[{step + 1}]"
    if keys:
        yield at_key(".".join(keys))


def _entry(word: str, index: int, name: object) -> Message:
    if word not in ("side", "fighter"):
        return message(f"at-{word}", number=index + 1)
    if isinstance(name, str) and name:
        return message(f"at-{word}", name=shown(name))
    return message(f"at-{word}-number", number=index + 1)
