"""What a prompt tells of a blow: its risks, and every term of its roll."""

from dataclasses import replace
from fractions import Fraction

import pygame
import pytest

from game import Option
from game.battle.battle import View
from game.text.language import language
from game.text.narrator import Narrator
from game.ui.battle.match import Match
from game.ui.battle.option_rows import OptionRows
from game.ui.battle.standing_orders import ORDERED
from game.ui.stage.field import Field
from tests.support.table import Table, dice_for, level
from tests.support.window import Player, layout_faults

ASK_ALL = dict.fromkeys(ORDERED.values(), "ask")
# Of the fate die and two armour dice, 251 ways in 432 fall short of 14; with one, 60 in 72.
TWO_DICE, ONE_DIE = Fraction(251, 432), Fraction(60, 72)
PIERCING = (10, 3, 3, 3)


@pytest.fixture
def player():
    with Player(speed="instant", text_size=125, **ASK_ALL) as player:
        yield player


def ask(player, table):
    """Opens the battle where it stands, with a person on both sides."""
    player.open(Match(table.battle, (None, None)))
    player.until_asked()
    player.wait()
    assert layout_faults(player.page) == []
    offers = OptionRows(player.scene.show, table.view, table.battle.decision).all()
    return {str(offer.option): offer for offer in offers}


def declared(move="plain", **given):
    table = Table(level("skirmish", **given))
    table.choose("action", "Ash", "attack", "Grub")
    table.choose("move", "Ash", move)
    return table


def test_hope_on_an_attack_tells_that_a_minion_falls_to_the_wound(player):
    table = declared("throat", Ash={"hope": 1}, Grub={"minion": True})
    table.roll("attack", "Ash", *dice_for("skirmish", 4))
    offers = ask(player, table)
    assert offers["yes"].chances == {"wound": ONE_DIE, "drop": ONE_DIE}
    assert offers["no"].chances == {"wound": 0, "drop": 0}
    assert player.texts.count("83%") == 2


@pytest.mark.parametrize(("endurance", "saved"), [(4, True), (1, False)])
def test_hope_promises_no_fall_that_giving_ground_would_prevent(player, endurance, saved):
    table = declared(Ash={"hope": 1}, Grub={"endurance_now": endurance})
    table.roll("attack", "Ash", *dice_for("skirmish", -1))
    spent = ask(player, table)["yes"]
    assert ("giving ground" in spent.note, spent.chances.get("drop")) == (
        saved,
        None if saved else 1,
    )


def test_without_hope_the_plain_hit_still_shows_its_risks(player):
    table = declared("stun", Ash={"hope": 1}, Grub={"minion": True})
    table.roll("attack", "Ash", 10, 1, 1, 1)
    offers = ask(player, table)
    assert offers["yes"].chances == {"wound": 0, "drop": 0}
    assert offers["no"].chances == {"wound": TWO_DICE, "drop": TWO_DICE}


def test_hope_tells_the_risk_of_the_counter_that_it_would_deny(player):
    table = declared(Ash={"hope": 1, "minion": True})
    table.choose("answer", "Grub", "counter")
    table.roll("attack", "Ash", *dice_for("skirmish", -4))
    offers = ask(player, table)
    # A 10 or the Star both hits and pierces.
    assert offers["no"].chances == {"wounded": TWO_DICE / 6, "falls": TWO_DICE / 6}
    assert offers["yes"].chances == {"wounded": 0, "falls": 0}


def test_an_answer_shows_the_risks_of_the_blow_that_is_coming(player):
    table = declared(Grub={"wounded": True})
    odds = table.view.forecast("Ash", "Grub")
    assert odds.wound == odds.fall > 0
    offers = ask(player, table)
    for offer in offers.values():
        assert (offer.chances["wounded"], offer.chances["falls"]) == (odds.wound, odds.fall)
    assert player.sees("Falls")
    assert "Ash risks a wound (10%) and a fall (0%)" in offers["counter"].working[-1]


def test_knockback_shows_that_only_the_wound_can_then_drop_the_fighter(player):
    table = declared(Grub={"endurance": 5, "minion": True})
    table.roll("attack", "Ash", *PIERCING)
    offers = ask(player, table)
    assert offers["yes"].chances == {"wounded": TWO_DICE, "falls": TWO_DICE}
    assert offers["no"].chances == {"wounded": TWO_DICE, "falls": 1}


