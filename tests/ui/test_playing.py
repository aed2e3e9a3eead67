"""Playing through the window's own events."""

import pygame
import pytest

from game import Battle, ScriptedDice, load_level
from game.content.levels import level_from
from game.records.files import load_record, verify
from game.ui.battle.match import Match
from game.ui.battle.option_prompt import OptionPrompt
from game.ui.battle.result import ResultScreen
from game.ui.battle.standing_orders import ORDERED
from game.ui.kit.controls import toward
from game.ui.saving.recent_battles import recent_battles
from game.ui.saving.settings import Settings
from game.ui.screens.title import Title
from tests.benchmarks.interruptions import interruptions
from tests.support.window import Player

ASK_ALL = dict.fromkeys(ORDERED.values(), "ask")
HIT, MISS = [9, 3, 3, 3], [1, 1, 1, 1]


@pytest.fixture
def player():
    with Player(speed="instant") as player:
        yield player


def duel(faces=(), rat=None, orc=None):
    """Pip, who acts first, against one orc with no stance to choose, after two failed tests."""
    stats = {"body": 3, "parry": 3, "endurance": 20, "weapon": "needle-sword"}
    stats["skills"] = {"sword": 3}
    pip = {"name": "Pip", "species": "rat", "handfuls": 1, **stats, **(rat or {})}
    grub = {"name": "Grub", "species": "orc", "moves": [], **stats, **(orc or {})}
    sides = [
        {"name": "Rats", "role": "defender", "stances": False, "fighters": [pip]},
        {"name": "Orcs", "role": "attacker", "stances": False, "fighters": [grub]},
    ]
    level = level_from({"name": "Duel", "volleys": 0, "sides": sides})
    return Match(Battle(level, ScriptedDice([1, 1, *faces])), (None, "brute"))


def strike(player, move="plain"):
    player.until_asked()
    player.click("option:attack Grub")
    player.until_asked()
    player.click(f"option:{move}")
    player.wait(5)


def test_a_whole_battle_is_played_by_mouse_alone(player):
    player.click("play")
    player.click("start")
    match = player.scene.match
    while prompt := player.until_asked():
        targets = sorted(player.scene.show.stage.cues.choosable)
        if isinstance(prompt, OptionPrompt) and targets:
            player.click(f"fighter:{targets[0]}")
        if player.scene.prompt is prompt:
            player.click(player.page.first_focus)
    assert isinstance(player.scene, ResultScreen)
    assert {"stance", "action", "move"} <= {c.decision for c in match.choices if not c.reason}
    assert all(player.sees(fighter.name) for fighter in match.level.fighters)
    assert verify(load_record(recent_battles()[0])) is None
    player.click("leave")
    player.click("close")
    assert isinstance(player.scene, Title)


@pytest.mark.parametrize("rules_steps", [0, 1, 2])
def test_a_whole_battle_is_played_by_keyboard_alone_under_each_rule_set(player, rules_steps):
    player.app.change(**ASK_ALL)
    player.tab_to("play")
    player.press(pygame.K_RETURN)
    player.tab_to("rules")
    for _ in range(rules_steps):
        player.press(pygame.K_RIGHT)
    player.tab_to("start")
    player.press(pygame.K_RETURN)
    match = player.scene.match
    assert match.level.rules == ("skirmish", "fate", "brawl")[rules_steps]
    while player.until_asked():
        player.press(pygame.K_RETURN)
    assert isinstance(player.scene, ResultScreen)
    assert match.over
    assert any(not chosen.reason for chosen in match.choices)


def test_digits_go_by_their_place_on_the_keyboard(player):
    scene = player.open(duel())
    player.until_asked()
    # On AZERTY that key writes "&".
    player.press(pygame.K_AMPERSAND, pygame.KSCAN_1)
    assert str(scene.match.choices[-1].option) == "attack Grub"


def test_options_show_the_forecast_and_preview_the_loss(player):
    scene = player.open(duel())
    player.until_asked()
    player.point("option:attack Grub")
    odds = scene.match.battle.view.forecast("Pip", "Grub")
    for chance in (odds.hit, odds.wound):
        assert player.app.say.percent(chance) in player.texts
    assert player.sees("5 to 11 damage") and player.sees("20/20")
    assert scene.show.stage.cues.preview == ("Grub", 5, 0)


