from dataclasses import replace

import pytest

from game import Battle, Option, SeededDice, load_level
from game.records.record import Record
from game.rules import stances
from tests.support.invariants import play_randomly


def recorded(most=None):
    with Battle(load_level("mill-race"), SeededDice(3)) as battle:
        play_randomly(battle, 3, most)
        return Record.of(battle)


@pytest.fixture(params=["seeded", "typed"])
def record(request):
    return recorded() if request.param == "seeded" else replace(recorded(), seed=None)


def choices_before(record, event):
    """How many choices came before the one that led to this event."""
    return sum(chosen.at <= event for chosen in record.choices) - 1


def assert_resumes_at(record, number, told=None):
    with record.resume(told) as battle:
        assert tuple(battle.choices) == record.choices[:number]
        assert tuple(battle.events) == record.events[: record.choices[number].at]
        assert battle.decision.fighter == record.choices[number].fighter


def test_undo_reaches_every_decision(record):
    for number in range(len(record.choices)):
        assert_resumes_at(record, number, told=number)


def test_a_saved_battle_goes_on_as_if_it_had_never_stopped():
    whole = recorded()
    with recorded(most=30).resume() as battle:
        for chosen in whole.choices[30:]:
            battle.choose(chosen.option)
        assert Record.of(battle) == whole


def test_reasons_and_weights_survive():
    with Battle(load_level("mill-race"), SeededDice(3)) as battle:
        option = battle.decision.options[0]
        battle.choose(option, "a hunch", ((option, 0.5),))
        record = Record.of(battle)
    with record.resume() as battle:
        assert battle.choices[0][2:5] == (option, "a hunch", ((option, 0.5),))


def test_undoing_typed_dice_asks_for_them_again():
    with replace(recorded(), seed=None).resume(20) as battle:
        rolled = len(battle.rolls)
        play_randomly(battle, 1)
        assert battle.roll_request is not None
        assert len(battle.rolls) == rolled


def test_a_record_from_before_a_rule_changed_resumes_where_it_last_agrees(record, monkeypatch):
    monkeypatch.setattr(stances, "VOLLEY_TN", 13)
    shot = next(at for at, event in enumerate(record.events) if event.event == "attack-roll")
    assert_resumes_at(record, choices_before(record, shot))


@pytest.mark.parametrize("which", [0, 5, -1])
def test_a_disagreement_is_found_wherever_it_is_the_last_blow_included(record, which):
    at = [at for at, event in enumerate(record.events) if event.event == "harm"][which]
    events = list(record.events)
    events[at] = replace(events[at], loss=999)
    assert_resumes_at(replace(record, events=tuple(events)), choices_before(record, at))


def test_a_choice_that_is_no_longer_legal_is_asked_again(record):
    choices = list(record.choices)
    choices[25] = choices[25]._replace(option=Option("somersault"))
    assert_resumes_at(replace(record, choices=tuple(choices)), 25)


def test_typed_dice_that_no_longer_fit_are_a_disagreement_and_no_crash():
    record = recorded()
    rolls = (*record.rolls[:-1], (12,) * 9)
    with replace(record, seed=None, rolls=rolls).resume() as battle:
        assert battle.decision and tuple(battle.events) == record.events[: len(battle.events)]


def test_a_record_that_disagrees_from_the_start_resumes_from_the_start(record):
    with replace(record, events=record.events[1:]).resume() as battle:
        assert battle.decision and not battle.choices
