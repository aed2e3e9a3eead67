import json

import pytest
from jsonschema import Draft202012Validator

from game.content.levels import level_names, level_path
from game.content.parsing.reading import read_toml
from game.storage.folders import bundled
from tests.support.files import FIXTURES, duel, fighter
from tests.support.words import millet, refused


@pytest.fixture
def validator():
    def printed(what):
        made = json.loads(millet("schema", what).stdout)
        Draft202012Validator.check_schema(made)
        return Draft202012Validator(made)

    return printed


def test_sound_levels_fit_the_schema(validator):
    levels = validator("level")
    for path in [FIXTURES / "level.toml", *map(level_path, level_names())]:
        levels.validate(read_toml(path))
    levels.validate(duel(fighter(moves="all"), moves={"trick": {"as_answer": "none"}}))


@pytest.mark.parametrize("label", ["Bully", {"en": "Bully", "fr": "Brute"}])
@pytest.mark.parametrize("when", ["foe.prone", ["foe.prone", "my.armed"]])
def test_an_effect_fits_the_schema_in_its_short_form_and_its_long_one(validator, label, when):
    bully = {"label": label, "modifiers": [{"to": "damage", "add": 3, "when": when}]}
    validator("level").validate(duel(traits={"bully": bully}))


def test_mistakes_do_not_fit_the_schema(validator):
    levels = validator("level")
    for keys in [{"hopes": 1}, {"armour": 13}, {"kind": "x"}, {"species": ...}, {"body": None}]:
        assert not levels.is_valid(duel(fighter(**keys))), keys


def test_bundled_tactics_fit_the_schema_and_a_level_does_not(validator):
    tactics = validator("Tactics")
    paths = list(bundled("assets", "tactics").rglob("*.toml"))
    assert paths
    for path in paths:
        tactics.validate(read_toml(path))
    assert not tactics.is_valid(duel())


def test_an_unknown_schema_gets_the_nearest():
    assert "Nearest: level" in refused("schema", "levl")


def test_a_schema_writes_its_own_file_as_it_would_print_it(tmp_path):
    assert millet("schema", "tactic", "--output", tmp_path / "t.json").exit_code == 0
    assert (tmp_path / "t.json").read_bytes() == millet("schema", "tactic").stdout.encode()
