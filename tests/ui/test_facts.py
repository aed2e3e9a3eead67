"""The battle screen gives the player facts, and the adviser's answer only when it is wanted."""

from itertools import product

import pygame
import pytest

from game import Choice, Option, load_level
from game.battle.incoming import dangers
from game.text.language import language
from game.text.level_language import LevelLanguage
from game.text.move_wording import MoveWording
from game.text.plain_words import condition_words
from game.ui.battle import option_prompt, stance_preview, standing_orders
from game.ui.battle.dice_tray import DIE
from game.ui.battle.match import Match
from game.ui.battle.standing_orders import advice
from game.ui.kit.section import Section
from game.ui.kit.widgets import DIGITS
from game.ui.saving.settings import Settings
from game.ui.stage import sign_pictures
from tests.benchmarks.key_patterns import PATTERNS, play_pattern
from tests.support.table import Table, dice_for, level
from tests.support.window import Player, layout_faults

JEER = {
    "moves": {"jeer": {"as_move": 0, "conditions": ["riled"]}},
    "conditions": {"riled": {"label": "riled", "flags": ["attacks-giver"], "rounds": 0}},
}
TRAITS = {
    "burly": {"label": "Burly", "modifiers": [{"to": "damage", "add": 2}]},
    "nimble": {"label": "Nimble", "defence": 1},
}


@pytest.fixture
def player():
    with Player(speed="instant") as player:
        yield player


def sit(player, table, opponent="tactician"):
    scene = player.open(Match(table.battle, (None, opponent)))
    player.until_asked()
    player.wait()
    assert layout_faults(player.page) == []
    return scene


def options(player):
    names = (each.name for each in player.page.controls if each.focusable)
    return [name.removeprefix("option:") for name in names if name.startswith("option:")]


def aiming(**given):
    table = Table(level("skirmish", **given))
    table.choose("action", "Ash", "attack", "Grub")
    return table


def announced(move="plain", **given):
    """Both orcs have announced a blow at Birch, and the rats are to take their stances."""
    table = Table(level("skirmish", Orcs={"announces": True}, **given))
    for orc in ("Grub", "Hob"):
        table.choose("action", orc, "attack", "Birch")
        table.choose("move", orc, move)
    return table


def test_every_move_is_on_one_page_in_its_fighters_order_with_the_plain_blow_last(player):
    table = aiming(Ash={"handfuls": 0})
    scene = sit(player, table)
    assert len(table["Ash"].moves) == 12
    assert options(player) == [*table["Ash"].moves, "plain"]
    player.press(0, DIGITS[-1])
    assert scene.match.choices[-1].option.name == "plain"


def test_targets_stand_in_field_order_with_their_endurance(player):
    orcs = ("Grub", "Hob", "Ik")
    given = {"orcs": orcs, "Grub": {"endurance_now": 3}}
    table = Table(level("skirmish", **given), stances={"Grub": "defensive", "Ik": "forward"})
    table.until("action", "Ash")
    sit(player, table)
    assert options(player) == ["attack Ik", "attack Hob", "attack Grub", "pass"]
    assert player.sees("3/30")


def test_the_adviser_is_not_consulted_until_a_hint_is_asked_for(player, monkeypatch):
    asked = []
    for module in (option_prompt, stance_preview):
        monkeypatch.setattr(module, "advice", lambda *about: asked.append(1) or advice(*about))
    sit(player, announced())
    player.click("confirm")
    player.until_asked()
    before = options(player)
    assert not asked
    player.click("hint")
    assert asked and player.sees("The adviser says") and options(player) == before


