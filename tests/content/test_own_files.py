from game import load_level, load_policy
from game.content.levels import own_levels
from game.lab.plans import policy_file
from game.policies.loading import own_tactics
from tests.support.builder import shelved
from tests.support.files import duel, refusal
from tests.support.words import millet, millet_json

TACTIC = "fallback = 'brute'\nrules = []"


def test_a_level_goes_by_its_name_however_it_is_typed():
    shelved("levels", "Mêlée du soir.TOML", duel())
    shelved("levels", "._Mêlée du soir.toml", "\0")
    assert list(own_levels()) == ["Mêlée du soir"]
    assert load_level("melee-du-soir").name == "Duel"


def test_a_file_named_like_a_bundled_one_goes_by_its_path():
    level, tactic = (
        shelved("levels", "Mill Race.toml", duel()),
        shelved("tactics", "brute.toml", ""),
    )
    assert (list(own_levels()), list(own_tactics())) == ([str(level)], [str(tactic)])
    assert load_level("mill race").name == "The mill race"
    assert policy_file("brute") is None


def test_a_tactics_name_is_never_taken_for_python():
    path = shelved("tactics", "mine.py.toml", TACTIC)
    assert list(own_tactics()) == [str(path)]
    assert "no such file" in refusal(load_policy, f"{shelved('tactics', 'x.py', '1/0')}:a.toml")[0]


def test_a_tactic_cannot_fall_back_on_the_users_own_so_none_loops():
    shelved("tactics", "loop.toml", "fallback = 'loop'\nrules = []")
    assert "unknown policy" in refusal(load_policy, "loop")[0]


def test_the_lab_takes_both_by_name():
    shelved("levels", "mine.toml", duel())
    shelved("tactics", "sly.toml", TACTIC)
    assert millet_json("sim", "mine", "sly", "brute", "-n", 4, "--jobs", 1)["battles"] == 4


def test_list_shows_them_and_the_broken_ones_with_their_fault():
    shelved("levels", "good.toml", duel())
    shelved("levels", "bad.toml", duel(volleys=9))
    shelved("tactics", "sly.toml", TACTIC)
    shelved("tactics", "worse.toml", "rules = [")
    listed = {entry["name"]: entry for entry in millet_json("list")}
    assert listed["good"]["rules"] == "skirmish" and "faults" not in listed["sly"]
    assert "line 1" in listed["worse"]["faults"][0]
    assert "9 is over the limit of 3" in millet("list", "levels").stdout
