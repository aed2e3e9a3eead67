import csv
import json
import os
import signal
import subprocess
import sys
import time

import pytest

from game.records.files import load_record, verify
from game.storage.folders import home
from tests.support.lab import BULLY_LEVEL, BULLY_TACTIC, DUEL, TACTIC, TIMID_TACTIC, policy_that
from tests.support.words import millet, millet_json, refused

SIM = ("sim", DUEL, "brute", "random")


def test_the_json_adds_up_and_agrees_with_the_rows(tmp_path):
    found = millet_json(*SIM, "-n", 40, "--seed", 5, "--csv", tmp_path / "rows.csv")
    with (tmp_path / "rows.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert found["battles"] == sum(found["wins"]) + found["draws"] == len(rows) == 40
    assert found["wins"] == [sum(row["winner"] == who for row in rows) for who in "ab"]
    assert found["score"] == (found["wins"][0] + found["draws"] / 2) / 40
    assert found["interval"][0] < found["score"] <= found["interval"][1]
    assert found["attacks"] == sum(int(row["attacks"]) for row in rows)
    assert found["seconds"] > 0
    assert [(row["seed"], row["a_side"]) for row in rows[:2]] == [("5", "1"), ("5", "2")]


def test_an_odd_number_is_rounded_up_to_whole_pairs_and_says_so():
    result = millet(*SIM, "-n", 5, "--json")
    assert json.loads(result.stdout)["battles"] == 6
    assert "rounded up" in result.stderr


def test_without_swapping_a_stays_on_the_first_side():
    found = millet_json(*SIM, "-n", 5, "--no-swap")
    assert (found["battles"], [each["side"] for each in found["by_side"]]) == (5, [1])


@pytest.mark.parametrize(
    ("rivals", "lang", "verdict"),
    [
        (("random", "brute"), "en", "brute is better than random"),
        (("brute", "random"), "fr", "brute fait mieux que random"),
        (("brute", "brute"), "en", "Too close to call: brute (A) scores 50.0%"),
        (("brute", "brute"), "fr", "Trop serré pour conclure"),
    ],
)
def test_the_sequential_test_ends_on_a_verdict_in_plain_words(rivals, lang, verdict):
    result = millet("sim", DUEL, *rivals, "--until-sure", "--jobs", 1, "--lang", lang)
    assert verdict in result.stdout
    assert result.stderr == ""


def test_a_limit_can_stop_the_sequential_test_before_it_is_sure():
    found = millet_json(*SIM, "--until-sure", "-n", 4)
    assert (found["battles"], found["settled"], found["verdict"]) == (4, False, "close")


def test_each_value_of_a_sweep_is_the_sim_with_that_change():
    sweep = millet_json(*SIM, "-n", 20, "--vary", "Guard.life=1..21:10")
    assert [point["value"] for point in sweep["points"]] == [1, 11, 21]
    alone = millet_json(*SIM, "-n", 20, "--set", "Guard.life=21")
    same = ("wins", "attacks", "notable")
    assert [sweep["points"][2][key] for key in same] == [alone[key] for key in same]
    assert sweep["points"][0]["attacks"] != alone["attacks"]


def test_a_sweep_is_a_table_in_the_terminal():
    lines = millet(*SIM, "-n", 4, "--vary", "moves.trick.as_move=6,0").stdout.splitlines()
    assert [line.split()[0] for line in lines[4:7]] == ["moves.trick.as_move", "0", "6"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("-n", 0), "at least 1"),
        (("--jobs", 0), "at least 1"),
        (("--margin", 5), "--until-sure"),
        (("--vary", "Guard.life"), "--vary takes"),
        (("--vary", "Guard.life=3"), "--vary takes"),
        (("--vary", "Guard.life=1..999999999"), "--vary takes"),
        (("--vary", "Guard.life=1..5:0"), "--vary takes"),
        (("--vary", "Gard.life=1..3"), "Guard"),
        (("--vary", "Guard.life=0..3"), "Guard.life=0"),
        (("--vary", "Guard.life=1..3", "--until-sure"), "do not go together"),
    ],
)
def test_bad_options_are_refused(options, cause):
    assert cause in refused(*SIM, *options)


@pytest.mark.parametrize("option", ["--report", "--csv"])
def test_files_are_checked_before_a_run_that_would_never_end(option, tmp_path):
    tactic = tmp_path / "mine.toml"
    tactic.write_text(TACTIC, encoding="utf-8")
    for path in (tmp_path, tmp_path / "no folder" / "file", tactic):
        assert str(path) in refused("sim", DUEL, tactic, "random", "-n", 10**12, option, path)
    assert tactic.read_text(encoding="utf-8") == TACTIC


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ("1 / 0", "mine.py: line 8: ZeroDivisionError: division by zero"),
        ("return Choice(Option('flee'))", "illegal choice"),
        ("os._exit(7)", "died (exit status 7)"),
    ],
)
def test_a_failing_policy_is_told_with_its_level_seed_decision_and_record(slip, cause, tmp_path):
    said = refused("sim", DUEL, "random", policy_that(slip, tmp_path), "--jobs", 1)
    (saved,) = (home() / "failures").iterdir()
    record = load_record(saved)
    assert cause in said
    assert str(saved) in said
    assert f"thief”, with seed {record.seed}, at decision {len(record.choices) + 1}" in said
    assert verify(record) is None
    with record.resume() as battle:
        assert battle.view.round == 2
        assert record.players[battle.decision.side].endswith("mine.py:Mine")
        assert f"for {battle.decision.fighter}" in said


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a POSIX terminal does")
def test_ctrl_c_prints_the_whole_pairs_so_far_and_nothing_else(tmp_path):
    rows, chatty = tmp_path / "rows.csv", policy_that("print('thinking')", tmp_path)
    command = [sys.executable, "-c", "from game.cli import main; main()", "sim", DUEL, chatty]
    command += ["random", "-n", "100000000", "--jobs", "2", "--json", "--csv", rows]
    with (tmp_path / "said").open("wb") as said:
        process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=said, start_new_session=True
        )
        while process.poll() is None and not (rows.exists() and rows.read_bytes().count(b"\n") > 1):
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        found = json.loads(process.communicate()[0])
    assert (process.returncode, found["interrupted"], found["battles"] % 2) == (130, True, 0)
    assert found["battles"] == len(rows.read_text(encoding="utf-8").splitlines()) - 1
    assert b"Traceback" not in (tmp_path / "said").read_bytes()


