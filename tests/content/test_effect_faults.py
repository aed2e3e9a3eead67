import pytest

from game.content.levels import level_from
from tests.support.files import duel, fighter, refusal

BONUS = {"to": "damage", "add": 3}
STING = {"on": "round-end", "lose": 1}


@pytest.mark.parametrize(
    ("keys", "place", "cause"),
    [
        ({"modifier": []}, "modifier", "Nearest: modifiers"),
        ({"modifiers": [{**BONUS, "to": "damge"}]}, "modifiers[1].to", "Nearest: damage"),
        ({"modifiers": [{"to": "damage"}]}, "modifiers[1].add", "missing"),
        ({"modifiers": [{**BONUS, "add": "lots"}]}, "modifiers[1].add", "whole number"),
        ({"modifiers": [{**BONUS, "when": "foe.pron"}]}, "modifiers[1].when", "foe.prone"),
        ({"modifiers": [{**BONUS, "when": "my.health < 4"}]}, "modifiers[1].when", "%"),
        ({"modifiers": [{**BONUS, "when": 1}]}, "modifiers[1].when", "+1"),
        ({"modifiers": [{**BONUS, "when": [True]}]}, "modifiers[1].when", "yes"),
        ({"modifiers": [BONUS] * 13}, "modifiers", "12"),
        ({"flags": ["no-acton"]}, "flags", "Nearest: no-action"),
        ({"triggers": [{**STING, "on": "round-ends"}]}, "triggers[1].on", "Nearest: round-end"),
        ({"triggers": [{**STING, "when": "foe.prone"}]}, "triggers[1].when", "foe.prone"),
        ({"triggers": [{**STING, "give": "pron"}]}, "triggers[1].give", "Nearest: prone"),
        ({"label": {"en": ""}}, "label.en", "empty"),
    ],
)
@pytest.mark.parametrize("table", ["traits", "conditions"])
def test_a_bad_effect_gets_the_file_the_key_and_the_cause(table, keys, place, cause):
    level = duel(**{table: {"sour": {"label": "Sour", **keys}}})
    (fault,) = refusal(level_from, level, "mine.toml")
    assert fault.startswith(f"mine.toml: key {table}.sour.{place}: ")
    assert cause in fault.partition(f"{place}: ")[2]


def test_an_effect_with_no_label_is_taken_for_a_misspelling():
    (fault,) = refusal(level_from, duel(conditions={"blindd": {"rounds": 2}}), "mine.toml")
    assert "conditions.blindd" in fault and "blinded" in fault


def test_an_unknown_trait_on_a_fighter_gets_the_nearest():
    level = duel(fighter(traits=["suor"]), traits={"sour": {"label": "Sour"}})
    (fault,) = refusal(level_from, level, "mine.toml")
    assert "Pip" in fault and "Nearest: sour" in fault


def test_an_effect_is_read_however_it_is_spelt():
    clean = {"label": "Sour", "rounds": 2, "modifiers": [{**BONUS, "when": ["foe.prone"]}]}
    bonus = {"To": "Damage", "add": "+3", "WHEN": "foe.prone "}
    loose = {"Label": " Sour", "rounds": "2", "Modifiers": bonus}
    assert level_from(duel(Conditions={"SOUR": loose})) == level_from(
        duel(conditions={"sour": clean})
    )
