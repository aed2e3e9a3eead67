"""Random traits and conditions for a generated level, using every part that an effect can have."""

from typing import get_args

from game.rules.effects import Flag, Modified, Occasion
from game.rules.facts import ATTACK_FACTS, FIGHTER_FACTS

TRAITS = [f"trait-{number}" for number in range(4)]
CONDITIONS = [f"condition-{number}" for number in range(3)]
_MARKS = ["blinded", "prone", "held", "holding", "knocked-back", *TRAITS, *CONDITIONS]
_OF_A_HIT = ("my", "foe", "foe", "attack")
_SUBJECTS = {"hit": _OF_A_HIT, "struck": _OF_A_HIT, "ally-falls": ("my", "ally")}


def with_random_effects(level, chance):
    level["traits"] = {name: _effect(chance, name, 0.05) for name in TRAITS}
    level["traits"][TRAITS[0]]["covers"] = [{"when": _when(chance, ("my", "ally", "attack"))}]
    level["conditions"] = {name: _condition(chance, name) for name in CONDITIONS}
    for name in CONDITIONS:
        level["moves"][f"give-{name}"] = {
            "as_move": chance.randint(0, 3),
            "as_answer": chance.randint(1, 3),
            "as_shot": chance.random() < 0.5,
            "spends_handful": chance.random() < 0.3,
            "extra_attack": chance.random() < 0.3,
            "combines": [],
            "conditions": [name],
        }
    for side in level["sides"]:
        for fighter in side["fighters"]:
            fighter["traits"] = chance.sample(TRAITS, chance.randint(0, 3))
    return level


def _effect(chance, name, flag_share):
    return {
        "label": name.title(),
        "modifiers": [_modifier(chance) for _ in range(chance.randint(0, 4))],
        "flags": [flag for flag in get_args(Flag) if chance.random() < flag_share],
        "triggers": [_trigger(chance) for _ in range(chance.choice((0, 0, 1, 2)))],
    }


def _condition(chance, name):
    takes_action = chance.random() < 0.3
    return _effect(chance, name, 0.2) | {
        "rounds": chance.choice(("none", 0, 1, 2)),
        "takes_action": takes_action,
        "immune_after": takes_action and chance.random() < 0.5,
        "outlasts_fall": chance.random() < 0.3,
    }


def _modifier(chance):
    to = chance.choice(get_args(Modified))
    return {"to": to, "add": chance.choice((-4, -2, 1, 3)), "when": _when(chance, _OF_A_HIT)}


def _trigger(chance):
    on = chance.choice(get_args(Occasion))
    to = chance.choice(("self", "foe")) if on in ("hit", "struck") else "self"
    does = {"gain": chance.randint(1, 3), "give": chance.choice(["blinded", "prone", *CONDITIONS])}
    if on.startswith("round") and chance.random() < 0.3:
        to = "allies"
    if (on, to) not in (("hit", "foe"), ("struck", "self")):
        does["lose"] = chance.randint(1, 3)
    chosen = dict(chance.sample(sorted(does.items()), chance.randint(1, 2)))
    return {"on": on, "to": to, "when": _when(chance, _SUBJECTS.get(on, ("my",))), **chosen}


def _when(chance, subjects):
    return [_clause(chance, chance.choice(subjects)) for _ in range(chance.choice((0, 1, 1, 2)))]


def _clause(chance, subject):
    facts = ATTACK_FACTS if subject == "attack" else FIGHTER_FACTS | dict.fromkeys(_MARKS, "flag")
    fact, sort = chance.choice(list(facts.items()))
    order = chance.choice(("<", ">="))
    if sort == "flag":
        test = ""
    elif sort == "number":
        test = f" {order} {chance.randint(1, 8 if fact in ('points', 'endurance') else 2)}"
    elif sort == "share":
        test = f" {order} {chance.randint(40, 100)}%"
    else:
        words = ("plain", "none", "knockdown") if sort == "move" else sort
        test = f" {chance.choice(('=', '!='))} {chance.choice(words)}"
    return f"{chance.choice(('', 'not '))}{subject}.{fact}{test}"
