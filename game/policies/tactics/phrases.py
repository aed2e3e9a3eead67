"""Turns a rule's `when` and `prefer` into functions of a decision and one of its options."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from game.battle.battle import View
from game.content.parsing.clauses import (
    FACT,
    BadPhrase,
    WrittenClause,
    check_sign,
    folded,
    known_word,
    parse_clause,
    split_clause,
)
from game.content.parsing.spelling import find_name
from game.policies.tactics.parameters import Values
from game.policies.tactics.vocabulary import Fact, Read, of_the_option
from game.rules.facts import Clause
from game.world.decisions import Decision, DecisionKind, Option

_PREFERENCE = re.compile(rf"(lowest|highest) +{FACT}")
# Unlike a number or a parameter, the name of a fact has a dot before a letter.
_LIKE_A_FACT = re.compile(r".\.[^\W\d]")


class Vocabulary(NamedTuple):
    """What one tactic may name."""

    facts: Mapping[str, Fact]
    moves: Collection[str]
    parameters: Values = {}  # noqa: RUF012


class RuleCondition(NamedTuple):
    holds: Read
    of_the_option: bool


def _complaint(name: str, words: Vocabulary) -> str:
    """The message for an unknown fact, which may be an unknown fighter's."""
    subject = name.rpartition(".")[0]
    known = not subject or any(fact.startswith(f"{subject}.") for fact in words.facts)
    return "tactic-unknown-fact" if known else "tactic-unknown-fighter"


def _fact(name: str, kind: DecisionKind, words: Vocabulary) -> Fact:
    fact = words.facts[name]
    if kind not in fact.decisions:
        decisions = ", ".join(fact.decisions)
        raise BadPhrase("tactic-not-known-then", fact=name, decision=kind, decisions=decisions)
    return fact


def condition(text: str, kind: DecisionKind, words: Vocabulary) -> RuleCondition:
    """Compiles a test such as `my.health < 40%`. A test of something absent is false."""
    written = split_clause(text)
    if _LIKE_A_FACT.search(written.value or "") and not _is_a_word_of(written, words):
        return _comparison(written, kind, words)
    sorts = {name: fact.sort for name, fact in words.facts.items()}
    clause = parse_clause(
        text, sorts, words.moves, _complaint(written.fact, words), words.parameters
    )
    name = f"{clause.subject}.{clause.fact}"
    read, holds = _fact(name, kind, words).read, clause.holds
    return RuleCondition(
        lambda view, decision, option: holds(read(view, decision, option)),
        of_the_option(name, kind),
    )


def _is_a_word_of(written: WrittenClause, words: Vocabulary) -> bool:
    """A fighter's name may hold a dot too."""
    fact = words.facts.get(find_name(written.fact, words.facts) or "")
    word = (written.value or "").strip("\"'")
    return bool(fact and isinstance(fact.sort, tuple) and find_name(word, fact.sort))


def _comparison(written: WrittenClause, kind: DecisionKind, words: Vocabulary) -> RuleCondition:
    """Compiles a test of one fact against another, such as `my.health < foe.health`."""
    negated, sign = written.negated, written.sign or ""
    names = [
        known_word(each, words.facts, _complaint(each, words))
        for each in (written.fact, written.value or "")
    ]
    left, right = (_fact(name, kind, words) for name in names)
    check_sign(names[0], left.sort, sign)
    if left.sort != right.sort:
        raise BadPhrase("tactic-unlike", fact=names[0], other=names[1])
    subject, _, fact = names[0].rpartition(".")

    def holds(view: View, decision: Decision, option: Option) -> bool:
        other = right.read(view, decision, option)
        if other is None:
            return False
        clause = Clause(subject, fact, sign, other if type(other) is str else float(other), negated)
        return clause.holds(left.read(view, decision, option))

    return RuleCondition(holds, any(of_the_option(name, kind) for name in names))


def preference(text: str, kind: DecisionKind, words: Vocabulary) -> Read:
    """Such as `lowest foe.points`. The preferred option is the one that ranks lowest."""
    parts = _PREFERENCE.fullmatch(folded(text))
    if not parts:
        raise BadPhrase("tactic-bad-preference", text=text)
    fact = _fact(known_word(parts[2], words.facts, _complaint(parts[2], words)), kind, words)
    if not of_the_option(parts[2], kind):
        raise BadPhrase("tactic-ranks-nothing", fact=parts[2])
    if fact.sort not in ("flag", "number", "share"):
        raise BadPhrase("tactic-needs-word", fact=parts[2])
    read, sign = fact.read, 1 if parts[1] == "lowest" else -1

    def rank(view: View, decision: Decision, option: Option) -> Any:
        found = read(view, decision, option)
        return float("inf") if found is None else sign * found

    return rank
