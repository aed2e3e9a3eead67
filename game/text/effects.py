"""A trait or a condition in words: its label, and a description made from its parts."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import get_args

from game.content.rule_table import is_bundled
from game.rules.effects import Effect, Flag, Modifier, Trigger
from game.rules.facts import ATTACK_FACTS, FIGHTER_FACTS, Clause
from game.rules.stances import STANCES
from game.rules.table import RuleTable
from game.text.language import Language
from game.text.numbers import number, signed

_SIGNS = {
    "<": "below",
    "<=": "at-most",
    ">": "above",
    ">=": "at-least",
    "=": "equal",
    "==": "equal",
}
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "==": "!=", "!=": "="}


def effect_label(effect: Effect, language: Language, gender: str = "m") -> str:
    """In this language if the entry has it, and otherwise in the one that it has."""
    labels = effect.labels
    if not labels:
        return language.word("mark", effect.name, gender=gender)
    feminine = labels.get(f"{language.code}_feminine") if gender == "f" else None
    return feminine or labels.get(language.code) or next(iter(labels.values()))


def effect_key(key: str, effect: Effect, language: Language) -> str:
    """The message `KEY-NAME`, or else the general `KEY-effect`, which takes the label as `$effect`.

    An effect's own message was written for its bundled entry, and is not used for any other.
    """
    own = f"{key}-{effect.name}"
    return own if is_bundled(effect) and language.has(own) else f"{key}-effect"


def has_own_description(effect: Effect, language: Language) -> bool:
    return is_bundled(effect) and language.has(f"mark-{effect.name}-about")


def describe_effect(effect: Effect, table: RuleTable, language: Language) -> str:
    """All that it does and how it ends, in sentences, and then each condition that it gives."""
    sentences = [_description(effect, table, language)]
    for name in dict.fromkeys(each.give for each in effect.triggers):
        if name and name != effect.name:
            sentences.append(labelled_description(table.effects[name], table, language))
    return " ".join(sentences)


def labelled_description(effect: Effect, table: RuleTable, language: Language) -> str:
    """For a condition that something else gives, so that it is clear whom the words are about."""
    label, description = effect_label(effect, language), _description(effect, table, language)
    return language("effect-given", effect=capitalised(label), description=description)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def _description(effect: Effect, table: RuleTable, language: Language) -> str:
    if has_own_description(effect, language):
        return language(f"mark-{effect.name}-about")
    return " ".join(
        [*effect_parts(effect, table, language), effect_ending(effect, language)]
    ).strip()


def effect_parts(effect: Effect, table: RuleTable, language: Language) -> Iterator[str]:
    for when, modifiers in groupby(effect.modifiers, lambda each: each.when):
        changes = [_change(each, effect, table, language) for each in modifiers]
        yield _sentence(capitalised(_listed(changes, language)), [when], table, language)
    # That it takes the next action is told with its ending.
    flags = effect.flags - {"no-action"} if effect.takes_action else effect.flags
    for flag in sorted(flags, key=get_args(Flag).index):
        yield language(f"effect-flag-{flag}")
    for trigger in effect.triggers:
        yield _trigger(trigger, effect, table, language)
    if effect.covers:
        yield _sentence(language("effect-covers"), effect.covers, table, language)


def effect_ending(effect: Effect, language: Language) -> str:
    """Nothing for a trait, which never ends."""
    endings = {
        "action": effect.takes_action,
        "immune": effect.immune_after,
        "pick-up": effect.disarms,
        "rounds": effect.rounds is not None,
        "battle": effect.lasting and not effect.trait,
        "not-by-fall": effect.outlasts_fall,
    }
    rounds = effect.rounds or 0
    return " ".join(
        language(f"effect-ends-{how}", rounds=rounds) for how in endings if endings[how]
    )


def _change(modifier: Modifier, effect: Effect, table: RuleTable, language: Language) -> str:
    earlier = effect.modifiers[: effect.modifiers.index(modifier)]
    adds_up = any(
        each.to == modifier.to and not each.when and each.add * modifier.add > 0 for each in earlier
    )
    change = _amount(signed(modifier.add), adds_up, language)
    return language(f"effect-to-{modifier.to}", change=change, rules=table.rules)


def _amount(amount: str, adds_up: bool, language: Language) -> str:
    """Says so if it comes on top of one that always applies, or it could be read as instead."""
    return language("effect-further", amount=amount) if adds_up else amount


def _listed(parts: Sequence[str], language: Language) -> str:
    """Such as "one, two and three"."""
    return language("effect-and").join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def _trigger(trigger: Trigger, effect: Effect, table: RuleTable, language: Language) -> str:
    always = [
        each
        for each in effect.triggers[: effect.triggers.index(trigger)]
        if (each.on, each.to) == (trigger.on, trigger.to) and not each.when
    ]
    points = language("table-stat-breath" if table.rules == "brawl" else "table-stat-endurance")
    done = []
    for key in ("gain", "lose"):
        if amount := getattr(trigger, key):
            told = _amount(number(amount), any(getattr(each, key) for each in always), language)
            done.append(language(f"effect-does-{key}", number=told, points=points))
    if trigger.give:
        label = effect_label(table.effects[trigger.give], language)
        done.append(language("effect-does-give", effect=label))
    part = language(
        "effect-trigger",
        occasion=language(f"effect-on-{trigger.on}"),
        subject=language(f"effect-subject-{'my' if trigger.to == 'self' else trigger.to}"),
        does=language("effect-and").join(done),
    )
    return _sentence(part, [trigger.when], table, language)


def _sentence(
    part: str, whens: Sequence[tuple[Clause, ...]], table: RuleTable, language: Language
) -> str:
    """The part holds under any one of these `whens`."""
    if not all(whens):
        return language("effect-always", part=part)
    cases = [
        language("effect-and").join(_clause(each, table, language) for each in when)
        for when in whens
    ]
    return language("effect-if", part=part, when=language("effect-or-if").join(cases))


def _clause(clause: Clause, table: RuleTable, language: Language) -> str:
    fact, value = clause.fact, clause.value
    sort = ATTACK_FACTS[fact] if clause.subject == "attack" else FIGHTER_FACTS.get(fact, "flag")
    sign = _OPPOSITES[clause.sign] if clause.negated else clause.sign
    if clause.subject in ("allies", "foes"):
        return language(
            f"effect-count-{clause.subject}",
            state=_state(clause, table, language),
            sign=language(f"effect-count-{_SIGNS.get(sign, 'unequal')}"),
            value=number(int(value)),
        )
    subject = language(f"effect-subject-{clause.subject}")
    if sort == "share":
        assert not isinstance(value, str)
        how = language(f"effect-count-{_SIGNS.get(sign, 'unequal')}")
        return language(
            "effect-clause-health", subject=subject, sign=how, value=language.percent(value)
        )
    if sort == "number":
        assert not isinstance(value, str)
        whole = number(int(value)) if value == int(value) else language.decimal(value, 2)
        return language(
            "effect-clause-compare",
            subject=subject,
            fact=language(f"effect-fact-{fact}", rules=table.rules),
            sign=language(f"effect-count-{_SIGNS.get(sign, 'unequal')}"),
            value=whole,
        )
    of_a_trait = sort == "flag" and fact not in FIGHTER_FACTS and table.effects[fact].trait
    key = f"effect-clause-{'has' if of_a_trait else 'is'}{'-not' if sign in ('!=', '<=') else ''}"
    return language(key, subject=subject, state=_state(clause, table, language))


def _state(clause: Clause, table: RuleTable, language: Language) -> str:
    """What a flag or a word says that its subject is."""
    word = clause.value if isinstance(clause.value, str) else clause.fact
    if clause.subject == "attack" and clause.fact == "kind":
        return language(f"effect-kind-{word}")
    if clause.subject == "attack":
        return language(f"effect-with-{clause.fact}", move=language.word("move", word))
    if word in STANCES:
        return language("effect-in-stance", stance=language.word("stance", word))
    if word in FIGHTER_FACTS:
        return language(f"effect-fact-{word}")
    return language("effect-quoted", effect=effect_label(table.effects[word], language))