@pytest.mark.parametrize(
    ("assisted", "opponent", "helped"),
    [
        ("easy", "brute", True),
        ("easy", "tactician", False),
        ("always", "tactician", True),
        ("never", "random", False),
    ],
)
def test_an_assisted_player_has_the_options_best_first(player, assisted, opponent, helped):
    player.app.change(assisted=assisted)
    table = aiming(Ash={"handfuls": 0})
    advised, fixed = advice(table.view, table.battle.decision), [*table["Ash"].moves, "plain"]
    worth = {option.name: value for option, value in advised.weighed}
    assert advised.option.name != fixed[0] and "trick" not in worth
    scene = sit(player, table, opponent)
    listed = options(player)
    assert player.sees("advised") == helped
    if helped:
        assert (listed[0], listed[-1]) == (advised.option.name, "trick")
        assert [worth[name] for name in listed if name in worth] == sorted(worth.values())[::-1]
        assert [player.page.find(f"option:{name}").keys[0] for name in listed[:10]] == [*DIGITS]
    else:
        assert listed == fixed
    player.press(pygame.K_RETURN)
    chosen = next(each for each in scene.match.choices if each.decision == "move")
    assert chosen.option.name == listed[0]


def test_millet_has_a_digit_however_many_moves_come_before_it(player):
    table = aiming()
    assert table["Ash"].moves.index("trick") >= 9
    scene = sit(player, table)
    player.press(0, DIGITS[8])
    assert "trick" in [each.option.name for each in scene.match.choices]


def test_a_move_that_would_add_nothing_says_why(player):
    moves = {"moves": ["knockdown"]}
    table = aiming(Ash=moves, Birch=moves)
    table.choose("move", "Ash", "knockdown")
    table.roll("attack", "Ash", *dice_for("skirmish", 6))
    table.choose("action", "Birch", "attack", "Grub")
    sit(player, table)
    assert player.sees("Adds nothing: Grub is already prone")
    player.app.unwind()
    table = aiming(Ash=moves)
    table.choose("move", "Ash", "knockdown")
    table.roll("attack", "Ash", *dice_for("skirmish", 6))
    table.until("action", "Hob")
    table.choose("action", "Ash", "attack", "Grub")
    sit(player, table)
    assert player.sees("Adds nothing: Grub cannot be prone now")


def test_an_answer_with_a_slim_chance_is_neither_asked_nor_paid_for(monkeypatch):
    monkeypatch.setattr(standing_orders, "advice", lambda *_: Choice(Option("trick")))
    asked = []
    for parry in range(-3, 6):
        table = aiming(Grub={"parry": max(parry, 0)}, Ash={"skills": {"sword": 3 + (parry < 0)}})
        table.choose("move", "Ash", "plain")
        view, decision = table.view, table.battle.decision
        chance = view.forecast("Ash", "Grub", answer="trick").answer
        choice = standing_orders.follow(Settings(), view, decision)
        asked.append(choice is None)
        assert asked[-1] == (round(100 * chance) > 5)
        assert choice is None or choice.option.name != "trick"
    assert len(set(asked)) == 2


def test_a_long_trait_fills_its_room_and_says_where_the_rest_is(player):
    cases = product(("foe.prone", "foe.blinded", "foe.held"), ("damage", "attack", "defence"))
    parts = [{"to": to, "add": 1, "when": [when, "my.health > 50%"]} for when, to in cases]
    traits = {"wordy": {"label": "Wordy", "modifiers": parts}}
    table = Table(level("skirmish", traits=traits, Ash={"traits": ["wordy"]}))
    table.until("action", "Ash")
    sit(player, table)
    told = next(text for text in player.texts if text.endswith("… (point for more)"))
    assert told.count("+1 to") > 3


@pytest.mark.parametrize("name", ["chieftain", "last-harvest"])
def test_the_dice_hide_nobody_who_stands(player, name):
    player.app.change(speed="faster")
    scene, seen = player.fight(load_level(name), ("brute", "brute")), set()
    while len(seen) < 8:
        player.wait(1, 0.2)
        if verdict := player.page.find("verdict"):
            seen.add(tuple(verdict.rect))
            tray = verdict.rect.move(0, -2 * DIE).union(verdict.rect)
            standing = (who for who, each in scene.show.field.fighters.items() if each.standing)
            assert tray.collidelist([player.page.find(f"fighter:{n}").rect for n in standing]) < 0


