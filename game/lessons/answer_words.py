"""Reads a lesson's answers, as the engine or the screen spells them."""

from collections.abc import Iterator
from typing import Any, get_args, get_type_hints

from game.content.models import Level
from game.content.parsing.spelling import shown, unknown
from game.lessons.answers import EngineAnswer, canonical
from game.lessons.wording import value_label
from game.messages import Message, message
from game.text.language import Language
from game.text.shown_names import find_shown
from game.world import events as told


class AnswerReader:
    """Knows every value that one question could have had for an answer."""

    def __init__(self, fact: EngineAnswer, level: Level) -> None:
        self._fact = fact
        self._known = _possible(fact, level)

    def read(self, answer: str) -> str | None:
        """In the engine's spelling, or None if the question can have no such answer."""
        if _is_number(self._fact.value):
            return canonical(answer) if _is_number(canonical(answer)) else None
        if canonical(answer) in self._known:
            return canonical(answer)
        if whole := find_shown(answer, self._known, self._labels):
            return whole
        parts = [find_shown(each.strip(), self._known, self._labels) for each in answer.split(",")]
        is_list = self._fact.field == "order"
        return ", ".join(filter(None, parts)) if is_list and all(parts) else None

    def why_not(self, answer: str) -> Message:
        if _is_number(self._fact.value):
            return message("lesson-fault-number", text=shown(answer))
        return unknown("value", answer, self._known)

    def _labels(self, say: Language, value: str) -> list[str]:
        label = value_label(self._fact.field, value, say)
        # "Supérieur" will do for "Succès supérieur".
        return [label, label.rpartition(" ")[2]] if self._fact.field == "quality" else [label]


def _is_number(value: str) -> bool:
    return value.removeprefix("-").isdecimal()


def _possible(fact: EngineAnswer, level: Level) -> list[str]:
    if fact.value in ("yes", "no"):
        return ["yes", "no"]
    shape = get_type_hints(told.EVENTS[fact.event]).get(fact.field) if fact.field else None
    if listed := list(_literals(shape)):
        return [*listed, "none"]
    names = [each.name for each in level.fighters] + [side.name for side in level.sides]
    ids = [*level.rule_table.moves, *level.rule_table.effects, *level.weapons]
    return [*names, *ids, "none", fact.value]


def _literals(shape: Any) -> Iterator[str]:
    for each in get_args(shape):
        if isinstance(each, str):
            yield each
        else:
            yield from _literals(each)
