import csv

import pytest

from game.content.levels import level_names
from game.content.user_files import own_folder
from tests.support.lab import BULLY_LEVEL, BULLY_TACTIC, DUEL
from tests.support.words import millet, millet_json, refused

LEVELS = (DUEL, "granary-brawl")
BOTH = ",".join(LEVELS)
STUDIES = [
    ("sim", "brute", "random"),
    ("sim", "brute", "random", "--vary", "moves.power.as_move=0,9"),
    ("compare", "brute", "random", "--against", "guardian"),
    ("compare", "brute", "--against", "random", "--set", "moves.power.as_move=0"),
    ("tournament", "random", "brute", "guardian"),
]


@pytest.mark.parametrize("study", STUDIES)
def test_each_level_has_the_figures_of_a_run_on_it_alone(study):
    command, *words = (*study, "-n", 4, "--jobs", 1)
    whole = millet_json(command, BOTH, *words)
    alone = {level: millet_json(command, level, *words) for level in LEVELS}
    assert whole["by_level"] == {name: each["by_level"][name] for name, each in alone.items()}
    assert whole["by_level"][DUEL].items() <= alone[DUEL].items()
    assert whole.keys() == alone[DUEL].keys()
    for key in ("battles", "attacks"):
        assert whole[key] == sum(each[key] for each in alone.values())
    assert "Niveau" in millet(command, BOTH, *words, "--lang", "fr").stdout


def test_the_whole_is_the_mean_of_the_levels_and_every_row_names_its_own(tmp_path):
    found = millet_json("sim", BOTH, "guardian", "brute", "-n", 10, "--csv", tmp_path / "r.csv")
    with (tmp_path / "r.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert found["score"] == pytest.approx(sum(float(row["score"]) for row in rows) / 20)
    for name, level in found["by_level"].items():
        own = [float(row["score"]) for row in rows if row["level"] == name]
        assert level["score"] == pytest.approx(sum(own) / 10)
    for words in found["notable"].values():
        seed = words[words.index("--seed") + 1]
        assert any((row["level"], row["seed"]) == (words[2], seed) for row in rows)


def test_all_is_every_bundled_level_unless_the_user_has_one_of_that_name():
    words = ("brute", "brute", "-n", 1, "--no-swap")
    assert list(millet_json("sim", "All", *words)["by_level"]) == level_names()
    own_folder("levels").mkdir(parents=True)
    (own_folder("levels") / "all.toml").write_text(BULLY_LEVEL, encoding="utf-8")
    assert list(millet_json("sim", "all", *words)["by_level"]) == ["all"]


def test_a_path_may_hold_a_comma_and_a_tactic_may_name_any_levels_trait(tmp_path):
    for name in ("a,b.toml", "alley.toml"):
        (tmp_path / name).write_text(BULLY_LEVEL, encoding="utf-8")
    (tmp_path / "mine.toml").write_text(BULLY_TACTIC, encoding="utf-8")
    words = (tmp_path / "mine.toml", "random", "-n", 2)
    assert millet_json("sim", tmp_path / "a,b.toml", *words)["battles"] == 2
    assert millet_json("sim", f"{tmp_path / 'alley.toml'}, {DUEL},", *words)["battles"] == 4
    assert "alley.toml" in refused(
        "sim", f"{DUEL},{tmp_path / 'alley.toml'}", *words, "--csv", tmp_path / "alley.toml"
    )


@pytest.mark.parametrize(
    ("words", "causes"),
    [
        (["mil-race,cheiftain"], ["Nearest: mill-race", "Nearest: chieftain"]),
        (["al"], ["Nearest: all"]),
        (["all,Mill Race"], ["“Mill Race” is listed twice"]),
        ([" , "], ["No level is named"]),
        ([f"{DUEL},nowhere.toml"], ["nowhere.toml"]),
        ([f"{DUEL},mill-race", "--set", "Guard.life=3"], ["mill-race: ", "Guard"]),
        ([f"{DUEL},mill-race", "--vary", "Guard.life=3,4"], ["mill-race: ", "Guard"]),
    ],
)
def test_a_bad_list_gets_the_cause_and_the_nearest_names(words, causes):
    said = refused("sim", words[0], "brute", "random", *words[1:])
    assert all(cause in said for cause in causes)
