"""Reads the right answer to a lesson's question from the rehearsed battle."""

import re
from collections.abc import Sequence
from dataclasses import fields
from typing import Any, NamedTuple, cast

from game.content.parsing.faults import Trail
from game.content.parsing.spelling import find_name, shown, unaccented, unknown
from game.lessons.models import StepEntry
from game.lessons.order_words import read_order, refuse_misspelt
from game.lessons.rehearsal import Rehearsal
from game.lessons.script import ScriptError, fighter_named
from game.messages import message
from game.world import events as told

_TURNS = (told.TurnBegan, told.RoundBegan, told.VolleyBegan)
_SYNONYMS = {"true": "yes", "oui": "yes", "vrai": "yes", "false": "no", "non": "no", "faux": "no"}


class EngineAnswer(NamedTuple):
    field: str
    value: str
    # Where the battle waits for the answer, and how far it must go to prove it.
    stop: int
    proof: int
    event: str = ""


def canonical(answer: str) -> str:
    """Normalises an answer, so that spellings which mean the same compare equal."""
    if re.fullmatch(r"[+\-−–]?[0-9]{1,4}", answer):
        return str(int(re.sub("[−–]", "-", answer)))
    plain = ",".join(unaccented(part) for part in answer.split(","))
    return _SYNONYMS.get(plain, plain)


def turn_end(events: Sequence[told.Event], start: int) -> int:
    later = range(start, len(events))
    return next((at for at in later if isinstance(events[at], _TURNS)), len(events))


def allowed(text: str, rehearsal: Rehearsal, start: int, trail: Trail) -> EngineAnswer:
    """Whether an option is open, the next time that it is either offered or barred."""
    order = read_order(text, rehearsal.record.level, trail)
    for decision, at, _, _ in rehearsal.decisions:
        known = (*decision.options, *dict(decision.barred))
        # A shift out of range is not even listed as barred.
        shift = decision.kind == "shift" and canonical(order.words).removeprefix("-").isdigit()
        option = order.among(decision, known)
        if at >= start and (option or (shift and decision.fighter == order.fighter)):
            return EngineAnswer("", _written(option in decision.options), at, at)
    refuse_misspelt(order, rehearsal.record.level)
    cause = message("lesson-fault-never", fighter=order.fighter, text=shown(order.words))
    raise ScriptError(trail, cause)


def predicted(step: StepEntry, rehearsal: Rehearsal, start: int, trail: Trail) -> EngineAnswer:
    """`EVENT.FIELD` is that field of the next such event. `EVENT` is how many the turn brings."""
    events, here = rehearsal.events, (*trail, "predict")
    name, _, field = (step.predict or "").partition(".")
    kind = _event_named(name, here)
    who = step.of and fighter_named(step.of, rehearsal.record.level, (*trail, "of"))
    if step.before:
        first = _event_named(step.before, (*trail, "before"))
        start = _next(events, first, None, start, (*trail, "before"))
    if field:
        field = _field_named(field, kind, here)
        at = _next(events, kind, who, start, here)
        value = _written(getattr(events[at], field))
        return EngineAnswer(field, value, start if step.before else at, at + 1, kind)
    if not step.before:
        raise ScriptError((*trail, "before"), message("lesson-fault-count"))
    span = range(start, turn_end(events, start + 1))
    found = [at for at in span if _is(events[at], kind, who)]
    counted = canonical(step.answer or "").isdigit()
    value = _written(len(found) if counted else bool(found))
    return EngineAnswer("", value, start, max(found, default=start) + 1)


def _event_named(name: str, trail: Trail) -> str:
    if found := find_name(name, told.EVENTS):
        return found
    raise ScriptError(trail, unknown("value", name, told.EVENTS))


def _field_named(name: str, kind: str, trail: Trail) -> str:
    # A number's terms are a table, which no button could hold.
    known = [each.name for each in fields(cast(Any, told.EVENTS[kind]))]
    known = [each for each in known if not each.endswith(("terms", "penalties"))]
    if found := find_name(name, known):
        return found
    raise ScriptError(trail, unknown("value", name, known))


def _is(event: told.Event, kind: str, who: str | None) -> bool:
    return event.event == kind and who in (None, getattr(event, "fighter", None))


def _next(
    events: Sequence[told.Event], kind: str, who: str | None, start: int, trail: Trail
) -> int:
    for at in range(start, len(events)):
        if _is(events[at], kind, who):
            return at
    raise ScriptError(trail, message("lesson-fault-no-event", event=kind))


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    return "none" if value is None else str(value)