def test_a_greyed_option_says_why_and_cannot_be_chosen(player):
    scene = player.open(duel(rat={"handfuls": 0, "moves": ["power", "trick"]}))
    strike(player, "trick")
    assert player.sees("There is no handful left to throw.")
    assert scene.prompt.decision.kind == "move"


def test_a_target_can_be_taken_back_but_not_a_roll(player):
    scene = player.open(duel(MISS + MISS))
    player.until_asked()
    assert not player.page.find("undo")
    player.click("option:attack Grub")
    player.until_asked()
    player.click("undo")
    assert player.until_asked().decision.kind == "action"
    assert not scene.match.choices


def test_nothing_is_undone_once_dice_have_fallen(player):
    player.open(duel(MISS + MISS, rat={"moves": ["power"]}))
    strike(player)
    assert player.until_asked().decision.kind == "action"
    assert not player.page.find("undo")


def test_stances_come_back_as_they_were_and_take_one_click(player):
    scene = player.fight(load_level("mill-race", changes=["volleys=0", "Rats.endurance=500"]))
    player.until_asked()
    player.click("tab:Thistle")
    player.click("card:defensive")
    player.click("card:rearward")
    assert player.sees("It takes a ranged weapon.")
    assert scene.show.stage.cues.planned["Thistle"] == "defensive"
    player.click("confirm")
    assert scene.match.battle.view.fighters["Thistle"].stance == "defensive"
    while player.until_asked().decision.kind != "stance":
        player.press(pygame.K_RETURN)
    planned, sheets = scene.show.stage.cues.planned, scene.match.battle.view.fighters
    assert planned
    assert all(sheets[name].stance == stance for name, stance in planned.items())


@pytest.mark.parametrize(
    ("order", "fatigue", "expected"),
    [
        ("ask", 0, "asked"),
        ("always", 0, "yes"),
        ("never", 16, "no"),
        ("matters", 0, "no"),
        ("matters", 16, "asked"),
    ],
)
def test_the_standing_order_on_knockback(player, order, fatigue, expected):
    player.app.change(knockback=order)
    scene = player.open(duel(MISS + HIT, rat={"moves": ["power"], "fatigue": fatigue}))
    strike(player)
    made = [c.option.name for c in scene.match.choices if c.decision == "knockback"]
    asked = scene.prompt is not None and scene.prompt.decision.kind == "knockback"
    assert (made, asked) == (([], True) if expected == "asked" else ([expected], False))


def test_an_order_is_changed_from_its_prompt(player):
    player.app.change(knockback="ask")
    player.open(duel(MISS + HIT, rat={"moves": ["power"]}))
    strike(player)
    player.click("standing-order")
    assert player.app.settings.knockback == "matters"


def test_hope_that_would_turn_a_miss_into_a_hit_is_the_players_to_spend(player):
    scene = player.open(duel([4, 2, 2, 2], rat={"hope": 1}))
    strike(player)
    assert player.sees("A plain hit. Grub: Endurance −5, leaving 15.")
    player.click("option:yes")
    assert scene.match.battle.view.fighters["Pip"].hope == 0


def test_the_default_orders_interrupt_at_most_twice_a_round():
    assert interruptions(Settings(), 0, "tactician", range(12)) <= 2


def test_a_stat_and_a_die_explain_themselves(player):
    player.open(duel([*MISS, 12, 1, 1, 1], rat={"moves": ["power"]}))
    strike(player)
    player.hover("sheet:parry")
    assert player.sees("Added to the number that foes must beat")
    player.hover("die:0")
    assert player.sees("succeeds whatever the TN")


def test_the_arrows_reach_every_control_of_a_battle(player):
    player.fight(load_level("mill-race", changes=["volleys=0"]))
    player.until_asked()
    controls = [each for each in player.page.controls if each.focusable]
    reached = [player.page.find("confirm")]
    for control in reached:
        ways = [(0, 1), (0, -1)] + ([] if control.nudge else [(1, 0), (-1, 0)])
        found = (toward(controls, control, way) for way in ways)
        reached += [each for each in found if each and each not in reached]
    assert {each.name for each in controls} == {each.name for each in reached}
