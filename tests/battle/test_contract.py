"""What every client of a battle may rely on, over all rules and generated levels and effects."""

from copy import deepcopy
from dataclasses import replace
from functools import cache
from random import Random

import esper
import pytest

from game import (
    Battle,
    BattleClosed,
    IllegalChoice,
    ImpossibleRoll,
    Option,
    ScriptedDice,
    SeededDice,
    load_level,
    load_policy,
)
from game.content.levels import level_names
from game.records.record import Record
from game.records.replay import ReplayState
from game.world.events import EVENTS
from tests.support.invariants import live_worlds, play_checked, play_randomly, snapshot, whim
from tests.support.levels import RULE_SETS, random_level

SIZES = [(1, 1), (1, 4), (3, 2), (4, 4), (6, 5)]


@pytest.fixture(autouse=True)
def _no_world_is_left_behind():
    before = set(esper.list_worlds())
    yield
    assert set(esper.list_worlds()) <= before


@cache
def played(rules, sizes):
    seed = SIZES.index(sizes)
    with Battle(random_level(seed, rules, sizes, effects=seed % 2), SeededDice(seed)) as battle:
        play_randomly(battle, seed)
        return Record.of(battle)


@pytest.fixture(params=[(rules, sizes) for rules in RULE_SETS for sizes in SIZES], ids=str)
def record(request):
    return played(*request.param)


def everything(battle):
    history = list(battle.events), list(battle.choices), list(battle.rolls)
    return snapshot(battle.view), battle.decision, battle.roll_request, battle.seed, history


def finish(battle, record):
    for chosen in record.choices[len(battle.choices) :]:
        battle.choose(chosen.option)
    return tuple(battle.events)


def test_generated_battles_end_keep_every_invariant_and_tell_every_kind_of_event():
    told = set()
    for seed in range(150):
        with Battle(
            random_level(seed, RULE_SETS[seed % 3], effects=seed % 2), SeededDice(seed)
        ) as battle:
            play_checked(battle, seed)
            told |= {event.event for event in battle.events}
    assert told == {kind for kind in EVENTS if not kind.startswith("ruled-")}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_fifty_a_side_keep_every_invariant(rules):
    with Battle(random_level(50, rules, (50, 50)), SeededDice(50)) as battle:
        play_checked(battle, 50, every=11)


@pytest.mark.parametrize("name", level_names())
def test_the_bundled_levels_keep_every_invariant(name):
    with Battle(load_level(name), SeededDice(1)) as battle:
        play_checked(battle, 1)


def test_a_fork_never_disturbs_its_parent(record):
    with Battle(record.level, SeededDice(record.seed)) as battle:
        for number, chosen in enumerate(record.choices):
            before = everything(battle)
            with battle.view.fork(SeededDice(1000 + number)) as fork:
                play_randomly(fork, number, most=number + 12)
            assert everything(battle) == before
            battle.choose(chosen.option)
        assert tuple(battle.events) == record.events


def test_a_fork_with_the_same_dice_goes_the_same_way_and_outlives_its_parent(record):
    battle = Battle(record.level, SeededDice(record.seed))
    for chosen in record.choices:
        with battle:
            battle = battle.fork(SeededDice(record.seed))
        battle.choose(chosen.option)
    with battle:
        assert Record.of(battle) == record


def test_an_event_never_changes_once_it_is_told(record):
    with Battle(record.level, SeededDice(record.seed)) as battle:
        first_told = deepcopy(list(battle.events))
        for chosen in record.choices:
            battle.choose(chosen.option)
            first_told += deepcopy(battle.events[len(first_told) :])
        assert first_told == list(battle.events)


def test_a_record_replays_to_the_same_events(record):
    with record.resume() as battle:
        assert Record.of(battle) == record


def test_the_same_dice_typed_in_one_request_at_a_time_give_the_same_battle(record):
    rolls, choices = iter(record.rolls), iter(record.choices)
    battle = Battle(record.level, ScriptedDice())
    while not battle.view.over:
        if battle.roll_request:
            # A battle can be forked while it awaits dice, as at any other wait.
            with battle:
                battle = battle.fork(ScriptedDice())
            battle.roll(next(rolls))
        else:
            battle.choose(next(choices).option)
    with battle:
        assert (tuple(battle.events), tuple(battle.rolls)) == (record.events, record.rolls)