def test_a_bonus_die_and_hope_on_protection_show_the_fall(player):
    table = Table(level("fate", Grub={"wounded": True, "hope": 1}))
    table.roll("battle", "Grub", 12)
    table.choose("action", "Ash", "attack", "Grub")
    table.roll("attack", "Ash", *PIERCING)
    table.until("bonus-die", "Grub")
    offers = ask(player, table)
    assert offers["no"].chances == {"wounded": TWO_DICE, "falls": TWO_DICE}
    assert 0 < offers["yes"].chances["falls"] == offers["yes"].chances["wounded"] < TWO_DICE
    player.click("option:no")
    table.battle.roll((6, 3, 3))
    player.until_asked()
    offers = OptionRows(player.scene.show, table.view, table.battle.decision).all()
    assert [offer.chances for offer in offers] == [
        {"wounded": 0, "falls": 0},
        {"wounded": 1, "falls": 1},
    ]


@pytest.mark.parametrize(
    ("rules", "fighter", "target", "words"),
    [
        ("brawl", "Birch", "Grub", "against d6 + Reaction 3 − blinded 6"),
        ("brawl", "Grub", "Ash", "d6 + skill 3 − blinded 6 against"),
        ("skirmish", "Grub", "Ash", "roll − blinded 6"),
    ],
)
def test_the_exact_terms_of_a_condition_are_one_why_away(player, rules, fighter, target, words):
    table = Table(level(rules))
    table.attack("Ash", "Grub", by=3, move="trick")
    table.until("action", fighter)
    ask(player, table)
    player.point(f"option:attack {target}")
    assert not player.sees(words)
    player.press(pygame.K_w)
    assert player.sees(words) and player.sees("Why?")


def test_a_term_that_the_window_has_never_heard_of_is_shown(player, monkeypatch):
    forecast = View.forecast

    def lucky(*args, **keys):
        return replace(forecast(*args, **keys), attack_terms={"moonlit": 2})

    table = Table(level("skirmish"))
    table.until("action", "Ash")
    monkeypatch.setattr(View, "forecast", lucky)
    assert "roll + moonlit 2" in ask(player, table)["attack Grub"].working


def test_a_raised_threshold_shows_its_parts(player):
    table = Table(level("skirmish"), stances={"Ash": "forward"})
    table.choose("action", "Ash", "attack", "Grub")
    working = ask(player, table)["power"].working
    assert any(line.endswith("+6 (base 3 + Forward stance 3)") for line in working)


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("en", "First to declare each round: Orcs."),
        ("fr", "Premier camp à parler, à chaque tour\u00a0: Orcs."),
    ],
)
def test_a_brawl_is_told_with_who_declares_first(code, line):
    table = Table(level("brawl"))
    narrator = Narrator(table.view.level, language(code))
    assert narrator.tell(table.last("initiative")).replace("Orques", "Orcs") == line


def test_the_window_gives_no_side_the_initiative_in_a_brawl(player, monkeypatch):
    said = []
    monkeypatch.setattr(Field, "say", lambda _, puppet, text, *rest: said.append((puppet, text)))
    table = Table(level("brawl"))
    table.until("action", "Ash")
    ask(player, table)
    assert not player.page.find("initiative:0")
    show = player.scene.show
    show.stage.perform(table.last("initiative"), show.field, ())
    assert [(puppet.sheet.name, text) for puppet, text in said] == [("Grub", "Declares first")]


def test_play_goes_on_after_a_choice_made_at_the_end_of_the_timeline(player):
    table = Table(level("fate"))
    table.until("action", "Ash")
    ask(player, table)
    player.click("tools")
    track = player.page.find("timeline").rect
    player.click_at(track.midleft)
    player.click_at((track.right - 1, track.centery))
    player.until_asked()
    player.click(f"option:{Option('pass')}")
    player.wait(5)
    assert player.scene.prompt.fighter == "Birch"


@pytest.mark.parametrize("whole", [True, False])
def test_the_log_stops_at_a_full_page(player, whole):
    table = Table(level("fate"))
    table.until_round(6)
    ask(player, table)
    if whole:
        player.press(pygame.K_l)

    def lines():
        return [each.name for each in player.page.controls if each.name.startswith("log:")]

    full = len(lines())
    player.point(lines()[0])
    player.send(pygame.Event(pygame.MOUSEWHEEL, y=500, flipped=False))
    player.wait()
    assert "log:0" in lines()
    assert len(lines()) >= full * 0.6 > 1
