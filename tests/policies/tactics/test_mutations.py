"""However a tactic is spelt it plays the same, and however it is mangled it plays or is refused."""

import unicodedata

import pytest
import tomli_w
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import BadInput, Battle, SeededDice, load_policy, play
from game.builder.file_type import file_type
from game.content.catalogue import rule_data
from game.content.levels import level_from
from game.content.parsing.reading import read_toml
from game.messages import CONTROL
from game.policies.tactics.vocabulary import EVERY_DECISION, tactic_facts
from game.storage.folders import bundled
from tests.support.builder import SWEEP, housed
from tests.support.files import FIXTURES, mutated, told

FACTS = tactic_facts(rule_data()["conditions"])

SAMPLE = read_toml(bundled("assets", "starters", "en", "tactic.toml")) | {"fallback": "random"}
LEVELS = [level_from(read_toml(FIXTURES / "level.toml"), "", rules) for rules in (None, "brawl")]
seeded = settings(
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


def choices(policy, level):
    with Battle(level, SeededDice(1)) as battle:
        play(battle, [policy, policy])
        assert battle.view.over
        return [chosen.option.name for chosen in battle.choices]


def in_toml(value):
    if isinstance(value, dict):
        return {key: in_toml(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(in_toml, value))
    return "none" if value is None else value


def plays_or_is_refused(folder, data):
    (path := folder / "mine.toml").write_text(tomli_w.dumps(in_toml(data)), encoding="utf-8")
    try:
        policy = load_policy(path)
    except BadInput as error:
        assert error.faults and all(fault.file == str(path) for fault in error.faults)
        assert not any(CONTROL.search(told(fault)) for fault in error.faults)
    else:
        assert all(choices(policy, level) for level in LEVELS)


@seeded
@given(st.data())
def test_a_mutated_tactic_plays_or_is_refused(tmp_path, data):
    plays_or_is_refused(tmp_path, mutated(SAMPLE, data.draw))


FIRST_OPTIONS = {"stance": "open", "shift": "hurry", "move": "house-move", "answer": "sweep"}
FIRST_OPTIONS |= {"volley": "attack", "action": "attack"}


@seeded
@given(st.data())
def test_a_rule_made_of_any_facts_plays_or_is_refused(tmp_path, data):
    decision = data.draw(st.sampled_from(EVERY_DECISION))
    facts = st.sampled_from([name for name in FACTS if decision in FACTS[name].decisions])
    ends = st.sampled_from(["", "", " > 1", " < 50%", " != sweep", " = \x1b[2J"])
    rule = {"decision": decision, "when": data.draw(facts) + data.draw(ends)}
    rule[data.draw(st.sampled_from(["choose", "forbid"]))] = FIRST_OPTIONS.get(decision, "yes")
    if data.draw(st.booleans()):
        rule["prefer"] = f"lowest {data.draw(facts)}"
    plays_or_is_refused(tmp_path, SAMPLE | {"rules": [rule]})


CLEAN = """format = 1
fallback = "brute"
house_moves = ["fauché-net"]
[[rules]]
decision = "move"
when = ["not foe.knocked-back", "my.health > 40%"]
choose = "fauché-net"
[[rules]]
decision = "move"
choose = "plain"
[[rules]]
decision = "bonus-die"
choose = "no"
"""


@pytest.mark.parametrize(
    "written",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.upper().encode(),
        CLEAN.replace("-", " ").encode(),
        CLEAN.replace("-", "_").encode(),
        CLEAN.replace("= 1", '= "1"').replace("40%", "40\u00a0%").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
    ],
    ids=["bom", "utf-16", "cp1252", "upper", "spaces", "underscores", "quoted", "decomposed"],
)
def test_a_tactic_as_people_write_it_plays_like_the_clean_one(tmp_path, written):
    data = housed()
    data["moves"]["fauché-net"] = SWEEP
    data["sides"][0]["fighters"][0]["moves"] = ["fauché-net"]
    played = []
    for contents in (CLEAN.encode(), written):
        (path := tmp_path / "mine.toml").write_bytes(contents)
        assert file_type(path) == "tactic"
        played.append(choices(load_policy(path), level_from(data)))
    assert played[0] == played[1] and "fauché-net" in played[0]
