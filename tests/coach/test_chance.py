"""The estimate of who will win. tests/benchmarks/calibration.py measures how right it is."""

import pytest

from game import Battle, SeededDice, load_level, load_policy
from game.coach.chance import chance, estimate, opening_chance, score
from game.coach.estimates import Approximation
from game.coach.opening import Correction, opening_estimate
from game.content.levels import level_from
from game.records.replay import ReplayState
from game.world.rulings import AddFighter, Adjust, SetCondition, SetStat
from tests.support.levels import RULE_SETS, random_level


def twins(rules="skirmish", count=3, rat=(), orc=(), **top):
    """Two sides of the same fighters."""
    sides = [
        {"name": name, "role": role, "fighters": [{"name": one, "kind": "guard", "count": count}]}
        for name, role, one in (("Rats", "defender", "Rat"), ("Orcs", "attacker", "Orc"))
    ]
    for side, changes in zip(sides, (rat, orc), strict=True):
        side["fighters"][0].update(changes)
    return level_from({"name": "Twins", "rules": rules, "sides": sides, **top})


def opening(*args, **keys):
    return opening_chance(twins(*args, **keys))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_twins_are_about_even_and_numbers_tell(rules):
    assert 0.4 < opening(rules) < 0.7
    assert opening(rules, rat={"count": 5}) > 0.9
    assert opening(rules, orc={"count": 5}) < 0.1


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_goal_helps_the_side_that_holds_and_hampers_the_one_that_protects(rules):
    holds = [opening(rules, goal={"kind": "hold", "side": "Rats", "rounds": n}) for n in (1, 6, 50)]
    assert holds[0] > 0.95 and holds[0] > holds[1] > holds[2]
    assert holds[2] == pytest.approx(opening(rules), abs=0.05)
    assert opening(rules, goal={"kind": "protect", "fighter": "Rat 1"}) < opening(rules) - 0.1
    assert opening(rules, goal={"kind": "fell", "fighter": "Orc 1"}) > opening(rules) + 0.1


def test_a_level_s_own_trait_counts_by_what_it_does():
    def bearing(name, add):
        traits = {name: {"label": name, "modifiers": [{"to": "damage", "add": add}]}}
        return opening(rat={"traits": [name]}, traits=traits)

    assert bearing("mighty", 4) == bearing("feeble", 4) > bearing("mighty", 0) + 0.15


def test_a_fight_that_nobody_can_finish_is_a_draw():
    assert opening(
        "fate",
        rat={"endurance": 900, "parry": 99, "armour": 12},
        count=1,
        orc={"endurance": 300, "parry": 99, "armour": 12},
    ) == pytest.approx(0.5, abs=0.02)


def test_the_first_rounds_show_what_the_model_misses():
    """No feature counts a trigger that harms its own side, and these rats fall to theirs."""
    doom = {"label": "Doom", "triggers": [{"on": "round-end", "to": "allies", "lose": 30}]}
    level = twins(count=2, rat={"traits": ["doom"]}, traits={"doom": doom})
    found = opening_estimate(level)
    assert found.value < 0.25 < opening_chance(level)
    assert found.half_width < estimate(ReplayState(level)).half_width


def test_a_correction_fades_and_leaves_a_result_alone():
    correction, even = Correction(1.0, 0.5), Approximation(0.5, 0.2)
    values = [correction.applied(even, rounds).value for rounds in (0, 1, 9)]
    assert values == pytest.approx([0.731, 0.599, 0.5], abs=0.001)
    widths = [correction.applied(even, rounds).half_width for rounds in (0, 1, 9)]
    assert widths == pytest.approx([0.1, 0.16, 0.2], abs=0.001)
    assert correction.applied(Approximation(1, 0), 0) == (1, 0)


def test_rulings_move_the_chance():
    level = load_level("mill-race", changes=["volleys=0"])
    rat, orc = (side.fighters[0] for side in level.sides)
    against_the_rats = [
        Adjust(rat.name, "attack", 9),
        SetCondition(rat.name, "prone"),
        SetStat(rat.name, "endurance", 3),
        AddFighter(1, orc.model_copy(update={"name": "Latecomer"})),
    ]
    with Battle(level, SeededDice(1)) as battle:
        for ruling in against_the_rats:
            before = chance(battle.view)
            battle.rule(ruling)
            assert chance(battle.view) < before, ruling


@pytest.mark.parametrize("seed", range(6))
def test_every_state_has_a_chance_and_a_replay_agrees_with_its_battle(seed):
    level = random_level(seed, RULE_SETS[seed % 3], (1 + seed % 3, 2), effects=seed % 2)
    policy, replay, shown = load_policy("random"), ReplayState(level), 0
    with Battle(level, SeededDice(seed)) as battle:
        while True:
            for event in battle.events[shown:]:
                assert 0 <= chance(replay) <= 1
                replay.apply(event)
            shown = len(battle.events)
            assert chance(replay) == chance(battle.view)
            if not battle.decision:
                break
            battle.choose(policy.choose(battle.view, battle.decision))
        assert estimate(replay) == (score(battle.view), 0)
