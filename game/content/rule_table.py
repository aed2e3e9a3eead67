"""Compiles a level's moves and effects into the table that the engine plays with."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import astuple, replace
from functools import lru_cache

from game.content.catalogue import rule_data
from game.content.effect_checks import when_facts
from game.content.effect_models import ConditionEntry, TraitEntry
from game.content.parsing.clauses import parse_clause, split_clauses
from game.content.rule_models import RuleData
from game.rules.effects import RULE_STATES, Effect, Modifier, Trigger
from game.rules.facts import Clause
from game.rules.moves import Move
from game.rules.table import RuleTable


@lru_cache(256)
def compile_rules(rules_as_json: str) -> RuleTable:
    """The JSON of a `RuleData` is the key, since the model itself cannot be hashed."""
    data = RuleData.model_validate_json(rules_as_json)
    entries = {**data.traits, **data.conditions}
    effects = {name: _effect(data, name, entry) for name, entry in entries.items()}
    return RuleTable(
        data.rules,
        {name: _move(data, name, effects) for name in data.moves},
        effects | RULE_STATES,
        **data.surcharges.model_dump(),
        options=data.options.in_play(data.as_written),
        rebuild=(compile_rules, (rules_as_json,)),
    )


def ingredients(move: str, combines: Callable[[str], Iterable[str]]) -> list[str]:
    """Every move that this one combines, at any depth, once each. It is among them in a cycle."""
    found = list(dict.fromkeys(combines(move)))
    for part in found:
        found.extend(each for each in dict.fromkeys(combines(part)) if each not in found)
    return found


def _move(data: RuleData, name: str, effects: Mapping[str, Effect]) -> Move:
    """A move takes on the effects and the demands of those that it combines."""
    entry = data.moves[name]
    combined = ingredients(name, lambda move: data.moves[move].combines)
    parts = [entry, *(data.moves[part] for part in combined)]
    effect = entry.effect
    for part in parts[1:]:
        effect = effect.together(part.effect)
    return Move(
        name,
        entry.as_move,
        entry.as_answer,
        effect,
        entry.as_shot,
        needs_point=any(part.needs_point for part in parts),
        spends_handful=any(part.spends_handful for part in parts),
        harder_on_large=any(part.harder_on_large for part in parts),
        disarms=any(effects[each].disarms for each in effect.conditions),
        trick=entry.trick,
        place=entry.place,
        label=entry.label,
    )


def _effect(data: RuleData, name: str, entry: TraitEntry) -> Effect:
    def clauses(when: Iterable[str], on: str | None = None, to: str = "self") -> tuple[Clause, ...]:
        facts = when_facts((*data.traits, *data.conditions), on, to)
        return tuple(parse_clause(text, facts, data.moves) for text in split_clauses(when))

    modifiers = [Modifier("attack", entry.attack), Modifier("defence", entry.defence)]
    modifiers += [Modifier(each.to, each.add, clauses(each.when)) for each in entry.modifiers]
    ending = entry if isinstance(entry, ConditionEntry) else ConditionEntry()
    return Effect(
        name,
        "M5" if ending is entry else "E1",
        tuple(each for each in modifiers if each.add),
        frozenset((*entry.flags, "no-action") if ending.takes_action else entry.flags),
        tuple(
            Trigger(
                each.on,
                clauses(each.when, each.on, each.to),
                each.to,
                each.lose,
                each.gain,
                each.give,
            )
            for each in entry.triggers
        ),
        tuple(clauses(each.when, "covers") for each in entry.covers),
        trait=ending is not entry,
        rounds=ending.rounds,
        takes_action=ending.takes_action,
        immune_after=ending.immune_after,
        outlasts_fall=ending.outlasts_fall,
        labels=(entry.label and entry.label.model_dump(exclude_none=True)) or {"en": name},
        icon=entry.icon,
        pose=ending.pose,
    )


@lru_cache(1024)
def is_bundled(effect: Effect) -> bool:
    """Whether it is as the game ships it, its two penalties aside, so that its own texts hold."""
    shipped = compile_rules(RuleData(rules="skirmish", **rule_data()).model_dump_json()).effects
    return effect.name in shipped and _but_penalties(shipped[effect.name]) == _but_penalties(effect)


def _but_penalties(effect: Effect) -> tuple[object, ...]:
    others = [
        each for each in effect.modifiers if each.when or each.to not in ("attack", "defence")
    ]
    return astuple(replace(effect, modifiers=tuple(others)))
