"""--set PATH=VALUE: changes to a level, made before it is checked."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any

from game.content.catalogue import armoury, overlaid
from game.content.field_types import Model
from game.content.models import MOST_FIGHTERS, FighterEntry, Level, SideEntry
from game.content.parsing.faults import Faults, Table, Trail, at_change
from game.content.parsing.normalise import keys_of, normalise
from game.content.parsing.reading import DEEPEST, parse_toml
from game.content.parsing.spelling import find_name, unknown
from game.content.rosters import copies, fighters_of, fighters_on, sides_of
from game.messages import BadInput, Fault, Message, message

Targets = list[tuple[Trail, Table]]


def apply_changes(level: Table, changes: Sequence[str], faults: Faults) -> None:
    """Changes to one numbered copy come last, when it is settled how many copies there are."""
    waiting = [change for change in changes if not _apply(level, change, faults)]
    for change in waiting:
        _set_apart(level, change, faults)
        if not _apply(level, change, faults):
            _refuse(change, _no_target(level, change), faults)


def _apply(level: Table, change: str, faults: Faults) -> bool:
    """False when the change names nothing in the level."""
    found = _aim(level, change)
    if found is None:
        return False
    model, targets, setting = found
    try:
        patch = _patch(model, setting)
        if model is Level:
            _borrow_weapons(level, patch)
    except BadInput as error:
        for fault in error.faults:
            _refuse(change, fault.cause, faults)
        return True
    for trail, target in targets:
        faults.origins.update(dict.fromkeys(_touched(target, patch, trail), change))
        target.update(overlaid(target, deepcopy(patch)))
    return True


def _aim(level: Table, change: str) -> tuple[type[Model], Targets, str] | None:
    """The model and the tables that a change is for, and its KEY=VALUE within them."""
    for name, setting in _readings(change):
        if _starts_with_key(Level, change) and not _is_for_a_roster(setting):
            continue
        sides, fighters = _named(name, [*sides_of(level)]), _named(name, [*fighters_of(level)])
        if fighters and (not sides or _starts_with_key(FighterEntry, setting)):
            return FighterEntry, fighters, setting
        if sides and _starts_with_key(SideEntry, setting):
            return SideEntry, sides, setting
        if sides and _starts_with_key(FighterEntry, setting):
            trail, side = sides[0]
            return FighterEntry, list(fighters_on(side, trail)), setting
    if _starts_with_key(Level, change):
        return Level, [((), level)], change
    return None


def _readings(change: str) -> Iterator[tuple[str, str]]:
    """A name may hold dots, so each dot is tried as its end, the last one first."""
    for index in reversed(range(max(change.rfind("="), 0))):
        if change[index] == ".":
            yield change[:index].strip().strip("\"'") or change[:index], change[index + 1 :]


def _named(name: str, entries: Targets) -> Targets:
    names = [entry["name"] for _, entry in entries if isinstance(entry.get("name"), str)]
    found = find_name(name, names)
    return [(trail, entry) for trail, entry in entries if found and entry.get("name") == found]


def _starts_with_key(model: type[Model], setting: str) -> bool:
    return find_name(_first_key(setting), keys_of(model)) is not None


def _first_key(setting: str) -> str:
    return setting.partition("=")[0].partition(".")[0]


def _is_for_a_roster(setting: str) -> bool:
    return _starts_with_key(FighterEntry, setting) or _starts_with_key(SideEntry, setting)


def _patch(model: type[Model], setting: str) -> Table:
    path, equals, text = setting.partition("=")
    if not equals:
        raise BadInput(Fault(message("fault-change-form")))
    value = _value(text.strip())
    for key in reversed(path.split(".", DEEPEST)):
        value = {key.strip("\"' "): value}
    faults = Faults()
    patch: Table = normalise(model, value, faults)
    faults.raise_any()
    return patch


def _value(text: str) -> Any:
    """TOML where it looks like TOML. Anything else is text, which `normalise` reads as it must."""
    if text.startswith(("[", "{", '"', "'")):
        with suppress(BadInput):
            return parse_toml(f"value = {text}")["value"]
    return text


def _borrow_weapons(level: Table, patch: Table) -> None:
    """A level's table replaces the armoury's, so a change to one key must bring the others."""
    own, changed = level.get("weapons", {}), patch.get("weapons")
    if not isinstance(own, dict) or not isinstance(changed, dict):
        return
    for name, stats in changed.items():
        if name in own or not isinstance(stats, dict):
            continue
        if name not in armoury() and "skill" not in stats:
            raise BadInput(Fault(unknown("weapon", name, [*own, *armoury()])))
        changed[name] = overlaid(armoury().get(name, {}), stats)


def _touched(target: Table, patch: Table, trail: Trail) -> Iterator[Trail]:
    """Each value that a patch replaces, and each table that it adds."""
    for key, value in patch.items():
        if isinstance(value, dict) and isinstance(target.get(key), dict):
            yield from _touched(target[key], value, (*trail, key))
        else:
            yield (*trail, key)


def _set_apart(level: Table, change: str, faults: Faults) -> None:
    """Gives each copy its own entry, in the group of the one that this change names."""
    names = [name for name, _ in _readings(change)]
    for trail, side in sides_of(level):
        for (*_, index), fighter in list(fighters_on(side, trail))[:MOST_FIGHTERS]:
            group = copies(fighter)
            if len(group) > 1 and any(_named(name, [((), c) for c in group]) for name in names):
                position = int(index)
                side["fighters"][position : position + 1] = group
                faults.make_room((*trail, "fighters"), position, len(group))
                return


def _no_target(level: Table, change: str) -> Message:
    path, equals, _ = change.partition("=")
    if not equals:
        return message("fault-change-form")
    if "." not in path:
        return unknown("key", path, keys_of(Level))
    for name, setting in _readings(change):
        if _named(name, list(sides_of(level))):
            return unknown("key", _first_key(setting), keys_of(SideEntry) | keys_of(FighterEntry))
    entries = [entry for _, entry in (*sides_of(level), *fighters_of(level))]
    names = [str(each.get("name", "")) for entry in entries for each in (entry, *copies(entry))]
    tables = ["weapons", "moves", "traits", "conditions", "surcharges", "options"]
    return unknown("target", _first_key(change), names + tables)


def _refuse(change: str, cause: Message, faults: Faults) -> None:
    faults.extend([Fault(cause, place=(at_change(change),))])
