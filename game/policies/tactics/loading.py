"""Compiles a tactic's file, once, and reports every fault in it together."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from game.content.catalogue import armoury, rule_data
from game.content.models import Level
from game.content.parsing.clauses import BadPhrase, known_word, split_clauses
from game.content.parsing.faults import Faults, at_key
from game.content.parsing.reading import read_toml
from game.content.parsing.validation import validated
from game.messages import BadInput, Fault, Message, message
from game.policies.protocol import Policy
from game.policies.tactics.models import RuleEntry, TacticEntry
from game.policies.tactics.options import OPTIONS
from game.policies.tactics.parameters import apply_settings, read_parameters
from game.policies.tactics.phrases import Vocabulary, condition, preference
from game.policies.tactics.tactic import ANY_WEAPON, HOUSE_MOVE, Rule, Tactic
from game.policies.tactics.vocabulary import EVERY_DECISION, tactic_facts
from game.rules.weapons import FATE_HANDS
from game.world.decisions import DecisionKind

Part = TypeVar("Part")


def load_tactic(
    path: Path, built_in: Callable[[str], Policy], levels: Sequence[Level] = (), settings: str = ""
) -> Tactic:
    """`built_in` finds the fallback. It takes no file, so a tactic can never have code run."""
    entry = validated(TacticEntry, read_toml(path), str(path))
    usual, house = rule_data()["moves"], (*entry.house_moves, HOUSE_MOVE)
    effects = [*rule_data()["traits"], *rule_data()["conditions"], *entry.house_effects]
    fighters = [*entry.house_fighters]
    weapons = [ANY_WEAPON, FATE_HANDS.name, *armoury(), *entry.house_weapons]
    for level in levels:
        weapons += level.weapons
        effects += [*level.traits, *level.conditions]
        fighters += [fighter.name for fighter in level.fighters]
    faults = Faults(str(path))
    parameters = read_parameters(entry.parameters, faults)
    if settings:
        faults.raise_any()
        parameters = apply_settings(parameters, settings, str(path))
    values = {name: parameter.value for name, parameter in parameters.items()}
    words = Vocabulary(tactic_facts(effects, fighters), (*usual, *entry.house_moves), values)
    options = {
        **OPTIONS,
        "weapon": tuple(dict.fromkeys(weapons)),
        "move": ("plain", *(name for name in usual if "as_move" in usual[name]), *house),
        "answer": ("none", *(name for name in usual if "as_answer" in usual[name]), *house),
    }
    rules: dict[DecisionKind, list[Rule]] = {kind: [] for kind in EVERY_DECISION}
    for number, rule in enumerate(entry.rules, 1):
        causes: list[Message] = []
        rules[rule.decision].append(_compiled(rule, number, options[rule.decision], words, causes))
        place = (message("at-rule", number=number),)
        faults.extend(Fault(cause, str(path), place) for cause in causes)
    try:
        if any(suffix in entry.fallback.lower() for suffix in (".toml", ".py")):
            raise BadInput(Fault(message("tactic-fallback-file")))
        fallback = built_in(entry.fallback)
    except BadInput as error:
        place = (at_key("fallback"),)
        faults.extend(Fault(fault.cause, str(path), place) for fault in error.faults)
    faults.raise_any()
    return Tactic(rules, fallback, parameters, path)


def _compiled(
    rule: RuleEntry,
    number: int,
    options: Collection[str],
    words: Vocabulary,
    causes: list[Message],
) -> Rule:
    """Compiles a rule, appending its faults to `causes`. With any, the result is not usable."""

    def read(phrases: Iterable[str], reader: Callable[[str], Part]) -> Iterator[Part]:
        for phrase in phrases:
            try:
                yield reader(phrase)
            except BadPhrase as error:
                causes.append(error.cause)

    kind = rule.decision
    if bool(rule.choose) == bool(rule.forbid):
        causes.append(message("tactic-choose-or-forbid" if rule.choose else "tactic-no-choose"))
    elif rule.forbid and rule.prefer:
        causes.append(message("tactic-prefer-needs-choose"))
    clauses = split_clauses(rule.when)
    ranking = [rule.prefer] if rule.prefer and not rule.forbid else []
    tests = list(read(clauses, lambda text: condition(text, kind, words)))
    return Rule(
        tuple(read(rule.choose or rule.forbid, lambda name: _option(name, kind, options))),
        bool(rule.forbid),
        tuple(test.holds for test in tests if not test.of_the_option),
        tuple(test.holds for test in tests if test.of_the_option),
        next(read(ranking, lambda text: preference(text, kind, words)), None),
        _reason(rule.reason, number),
    )


def _option(name: str, kind: DecisionKind, options: Collection[str]) -> str:
    complaint = "tactic-unknown-move" if kind in ("move", "answer") else "tactic-unknown-word"
    return known_word(name, options, complaint)


def _reason(text: str | None, number: int) -> Message:
    if text is None:
        return message("tactic-rule", rule=number)
    if text.startswith("reason-") and " " not in text:
        return message(text, rule=number)
    return message("tactic-rule-because", rule=number, text=text)
