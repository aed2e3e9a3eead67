"""Reads a `when`, in a tactic or an effect. A phrase only selects from a fixed vocabulary."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from game.content.parsing.amounts import Amount, read_amount
from game.content.parsing.spelling import find_name, fold, plain_spaces
from game.messages import Message, message, nearest
from game.rules.facts import Clause, Sort

# A space may stand for a hyphen.
FACT = r"([\w.'’-]+(?: [\w.'’-]+)*)"
_CLAUSE = re.compile(rf"(not +)?{FACT} *(?:(<=|>=|!=|==|=|<|>) *(\S.*))?")
_AND = re.compile(r"\s+and\s+", re.IGNORECASE)
# What the log calls a rat's trick, and an orc's.
_HANDFULS = ("millet", "ash")


class BadPhrase(Exception):
    def __init__(self, key: str, **args: str | int) -> None:
        super().__init__(key)
        self.cause: Message = message(key, **args)


class WrittenClause(NamedTuple):
    """The parts of `not foe.health < 40%`. A bare fact has no sign and no value."""

    negated: bool
    fact: str
    sign: str | None
    value: str | None


def split_clauses(phrases: Iterable[str]) -> list[str]:
    """A list of phrases and phrases joined by "and" mean the same."""
    return [clause for text in phrases for clause in _AND.split(text)]


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", plain_spaces(text).strip().casefold()).replace("_", "-")


def known_word(text: str, known: Collection[str], complaint: str = "tactic-unknown-word") -> str:
    word = fold(text)
    if word in _HANDFULS and word not in known and "trick" in known:
        return "trick"
    if (found := find_name(word, known)) is None:
        raise BadPhrase(complaint, word=text, nearest=nearest(word, known))
    return found


def split_clause(text: str) -> WrittenClause:
    if " or " in folded(text):
        raise BadPhrase("tactic-no-or", text=text)
    parts = _CLAUSE.fullmatch(folded(text))
    if not parts:
        raise BadPhrase("tactic-bad-condition", text=text)
    return WrittenClause(bool(parts[1]), parts[2], parts[3], parts[4])


def parse_clause(
    text: str,
    facts: Mapping[str, Sort],
    moves: Collection[str],
    complaint: str = "tactic-unknown-word",
    parameters: Mapping[str, Amount] | None = None,
) -> Clause:
    """Such as `my.health < 40%` or `not foe.blinded`. `complaint` is about an unknown fact."""
    negated, written, sign, value = split_clause(text)
    name = known_word(written, facts, complaint)
    (subject, _, fact), sort = name.rpartition("."), facts[name]
    if sign and value:
        if find_name(value, facts):
            # A profile keeps which clauses one fighter meets, so none can depend on two.
            raise BadPhrase("fault-two-facts", text=text)
        check_sign(written, sort, sign)
        meant = _value(written, sort, value, moves, parameters or {})
        return Clause(subject, fact, sign, meant, negated)
    if sort not in ("flag", "number"):
        raise BadPhrase(f"tactic-needs-{'share' if sort == 'share' else 'word'}", fact=written)
    return Clause(subject, fact, ">", 0, negated)


def check_sign(name: str, sort: Sort, sign: str) -> None:
    if sort == "flag":
        raise BadPhrase("tactic-yes-or-no", fact=name)
    if sort not in ("number", "share") and sign not in ("=", "==", "!="):
        raise BadPhrase("tactic-needs-word", fact=name)


def _value(
    name: str, sort: Sort, text: str, moves: Collection[str], parameters: Mapping[str, Amount]
) -> float | str:
    if sort not in ("number", "share"):
        words = (*moves, "plain", "none") if sort == "move" else sort
        of_fighter = name.endswith((".name", ".target"))
        complaint = "tactic-unknown-fighter" if of_fighter else "tactic-unknown-word"
        return known_word(text if text in words else text.strip("\"'"), words, complaint)
    amount = read_amount(text)
    if amount is None and parameters and not text[0].isdigit():
        amount = parameters[known_word(text, parameters, "tactic-unknown-parameter")]
        if amount.percent != (sort == "share"):
            raise BadPhrase("tactic-unlike", fact=name, other=f"{text} ({amount})")
    if amount is None or amount.percent != (sort == "share"):
        raise BadPhrase(f"tactic-needs-{sort}", fact=name)
    return float(amount.value)
