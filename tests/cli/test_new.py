import pytest

from game.storage.folders import home
from tests.support.words import millet, refused


@pytest.mark.parametrize("sort", ["level", "tactic", "lesson"])
def test_a_starter_goes_to_the_users_folder_is_commented_and_passes_check(sort):
    path = home() / f"{sort}s" / f"my-{sort}.toml"
    assert str(path) in millet("new", sort).stdout
    assert path.read_text(encoding="utf-8").startswith("#")
    checked = millet("check", path)
    assert (checked.exit_code, checked.stderr) == (0, "")
    assert f"a valid {sort}" in checked.stdout


def test_the_french_starters_are_commented_in_french_and_play_together():
    for sort in ("level", "tactic", "lesson"):
        millet("new", sort, "--lang", "fr")
        path = home() / f"{sort}s" / f"my-{sort}.toml"
        assert path.read_text(encoding="utf-8").startswith("# Un")
        checked = millet("check", path)
        assert (checked.exit_code, checked.stderr) == (0, "")
    assert millet("run", "my-level", "my-tactic", "brute", "--seed", 1).exit_code == 0


def test_the_starters_play_together_by_name():
    millet("new", "Level")
    millet("new", "tactic")
    assert millet("run", "My Level", "MY_TACTIC", "brute", "--seed", 1).exit_code == 0


def test_nothing_is_overwritten(tmp_path):
    millet("new", "level")
    assert "my-level-2.toml" in millet("new", "level").stdout
    (mine := tmp_path / "mine.toml").write_text("precious", encoding="utf-8")
    for name in (mine, mine.with_suffix("")):
        assert "already exists" in refused("new", "tactic", name)
    assert mine.read_text(encoding="utf-8") == "precious"


def test_a_folder_gets_the_file_inside_it(tmp_path):
    millet("new", "level", tmp_path)
    assert (tmp_path / "my-level.toml").is_file()


def test_an_unknown_sort_is_refused_with_the_nearest():
    assert "Nearest: level" in refused("new", "levle")
