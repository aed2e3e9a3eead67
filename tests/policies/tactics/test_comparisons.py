"""Conditions that compare two facts, or name a fighter or a kind."""

import pytest

from game import load_level, load_policy
from game.content.levels import level_from
from tests.support.ai import picks
from tests.support.files import duel, refusal

ORCS = ("Grub", "Épi d'Or 2", "Mr.Ick")


def written(folder, when, decision="action", choose="attack", top=""):
    rules = f'{{ decision = "{decision}", when = "{when}", choose = "{choose}" }}'
    path = folder / "mine.toml"
    text = f'{top}\nrules = [{rules}, {{ decision = "action", choose = "pass" }}]'
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("when", "target"),
    [
        ("foe.health < my.health", "Mr.Ick"),
        ("my.health > foe.health", "Mr.Ick"),
        ("not foe.points >= my.points", "Mr.Ick"),
        ("my.health < foe.health", None),
        ("my.health < ally.health", None),
        ("not my.health < ally.health", None),
        ("foe.stance = my.stance", "Grub"),
        ("odds.hit > foe.health", "Mr.Ick"),
        ("foe.name = epi d'or 2", ORCS[1]),
        ("foe.name = 'Mr.Ick'", "Mr.Ick"),
        ("foe.name = Mr.Ick", "Mr.Ick"),
        ("foe.name != Grub", ORCS[1]),
        ("my.name = Grub", None),
        ("foe.kind = rabble", ORCS[1]),
        ("foe.kind = none", "Grub"),
        ("Mr.Ick.health < 50%", "Grub"),
        ("Épi d'Or 2.health < 50%", None),
        ("foe.points = Mr.Ick.points", "Mr.Ick"),
        ("not Barley.standing", None),
    ],
)
def test_a_condition_picks_out_its_target(arrange, tmp_path, when, target):
    stats = {"Mr.Ick": {"endurance_now": 2}, ORCS[1]: {"kind": "rabble"}}
    table = arrange("fate", orcs=ORCS, **stats)
    path = written(tmp_path, when, top='house_fighters = ["Barley"]')
    picked = picks(load_policy(path, table.view.level), table, "action")
    assert picked == (f"attack {target}" if target else "pass")


@pytest.mark.parametrize(
    ("when", "cause"),
    [
        ("my.health < foe.helth", "Nearest: foe.health"),
        ("my.health < foe.points", "my.health cannot be compared with foe.points"),
        ("my.weary = foe.weary", "true or false"),
        ("my.stance < foe.stance", "= or !="),
        ("my.hope < blow.loss", "blow.loss is not known at a decision of kind action"),
        ("foe.name = Barly", "house_fighters). Nearest: barley"),
        ("Barly.health < 50%", "house_fighters). Nearest: barley.health"),
        ("foe.kind = rable", "Nearest: rabble"),
    ],
)
def test_a_bad_condition_gets_its_cause(tmp_path, when, cause):
    (fault,) = refusal(load_policy, written(tmp_path, when), load_level("mill-race"))
    assert "rule 1" in fault and cause in fault


def test_an_effect_cannot_compare_two_facts():
    bonus = {"to": "attack", "add": 1, "when": "my.health < foe.health"}
    (fault,) = refusal(level_from, duel(traits={"sour": {"label": "Sour", "modifiers": [bonus]}}))
    assert "only a tactic can compare two facts" in fault