def test_an_illegal_choice_changes_nothing(record):
    with Battle(record.level, SeededDice(record.seed)) as battle:
        for chosen in record.choices:
            before, legal = everything(battle), battle.decision.options[0]
            barred = [option for option, _ in battle.decision.barred]
            for option in (
                *barred,
                Option("attack", chosen.fighter),
                tuple(legal),
                str(legal),
                None,
            ):
                with pytest.raises(IllegalChoice):
                    battle.choose(option)
            with pytest.raises(ImpossibleRoll):
                battle.roll([1])
            assert everything(battle) == before
            battle.choose(chosen.option)
        with pytest.raises(IllegalChoice):
            battle.choose(Option("pass"))
        assert tuple(battle.events) == record.events


@pytest.mark.parametrize("faces", [[], [1, 1, 1], [0, 1], [13, 1], [1, 7], [1.0, 1], [True, 1]])
def test_impossible_dice_change_nothing(faces):
    level = load_level("mill-race", "fate", ["Barley.skills.battle=1"])
    with Battle(level, ScriptedDice()) as battle:
        before = everything(battle)
        with pytest.raises(ImpossibleRoll):
            battle.roll(faces)
        with pytest.raises(IllegalChoice):
            battle.choose(Option("pass"))
        assert everything(battle) == before


def test_two_battles_can_be_interleaved(record):
    other_record, chance = played("skirmish", (6, 5)), Random(0)
    with record.resume(0) as one, other_record.resume(0) as other:
        for mine, theirs in zip(record.choices, other_record.choices, strict=False):
            one.choose(mine.option)
            other.choose(theirs.option)
            if other.decision:
                with other.fork(SeededDice(7)) as third:
                    third.choose(whim(chance, third.decision))
        assert finish(one, record) == record.events
        assert finish(other, other_record) == other_record.events


@pytest.mark.parametrize(
    "use",
    [
        lambda battle: battle.decision,
        lambda battle: battle.view,
        lambda battle: battle.events,
        lambda battle: battle.choose(Option("pass")),
        lambda battle: battle.roll([1]),
        lambda battle: battle.fork(SeededDice(1)),
    ],
)
def test_a_closed_battle_refuses_to_be_used(use):
    battle = Battle(load_level("mill-race"), SeededDice(1))
    battle.close()
    battle.close()
    with pytest.raises(BattleClosed):
        use(battle)


def test_a_battle_that_fails_to_start_leaves_no_world():
    with pytest.raises(ImpossibleRoll):
        Battle(load_level("mill-race"), ScriptedDice([13] * 9))


def test_a_policys_own_chance_is_the_same_whenever_a_seed_meets_a_decision():
    record = played("skirmish", (6, 5))

    def draw(record, choices):
        with record.resume(choices) as battle:
            return battle.view.random().random()

    assert draw(record, 1) == draw(record, 1) != draw(record, 2)
    assert draw(record, 0) != draw(replace(record, seed=record.seed + 1), 0)


@pytest.mark.parametrize("again", [False, True], ids=["fork", "fork of a fork"])
def test_a_policys_fork_never_has_the_battles_dice_even_with_its_seed(record, again):
    with record.resume(0) as battle, battle.view.fork(SeededDice(record.seed)) as first:
        known = len(battle.rolls)
        with first.fork(SeededDice(record.seed)) as second:
            fork = second if again else first
            for chosen in record.choices:
                if fork.rolls[known:] != list(record.rolls[known : len(fork.rolls)]):
                    return
                fork.choose(chosen.option)
            assert fork.rolls[known:] != list(record.rolls[known:])


def test_a_battle_takes_the_choice_that_a_policy_returns():
    policy = load_policy("tactician")
    with Battle(load_level("mill-race"), SeededDice(1)) as battle:
        choice = policy.choose(battle.view, battle.decision)
        battle.choose(choice)
        assert battle.choices[-1][2:5] == tuple(choice)
        with pytest.raises(IllegalChoice, match="is a str, not an Option"):
            battle.choose(str(battle.decision.options[0]))


def test_a_replay_that_nobody_closes_leaves_no_world():
    before = live_worlds()
    ReplayState(load_level("mill-race"))
    assert live_worlds() <= before


def test_a_policys_fork_does_not_give_the_seed_away():
    level = load_level("mill-race")
    with Battle(level, SeededDice(5)) as battle, battle.view.fork(SeededDice(5)) as fork:
        assert (battle.seed, fork.seed) == (5, None)
