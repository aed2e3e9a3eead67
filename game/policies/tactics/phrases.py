"""Reads a rule's `when` and `prefer`. A phrase only ever selects from the vocabulary."""

import operator
import re
import unicodedata
from collections.abc import Callable, Collection
from fractions import Fraction
from typing import Any, NamedTuple

from game.battle.battle import View
from game.content.parsing.spelling import fold, plain_spaces
from game.messages import Message, message, nearest
from game.policies.tactics.vocabulary import FACTS, Fact, Read, of_the_option
from game.world.decisions import Decision, DecisionKind, Option

# A space may stand for a hyphen.
_FACT = r"([\w.-]+(?: [\w-]+)*)"
_CONDITION = re.compile(rf"(not +)?{_FACT} *(?:(<=|>=|!=|==|=|<|>) *(\S.*))?")
_PREFERENCE = re.compile(rf"(lowest|highest) +{_FACT}")
_NUMBER = re.compile(r"(-?[0-9]{1,6}(?:\.[0-9]{1,6})?)\s*(%?)")
# What the log calls a rat's trick, and an orc's.
_HANDFULS = ("millet", "ash")
_EQUALITIES = {"=": operator.eq, "==": operator.eq, "!=": operator.ne}
_SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    **_EQUALITIES,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Misphrased(Exception):
    def __init__(self, key: str, **args: str | int) -> None:
        super().__init__(key)
        self.cause: Message = message(key, **args)


class Test(NamedTuple):
    holds: Read
    of_the_option: bool


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", plain_spaces(text).strip().casefold()).replace("_", "-")


def known_word(text: str, known: Collection[str], complaint: str = "tactic-unknown-word") -> str:
    word = fold(text)
    if word in _HANDFULS and word not in known and "trick" in known:
        return "trick"
    if word not in known:
        raise Misphrased(complaint, word=text, nearest=nearest(word, known))
    return word


def _fact(name: str, kind: DecisionKind) -> Fact:
    fact = FACTS[known_word(name, FACTS)]
    if kind not in fact.decisions:
        decisions = ", ".join(fact.decisions)
        raise Misphrased("tactic-not-known-then", fact=name, decision=kind, decisions=decisions)
    return fact


def _value(name: str, fact: Fact, sign: str, text: str, moves: Collection[str]) -> Any:
    if fact.sort == "flag":
        raise Misphrased("tactic-yes-or-no", fact=name)
    if fact.sort not in ("number", "share"):
        if sign not in _EQUALITIES:
            raise Misphrased("tactic-needs-word", fact=name)
        return known_word(text, (*moves, "plain", "none") if fact.sort == "move" else fact.sort)
    number = _NUMBER.fullmatch(text)
    if not number or bool(number[2]) != (fact.sort == "share"):
        raise Misphrased(f"tactic-needs-{fact.sort}", fact=name)
    return float(Fraction(number[1]) / (100 if number[2] else 1))


def condition(text: str, kind: DecisionKind, moves: Collection[str]) -> Test:
    """Such as `my.health < 40%` or `not foe.blinded`. Of a thing that is absent, it is false."""
    if " or " in folded(text):
        raise Misphrased("tactic-no-or", text=text)
    parts = _CONDITION.fullmatch(folded(text))
    if not parts:
        raise Misphrased("tactic-bad-condition", text=text)
    negated, name, sign = bool(parts[1]), parts[2], parts[3]
    fact = _fact(name, kind)
    if sign:
        compare, value = _SIGNS[sign], _value(name, fact, sign, parts[4], moves)
    elif fact.sort in ("flag", "number"):
        compare, value = operator.gt, 0
    else:
        raise Misphrased(f"tactic-needs-{'share' if fact.sort == 'share' else 'word'}", fact=name)
    read = fact.read

    def holds(view: View, decision: Decision, option: Option) -> bool:
        found = read(view, decision, option)
        if type(found) is Fraction:
            # The nearest float on both sides, so that a tenth equals 10%.
            found = float(found)
        return found is not None and compare(found, value) != negated

    return Test(holds, of_the_option(name, kind))


def preference(text: str, kind: DecisionKind) -> Read:
    """Such as `lowest foe.points`. The preferred option is the one that ranks lowest."""
    parts = _PREFERENCE.fullmatch(folded(text))
    if not parts:
        raise Misphrased("tactic-bad-preference", text=text)
    fact = _fact(parts[2], kind)
    if not of_the_option(parts[2], kind):
        raise Misphrased("tactic-ranks-nothing", fact=parts[2])
    if isinstance(fact.sort, tuple):
        raise Misphrased("tactic-needs-word", fact=parts[2])
    read, sign = fact.read, 1 if parts[1] == "lowest" else -1

    def rank(view: View, decision: Decision, option: Option) -> Any:
        found = read(view, decision, option)
        return float("inf") if found is None else sign * found

    return rank
