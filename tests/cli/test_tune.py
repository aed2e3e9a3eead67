import json

import pytest

from game import load_policy
from game.cli import tune_running
from tests.support.lab import DUEL, TIMID_TACTIC
from tests.support.words import millet, millet_json, refused

QUICK = ("--against", "random", "-n", 16, "--jobs", 1)


@pytest.fixture
def timid(tmp_path):
    (tmp_path / "timid.toml").write_text(TIMID_TACTIC, encoding="utf-8")
    return tmp_path / "timid.toml"


@pytest.fixture
def played(monkeypatch):
    """The studies played. Ctrl-C comes in place of the one whose number is `stop_at`."""

    class Played(list):
        stop_at = None

    def play(study, options):
        if len(studies) == studies.stop_at:
            raise KeyboardInterrupt
        studies.append(study)
        really(study, options)

    studies, really = Played(), tune_running.play_study
    monkeypatch.setattr(tune_running, "play_study", play)
    return studies


def seeds_of(study):
    return {study.plan.planned(battle).seed for battle in range(study.battles)}


def test_it_finds_the_best_value_and_reports_it_on_fresh_seeds(timid, tmp_path, played):
    out = tmp_path / "tuned.toml"
    found = millet_json("tune", DUEL, timid, *QUICK, "--out", out)
    assert found["parameters"] == {"hurt": 0, "idle": 1}
    assert found["gain"]["verdict"] == "better"
    assert out.read_text(encoding="utf-8") == TIMID_TACTIC.replace('e = "100%"', 'e = "0%"')
    *search, check = played
    assert not seeds_of(check) & set().union(*map(seeds_of, search))
    assert found["search_battles"] == sum(study.battles for study in search)
    for policy in (out, found["policy"]):
        words = ("-n", found["battles"], "--seed", found["seed"])
        again = millet_json("sim", DUEL, policy, "random", *words)
        assert [again["score"], again["interval"]] == [found["score"], found["interval"]]


def test_it_tunes_one_side_on_several_levels(timid, played):
    words = ("--against", "random", "-n", 2, "--side", 2)
    found = millet_json("tune", f"{DUEL},granary-brawl", timid, *words)
    assert list(found["by_level"]) == [DUEL, "granary-brawl"]
    assert {match.sides for study in played for match in study.plan.matches} == {(1,)}


def test_a_tactic_that_cannot_be_bettered_is_left_alone(timid):
    said = millet("tune", DUEL, f"{timid}:hurt=0%", *QUICK).stdout
    assert "No other value did better" in said
    assert ["hurt", "0%", "to", "100%", "0%", "0%"] in map(str.split, said.splitlines())


@pytest.mark.parametrize("stop_at", [1, 4])
def test_ctrl_c_keeps_what_was_found_and_claims_no_score(timid, tmp_path, played, stop_at):
    played.stop_at = stop_at
    result = millet("tune", DUEL, timid, *QUICK, "--out", tmp_path / "t.toml", "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["interrupted"], found["score"]) == (130, True, None)
    written = load_policy(tmp_path / "t.toml").parameters["hurt"].value
    assert written.value == found["parameters"]["hurt"] < 1


def test_a_loosely_written_tactic_is_rewritten_whole(tmp_path):
    loose = TIMID_TACTIC.replace(
        "[parameters]\nhurt = { value", "[Parameters]\nHurt\u00a0= { Value"
    )
    (tmp_path / "in.toml").write_text(loose, encoding="utf-16")
    millet_json("tune", DUEL, tmp_path / "in.toml", *QUICK, "--out", tmp_path / "out.toml")
    assert load_policy(tmp_path / "out.toml").parameters["hurt"].value.value == 0


def test_what_cannot_be_tuned_or_written_is_refused_before_any_battle(timid, tmp_path, played):
    assert "no parameters" in refused("tune", DUEL, "brute")
    assert "Nearest: cautious" in refused("tune", DUEL, "cautios")
    assert "Nearest: brute" in refused("tune", DUEL, timid, "--against", "brut")
    assert ".toml" in refused("tune", DUEL, timid, "--out", tmp_path / "tuned")
    for out in (timid, tmp_path / "no folder" / "t.toml"):
        assert str(out) in refused("tune", DUEL, timid, "--out", out)
    assert (played, timid.read_text(encoding="utf-8")) == ([], TIMID_TACTIC)