def test_moves_are_told_in_plain_words(player):
    sit(player, aiming(Ash={"moves": ["pierce", "trick"]}))
    assert player.sees("Win by 3 · 3 to 9 damage, and a likely wound")
    player.point("option:trick")
    assert player.sees("Blinded until the end of next round: −6 to hit and to dodge")
    assert not player.sees("armour −1d")
    player.point("option:pierce")
    player.click("why")
    assert player.sees("armour −1d")


@pytest.mark.parametrize("code", ["en", "fr"])
def test_every_condition_says_what_it_does(code):
    say = LevelLanguage(load_level("chieftain"), language(code))
    for effect in say.level.rule_table.effects.values():
        if effect.labels:
            whole, *_, label = condition_words(effect, None, say)
            assert whole.startswith(label) and ": " in whole and "plain-" not in whole


def test_a_move_that_falls_short_gets_one_verdict(player):
    table = aiming(Ash={"moves": ["knockdown"], "hope": 1})
    table.choose("move", "Ash", "knockdown")
    table.roll("attack", "Ash", *dice_for("skirmish", 2))
    table.until("action", "Birch")
    sit(player, table)
    assert player.sees("Hit, but no “Knockdown” (won by 2, needed 6)")
    assert not player.sees("Margin")


def test_the_danger_to_a_fighter_follows_the_stance_that_is_tried(player):
    table = announced(Birch={"endurance_now": 8})
    stage = sit(player, table).show.stage
    player.press(pygame.K_PAGEDOWN)
    assert player.sees("Coming at Birch") and player.page.find("blow:Hob")
    seen = set()
    for stance in ("forward", "defensive"):
        player.point(f"card:{stance}")
        stances, say = {"Ash": "open", "Birch": stance}, player.app.say
        danger, blows = table.view.dangers(stances)["Birch"], table.view.incoming(stances)
        assert player.sees(f"2 blows, loses {say.decimal(danger.loss)}")
        assert player.sees(f"{say.percent(danger.fall)} to fall")
        assert player.sees(f"hits {say.percent(blows[0].odds.hit)}")
        assert say.percent(danger.wound) in player.texts
        assert list(stage._scene.incoming) == blows
        seen.add(danger)
    assert len(seen) == 2


def test_an_archer_on_a_side_without_stances_is_offered_the_melee_and_not_open(player):
    given = {"rats": ("Ash", "Birch", "Cob"), "Rats": {"stances": False}, "Ash": {"ranged": "bow"}}
    table = Table(level("skirmish", **given))
    table.until("stance", "Ash")
    sit(player, table)
    player.point("card:open")
    assert "Melee" in player.texts and player.sees("This side takes no stances")
    assert not player.sees("Open") and "Stance" not in player.texts


def test_the_chance_of_a_wound_counts_every_blow():
    view = announced(Birch={"endurance": 99}).view
    one = view.incoming()[0].odds.wound
    assert view.dangers()["Birch"].wound == 1 - (1 - one) ** 2 > 0


def test_the_danger_counts_the_second_strike_of_a_double(player):
    table = announced("double", Birch={"endurance_now": 12})
    view, blows = table.view, table.view.incoming()
    alone = dangers(blows[:1])["Birch"]
    assert alone.fall == view.fall_with_extra("Grub", "Birch", "double") > blows[0].odds.fall
    assert alone.loss > blows[0].odds.loss and alone.blows == 1
    sit(player, table)
    assert player.sees(f"{player.app.say.percent(view.dangers()['Birch'].fall)} to fall")


