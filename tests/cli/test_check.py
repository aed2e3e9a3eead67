from game.storage.folders import bundled
from tests.support.words import millet, refused

LEVEL = bundled("levels", "mill-race.toml")
TACTIC = bundled("assets", "tactics", "brute.toml")


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def test_each_file_is_checked_as_what_it_is(tmp_path):
    record = tmp_path / "no-suffix"
    millet("run", "guard-and-thief", "random", "random", "--record", record)
    result = millet("check", LEVEL, TACTIC, record)
    assert result.exit_code == 0
    level, tactic, verified = result.stdout.splitlines()
    assert "a valid level" in level
    assert "a valid tactic" in tactic
    assert "verifies" in verified


def test_every_fault_of_every_file_is_listed(tmp_path):
    text = LEVEL.read_text(encoding="utf-8").replace("shield", "sheild")
    level = written(tmp_path / "level.toml", text)
    tactic = written(tmp_path / "tactic.toml", 'fallback = "brutte"\nrules = []')
    record = written(tmp_path / "record.json", "{")
    result = millet("check", level, tactic, record, tmp_path / "gone.toml", LEVEL)
    assert result.exit_code == 2
    for named in ("Barley", "Gruzh", "sheild", "tactic.toml", "record.json", "gone.toml"):
        assert named in result.stderr
    assert "a valid level" in result.stdout


def test_python_is_never_run(tmp_path):
    script = written(tmp_path / "mine.py", "open(__file__ + '.ran', 'w').close()")
    for name in (script, f"{script}:Name"):
        assert "never runs Python" in refused("check", name)
    assert not list(tmp_path.glob("*.ran"))


def test_a_warning_goes_to_standard_error_and_is_no_failure():
    result = millet("check", LEVEL, "--set", "Barley.skills.sword=0")
    assert result.exit_code == 0
    assert result.stderr.startswith("Warning: ")
    assert "Barley" in result.stderr
