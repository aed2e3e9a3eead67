import json
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import BadInput, Option, load_level
from game.battle import record_files
from game.content import catalogue
from game.messages import message
from game.records.files import event_json, load_record, save_record, verify, verify_file
from game.records.replay import ReplayState
from game.text.language import language
from game.text.narrator import Narrator
from game.world.events import Ended
from tests.support.files import FIXTURES, at, fought, mutated, refusal, told, written

SAMPLE = FIXTURES / "record.json"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "battle.json"


def sample():
    return json.loads(SAMPLE.read_text(encoding="utf-8"))


def view(record):
    replay, narrator = ReplayState(record.level), Narrator(record.level, language("en"))
    for event in record.events:
        replay.apply(event)
        narrator.tell(event)
        narrator.working(event)
    return [narrator.reason(chosen) for chosen in record.choices]


def with_first_choice(record, **keys):
    return replace(record, choices=(record.choices[0]._replace(**keys), *record.choices[1:]))


@pytest.mark.parametrize("rules", ["fate", "brawl", "skirmish"])
def test_a_record_comes_back_as_it_was_saved_and_verifies(path, rules):
    record = fought(load_level("mill-race", rules))
    save_record(record, path)
    assert load_record(path) == record
    assert verify_file(path) is None


@pytest.mark.parametrize("reason", [None, "because", message("reason-x", target="Lout", chance=9)])
def test_reasons_and_weighed_options_are_kept(path, reason):
    weighed = ((Option("attack", "Lout 1"), 0.25), (Option("pass"), float("-inf")))
    record = with_first_choice(load_record(SAMPLE), reason=reason, weighed=weighed)
    save_record(record, path)
    assert load_record(path) == record
    assert "Infinity" not in path.read_text(encoding="utf-8")


def test_the_longest_roll_that_a_level_allows_is_kept(path):
    stats = ["armour=12", "moves=power", "skills.sword=12", "weapon=hat-pin", "endurance=999"]
    changes = [f"{side}.{stat}" for side in ("Rats", "Orcs") for stat in stats]
    changes += ["Rats.endurance_now=999", "Orcs.minion=false"]
    changes += ['moves.power={as_move=0, armour_dice=12, piercing="always"}']
    record = fought(load_level(FIXTURES / "level.toml", changes=changes))
    assert max(map(len, record.rolls)) >= 25
    save_record(record, path)
    assert load_record(path) == record


def test_a_reason_cannot_drive_a_terminal(path):
    save_record(with_first_choice(load_record(SAMPLE), reason="\x1b[2J"), path)
    assert load_record(path).choices[0].reason == r"\x1b[2J"


def test_an_event_as_json_has_its_kind_and_its_fields():
    assert event_json(Ended(None, 50)) == {
        "event": "end",
        "winner": None,
        "rounds": 50,
        "rule": "G1",
        "goal": None,
    }


def test_a_record_of_format_1_opens_without_todays_assets(monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(catalogue, "_asset")
        record = load_record(SAMPLE)
        assert record.level.rule_table.moves["sweep"].effect.conditions == ("lamed", "prone")
    assert record.events[-1].event == "end"
    # Today's texts are used only for effects that are still as bundled, so telling it reads both.
    assert len(view(record)) == len(record.choices) > 0


def test_a_policy_that_a_record_names_is_not_run(tmp_path, path):
    policy = tmp_path / "mine.py"
    policy.write_text("raise SystemExit", encoding="utf-8")
    players = [f"{policy}:Mine", "mine"]
    record = load_record(written(path, {**sample(), "players": players}))
    verify(record)
    assert list(record.players) == players
    assert "mine" not in sys.modules


def test_a_record_too_large_to_load_is_saved_without_its_weighed_options(path, monkeypatch):
    monkeypatch.setattr(record_files, "MOST_MEGABYTES", 1)
    record = load_record(SAMPLE)
    save_record(with_first_choice(record, weighed=((Option("pass"), 1),) * 40_000), path)
    assert load_record(path) == record
    wordy = with_first_choice(record, reason="x" * 1_000_000)
    assert "limit of 1 MB" in refusal(save_record, wordy, path)[0]


@pytest.mark.parametrize(
    ("trail", "value", "words"),
    [
        (("format",), 3, "format 3 is newer"),
        (("seed",), "1", "key seed: expected a whole number"),
        (("events", 0, "event"), "began", "event 1, key event: unknown value “began”"),
        (("events", 0, "extra"), 1, "event 1, key extra: unknown key"),
        (("events", 1, "fighter"), "Nobody", "event 2, key fighter: unknown fighter “Nobody”"),
        (("events", 1, "faces"), [1, 7], "event 2, key faces: the dice cannot show “1, 7”"),
        (("events", 1, "faces"), [], "the dice cannot show"),
        (("events", 1, "total"), "3", "event 2, key total: expected a whole number"),
        (("events", -1, "winner"), "Cats", "key winner: unknown side “Cats”"),
        (("rolls", 0), [13], "roll 1: the dice cannot show “13”"),
        (("choices", 0, "at"), 9999, "choice 1, key at: 9999 is out of order"),
        (("choices", -1, "at"), 0, "key at: 0 is out of order"),
        (("choices", 0, "option"), "dance", "choice 1, key option: unknown value “dance”"),
        (("level", "weapons"), {}, "fighter “Épeautre”, key weapon: unknown weapon"),
        (("level", "conditions"), {}, "key moves.aim-arm.conditions: unknown condition"),
        (("level", "moves", "power", "combines"), ["fell"], "combines itself"),
    ],
)
def test_a_damaged_record_is_refused_with_the_place(path, trail, value, words):
    data = sample()
    at(data, trail[:-1])[trail[-1]] = value
    assert words in refusal(load_record, written(path, data))[0]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        pytest.param(SAMPLE.read_bytes()[:500], "not valid JSON", id="cut short"),
        pytest.param(b"[" * 100_000, "deeper than the limit", id="bottomless"),
        pytest.param(b" " * 20_000_001, "over the limit of 20 MB", id="large"),
        (b"[]", "not the record of a battle"),
    ],
)
def test_what_is_no_record_is_refused(path, content, words):
    path.write_bytes(content)
    assert words in refusal(load_record, path)[0]


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(data=st.data(), part=st.sampled_from(["level", "choices", "rolls", "events", None]))
def test_a_mutated_record_can_be_viewed_verified_and_resumed_or_is_refused(
    tmp_path_factory, data, part
):
    stored = sample()
    if part:
        stored[part] = mutated(stored[part], data.draw)
    else:
        stored = mutated(stored, data.draw)
    try:
        record = load_record(written(tmp_path_factory.getbasetemp() / "mutated.json", stored))
    except BadInput as error:
        assert [told(fault) for fault in error.faults]
        return
    view(record)
    fault = verify(record)
    with record.resume() as battle:
        assert told(fault) if fault else tuple(battle.events) == record.events
