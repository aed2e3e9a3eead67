from fractions import Fraction
from itertools import product

import pytest

from game import Battle, SeededDice, load_level, load_policy
from game.battle.what_if import Health, Posture, WhatIf
from game.records.replay import ReplayState
from game.rules.moves import lands
from tests.support.table import level


def posture(sheet):
    return Posture(sheet.name, sheet.stance, sheet.shift, sheet.marks, sheet.weary)


@pytest.mark.parametrize("rules", ["fate", "brawl", "skirmish"])
def test_it_agrees_with_the_forecast_and_the_legal_options_all_through_a_battle(rules):
    mill, random = load_level("mill-race", rules), load_policy("random")
    what_if, checked = WhatIf(mill), 0
    for seed in range(3):
        with Battle(mill, SeededDice(seed)) as battle:
            while decision := battle.decision:
                if decision.attack:
                    check(what_if, battle.view, decision)
                    checked += 1
                battle.choose(random.choose(battle.view, decision).option)
    assert checked > 30


def check(what_if, view, decision):
    attacker, target, kind, move, answer = decision.attack
    postures = posture(view.fighters[attacker]), posture(view.fighters[target])
    if view.fighters[attacker].grip == target:
        return
    spread = what_if.spread(*postures, move, answer, kind == "volley", True)
    odds = view.forecast(attacker, target, move, answer, volley=kind == "volley", bonus=True)
    assert spread[1:] == pytest.approx((odds.hit, odds.move, odds.answer))
    means = [sum(p * hurt[part] for p, _, hurt in spread.landings) for part in range(3)]
    assert means == pytest.approx([odds.loss, odds.life_loss, odds.wound])
    if decision.kind in ("move", "answer"):
        known = getattr(what_if, f"{decision.kind}s")(*postures)
        held = view.fighters[decision.fighter].handfuls
        legal = [option.name for option in decision.options[1:]]
        assert legal == [name for name in known if held or name != "trick"]


def test_a_second_wound_or_the_last_point_leaves_nothing():
    after = WhatIf(level("fate")).after
    assert after("Ash", Health(9, 0, 0, 0), (4, 0, True)) == Health(5, 1, 0, 0)
    assert after("Ash", Health(9, 1, 0, 0), (4, 0, True)) is None
    assert after("Ash", Health(4, 0, 0, 0), (4, 0, False)) is None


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
