"""The one forecast: it follows the battle, whatever was asked of it before."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from game import Battle, SeededDice, load_level
from game.battle import forecast
from game.records.replay import ReplayState
from game.rules.moves import lands
from game.world import profile
from game.world.events import AttackJudged, Battered, Harmed, Marked, StanceTaken
from tests.support.invariants import whim
from tests.support.levels import RULE_SETS, random_level
from tests.support.table import level


def forget_every_forecast():
    for module in (forecast, profile):
        for each in vars(module).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()


def attacks(seed, rules):
    """A battle with generated effects, at each decision that comes before an attack's dice."""
    chance = Random(seed)
    with Battle(random_level(seed, rules, (3, 3), effects=True), SeededDice(seed)) as battle:
        while decision := battle.decision:
            bonus = (decision.kind, decision.roll) == ("bonus-die", "attack")
            if bonus or (decision.kind in ("move", "answer") and not decision.announcing):
                yield battle
            battle.choose(whim(chance, decision))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_an_answer_does_not_depend_on_what_was_asked_before(rules):
    asked = []
    for seed in range(8):
        for battle in attacks(seed, rules):
            attack = battle.decision.attack
            profiles = [battle.view.fighters[name].profile for name in attack[:2]]
            question = *profiles, attack.move, attack.answer, attack.kind
            quick, odds = forecast.quick_odds(*question), battle.view.odds(attack)
            assert quick[1:] == pytest.approx((odds.hit, odds.move, odds.answer))
            means = [sum(p * hurt[part] for p, _, hurt in quick.landings) for part in range(3)]
            assert means == pytest.approx([odds.loss, odds.life_loss, odds.wound])
            asked.append((question, quick))
    assert len(asked) > 20
    forget_every_forecast()
    Random(0).shuffle(asked)
    assert [forecast.quick_odds(*question) for question, _ in asked] == [q for _, q in asked]


def play_attack(battle, option, dice):
    """Takes the option, declines all else, and tells what came of that one blow."""
    with battle.view.fork(dice) as fork:
        seen, target = len(fork.events), fork.decision.attack.target
        fork.choose(option)
        while (decision := fork.decision) and decision.attack:
            fork.choose(decision.options[0 if decision.kind in ("move", "answer") else -1])
        events = fork.events[seen:]
    first, *later = [index for index, each in enumerate(events) if isinstance(each, AttackJudged)]
    hurts = [
        (
            getattr(each, "loss", 0) + getattr(each, "breath_loss", 0),
            getattr(each, "life_loss", 0),
            getattr(each, "wound", False),
        )
        for each in events[first : later[0] if later else None]
        if isinstance(each, Harmed | Battered) and each.fighter == target
    ]
    return events[first].outcome, *(hurts[0] if hurts else (0, 0, False))


@pytest.mark.parametrize("rules", ["brawl", "skirmish"])
def test_with_generated_effects_attacks_fall_out_as_often_as_forecast(rules):
    trials, checked = 120, 0
    for seed in range(6):
        for number, battle in enumerate(attacks(seed, rules)):
            decision = battle.decision
            if decision.kind != "move" or number % 5 or number > 15:
                continue
            option = decision.options[-1]
            odds = battle.view.forecast(*decision.attack[:2], option.name)
            played = [play_attack(battle, option, SeededDice(each)) for each in range(trials)]
            assert set(played) <= {result[1:5] for result in odds.results}
            for result in odds.results:
                chance = result.ways / odds.ways
                spread = 5 * (trials * chance * (1 - chance)) ** 0.5 + 2
                assert abs(played.count(result[1:5]) - trials * chance) <= spread
            checked += 1
    assert checked > 5


def test_a_doubles_second_attack_adds_to_the_chance_of_a_fall():
    field = ReplayState(level("brawl", Grub={"life": 6}))
    first = field.forecast("Ash", "Grub", "double")
    assert first.fall == field.fall_with_extra("Ash", "Grub", "stun") == 0
    assert field.fall_with_extra("Ash", "Grub", "double") == first.move * first.hit > 0


def test_the_second_attack_meets_the_target_as_the_first_left_it():
    def field(**grub):
        return ReplayState(level("skirmish", Grub={"fatigue": 12, **grub}))

    first, expected = field(endurance_now=14).forecast("Ash", "Grub", "double"), Fraction(0)
    for loss, wound in product((5, 8, 11), (False, True)):
        ways = [r.ways for r in first.results if r[1:5] == ("move", loss, 0, wound)]
        left = field(endurance_now=14 - loss, wounded=wound)
        expected += Fraction(sum(ways), first.ways) * left.forecast("Ash", "Grub").fall
    assert all(r.state == "standing" for r in first.results if lands(r.outcome))
    assert field(endurance_now=14).fall_with_extra("Ash", "Grub", "double") == expected > 0


def test_the_extra_attack_of_a_shot_is_forecast_as_a_shot():
    changes = ["moves.double.as_shot=true", "Gruzh.endurance_now=10"]
    state = ReplayState(load_level("mill-race", changes=changes))
    state.apply(StanceTaken("Wren", "rearward", False))
    assert round(float(state.fall_with_extra("Wren", "Gruzh", "double")), 3) == 0.064


def test_the_extra_attack_meets_the_conditions_that_the_first_gave():
    flurry = {"as_move": 3, "extra_attack": True, "conditions": ["prone"]}
    traits = {"bully": {"modifiers": [{"to": "damage", "add": 3, "when": "foe.prone"}]}}
    data = {"moves": {"flurry": flurry}, "traits": traits, "Ash": {"traits": ["bully"]}}
    state = ReplayState(level("brawl", Grub={"life": 9}, **data))
    left = ReplayState(level("brawl", Grub={"life": 6}, **data))
    left.apply(Marked("Grub", "prone", "Ash"))
    expected = state.forecast("Ash", "Grub", "flurry").move * left.forecast("Ash", "Grub").fall
    assert state.fall_with_extra("Ash", "Grub", "flurry") == expected > 0
