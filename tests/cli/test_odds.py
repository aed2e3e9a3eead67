from fractions import Fraction

import pytest

from game import load_level
from game.records.replay import ReplayState
from tests.support.words import millet, millet_json, refused

DUEL = "guard-and-thief Guard Queue-Tranchée"


def odds(args):
    return millet_json("odds", *args.split())


def test_the_json_is_the_forecast():
    told = odds("mill-race Barley Skarn --stance forward --move pierce --answer counter")
    due = ReplayState(load_level("mill-race")).forecast(
        "Barley", "Skarn", "pierce", "counter", stance="forward"
    )
    for key in ("hit", "move", "answer", "wound", "fall", "loss"):
        assert Fraction(told[key]) == getattr(due, key)
    assert (told["tn"], told["move_threshold"], told["answer_threshold"]) == (9, 6, 3)


def test_a_volley_and_a_shot_have_their_own_target_numbers():
    assert odds("mill-race Wren Gruzh --volley")["tn"] == 12 + 3 + 2
    assert odds("mill-race Wren Gruzh --stance rearward --target-stance forward")["tn"] == 9 + 3 + 1


def test_a_brawl_has_no_target_number_and_a_delay_helps_the_attack():
    steady, delayed = odds(DUEL), odds(f"{DUEL} --shift -2")
    assert "tn" not in steady
    assert steady["move_threshold"] is None
    assert Fraction(delayed["hit"]) > Fraction(steady["hit"])
    assert odds(f"{DUEL} --target-shift -2") == delayed


def test_names_may_be_spelt_loosely_or_in_french():
    loose = odds("mill-race barley GRUZH --move prise")
    assert loose == odds("mill-race Barley Gruzh --move grapple")


def test_the_text_shows_the_working_the_fall_and_the_loss():
    text = millet("odds", "mill-race", "Gruzh", "Barley", "--set", "Barley.parry=2").stdout
    for shown in ("TN 12 = Open 9 + parry 2 + shield 1", "The target falls", "Endurance lost"):
        assert shown in text


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("Barly Gruzh", "Barley"),
        ("Barley Wren", "same side"),
        ("Barley Gruzh --set Gruzh.endurance_now=0", "Gruzh is not standing"),
        ("Barley Gruzh --volley", "no ranged weapon"),
        ("Barley Gruzh --target-stance rearward", "Gruzh has no ranged weapon"),
        ("Barley Gruzh --stance foward", "forward"),
        ("Barley Gruzh --stance forward --set Rats.stances=false", "without stances"),
        ("Barley Gruzh --move peirce", "pierce"),
        ("Barley Gruzh --move counter", "only be an answer"),
        ("Barley Gruzh --answer power", "cannot be an answer"),
        ("Barley Gruzh --move trick", "no handful"),
        ('Barley Gruzh --move stun --set Barley.moves=["power"]', "does not know"),
        ("Morg Barley --move pierce", "a point"),
        ("Wren Gruzh --stance rearward --move power", "with a shot"),
        ("Wren Gruzh --stance rearward --answer counter", "no answer to a shot"),
        ("Wren Gruzh --volley --move aim-head", "--move cannot go with --volley"),
        ("Barley Gruzh --target-stance forward --answer counter", "while Forward"),
        ("Barley Gruzh --shift 0", "--shift does not exist under the skirmish"),
        ("Barley Gruzh --rules fate --move power", "--move does not exist under the fate"),
        ("Barley Gruzh --rules brawl --stance open", "--stance does not exist under the brawl"),
        ("Barley Gruzh --rules brawl --shift -4", "at most 3"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_the_cause(args, cause):
    assert cause in refused("odds", "mill-race", *args.split())
