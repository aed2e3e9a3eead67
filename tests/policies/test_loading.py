import sys

import pytest

from game import BadInput, Battle, SeededDice, load_level, load_policy, play
from game.policies.loading import policy_names
from game.storage.folders import bundled
from game.text.language import language
from tests.support.files import refusal

MINE = """
from __future__ import annotations
from dataclasses import dataclass
from game import Choice

@dataclass
class Mine:
    index: int = 0

    def choose(self, view, decision):
        return Choice(decision.options[self.index], "déjà vu")

def made():
    return Mine(1)

ready = Mine(-1)
"""


def written(folder, text, name="mine.py"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_every_built_in_policy_is_named_and_described_in_both_languages():
    assert policy_names() == ["random", "brute", "guardian", "trickster", "tactician", "master"]
    for name in policy_names():
        assert all(language(code).has(f"policy-{name}-about") for code in ("en", "fr"))


@pytest.mark.parametrize(("name", "kind"), [(" TACTICIAN", "Tactician"), ("Millet_Kept", "Tactic")])
def test_a_built_in_name_is_matched_tolerantly(name, kind):
    assert type(load_policy(name)).__name__ == kind


def test_an_unknown_name_gets_the_nearest():
    assert "tactician" in refusal(load_policy, "tactishun")[0]


@pytest.mark.parametrize(("name", "index"), [("Mine", 0), ("made", 1), ("ready", -1)])
def test_a_file_may_give_a_class_a_function_or_a_policy(tmp_path, name, index):
    assert load_policy(f"{written(tmp_path, MINE)}:{name}").index == index


def test_a_file_named_like_a_module_shadows_nothing(tmp_path):
    before = sys.path.copy(), sys.modules["random"]
    load_policy(f"{written(tmp_path, MINE, 'random.py')}:Mine")
    assert (sys.path, sys.modules["random"]) == before


def test_two_files_of_one_name_stay_apart(tmp_path):
    first = written(tmp_path / "a", MINE)
    second = written(tmp_path / "b", MINE.replace("int = 0", "int = 7"))
    assert [load_policy(f"{path}:Mine").index for path in (first, second, first)] == [0, 7, 0]


def test_a_windows_path_keeps_its_drive():
    with pytest.raises(BadInput) as raised:
        load_policy(r"C:\no-tactics-here\mine.py:Name")
    assert raised.value.faults[0].file == r"C:\no-tactics-here\mine.py"


@pytest.mark.parametrize(
    ("text", "name", "told"),
    [
        (MINE, ":Mien", "Nearest: Mine"),
        (MINE, "", "after a colon"),
        ("", ":Mine", "defines no policy"),
        ("\nclass Mine(:", ":Mine", "line 2 is not valid Python"),
        ("\0", ":Mine", "not valid Python"),
        ("\n\n1 / 0", ":Mine", "line 3 failed as the policy loaded: ZeroDivisionError"),
        ("raise SystemExit(3)", ":Mine", "SystemExit"),
        ("def Mine(needed): ...", ":Mine", "failed to load: TypeError"),
        ("class Mine: ...", ":Mine", "needs a method choose"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(tmp_path, text, name, told):
    [fault] = refusal(load_policy, f"{written(tmp_path, text)}{name}")
    assert "mine.py" in fault and told in fault


@pytest.mark.parametrize("name", ["gone.py:Mine", "gone.toml"])
def test_a_missing_file_is_refused(tmp_path, name):
    assert "no such file" in refusal(load_policy, tmp_path / name)[0]


def test_the_python_example_plays_a_battle_out():
    example = load_policy(f"{bundled('assets', 'tactics', 'examples', 'finisher.py')}:Finisher")
    with Battle(load_level("granary-brawl"), SeededDice(1)) as battle:
        play(battle, [example, example])
        assert any("to drop" in str(chosen.reason) for chosen in battle.choices)