def test_a_sweep_and_a_comparison_agree_on_the_same_battles():
    level, change = ("mill-race", "guardian"), "Barley.endurance="
    swept = millet_json("sim", *level, "brute", "--vary", f"{change}1,20", "-n", 30, "--no-swap")
    both = millet_json("compare", *level, "--against", "brute", "--set", f"{change}1", "-n", 30)
    (gap,) = both["differences"]
    assert swept["difference"] == pytest.approx(-gap["difference"])
    assert swept["interval"] == pytest.approx([-end for end in gap["interval"][::-1]], abs=1e-4)


def test_only_one_number_is_swept():
    assert "one number at a time" in refused(*SIM, *["--vary", "Guard.life=1..2"] * 2)


def test_a_number_that_the_rules_do_not_use_is_pointed_out():
    assert "no part here" in millet(*SIM, "--vary", "Guard.hope=1..2", "-n", 4).stdout
    assert "no part here" not in millet(*SIM, "--vary", "Guard.life=1,99", "-n", 4).stdout


def test_a_rule_that_never_fires_is_pointed_out(tmp_path):
    text = TACTIC.replace('"action"', '"shift"').replace('"attack"', '"hurry"')
    (tmp_path / "idle.toml").write_text(text, encoding="utf-8")
    said = millet("sim", DUEL, tmp_path / "idle.toml", "random", "-n", 4).stdout
    assert "idle.toml: rule 2 never fired" in said


def test_a_tactic_in_the_place_of_the_level_is_called_one(tmp_path):
    (tmp_path / "mine.toml").write_text(TACTIC, encoding="utf-8")
    assert "this is a tactic" in refused("sim", tmp_path / "mine.toml", "brute", "random")


def test_a_tactic_may_name_a_trait_of_the_level_that_it_plays(tmp_path):
    level, tactic = tmp_path / "alley.toml", tmp_path / "mine.toml"
    level.write_text(BULLY_LEVEL, encoding="utf-8")
    tactic.write_text(BULLY_TACTIC, encoding="utf-8")
    result = millet("sim", level, tactic, "random", "-n", 4)
    assert "mine.toml: rule 2 never fired" in result.stdout
    assert millet("run", level, tactic, "random").exit_code == 0
    assert "my.bully" in refused("sim", DUEL, tactic, "random", "-n", 4)


def test_each_value_of_a_parameter_is_the_sim_with_that_setting(tmp_path):
    (tmp_path / "timid.toml").write_text(TIMID_TACTIC, encoding="utf-8")
    sim = ("sim", DUEL, tmp_path / "timid.toml", "random", "-n", 10)
    sweep = millet_json(*sim, "--vary", "Hurt")
    assert [point["value"] for point in sweep["points"]] == [0, 0.5, 1]
    assert sweep["points"][0]["score"] > sweep["points"][2]["score"]
    alone = millet_json(*sim[:2], f"{sim[2]}:hurt=100%", *sim[3:])
    assert sweep["points"][2].items() >= {key: alone[key] for key in ("wins", "notable")}.items()
    assert "best of these is hurt=10%" in millet(*sim, "--vary", "hurt=10..100%:90").stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("cautious", "brute", "--vary", "hrut"), "Nearest: hurt"),
        (("cautious", "brute", "--vary", "hurt=20..40:10"), "20 has no % sign"),
        (("cautious", "brute", "--vary", "hurt=70%,90%"), "cannot be 90%"),
        (("cautious", "brute", "--vary", "hurt=20%"), "--vary takes"),
        (("cautious", "brute", "--vary", "Guard.life=1.5,2"), "--vary takes"),
        (("brute", "cautious", "--vary", "hurt"), "swap the two"),
    ],
)
def test_a_bad_sweep_of_a_parameter_is_refused(words, cause):
    assert cause in refused("sim", DUEL, *words)


@pytest.mark.parametrize(("written", "count"), [("20%..60%", 5), ("20%..22%", 3)])
def test_a_parameters_range_goes_by_its_own_step_unless_it_is_narrower(written, count):
    sweep = millet_json("sim", DUEL, "cautious", "brute", "-n", 2, "--vary", f"hurt={written}")
    assert len(sweep["points"]) == count
