import re
from contextlib import closing

import pytest

import game
from game.content.levels import level_names
from game.storage.folders import bundled

pettingzoo_test = pytest.importorskip("pettingzoo.test", reason="needs the extra rl")
# PettingZoo gives this advice for any environment with an action mask but its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")


@pytest.mark.parametrize("rules", ["fate", "brawl", "skirmish"])
def test_pettingzoos_own_tests_pass(rules):
    level = game.load_level("mill-race", rules)
    with closing(game.env(level, "ansi")) as env:
        pettingzoo_test.api_test(env, num_cycles=200)
    pettingzoo_test.seed_test(lambda: game.env(level), num_cycles=20)


def test_the_decisions_of_the_options_have_actions_and_features_only_where_they_are_asked():
    level = game.load_level("sewer-ambush", changes=["as_written=true"])
    with closing(game.env(level)) as env, closing(game.env("sewer-ambush")) as usual:
        pettingzoo_test.api_test(env, num_cycles=100)
        assert {"decision=warn", "decision=weapon"} <= set(env.features) - set(usual.features)
        added = {option.name for option in set(env.options) - set(usual.options)}
        assert added >= {"warn", "yes", "bare-hands"}


def test_the_manuals_example_runs(capsys):
    manual = bundled("docs", "python.md").read_text(encoding="utf-8")
    exec(re.findall(r"(?s)```python\n(.*?)```", manual)[1], {})
    assert sorted(capsys.readouterr().out.split()[::2]) == ["side_0", "side_1"]


@pytest.mark.parametrize("name", level_names())
def test_it_plays_the_battle_of_its_seed_and_masks_exactly_the_options(name):
    level, policy, rewards = game.load_level(name), game.load_policy("random"), {}
    with closing(game.env(level, "ansi")) as env, game.Battle(level, game.SeededDice(4)) as battle:
        env.reset(seed=4)
        for agent in env.agent_iter():
            seen, rewards[agent], over, _, _ = env.last()
            assert env.observation_space(agent).contains(seen)
            legal = {env.options[action] for action in seen["action_mask"].nonzero()[0]}
            assert legal == set(() if over else env.battle.decision.options)
            env.step(None if over else env.action_of(policy))
        game.play(battle, [policy, policy])
        assert env.battle.events == battle.events
        first = {0: 1, 1: -1, None: 0}[battle.view.winner]
        assert rewards == {"side_0": first, "side_1": -first}
        assert level.fighters[0].name in env.render()


def test_the_features_are_named_and_an_illegal_action_changes_nothing():
    with closing(game.env(game.load_level("guard-and-thief", changes=["Guard.life=17"]))) as env:
        env.reset(seed=1)
        seen, decision = env.observe(env.agent_selection), env.battle.decision
        features = dict(zip(env.features, seen["observation"], strict=True))
        assert features["Guard.life"] == 17
        assert features[f"decision={decision.kind}"] == features[f"{decision.fighter}.chooses"] == 1
        for action in (seen["action_mask"].argmin(), -1, len(env.options), None):
            with pytest.raises(game.IllegalChoice):
                env.step(action)
        assert env.battle.decision == decision
