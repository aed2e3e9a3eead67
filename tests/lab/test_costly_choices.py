import pytest

from game import load_policy, load_record
from tests.support.lab import DUEL
from tests.support.words import millet, millet_json

PASSIVE = """
[[rules]]
decision = "move"
when = "battle.round > 60"
choose = "power"
[[rules]]
decision = "action"
"""


def costly(folder, level, last_line):
    (folder / "mine.toml").write_text(PASSIVE + last_line, encoding="utf-8")
    words = (folder / "mine.toml", "tactician", "-n", 2, "--report", folder / "r.html")
    return millet_json("sim", level, *words, "--jobs", 1)


@pytest.mark.parametrize("rule", ['choose = "pass"', 'forbid = "attack"'])
def test_the_rule_that_loses_comes_first_and_the_fallback_is_not_blamed(tmp_path, rule):
    (habit,) = costly(tmp_path, DUEL, rule)["costly"]
    wanted = {"policy": 0, "decision": "action", "option": "pass", "advised": "attack", "rule": 2}
    assert habit.items() >= wanted.items()
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "Action: “Pass” rather than “Attack” (rule 2)" in page


def test_each_levels_battle_to_watch_has_that_choice_in_that_round(tmp_path):
    found = costly(tmp_path, f"granary-brawl,{DUEL}", 'choose = "pass"')
    for level, figures in found["by_level"].items():
        habit = figures["costly"][0]
        assert habit["command"][2] == level
        millet("run", *habit["command"][2:], "--record", tmp_path / "battle.json")
        record, seen = load_record(tmp_path / "battle.json"), set()
        with record.resume(0) as battle:
            for chosen in record.choices:
                if chosen.option.name == "pass":
                    advice = load_policy("tactician").choose(battle.view, battle.decision)
                    seen.add((battle.view.round, chosen.fighter, advice.option.name))
                battle.choose(chosen.option)
        assert (habit["round"], habit["fighter"], "attack") in seen
