"""Compiles a tactic's file, once, and reports every fault in it together."""

from collections.abc import Callable, Collection
from pathlib import Path

from game.battle.policies import Policy
from game.content.catalogue import rule_data
from game.content.faults import at_key
from game.content.reading import read_toml
from game.content.validating import validated
from game.messages import BadInput, Fault, Message, message
from game.rules.stances import STANCES
from game.tactics.models import RuleEntry, TacticEntry
from game.tactics.phrases import Misphrased, condition, known_word, preference
from game.tactics.tactic import HOUSE_MOVE, SHIFT_ENDS, Rule, Tactic
from game.tactics.vocabulary import EVERY_DECISION
from game.world.waits import DecisionKind

_SHIFTS = (*SHIFT_ENDS, *(f"{shift:+}" for shift in sorted(range(-12, 13), key=abs)))
_OPTIONS: dict[DecisionKind, Collection[str]] = {
    "volley": ("attack", "pass"),
    "stance": STANCES,
    "shift": _SHIFTS,
    "action": ("attack", "tend", "pick-up", "pass"),
    "bonus-die": ("yes", "no"),
    "hope": ("yes", "no"),
    "knockback": ("yes", "no"),
}


def load_tactic(path: Path, built_in: Callable[[str], Policy]) -> Tactic:
    """`built_in` finds the fallback. It takes no file, so a tactic can never have code run."""
    entry = validated(TacticEntry, read_toml(path), str(path))
    usual, house = rule_data()["moves"], (*entry.house_moves, HOUSE_MOVE)
    moves = (*usual, *entry.house_moves)
    options = {
        **_OPTIONS,
        "move": ("plain", *(name for name in usual if "as_move" in usual[name]), *house),
        "answer": ("none", *(name for name in usual if "as_answer" in usual[name]), *house),
    }
    rules: dict[DecisionKind, list[Rule]] = {kind: [] for kind in EVERY_DECISION}
    faults = []
    for number, rule in enumerate(entry.rules, 1):
        try:
            rules[rule.decision].append(_compiled(rule, number, options[rule.decision], moves))
        except Misphrased as error:
            cause = error.cause
            if cause.key == "tactic-unknown-word" and cause.args["word"] in _moves_named(rule):
                cause = cause._replace(key="tactic-unknown-move")
            faults.append(Fault(cause, str(path), (message("at-rule", number=number),)))
    try:
        if any(sign in entry.fallback for sign in ".:"):
            raise BadInput(Fault(message("tactic-fallback-file")))
        fallback = built_in(entry.fallback)
    except BadInput as error:
        place = (at_key("fallback"),)
        faults += [Fault(fault.cause, str(path), place) for fault in error.faults]
    if faults:
        raise BadInput(*faults)
    return Tactic(rules, fallback)


def _moves_named(rule: RuleEntry) -> tuple[str, ...]:
    return rule.choose + rule.forbid if rule.decision in ("move", "answer") else ()


def _compiled(
    rule: RuleEntry, number: int, options: Collection[str], moves: Collection[str]
) -> Rule:
    if bool(rule.choose) == bool(rule.forbid):
        raise Misphrased("tactic-choose-or-forbid")
    if rule.forbid and rule.prefer:
        raise Misphrased("tactic-prefer-needs-choose")
    tests = [condition(text, rule.decision, moves) for text in rule.when]
    return Rule(
        tuple(known_word(name, options) for name in rule.choose or rule.forbid),
        bool(rule.forbid),
        tuple(test.holds for test in tests if not test.of_the_option),
        tuple(test.holds for test in tests if test.of_the_option),
        preference(rule.prefer, rule.decision) if rule.prefer else None,
        _reason(rule.reason, number),
    )


def _reason(text: str | None, number: int) -> Message:
    if text is None:
        return message("tactic-rule", rule=number)
    if text.startswith("reason-") and " " not in text:
        return message(text, rule=number)
    return message("tactic-rule-because", rule=number, text=text)
