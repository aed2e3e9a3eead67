"""What commands share: the language, reporting bad input, and opening a level."""

from collections.abc import Collection, Iterable, Sequence
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar

from game.cli import console
from game.content import levels
from game.content.models import Level
from game.content.parsing.spelling import find_name, unknown
from game.messages import BadInput, Fault, message
from game.text.faults import explain
from game.text.language import LANGUAGES, Language, language, system_language

Id = TypeVar("Id", bound=str)

# The code given with --lang. Without one, the window has its own remembered language.
asked_language: ContextVar[str | None] = ContextVar("asked_language", default=None)


def user_language() -> Language:
    return language(asked_language.get() or system_language())


def refusal(key: str, /, **args: str | int) -> BadInput:
    return BadInput(Fault(message(key, **args)))


def report(faults: Iterable[Fault]) -> None:
    for fault in faults:
        console.err(explain(fault, user_language()))


def open_level(name: str, rules: str | None = None, changes: Sequence[str] | None = None) -> Level:
    """The level with its --rules and --set, and its warnings on standard error."""
    try:
        level = levels.load_level(name, rules, changes or ())
    except BadInput:
        _refuse_other_file_types(name)
        raise
    for warning in levels.level_warnings(level, name):
        console.err(user_language()("cli-warning", text=explain(warning, user_language())))
    return level


def _refuse_other_file_types(name: str) -> None:
    from game.builder.file_type import file_type

    if (kind := file_type(Path(name))) != "level":
        raise BadInput(Fault(message("cli-not-a-level", sort=kind), name))


def one_of(given: str, known: Collection[Id], topic: str) -> Id:
    """The id meant, however loosely it is spelt, or by its word in any language."""
    ids: dict[str, Id] = {each: each for each in known}
    if found := find_name(given, ids):
        return ids[found]
    words = {
        language(code).word(topic, each + species): each
        for each in known
        for code in LANGUAGES
        for species in ("", "-rat", "-orc")
    }
    if found := find_name(given, words):
        return words[found]
    raise BadInput(Fault(unknown(topic, given, known)))
