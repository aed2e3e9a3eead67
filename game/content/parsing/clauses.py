"""Reads a `when`, in a tactic or an effect. A phrase only selects from a fixed vocabulary."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction

from game.content.parsing.spelling import fold, plain_spaces
from game.messages import Message, message, nearest
from game.rules.facts import Clause, Sort

# A space may stand for a hyphen.
FACT = r"([\w.-]+(?: [\w-]+)*)"
_CLAUSE = re.compile(rf"(not +)?{FACT} *(?:(<=|>=|!=|==|=|<|>) *(\S.*))?")
_NUMBER = re.compile(r"(-?[0-9]{1,6}(?:\.[0-9]{1,6})?)\s*(%?)")
_AND = re.compile(r"\s+and\s+", re.IGNORECASE)
# What the log calls a rat's trick, and an orc's.
_HANDFULS = ("millet", "ash")


class BadPhrase(Exception):
    def __init__(self, key: str, **args: str | int) -> None:
        super().__init__(key)
        self.cause: Message = message(key, **args)


def split_clauses(phrases: Iterable[str]) -> list[str]:
    """A list of phrases and phrases joined by "and" mean the same."""
    return [clause for text in phrases for clause in _AND.split(text)]


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", plain_spaces(text).strip().casefold()).replace("_", "-")


def known_word(text: str, known: Collection[str], complaint: str = "tactic-unknown-word") -> str:
    word = fold(text)
    if word in _HANDFULS and word not in known and "trick" in known:
        return "trick"
    if word not in known:
        raise BadPhrase(complaint, word=text, nearest=nearest(word, known))
    return word


def parse_clause(
    text: str,
    facts: Mapping[str, Sort],
    moves: Collection[str],
    complaint: str = "tactic-unknown-word",
) -> Clause:
    """Such as `my.health < 40%` or `not foe.blinded`. `complaint` is about an unknown fact."""
    if " or " in folded(text):
        raise BadPhrase("tactic-no-or", text=text)
    parts = _CLAUSE.fullmatch(folded(text))
    if not parts:
        raise BadPhrase("tactic-bad-condition", text=text)
    negated, written, sign = bool(parts[1]), parts[2], parts[3]
    name = known_word(written, facts, complaint)
    (subject, _, fact), sort = name.partition("."), facts[name]
    if sign:
        return Clause(subject, fact, sign, _value(written, sort, sign, parts[4], moves), negated)
    if sort not in ("flag", "number"):
        raise BadPhrase(f"tactic-needs-{'share' if sort == 'share' else 'word'}", fact=written)
    return Clause(subject, fact, ">", 0, negated)


def _value(name: str, sort: Sort, sign: str, text: str, moves: Collection[str]) -> float | str:
    if sort == "flag":
        raise BadPhrase("tactic-yes-or-no", fact=name)
    if sort not in ("number", "share"):
        if sign not in ("=", "==", "!="):
            raise BadPhrase("tactic-needs-word", fact=name)
        return known_word(text, (*moves, "plain", "none") if sort == "move" else sort)
    number = _NUMBER.fullmatch(text)
    if not number or bool(number[2]) != (sort == "share"):
        raise BadPhrase(f"tactic-needs-{sort}", fact=name)
    return float(Fraction(number[1]) / (100 if number[2] else 1))
