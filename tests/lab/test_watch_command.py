import shlex

import pytest

from game.content.levels import load_level
from game.lab.plans import policy_file
from game.lab.watch_command import command_line, watch_command
from tests.support.lab import fought, match


def test_a_posix_shell_gets_back_the_same_words():
    words = ["millet", "--set", "L'Ancien $HOME.body=3", "a b;c"]
    assert shlex.split(command_line(words, windows=False)) == words


@pytest.mark.parametrize(
    ("word", "written"),
    [
        (r"C:\tactics\mine.py:Name", r"C:\tactics\mine.py:Name"),
        (r"C:\My tactics\a.toml", r'"C:\My tactics\a.toml"'),
        ("L'Ancien.body=3", '"L\'Ancien.body=3"'),
        ("L'or $x.body=3", "'L''or $x.body=3'"),
    ],
)
def test_windows_gets_its_own_quotes(word, written):
    assert command_line([word], windows=True) == written


def test_a_windows_drive_is_not_taken_for_the_colon_before_a_name():
    assert policy_file(r"C:\t\mine.py:Name") == (r"C:\t\mine.py", ":Name")
    assert policy_file(r"C:\t\mine.toml") == (r"C:\t\mine.toml", "")
    assert policy_file("brute") is None


def test_a_battle_too_large_for_the_window_is_narrated_instead():
    crowd = match()._replace(level=load_level("guard-and-thief", changes=["Guard.count=11"]))
    assert watch_command(crowd, fought(7, 1, 0))[:5] == [
        *("millet", "run", "guard-and-thief", "random", "brute")
    ]
