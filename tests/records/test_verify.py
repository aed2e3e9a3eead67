import json
from dataclasses import replace

import pytest

from game import Battle, Option, ScriptedDice, load_level
from game.records.files import save_record, verify, verify_file
from game.records.record import Record
from tests.support.files import FIXTURES, fought, told, written


@pytest.fixture(scope="module", params=["skirmish", "brawl"])
def record(request):
    return fought(load_level(FIXTURES / "level.toml", request.param))


def swapped(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def with_each_die_altered(faces):
    for index, face in enumerate(faces):
        yield swapped(faces, index, face % 6 + 1)


def test_a_record_verifies_with_its_seed_and_without(record):
    assert verify(record) is None
    assert verify(replace(record, seed=None)) is None
    assert "roll" in told(verify(replace(record, seed=record.seed + 1)))


def test_a_battle_that_awaits_dice_verifies(record):
    with Battle(record.level, ScriptedDice(record.rolls[0])) as battle:
        assert verify(Record.of(battle)) is None


def test_any_one_stored_die_altered_is_found(record):
    for index, roll in enumerate(record.rolls):
        for faces in with_each_die_altered(roll):
            altered = replace(record, rolls=swapped(record.rolls, index, faces))
            assert told(verify(altered)).startswith(f"roll {index + 1}: the record has")
            assert verify(replace(altered, seed=None)).place


def test_any_one_die_altered_in_an_event_is_found(record):
    rolled = [(n, event) for n, event in enumerate(record.events) if hasattr(event, "faces")]
    assert rolled
    for index, event in rolled:
        for faces in with_each_die_altered(event.faces):
            events = swapped(record.events, index, replace(event, faces=faces))
            fault = told(verify(replace(record, events=events)))
            assert fault.startswith(f"event {index + 1}, key faces")


@pytest.mark.parametrize("part", ["rolls", "events"])
@pytest.mark.parametrize("seed", [1, None])
def test_a_face_that_no_die_has_does_not_verify(record, tmp_path, part, seed):
    path = tmp_path / "battle.json"
    save_record(replace(record, seed=seed), path)
    data = json.loads(path.read_text(encoding="utf-8"))
    first = next(event["faces"] for event in data["events"] if "faces" in event)
    (data["rolls"][0] if part == "rolls" else first)[-1] = 77
    assert told(verify_file(written(path, data))).startswith(f"{path}: {part[:-1]} ")


@pytest.mark.parametrize("part", ["choices", "rolls", "events"])
def test_one_entry_too_few_or_too_many_does_not_verify(record, part):
    entries = getattr(record, part)
    assert verify(replace(record, **{part: entries[:-1]}))
    assert "never comes to it" in told(verify(replace(record, **{part: (*entries, entries[-1])})))


@pytest.mark.parametrize(("key", "value"), [("option", Option("tend", "Nobody")), ("at", 0)])
def test_an_altered_choice_is_found(record, key, value):
    choices = swapped(record.choices, 0, record.choices[0]._replace(**{key: value}))
    assert told(verify(replace(record, choices=choices))).startswith(f"choice 1, key {key}")


def test_another_revision_is_named_only_when_the_battle_differs(record):
    assert verify(replace(record, revision=99)) is None
    assert "revision 99" in told(verify(replace(record, revision=99, rolls=())))
