"""One level overrides a threshold and makes up a move, and every part of the game follows."""

import json
from fractions import Fraction

import pygame
import pytest

from game import Battle, SeededDice, load_policy
from game.content.levels import level_from
from game.policies.loading import policy_names
from game.policies.protocol import consult
from game.ui.stage.routines import routine_of
from tests.support.ai import tactic
from tests.support.builder import SWEEP, housed, shelved
from tests.support.files import refusal
from tests.support.window import Player, layout_faults
from tests.support.words import millet, millet_json

DELAYED = ("--move", "sweep", "--shift", -3, "--target-shift", -3)


@pytest.fixture(autouse=True)
def _level_file(_own_home):
    shelved("levels", "housed.toml", housed(volleys=0))


def declared(policy, rules, seed=1):
    """What it declares at the first attack, with both fighters Open."""
    with Battle(level_from(housed(rules=rules)), SeededDice(seed)) as battle:
        while (decision := battle.decision).kind != "move":
            usual = [o for o in decision.options if o.name in ("open", "+0", "attack")]
            battle.choose((usual or decision.options)[0])
        return consult(policy, battle.view, decision).option.name


@pytest.mark.parametrize("rules", ["skirmish", "brawl"])
def test_the_odds_follow(rules):
    def odds(*more):
        return millet_json("odds", "housed", "Pip", "Ug", "--rules", rules, *more)

    power, sweep = odds("--move", "power"), odds("--move", "Sweep", "--answer", "sweep")
    assert (power["move_threshold"], power["move"]) == (31, "0")
    assert (sweep["move_threshold"], sweep["answer_threshold"]) == (1, 1)
    assert "0" not in (sweep["move"], sweep["answer"])


@pytest.mark.parametrize("rules", ["skirmish", "brawl"])
@pytest.mark.parametrize("name", policy_names()[1:])
def test_every_built_in_policy_takes_up_the_new_move(name, rules):
    assert declared(load_policy(name), rules) == "sweep"


def test_random_play_comes_upon_it():
    assert "sweep" in {declared(load_policy("random"), "brawl", seed) for seed in range(30)}


def test_a_tactic_names_it_once_it_is_listed(tmp_path):
    rule = 'decision = "move", forbid = "sweep"'
    assert "house_moves" in refusal(tactic, tmp_path, rule)[0]
    shelved(
        "tactics", "shy.toml", f"fallback = 'brute'\nhouse_moves = 'Sweep'\nrules = [{{{rule}}}]"
    )
    assert declared(load_policy("shy"), "brawl") == "power"


def test_a_run_applies_its_effects_and_verifies(tmp_path):
    record = tmp_path / "r.json"
    command = ("run", "housed", "brute", "brute", "--seed", 1, "--rules", "brawl")
    events = map(json.loads, millet(*command, "--json", "--record", record).stdout.splitlines())
    assert "prone" in {event.get("mark") for event in events}
    assert "sweep" in millet(*command, "--explain").stdout
    assert millet("replay", record, "--verify").exit_code == 0


def test_the_printed_rulebook_follows():
    text = millet("rules", "M4", "--level", "housed").stdout
    assert "sweep" in text and "+31" in text


def test_the_windows_prompt_why_and_rulebook_follow():
    with Player(speed="instant") as player:
        scene = player.fight(level_from(housed(volleys=0, rules="brawl")))
        while player.until_asked() and scene.match.question.kind != "move":
            player.press(pygame.K_RETURN)
        works = millet_json("odds", "housed", "Pip", "Ug", "--rules", "brawl", *DELAYED)["move"]
        assert player.sees(player.app.say.percent(Fraction(works))) and player.sees("Prone")
        assert layout_faults(player.page) == []
        player.tab_to("option:power")
        player.press(pygame.K_w)
        assert player.sees("31")
        player.click("rule:M2")
        player.click("page:M4")
        read = set(player.texts)
        for _ in range(4):
            player.press(pygame.K_PAGEDOWN)
            read |= set(player.texts)
        assert {"+31", "sweep"} <= read


def test_the_stage_shows_the_new_move_as_one_that_it_combines():
    level = level_from(housed(volleys=0, rules="brawl"))
    assert routine_of(level, "sweep") in SWEEP["combines"]
    with Player(speed="faster") as player:
        scene = player.fight(level, ("brute", "brute"))
        while not any("prone" in sheet.marks for sheet in scene.show.field.fighters.values()):
            assert not scene.show.field.over
            player.wait(1, 0.1)
            scene.show.stage.draw()
