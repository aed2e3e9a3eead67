import csv
import re
import subprocess
import sys

import pytest

import game
from game.storage.folders import bundled
from tests.support.lab import DUEL
from tests.support.words import millet_json

MANUAL = bundled("docs", "python.md").read_text(encoding="utf-8")


class FirstOption:
    def choose(self, view, decision):
        return game.Choice(decision.options[0])


def test_the_manuals_example_runs(capsys):
    exec(re.findall(r"(?s)```python\n(.*?)```", MANUAL)[0], {})
    assert "rounds on average" in capsys.readouterr().out


def test_it_gives_what_the_command_gives(tmp_path):
    words = (f"{DUEL},granary-brawl", "brute", "random")
    result = game.simulate(*words, battles=6, seed=3, jobs=1)
    found = millet_json("sim", *words, "-n", 6, "--seed", 3, "--csv", tmp_path / "rows.csv")
    assert [result.score, list(result.interval)] == [found["score"], found["interval"]]
    with (tmp_path / "rows.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [{key: str(value) for key, value in row.items()} for row in result.rows] == rows


def test_a_level_and_a_policy_may_be_objects():
    level = game.load_level(DUEL)
    objects = game.simulate([level], game.load_policy("brute"), game.load_policy("guardian"), 10)
    names = game.simulate(DUEL, "brute", "guardian", 10)
    assert [row["attacks"] for row in objects.rows] == [row["attacks"] for row in names.rows]
    assert game.simulate(level, FirstOption(), "brute", 2).rows[0]["a"] == "FirstOption (a)"


def test_a_script_needs_no_guard_to_start_workers(tmp_path):
    policy = bundled("assets", "tactics", "examples", "finisher.py")
    call = f"game.simulate({DUEL!r}, {f'{policy}:Finisher'!r}, 'brute', 2, jobs=1)"
    (tmp_path / "script.py").write_text(f"import game\nprint(len({call}.rows))", encoding="utf-8")
    run = subprocess.run([sys.executable, tmp_path / "script.py"], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("2\n", "")


@pytest.mark.parametrize(
    ("keys", "error", "cause"),
    [
        ({"level": "mil-race"}, game.BadInput, "mill-race"),
        ({"level": []}, ValueError, "at least one level"),
        ({"a": "brut"}, game.BadInput, "brute"),
        ({"a": FirstOption}, TypeError, "object with choose"),
        ({"battles": 0}, ValueError, "battles"),
        ({"jobs": 0}, ValueError, "jobs"),
    ],
)
def test_a_bad_argument_is_raised_with_its_cause(keys, error, cause):
    with pytest.raises(error, match=cause):
        game.simulate(**{"level": DUEL, "a": "brute", "b": "brute", **keys})


def test_without_its_extra_the_environment_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "game.lab.environment", raising=False)
    with pytest.raises(ImportError, match='extra "rl"'):
        game.env(DUEL)
