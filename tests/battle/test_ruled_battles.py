"""Whatever a game master rules, and whenever, a battle stays sound."""

import os
from dataclasses import replace
from functools import cache

import pytest

from game import Battle, load_policy
from game.records.files import load_record, save_record, verify
from game.records.record import Record
from game.records.replay import ReplayState
from game.records.undo import UndoPoint, undo_points, until
from game.text.narrator import Narrator
from game.world.events import EVENTS
from game.world.rulings import ImpossibleRuling
from tests.support.invariants import check_decision, check_event, check_fighters, snapshot
from tests.support.levels import RULE_SETS, random_level
from tests.support.rulings import any_ruling, dice_for, waits
from tests.support.words import StrictLanguage

BATTLES = int(os.environ.get("RULED_BATTLES", "48"))
strict = cache(StrictLanguage)
SHOWN = ["state", "stance", "shift", "marks", "grip", "due", "endurance", "wounds", "life"]
SHOWN += ["breath", "hope", "handfuls", "ruled", "blinded_through"]


def everything(battle):
    waiting = battle.decision, battle.awaited
    return snapshot(battle.view, SHOWN), waiting, UndoPoint.of(battle)


def try_ruling(chance, battle):
    before = everything(battle)
    try:
        battle.rule(any_ruling(chance, battle))
    except ImpossibleRuling as refused:
        assert everything(battle) == before
        assert strict("fr").say(refused.cause).endswith(".")


def follow(battle, replay, seen):
    for event in battle.events[seen:]:
        # A stance already declared stands, even if a ruling has since taken its screen away.
        if event.event != "order":
            check_event(event, replay)
        replay.apply(event)
    assert snapshot(replay, SHOWN) == snapshot(battle.view, SHOWN)
    check_fighters(battle.view)
    if battle.decision:
        check_decision(battle.decision, battle.view)
    return len(battle.events)


def ruled_battle(seed):
    level = random_level(seed, RULE_SETS[seed % 3], (1 + seed % 4, 1 + seed % 5))
    level = level.model_copy(update={"improvising": seed % 4 > 1})
    replay, seen = ReplayState(level), 0
    with Battle(level, dice_for(seed)) as battle:
        for chance in waits(battle, seed):
            while not battle.view.over and chance.random() < 0.3:
                try_ruling(chance, battle)
                seen = follow(battle, replay, seen)
            if battle.decision and battle.rulings and chance.random() < 0.005:
                advised = load_policy("tactician").choose(battle.view, battle.decision)
                assert advised.option in battle.decision.options
        follow(battle, replay, seen)
        assert [event.event for event in battle.events].index("end") == len(battle.events) - 1
        return Record.of(battle)


@pytest.fixture(scope="module")
def records():
    return [ruled_battle(seed) for seed in range(BATTLES)]


def test_ruled_battles_end_with_the_replay_equal_to_the_view_and_tell_every_ruling(records):
    told = {event.event for record in records for event in record.events}
    assert told >= {kind for kind in EVENTS if kind.startswith("ruled-")}


def test_their_records_are_saved_loaded_verified_and_resumed(records, tmp_path):
    for record in records[: BATTLES // 3]:
        save_record(record, tmp_path / "ruled.json")
        loaded = load_record(tmp_path / "ruled.json")
        assert loaded == record
        assert verify(loaded) is None
        with loaded.resume() as battle:
            assert Record.of(battle) == record


def test_they_can_be_taken_back_to_any_moment_and_still_verify(records):
    for record in records[: BATTLES // 3]:
        every = undo_points(record)
        for moment in every[:: len(every) // 3 + 1]:
            with until(record, moment).resume() as battle:
                assert UndoPoint.of(battle) == moment
                assert verify(Record.of(battle)) is None


def test_a_record_that_has_lost_a_ruling_does_not_verify(records):
    for record in [each for each in records if each.rulings][:6]:
        assert verify(replace(record, rulings=record.rulings[1:])) is not None


@pytest.mark.parametrize("code", ["en", "fr"])
def test_every_ruling_is_narrated(records, code):
    for record in records:
        narrator = Narrator(record.cast, strict(code))
        for event in record.events:
            assert event.rule != "G5" or narrator.tell(event)[-1] in ".!"
