"""What a viewer takes on trust in a record: that its names, numbers and faces exist."""

import re
from collections.abc import Collection, Iterator
from dataclasses import fields
from typing import Any

from game.battle.choices import Chosen
from game.content.additions import first_fault, with_additions
from game.content.models import Level
from game.content.parsing.faults import Faults, Trail
from game.content.parsing.spelling import LONGEST_NAME, shown, unknown
from game.content.recruits import unfit, with_fighter
from game.content.rule_models import MOST_DICE
from game.messages import CONTROL, Message, message
from game.records.record import Record
from game.rules.effects import RULE_STATES
from game.rules.fate import STAR
from game.rules.stances import STANCES
from game.rules.weapons import FATE_HANDS
from game.world import events as told
from game.world.decisions import NO, NO_ANSWER, PASS, PICK_UP, PLAIN, YES, Option

# What the text in an event's field is the name of.
_NAMES = {
    **dict.fromkeys(
        ("fighter", "target", "by", "ally", "holder", "holding", "order", "instead_of"), "fighter"
    ),
    **dict.fromkeys(("side", "winner"), "side"),
    **dict.fromkeys(("move", "answer"), "move"),
    **dict.fromkeys(("mark", "marks_left"), "condition"),
    "effect": "effect",
    "weapon": "weapon",
}
# Far above what the largest stats can add up to.
_LARGEST = 10**9
# A protection roll: the fate die, the armour's dice, a move's, and a bonus die.
_LONGEST_ROLL = 2 * MOST_DICE + 2
_RULE = re.compile(r"[A-Z]\d{1,2}")

Known = dict[str, Collection[str]]


def check_names(record: Record, faults: Faults) -> None:
    level = record.level
    # Each fighter, with how many events it takes for it to be there.
    arrivals = {fighter.name: 0 for fighter in level.fighters}
    known = _known(level, arrivals)
    for index, event in enumerate(record.events):
        if isinstance(event, told.Joined | told.Improvised):
            level = _grown(level, event, ("events", index), faults)
            known = _known(level, arrivals)
        if isinstance(event, told.Joined):
            arrivals.setdefault(event.entry.name, index + 1)
        for key, value in _fields(event):
            if cause := _amiss(key, value, known):
                faults.add(("events", index, key), cause)
    options, earliest = _option_names(level), 0
    for index, chosen in enumerate(record.choices):
        trail: Trail = ("choices", index)
        _check_choice(chosen, options[chosen.decision], known, trail, faults)
        named = [chosen.fighter, chosen.option.target, *(each.target for each, _ in chosen.weighed)]
        present = max(arrivals.get(name or "", 0) for name in named)
        if max(earliest, present) <= chosen.at <= len(record.events):
            earliest = chosen.at
        else:
            faults.add((*trail, "at"), message("fault-record-at", value=shown(chosen.at)))


def _known(level: Level, fighters: Collection[str]) -> Known:
    return {
        "fighter": fighters,
        "side": [side.name for side in level.sides],
        "move": level.moves,
        "condition": [*level.conditions, *RULE_STATES],
        "effect": [*level.conditions, *level.traits],
        "weapon": dict.fromkeys([*level.weapons, FATE_HANDS.name]),
    }


def _grown(
    level: Level, event: told.Joined | told.Improvised, trail: Trail, faults: Faults
) -> Level:
    """The level with what a ruling has added. Nothing that follows can be judged without that."""
    level = with_additions(level, event.brings)
    if event.brings and (cause := first_fault(level)):
        faults.add((*trail, "brings"), cause)
        faults.raise_any()
    if isinstance(event, told.Improvised):
        return level
    side = int(event.side == level.sides[1].name)
    if cause := unfit(level, side, event.entry):
        faults.add((*trail, "entry"), cause)
        faults.raise_any()
    return with_fighter(level, side, event.entry)


def check_faces(record: Record, faults: Faults) -> None:
    for index, faces in enumerate(record.rolls):
        if not _possible(faces, STAR):
            faults.add(("rolls", index), _impossible(faces))
    for index, event in enumerate(record.events):
        for key, value in _fields(event):
            if key == "fate" or key.endswith(("face", "faces")):
                faces = value if isinstance(value, tuple) else (value,)
                fated = key == "fate" or isinstance(event, told.FateRolled)
                if not _possible(faces, STAR if fated else 6):
                    faults.add(("events", index, key), _impossible(faces))


def faces_shown(faces: tuple[int, ...]) -> str:
    return shown(", ".join(map(shown, faces[:_LONGEST_ROLL])))


def _possible(faces: tuple[int, ...], first_sides: int) -> bool:
    """Only the first die of a roll is ever the fate die."""
    if not 1 <= len(faces) <= _LONGEST_ROLL:
        return False
    return 1 <= faces[0] <= first_sides and all(1 <= face <= 6 for face in faces[1:])


def _impossible(faces: tuple[int, ...]) -> Message:
    return message("fault-record-faces", faces=faces_shown(faces))


def _fields(event: Any) -> Iterator[tuple[str, Any]]:
    return ((field.name, getattr(event, field.name)) for field in fields(event))


def _amiss(key: str, value: object, known: Known) -> Message | None:
    match value:
        case tuple() if key in _NAMES:
            return next(filter(None, (_amiss(key, each, known) for each in value)), None)
        case dict():
            parts = (*value, *value.values())
            return next(filter(None, (_amiss("", part, known) for part in parts)), None)
        case str() if key in _NAMES:
            what = _NAMES[key]
            return None if value in known[what] else unknown(what, value, known[what])
        case str():
            sound = len(value) <= LONGEST_NAME and not CONTROL.search(value)
            sound = sound and (key != "rule" or bool(_RULE.fullmatch(value)))
        case _:
            sound = not isinstance(value, int) or abs(value) <= _LARGEST
    return None if sound else message("fault-invalid", value=shown(value))


def _option_names(level: Level) -> Known:
    yes_or_no = YES.name, NO.name
    most = max(max(fighter.skills.values(), default=0) for fighter in level.fighters)
    return {
        "volley": ("attack", PASS.name),
        "stance": STANCES,
        "shift": [f"{shift:+}" for shift in range(-most, most + 1)],
        "action": ("attack", "tend", PICK_UP.name, PASS.name),
        "move": (PLAIN.name, *level.moves),
        "answer": (NO_ANSWER.name, *level.moves),
        "warn": ("warn",),
        "weapon": (*level.weapons, FATE_HANDS.name),
        **dict.fromkeys(("bonus-die", "hope", "knockback"), yes_or_no),
    }


def _check_choice(
    chosen: Chosen, names: Collection[str], known: Known, trail: Trail, faults: Faults
) -> None:
    if cause := _amiss("fighter", chosen.fighter, known):
        faults.add((*trail, "fighter"), cause)
    if cause := _option_amiss(chosen.option, names, known):
        faults.add((*trail, "option"), cause)
    for option, _ in chosen.weighed:
        if cause := _option_amiss(option, names, known):
            faults.add((*trail, "weighed"), cause)


def _option_amiss(option: Option, names: Collection[str], known: Known) -> Message | None:
    if option.name not in names:
        return unknown("value", option.name, names)
    aimed = option.name in ("attack", "tend", "warn")
    # A move or a weapon may have any name, and a bonus die may name the ally who gives it.
    either = option.name in (*known["move"], *known["weapon"], YES.name)
    if aimed != (option.target is not None) and not either:
        return message("fault-invalid", value=shown(str(option)))
    return _amiss("target", option.target, known)
