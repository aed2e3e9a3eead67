"""docs/levels.md says nothing that does not work, and leaves no key out."""

import re
from pathlib import Path

import pytest

from game.content import models
from game.content.levels import level_from
from game.content.parsing.reading import parse_toml

PAGE = (Path(__file__).parents[2] / "docs" / "levels.md").read_text(encoding="utf-8")
LEVEL, OPTIONS, GOAL, HOUSE_RULES, TRICK = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)


def test_the_examples_load():
    assert "sweep" in level_from(parse_toml(LEVEL + HOUSE_RULES)).moves


def test_the_options_in_the_manual_keep_one_ruling():
    assert sum(level_from(parse_toml(OPTIONS) | parse_toml(LEVEL)).rule_table.options) == 1


def test_the_trick_in_the_manual_is_offered_instead_of_the_places_own():
    changes = ["place=mill-race", "place_trick=true"]
    assert level_from(parse_toml(LEVEL + TRICK), changes=changes).offered_trick == "millstone"


@pytest.mark.parametrize("change", re.findall(r'`--set "?([^"`]+=[a-z\d,]+)"?`', PAGE))
def test_each_example_of_a_change_changes_the_level(change):
    data = parse_toml(LEVEL.replace("hope = 3", "handfuls = 1"))
    assert level_from(data, changes=[change]) != level_from(data)


@pytest.mark.parametrize(
    "model", ["Level", "SideEntry", "FighterEntry", "WeaponEntry", "MoveEntry", "OptionsEntry"]
)
def test_every_key_is_on_the_page(model):
    keys = getattr(models, model).model_fields
    assert [key for key in keys if not re.search(rf"`\[*{key}\b", PAGE)] == []


def test_the_goal_in_the_manual_fits_its_level():
    assert level_from(parse_toml(LEVEL + GOAL)).goal.fighter == "Barley"
