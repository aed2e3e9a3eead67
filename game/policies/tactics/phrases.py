"""Turns a rule's `when` and `prefer` into functions of a decision and one of its options."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from game.battle.battle import View
from game.content.parsing.clauses import FACT, BadPhrase, folded, known_word, parse_clause
from game.policies.tactics.vocabulary import Fact, Read, of_the_option
from game.world.decisions import Decision, DecisionKind, Option

_PREFERENCE = re.compile(rf"(lowest|highest) +{FACT}")
_UNKNOWN = "tactic-unknown-fact"


class Vocabulary(NamedTuple):
    """What one tactic may name."""

    facts: Mapping[str, Fact]
    moves: Collection[str]


class RuleCondition(NamedTuple):
    holds: Read
    of_the_option: bool


def _fact(name: str, kind: DecisionKind, words: Vocabulary) -> Fact:
    fact = words.facts[name]
    if kind not in fact.decisions:
        decisions = ", ".join(fact.decisions)
        raise BadPhrase("tactic-not-known-then", fact=name, decision=kind, decisions=decisions)
    return fact


def condition(text: str, kind: DecisionKind, words: Vocabulary) -> RuleCondition:
    """Compiles a test such as `my.health < 40%`. A test of something absent is false."""
    sorts = {name: fact.sort for name, fact in words.facts.items()}
    clause = parse_clause(text, sorts, words.moves, _UNKNOWN)
    name = f"{clause.subject}.{clause.fact}"
    read, holds = _fact(name, kind, words).read, clause.holds
    return RuleCondition(
        lambda view, decision, option: holds(read(view, decision, option)),
        of_the_option(name, kind),
    )


def preference(text: str, kind: DecisionKind, words: Vocabulary) -> Read:
    """Such as `lowest foe.points`. The preferred option is the one that ranks lowest."""
    parts = _PREFERENCE.fullmatch(folded(text))
    if not parts:
        raise BadPhrase("tactic-bad-preference", text=text)
    fact = _fact(known_word(parts[2], words.facts, _UNKNOWN), kind, words)
    if not of_the_option(parts[2], kind):
        raise BadPhrase("tactic-ranks-nothing", fact=parts[2])
    if isinstance(fact.sort, tuple):
        raise BadPhrase("tactic-needs-word", fact=parts[2])
    read, sign = fact.read, 1 if parts[1] == "lowest" else -1

    def rank(view: View, decision: Decision, option: Option) -> Any:
        found = read(view, decision, option)
        return float("inf") if found is None else sign * found

    return rank
