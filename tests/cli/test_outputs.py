import csv
import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import click
import pytest

from game.cli.app import app
from game.content.levels import level_path
from game.lab.csv_output import CsvWriter
from game.lab.plans import Plan
from game.policies import worker
from game.storage.folders import bundled, home
from tests.support.lab import DUEL, TACTIC, fought, match, policy_that
from tests.support.words import millet, refused

SIM = ("sim", DUEL, "brute", "random", "-n", 4)
INPUT = "would be overwritten"


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(level_path(DUEL), "level.toml")
    Path("tactic.toml").write_text(TACTIC, encoding="utf-8")


@pytest.mark.parametrize(
    "command",
    [
        "run level.toml brute brute --record",
        "sim level.toml brute brute -n 2 --csv",
        "compare level.toml brute random --against brute -n 2 --report",
        "tournament level.toml brute random -n 2 --csv",
        "rules --level level.toml --html",
        "rules --level level.toml --markdown",
    ],
)
def test_no_command_writes_over_its_level_under_any_spelling(command, tmp_path):
    Path("soft").symlink_to("level.toml")
    Path("hard").hardlink_to("level.toml")
    for name in ("level.toml", tmp_path / "level.toml", "soft", "hard", "missing/../level.toml"):
        assert INPUT in refused(*command.split(), name)
    assert Path("level.toml").read_bytes() == level_path(DUEL).read_bytes()


def test_a_policy_is_an_input_by_its_path_or_its_name(tmp_path):
    millet("new", "tactic")
    for policy, file in [
        (" tactic.toml", "tactic.toml"),
        ("My Tactic", home() / "tactics" / "my-tactic.toml"),
        (policy_that("pass", tmp_path), "mine.py"),
    ]:
        assert INPUT in refused("run", DUEL, "brute", policy, "--record", file)


def test_a_bundled_fallback_is_an_input(tmp_path, monkeypatch):
    """On a copy of the assets, so that a failure of this test cannot damage the real ones."""
    shutil.copytree(bundled("assets", "tactics"), tmp_path / "assets" / "tactics")
    monkeypatch.setattr("game.cli.outputs.bundled", tmp_path.joinpath)
    Path("tactic.toml").write_text(TACTIC.replace("random", "brute"), encoding="utf-8")
    fallback = "assets/tactics/brute.toml"
    assert INPUT in refused("run", DUEL, "tactic.toml", "random", "--record", fallback)


def test_two_outputs_cannot_be_one_file_and_the_check_leaves_nothing_behind():
    before = sorted(Path().iterdir())
    assert "two outputs" in refused("rules", "--html", "new/a", "--markdown", "./new/../new/a")
    assert "two outputs" in refused(*SIM, "--csv", "a", "--report", "./a")
    assert sorted(Path().iterdir()) == before


def test_an_unwritable_record_is_refused_before_the_battle(tmp_path):
    policy = policy_that("print('thinking')", tmp_path)
    said = refused("run", DUEL, policy, policy, "--record", tmp_path)
    assert "cannot be written" in said
    assert "thinking" not in said


def test_an_earlier_output_is_replaced():
    for seed in (1, 2):
        millet("run", DUEL, "brute", "brute", "--seed", seed, "--record", "new/r.json")
        assert f'"seed": {seed}' in Path("new/r.json").read_text(encoding="utf-8")


def test_new_refuses_a_roundabout_path_to_a_file_and_the_name_of_a_device():
    assert "already exists" in refused("new", "level", "missing/../tactic.toml")
    for name in ("con", "NUL.toml", "folder/com1.old"):
        assert "device" in refused("new", "level", name)
    assert millet("new", "level", "conan").exit_code == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        (f"run {DUEL} brute brute --seed 1 >/dev/full", 2, b"No space left"),
        ("--help >/dev/full", 2, b"No space left"),
        ("roll 1 9 --json >&-", 2, b"Standard output cannot be written"),
        ("rnu 2>/dev/full", 2, b""),
    ],
)
def test_a_stream_that_cannot_be_written_gives_status_2(command, status, said):
    words = ["sh", "-c", f'"$0" -m game {command}', sys.executable]
    done = subprocess.run(words, cwd=Path(__file__).parents[2], capture_output=True, check=False)
    assert (done.returncode, done.stdout) == (status, b"")
    assert said in done.stderr
    assert done.stderr.count(b"\n") <= 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("command", [(*SIM, "--csv"), ("rules", "--html"), ("schema", "-o")])
def test_a_file_on_a_full_disk_gives_status_2(command):
    assert "/dev/full: the file cannot be written" in refused(*command, "/dev/full")


def test_rows_are_on_the_disk_as_soon_as_their_batch_is_written():
    path = Path("rows.csv")
    with path.open("w", encoding="utf-8", newline="") as file:
        CsvWriter(Plan((match(),), 1, 1), file).write([fought(1, 0, 0), fought(1, 1, 0)])
        assert path.read_bytes().count(b"\n") == 3


@pytest.mark.parametrize(("code", "separator", "decimal"), [("en", ",", "."), ("fr", ";", ",")])
def test_excel_gets_a_bom_and_its_languages_separators(code, separator, decimal):
    command = ("sim", "level.toml", *SIM[2:], "--lang", code, "--csv")
    millet(*command, "plain.csv")
    millet(*command, "excel.csv", "--excel")
    assert Path("plain.csv").read_bytes().startswith(b"level,rules,")
    assert Path("excel.csv").read_bytes().startswith(b"\xef\xbb\xbflevel")
    plain = list(csv.reader(Path("plain.csv").read_text("utf-8").splitlines()))
    lines = Path("excel.csv").read_text("utf-8-sig").splitlines()
    assert list(csv.reader(lines, delimiter=separator)) == [
        [level, *(cell.replace(".", decimal) for cell in rest)] for level, *rest in plain
    ]
    assert "--csv" in refused(*SIM, "--excel")


def test_arguments_are_not_expanded_a_second_time_on_windows(monkeypatch, capsys):
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**{**vars(os), "name": "nt"}))
    monkeypatch.setenv("DICE", "2")
    monkeypatch.setattr(sys, "argv", ["millet", "roll", "$DICE", "9"])
    with pytest.raises(SystemExit):
        app(prog_name="millet")
    assert "not “$DICE”" in capsys.readouterr().err


def test_check_expands_a_pattern_that_the_shell_left():
    assert millet("check", "*.toml").stdout.count("a valid") == 2


def test_workers_start_while_the_windows_console_ignores_ctrl_c(monkeypatch):
    calls = []
    kernel = SimpleNamespace(SetConsoleCtrlHandler=lambda *args: calls.append(args))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(worker, "sys", SimpleNamespace(platform="win32"))
    with worker._interrupts_ignored():
        assert calls == [(None, True)]
    assert calls == [(None, True), (None, False)]
