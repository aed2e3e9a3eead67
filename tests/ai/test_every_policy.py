import pytest

from ai import master
from ai.tactician import Tactician
from game import Battle, Choice, SeededDice, load_level, load_policy, play
from game.coach import fighter_value
from game.policies.loading import policy_names
from game.policies.protocol import consult, unexplained
from game.text.language import language
from game.text.narrator import Narrator
from tests.support.levels import RULE_SETS, random_level


@pytest.fixture(autouse=True)
def _short_thought(monkeypatch):
    monkeypatch.setattr(master, "STEPS", 60)


def choices(level, name):
    with Battle(level, SeededDice(5)) as battle:
        play(battle, [load_policy(name)] * 2)
        return list(battle.choices)


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("name", policy_names()[1:])
def test_it_has_a_reason_of_its_own_for_every_choice_in_both_languages(name, rules):
    level = load_level("granary-brawl" if name == "master" else "chieftain", rules)
    narrators = [Narrator(level, language(code)) for code in ("en", "fr")]
    for chosen in choices(level, name):
        assert chosen.reason.key != "reason-random"
        for narrator in narrators:
            assert not narrator.reason(chosen).startswith("reason-")
            assert not set("{}$") & set(narrator.reason(chosen))


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("name", ["tactician", "master"])
def test_it_takes_the_best_of_all_the_options_weighed_on_any_level(name, rules):
    policy = load_policy(name)
    for seed in range(2):
        with Battle(random_level(seed, rules, (3, 2)), SeededDice(seed)) as battle:
            while decision := battle.decision:
                choice = consult(policy, battle.view, decision)
                values = dict(choice.weighed)
                assert tuple(values) == decision.options
                assert values[choice.option] == max(values.values())
                battle.choose(*choice)


@pytest.mark.parametrize("name", ["tactician", "hunt-the-healer"])
def test_it_plays_the_same_without_its_reasons(name):
    level, quiet = load_level("mill-race"), unexplained(load_policy(name))
    with Battle(level, SeededDice(5)) as battle:
        play(battle, [quiet, quiet])
        assert [each.option for each in battle.choices] == [c.option for c in choices(level, name)]
        assert not any(each.weighed for each in battle.choices)


def test_a_subclass_of_the_tactician_keeps_its_own_choices_in_the_lab():
    class Last(Tactician):
        def choose(self, view, decision):
            return Choice(decision.options[-1])

    policy = Last()
    assert unexplained(policy) is policy


def test_what_the_tactician_remembers_changes_no_choice():
    level = load_level("granary-brawl", "skirmish")
    fighter_value._recent.clear()
    cold = choices(level, "tactician")
    fighter_value._recent.clear()
    choices(level, "master")
    assert choices(load_level("granary-brawl", "skirmish"), "tactician") == cold
