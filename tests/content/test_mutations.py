"""Whatever is done to a level, it either plays to an end or is refused in words."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game import BadInput
from game.content.levels import level_from
from game.content.models import FighterEntry, Level, SideEntry, WeaponEntry
from game.content.parsing.reading import read_toml
from game.content.rule_models import MoveEntry
from game.messages import CONTROL
from tests.support.files import FIXTURES, fought, mutated, told

SAMPLE = read_toml(FIXTURES / "level.toml")
RULES = st.sampled_from([None, "fate", "brawl"])
PATHS = [
    f"{start}{key}"
    for start, model in [
        ("", Level),
        ("Orcs.", SideEntry),
        ("Rats.", FighterEntry),
        ("Lout 2.", FighterEntry),
        ("weapons.hat-pin.", WeaponEntry),
        ("moves.sweep.", MoveEntry),
    ]
    for key in model.model_fields
]
VALUES = ["", "0", "1", "12", "999", "-999", "true", "none", "pike", "held,prone", "fell", "{a=1}"]
seeded = settings(max_examples=120, derandomize=True, deadline=None, database=None)


def plays_or_is_refused(data, rules, changes=()):
    try:
        level = level_from(data, "mine.toml", rules, changes)
    except BadInput as error:
        assert error.faults
        assert not any(CONTROL.search(told(fault)) for fault in error.faults)
    else:
        assert fought(level).events[-1].event == "end"


@seeded
@given(st.data(), RULES)
def test_a_mutated_level_plays_or_is_refused(data, rules):
    plays_or_is_refused(mutated(SAMPLE, data.draw), rules)


@seeded
@given(st.lists(st.tuples(st.sampled_from(PATHS), st.sampled_from(VALUES)), max_size=2), RULES)
def test_a_changed_level_plays_or_is_refused(changes, rules):
    plays_or_is_refused(SAMPLE, rules, [f"{path}={value}" for path, value in changes])
