import os
import re
import subprocess
import sys
import types

import pytest

import game.ui.window
from game.cli.app import COMMANDS
from game.text.language import LANGUAGES
from tests.support.words import millet, millet_json, refused

RUN = ["run", "mill-race", "random", "random", "--seed", "1"]
MILLET = [sys.executable, "-m", "game"]


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_every_help_page_is_translated(code, command):
    result = millet(*command, "--help", "--lang", code)
    assert result.exit_code == 0
    assert result.stdout.startswith({"en": "Usage: millet", "fr": "Usage\u00a0: millet"}[code])
    assert not re.findall(r"\b[a-z]*help-[a-z-]+", result.stdout)


def test_the_language_may_come_before_or_after_the_command_or_from_the_system(monkeypatch):
    roll = ["roll", "0", "5", "--faces", "11"]
    assert "Skull" in millet(*roll).stdout
    assert "Crâne" in millet("--lang", "fr", *roll).stdout
    assert "Crâne" in millet(*roll, "--lang=fr").stdout
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    assert "Crâne" in millet(*roll).stdout
    assert "Skull" in millet(*roll, "--lang", "en").stdout


@pytest.mark.parametrize(
    ("args", "english", "french"),
    [
        ("rnu", "Try: run", "Essayez"),
        ("run mill-race", "A is missing", "Il manque A"),
        ("roll two 14", "DICE must be a whole number", "nombre entier"),
        ("roll 14 14", "at most 13", "au plus 13"),
        ("play mill-race --side 0", "--side must be at least 1", "au moins 1"),
        ("roll 1 14 --jsn", "Try: --json", "n'existe pas"),
        ("roll 1 14 --faces", "--faces needs a value", "attend une valeur"),
        ("roll 1 14 --weary=1", "takes no value", "ne prend pas de valeur"),
        ("roll 1 14 15", "Too many arguments: 15", "Trop d'arguments"),
        ("run mil-race random random", "mill-race", "mill-race"),
        ("watch mill-race brute gardian", "guardian", "guardian"),
        ("list level", "levels", "levels"),
    ],
)
def test_a_mistake_is_told_in_the_users_language(args, english, french):
    assert english in refused(*args.split())
    assert french in refused(*args.split(), "--lang", "fr")


def test_an_unknown_language_gets_the_known_ones():
    assert "en, fr" in refused("--lang", "de", "list")


def test_what_a_user_wrote_is_neither_markup_nor_an_escape():
    assert "“[bold]\\x1b[2J”" in refused("[bold]\x1b[2J")


def test_the_lists_have_names_and_a_levels_rules():
    levels, policies = millet_json("list", "levels"), millet_json("list", "policies")
    assert {each["name"]: each["rules"] for each in levels}["guard-and-thief"] == "brawl"
    assert "brute" in [each["name"] for each in policies]
    assert millet_json("list", "--lang", "fr") == levels + policies + millet_json("list", "lessons")
    assert "Le bief du moulin" in millet("list", "--lang", "fr").stdout


@pytest.fixture
def launched(monkeypatch):
    calls = []
    launch = types.ModuleType("game.ui.window.launch")
    for name in ("title", "play", "watch", "replay"):
        setattr(launch, name, lambda *args, name=name: calls.append((name, *args)))
    monkeypatch.setattr(game.ui.window, "launch", launch, raising=False)
    return calls


def test_the_window_commands_hand_their_arguments_to_the_window(launched, tmp_path):
    millet(*RUN, "--record", tmp_path / "r.json")
    millet()
    millet("play", "mill-race", "--side", "2", "--ai", "guardian", "--rules", "fate", "--lang=fr")
    millet("watch", "mill-race", "brute", "random", "--seed", "7")
    millet("replay", tmp_path / "r.json")
    title, play, watch, replay = launched
    assert title == ("title", None)
    assert (play[1], play[2].rules, *play[3:]) == ("fr", "fate", 1, "guardian", None)
    assert watch[3:] == ("brute", "random", 7)
    assert replay[2].seed == 1


def test_an_ascii_console_gets_lookalikes_and_a_run_loads_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *MILLET[1:], *RUN, "--lang", "fr"],
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert b"Queue-Tranchee" in done.stdout
    assert b"?" not in done.stdout
    assert b"\r" not in done.stdout
    assert b"game.text.narrator" in done.stderr
    assert not re.findall(rb"\| +(pygame|matplotlib|dask)\b", done.stderr)


def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*MILLET, *RUN], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
