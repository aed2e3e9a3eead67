"""What a move does, in a few words composed from its data."""

from collections.abc import Iterator

from game.rules.moves import Move, MoveEffect
from game.rules.table import RuleTable
from game.rules.types import Rules
from game.text.effects import capitalised, effect_key, effect_label, labelled_description
from game.text.language import Language
from game.text.numbers import signed


def describe_move(
    move: Move, table: RuleTable, rules: Rules, as_answer: bool, language: Language
) -> str:
    effect = move.effect
    harm = _in_a_brawl if rules == "brawl" else _under_fate_dice
    # An answer does no damage of its own (M4).
    parts = [] if as_answer else list(harm(effect, language))
    parts += [
        language(effect_key("effect", each, language), effect=effect_label(each, language))
        for each in table.conditions_of(move.name)
    ]
    parts += [
        language(effect_key("effect-own", each, language), effect=effect_label(each, language))
        for each in map(table.effects.__getitem__, effect.own_conditions)
    ]
    if effect.extra_attack:
        parts.append(language("effect-counter" if as_answer else "effect-double"))
    return ", ".join(parts) or language("effect-nothing")


def explain_move(
    move: Move, table: RuleTable, rules: Rules, as_answer: bool, language: Language
) -> str:
    """In sentences: what it does, and then what each condition that it gives does."""
    own = [table.effects[name] for name in move.effect.own_conditions]
    given = dict.fromkeys([*table.conditions_of(move.name), *own])
    short = describe_move(move, table, rules, as_answer, language)
    sentences = [labelled_description(each, table, language) for each in given]
    return " ".join([f"{capitalised(short)}.", *sentences])


def _in_a_brawl(effect: MoveEffect, language: Language) -> Iterator[str]:
    if effect.life:
        yield language("effect-life", change=signed(effect.life))
    if effect.breath:
        yield language("effect-breath", change=signed(effect.breath))
    if effect.armour != "whole":
        yield language(f"effect-armour-{effect.armour}")


def _under_fate_dice(effect: MoveEffect, language: Language) -> Iterator[str]:
    if effect.loss:
        yield language("effect-loss", change=signed(effect.loss))
    if effect.damage_bonus:
        yield language("effect-damage-bonus", times=effect.damage_bonus)
    if effect.piercing != "by-edge":
        yield language(f"effect-piercing-{effect.piercing}")
    # Injury and armour dice count only in a protection roll.
    if effect.piercing == "never":
        return
    if effect.injury:
        yield language("effect-injury", change=signed(effect.injury))
    if effect.armour_dice:
        yield language("effect-armour-dice", change=signed(effect.armour_dice))
