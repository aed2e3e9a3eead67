"""What must hold of a level's traits and conditions. As in `checks`, any key may be absent."""

import re
from collections.abc import Mapping
from functools import lru_cache

from game.content.field_types import listed
from game.content.parsing.clauses import BadPhrase, parse_clause, split_clauses
from game.content.parsing.faults import Faults, Table, Trail
from game.content.parsing.spelling import unknown
from game.messages import message
from game.rules.effects import HELD, RULE_STATES
from game.rules.facts import FIGHTER_FACTS, Sort, facts_of
from game.rules.types import TERM_NAMES

# An effect's name is also a flag in a `when` and a term in a sum, so it must not be another one.
_RESERVED = {*FIGHTER_FACTS, *RULE_STATES, *TERM_NAMES, "none"}
_NAME = re.compile(r"\w+(-\w+)*")
_OF_A_HIT = ("my", "foe", "attack")
_SUBJECTS = {"hit": _OF_A_HIT, "struck": _OF_A_HIT, "ally-falls": ("my", "ally")}
_OF_A_COVER = ("my", "ally", "attack")
_HOLD_FLAGS = {"no-action", "no-answer", "no-knockback"}


# Every clause of every level asks for one of the same few vocabularies.
@lru_cache(64)
def when_facts(effects: tuple[str, ...], on: str | None, to: str = "self") -> Mapping[str, Sort]:
    """What a `when` can test. `on` is a trigger's occasion, "covers", or None for a modifier."""
    subjects: tuple[str, ...] = _OF_A_COVER if on == "covers" else _OF_A_HIT
    if on not in (None, "covers"):
        parties = ("my", "ally") if to == "allies" else _SUBJECTS.get(on or "", ("my",))
        subjects = (*parties, "allies", "foes")
    return facts_of(subjects, [*effects, *RULE_STATES])


def check_effects(level: Table, faults: Faults) -> None:
    traits, conditions = level.get("traits", {}), level.get("conditions", {})
    for key, effects in (("traits", traits), ("conditions", conditions)):
        for name, effect in effects.items():
            _check_name(name, key == "traits" and name in conditions, (key, name), faults)
            _check_parts(level, effect, (key, name), faults)
    for name, condition in conditions.items():
        _check_ending(name, condition, faults)


def _check_name(name: str, taken: bool, trail: Trail, faults: Faults) -> None:
    if taken:
        faults.add(trail, message("fault-trait-and-condition", name=name))
    elif name in _RESERVED:
        faults.add(trail, message("fault-reserved", name=name))
    elif not _NAME.fullmatch(name):
        faults.add(trail, message("fault-effect-name"))


def _check_parts(level: Table, effect: Table, trail: Trail, faults: Faults) -> None:
    effects = (*level.get("traits", {}), *level.get("conditions", {}))
    for key in ("modifiers", "triggers", "covers"):
        for index, part in enumerate(effect.get(key, ())):
            place = (*trail, key, index)
            for text in split_clauses(listed(part.get("when", ()))):
                try:
                    on = key if key == "covers" else part.get("on")
                    facts = when_facts(effects, on, part.get("to", "self"))
                    parse_clause(text, facts, level.get("moves", {}))
                except BadPhrase as error:
                    faults.add((*place, "when"), error.cause)
            if key == "triggers":
                _check_trigger(level, part, place, faults)


def _check_trigger(level: Table, trigger: Table, trail: Trail, faults: Faults) -> None:
    on, to, give = trigger.get("on"), trigger.get("to", "self"), trigger.get("give")
    conditions = level.get("conditions", {})
    if not (trigger.get("lose") or trigger.get("gain") or give):
        faults.add(trail, message("fault-idle-trigger"))
    if to == "foe" and on not in ("hit", "struck"):
        faults.add((*trail, "to"), message("fault-trigger-no-foe"))
    # The odds of a fall would leave such a loss out.
    if trigger.get("lose") and (on, to) in (("hit", "foe"), ("struck", "self")):
        faults.add((*trail, "lose"), message("fault-trigger-damage"))
    if give == HELD:
        faults.add((*trail, "give"), message("fault-trigger-hold"))
    elif give and give not in conditions and not faults.covers(("conditions", give)):
        faults.add((*trail, "give"), unknown("condition", give, conditions))


def _check_ending(name: str, condition: Table, faults: Faults) -> None:
    trail = ("conditions", name)
    if name == HELD:
        endings = any(condition.get(key) for key in ("takes_action", "outlasts_fall"))
        flags = set(condition.get("flags", _HOLD_FLAGS))
        timed = condition.get("rounds") is not None
        if endings or timed or "no-weapon" in flags or not flags >= _HOLD_FLAGS:
            faults.add(trail, message("fault-hold", flags=", ".join(sorted(_HOLD_FLAGS))))
    elif condition.get("immune_after") and not condition.get("takes_action"):
        faults.add((*trail, "immune_after"), message("fault-immune-after"))
