import pytest

from game.content.levels import level_from
from tests.support.files import duel, fighter, refusal


@pytest.mark.parametrize(
    ("goal", "place", "cause"),
    [
        ({}, "goal.kind", "missing"),
        ({"kind": "survive"}, "goal.kind", "unknown value “survive”"),
        ({"kind": "hold", "side": "Rats"}, "goal.rounds", "needs side, rounds"),
        ({"kind": "hold", "rounds": 3}, "goal.side", "needs side, rounds"),
        ({"kind": "hold", "side": "Rots", "rounds": 3}, "goal.side", "Nearest: Rats"),
        ({"kind": "hold", "side": "Rats", "rounds": 0}, "goal.rounds", "1"),
        ({"kind": "hold", "side": "Rats", "rounds": 51}, "goal.rounds", "50"),
        ({"kind": "protect"}, "goal.fighter", "needs fighter"),
        ({"kind": "fell", "fighter": "Ugg"}, "goal.fighter", "Nearest: Ug"),
        ({"kind": "fell", "fighter": "Ug", "rounds": 3}, "goal.rounds", "no use for this key"),
        ("hold", "goal", "table"),
    ],
)
def test_a_bad_goal_is_one_fault_with_its_place_and_cause(goal, place, cause):
    (fault,) = refusal(level_from, duel(goal=goal))
    assert place in fault and cause in fault


def test_a_goal_names_its_fighter_as_loosely_as_the_command_line_does():
    written = duel(fighter("Épi", count=2), Goal={"Kind": "Protect", "Fighter": "epi-2"})
    assert level_from(written).goal.fighter == "Épi 2"


def test_a_goal_can_be_set_from_the_command_line():
    level = level_from(duel(), changes=["goal.kind=hold", "goal.side=orcs", "goal.rounds=4"])
    assert (level.goal.side, level.goal.rounds, level.goal_side) == ("Orcs", 4, 1)
