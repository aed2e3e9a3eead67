import json
import os
import re
import subprocess
import sys

import pytest

from game.records.files import load_record
from tests.support.lab import policy_that
from tests.support.words import millet, refused

RUN = ["run", "mill-race", "trickster", "random"]
MINE = """\
from game import Choice, Option

class Chatty:
    def choose(self, view, decision):
        print("thinking")
        return Choice(decision.options[0], "[red]first\\x1b[0m")

class Broken:
    def choose(self, view, decision):
        return view.fighters["Nobody"]

class Cheat:
    def choose(self, view, decision):
        return Choice(Option("fly"))

class Interrupted:
    def choose(self, view, decision):
        raise KeyboardInterrupt
"""


@pytest.fixture
def mine(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(MINE, encoding="utf-8")
    return path


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "battle.json"
    assert millet(*RUN, "--seed", 3, "--record", path).exit_code == 0
    return path


def test_one_seed_gives_the_same_bytes_whatever_the_hash_seed_and_the_language():
    first, second = (
        subprocess.run(
            [sys.executable, "-m", "game", *RUN, "--seed", "5", "--json", "--lang", code],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            capture_output=True,
            check=True,
        ).stdout
        for hash_seed, code in (("1", "en"), ("2", "fr"))
    )
    assert first == second
    assert first.isascii()
    events = [json.loads(line) for line in first.splitlines()]
    assert events[-1]["event"] == "end"
    assert events[-1]["winner"] in ("Rats", "Orcs", None)
    assert events[-1]["rounds"] == sum(event["event"] == "round" for event in events)


def test_a_drawn_seed_is_told_and_gives_the_battle_again():
    told, _, battle = millet(*RUN).stdout.partition("\n")
    assert millet(*RUN, "--seed", re.search(r"--seed (\d+)", told)[1]).stdout == battle


def test_with_json_the_drawn_seed_is_told_apart():
    result = millet(*RUN, "--json")
    assert f"--seed {json.loads(result.stdout.splitlines()[0])['seed']} " in result.stderr


def test_explain_adds_rules_and_workings():
    plain, explained = (millet(*RUN, "--seed", 1, *more).stdout for more in ([], ["--explain"]))
    for added in ("Round 1. (G4)", "= volley 12 + parry"):
        assert added in explained
        assert added not in plain


def test_a_policys_reason_is_shown_harmlessly_and_its_prints_stay_out_of_the_json(mine):
    run = ["run", "guard-and-thief", f"{mine}:Chatty", "random", "--seed", 1]
    assert "Queue-Tranchée, “Attack Guard”: [red]first\\x1b[0m" in millet(*run).stdout
    result = millet(*run, "--json")
    assert "thinking" in result.stderr
    assert all("event" in json.loads(line) for line in result.stdout.splitlines())


@pytest.mark.parametrize(
    ("name", "cause"), [("Broken", "line 10: KeyError"), ("Cheat", "line 13: illegal choice")]
)
def test_a_failing_policy_is_placed_and_its_battle_saved(mine, name, cause):
    said = refused("run", "guard-and-thief", "random", f"{mine}:{name}", "--seed", 4321)
    assert "“The guard and the thief”, with seed 4321, at decision 2 (shift, for Guard)" in said
    assert f"{mine}: {cause}" in said
    saved = re.search(r'millet replay "(.+)"', said)[1]
    assert len(load_record(saved).choices) == 1
    assert millet("replay", saved, "--verify").exit_code == 0


def test_a_windows_path_keeps_its_drive():
    assert refused(*RUN[:3], r"C:\tactics\mine.py:Name").startswith(r"C:\tactics\mine.py: ")


def test_ctrl_c_ends_a_battle_without_a_traceback(mine):
    result = millet(*RUN[:3], f"{mine}:Interrupted")
    assert (result.exit_code, result.stderr) == (130, "")


def test_a_record_that_cannot_be_written_is_bad_input(record):
    assert "r.json" in refused(*RUN, "--record", record / "r.json")


@pytest.mark.parametrize("altered", [lambda face: face % 6 + 1, lambda face: 99])
def test_a_record_with_one_die_altered_does_not_verify(record, altered):
    assert millet("replay", record, "--verify").exit_code == 0
    data = json.loads(record.read_text(encoding="utf-8"))
    data["rolls"][4][0] = altered(data["rolls"][4][0])
    record.write_text(json.dumps(data), encoding="utf-8")
    for result in (millet("replay", record, "--verify"), millet("check", record)):
        assert result.exit_code == 1
        assert "roll 5" in result.stderr


@pytest.mark.parametrize(
    ("weighed", "status"),
    [
        ("{each: Fraction(1, 2) for each in decision.options}", 0),
        ("[(each.name, 1) for each in decision.options]", 2),
        ("[(each, None) for each in decision.options]", 2),
        ("7", 2),
    ],
)
def test_what_a_policy_weighed_is_recorded_or_refused(tmp_path, weighed, status):
    slip = f"from fractions import Fraction; return Choice(decision.options[0], 1, {weighed})"
    players, file = (policy_that(slip, tmp_path), "random"), tmp_path / "r.json"
    result = millet("run", "mill-race", *players, "--seed", 1, "--record", file)
    assert (result.exit_code, "mine.py: line" in result.stderr) == (status, bool(status))
    assert any(chosen.weighed for chosen in load_record(file).choices) != bool(status)