def test_a_blow_that_lapses_is_told_as_a_plain_blow_at_somebody_else(player):
    rats = ("Ash", "Birch", "Cob")
    stage = sit(player, announced(rats=rats, Birch={"ranged": "bow"})).show.stage
    assert player.sees("No blow") and not player.sees("may come")
    player.click("tab:Birch")
    player.click("card:rearward")
    assert player.sees("A plain blow at somebody else instead") and not player.sees("spoilt")
    assert player.texts.count("2 plain blows may come") == 2
    assert stage._signs.by_fighter()["Grub"].picture is sign_pictures.open_badge("plain")
    player.click("tab:Ash")
    assert player.sees("A plain blow instead, maybe at Ash")
    assert layout_faults(player.page) == []
    player.click("confirm")
    player.until_asked()
    assert player.sees("Picks a new target for a plain blow")


def test_a_move_says_which_announced_blow_it_would_spoil(player):
    table = announced(Ash={"moves": ["power", "knockdown", "trick", "jeer"]}, **JEER)
    table.until("action", "Ash")
    sit(player, table)
    assert player.sees("Foe: Plain blow at Birch · Your hit: ")
    player.click("option:attack Grub")
    player.until_asked()
    assert [text for text in player.texts if "Birch" in text][:3] == [
        "stops the blow at Birch",
        "blow at Birch: 39%, not 83%",
        "draws the blow off Birch",
    ]


def test_a_trait_is_explained_on_the_sheet_and_when_its_bearer_is_pointed_at(player):
    table = Table(
        level("skirmish", traits=TRAITS, Ash={"traits": ["burly"]}, Hob={"traits": ["nimble"]})
    )
    table.until("action", "Ash")
    sit(player, table)
    assert player.sees("Burly") and player.sees("+2 to damage")
    player.point("option:attack Hob")
    assert player.sees("Nimble") and player.sees("+1 to defence")


def test_the_watchers_tools_are_behind_a_key_for_a_player(player):
    sit(player, aiming())
    assert not player.page.find("timeline")
    player.press(pygame.K_t)
    assert player.page.find("timeline") and layout_faults(player.page) == []
    player.press(pygame.K_b)
    player.click("tools")
    assert player.until_asked() and not player.page.find("timeline")
    player.fight(load_level("mill-race"), ("brute", "brute"))
    assert player.page.find("timeline")


def test_what_is_remembered_between_frames_draws_as_a_fresh_page_would(monkeypatch):
    with Player(paints=True, speed="faster") as player:
        scene = player.fight(load_level("chieftain"), (None, "trickster"))
        surface = player.app.display.surface
        for step in range(90):
            player.press(pygame.K_RETURN) if scene.prompt else player.wait(2, 0.1)
            if step % 6 or player.scene is not scene:
                continue
            player.app.refresh()
            player.wait(1, 0)
            scene.show.stage.update(0.2)
            player.app.display.show(player.page)
            shown = pygame.image.tobytes(surface, "RGB")
            with monkeypatch.context() as patch:
                patch.setattr(Section, "lay_out", lambda *args: args[-1]())
                player.app.refresh()
                player.app._current_page().draw(surface)
            assert pygame.image.tobytes(surface, "RGB") == shown


def test_a_pattern_of_keys_plays_a_battle_to_its_end(player):
    short = load_level("chieftain", changes=["The picked few.endurance=2"])
    assert play_pattern(player, short, PATTERNS["rear-blow-2"], "trickster", 1) == 0


def test_a_trick_with_a_price_says_who_pays_it():
    level = load_level("chieftain")
    say = LevelLanguage(level, language("en"))
    wording = MoveWording(say, level.rule_table.moves["sluice"], "Barley", "Brakk", "")
    assert all("Barley ends up prone" in note for note in wording.notes("Win by 3", 0))


def test_the_blows_show_the_risk_of_the_foes_answer(player):
    table = aiming(Ash={"moves": ["power"]}, Grub={"moves": ["counter"]})
    chance = table.view.forecast("Ash", "Grub", answer="counter").answer
    sit(player, table)
    assert chance and player.sees(f"risks “Counter” in answer ({player.app.say.percent(chance)})")
