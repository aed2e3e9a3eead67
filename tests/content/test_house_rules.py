import pytest

from game.content.levels import level_from
from game.records.replay import ReplayState
from tests.support.files import duel, fighter, refusal

USUAL = level_from(duel()).rule_table


def table(**top):
    return level_from(duel(**top)).rule_table


def test_a_level_overrides_the_table_key_by_key_and_leaves_other_levels_alone():
    own = table(
        moves={"Power": {"as_move": 40}},
        conditions={"prone": {"attack": -20}},
        surcharges={"large": 30},
    )
    assert (own.moves["power"].as_move, own.effect("power")) == (40, USUAL.effect("power"))
    attack, defence = own.effects["prone"].modifiers
    assert (attack.add, defence) == (-20, USUAL.effects["prone"].modifiers[1])
    assert (own.large, own.forward) == (30, USUAL.forward)
    assert table() == USUAL


def test_a_threshold_can_be_taken_away():
    assert table(moves={"trick": {"as_answer": "none"}}).moves["trick"].as_answer is None


def test_a_new_move_has_odds_like_any_other():
    moves = {"sweep": {"as_move": 3, "combines": ["knockdown"]}}
    level = level_from(duel(fighter(skills={"dagger": 2}), moves=moves))
    odds = ReplayState(level).forecast("Pip", "Ug", "sweep")
    assert 0 < odds.move < odds.hit


def test_a_combination_of_combinations_takes_on_every_effect_and_demand():
    move = table(moves={"doom": {"as_move": 9, "combines": ["throat", "fell"]}}).moves["doom"]
    assert move.effect == USUAL.effect("throat").together(USUAL.effect("fell"))
    assert (move.needs_point, move.harder_on_large) == (True, True)


def test_a_move_that_is_reached_twice_counts_once():
    own = table(moves={"doom": {"as_move": 9, "combines": ["fell", "power"]}})
    assert own.effect("doom") == USUAL.effect("fell")


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ({"powr": {"as_move": 4}}, "needs the key combines). Nearest: power"),
        ({"doom": {"combines": ["power"]}}, "needs a threshold"),
        ({"doom": {"as_move": 1, "combines": ["powr"]}}, "unknown move “powr”. Nearest: power"),
        ({"plain": {"as_move": 1, "combines": []}}, "“plain” is reserved"),
        ({"None": {"as_answer": 1, "combines": []}}, "“none” is reserved"),
        ({"doom": {"as_move": 1, "combines": ["doom"]}}, "“doom” combines itself"),
        ({"power": {"combines": ["fell"]}}, "“power” combines itself"),
        ({"power": {"armour_dice": 7}, "stun": {"armour_dice": 7}}, "add 14 armour dice"),
        ({"power": {"conditions": ["blind"]}}, "Nearest: blinded"),
        ({f"m{n}": {"as_move": 1, "combines": []} for n in range(99)}, "limit of 100"),
    ],
)
def test_a_bad_house_rule_is_refused(moves, words):
    assert words in refusal(table, moves=moves)[0]
