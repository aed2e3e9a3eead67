"""The estimate of who will win. tests/benchmarks/calibration.py measures how right it is."""

import pytest

from game import Battle, SeededDice, load_policy
from game.coach.chance import chance, estimate, score
from game.records.replay import ReplayState
from tests.support.levels import RULE_SETS, random_level


@pytest.mark.parametrize("seed", range(12))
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
