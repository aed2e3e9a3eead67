""" "Why?", the rulebook in the window, and the lab's screen."""

import pygame
import pytest

from game import load_level
from game.text.language import language
from game.text.rulebook import rulebook
from game.ui.screens.rule_pages import RulePages
from game.ui.screens.rule_pictures import rule_picture
from game.ui.screens.why import Why
from tests.support.window import Player, layout_faults


@pytest.fixture
def player():
    """At the first volley of mill-race, after the battle tests."""
    with Player(speed="instant", text_size=125) as player:
        player.fight(load_level("mill-race"))
        player.until_asked()
        yield player


def test_a_percentage_opens_its_working_and_then_its_rule(player):
    point = player.point("option:attack Gruzh\thit")
    player.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=3))
    assert player.sees("TN 17 = volley 12 + parry 3 + raised shield 2")
    assert player.sees("46.4% = 601/1296")
    assert layout_faults(player.page) == []
    player.click("rule:F6")
    assert isinstance(player.scene, RulePages)
    assert player.sees("F6 · ")


def test_the_keyboard_opens_the_working_of_a_whole_option(player):
    player.tab_to("option:attack Gruzh")
    player.press(pygame.K_w)
    assert player.sees("601/1296") and player.sees("81473/1679616")
    assert layout_faults(player.page) == []


def test_every_die_and_every_line_of_the_log_opens_with_a_rule_that_exists(player):
    player.press(pygame.K_RETURN)
    player.until_asked()
    names = [each.name for each in player.page.controls]
    openers = [name for name in names if name.startswith(("die:", "log:")) and name.count(":") == 1]
    assert len(openers) > 4
    for name in openers:
        player.click(name)
        assert isinstance(player.scene, Why)
        assert any(each.name.startswith("rule:") for each in player.page.controls)
        player.press(pygame.K_ESCAPE)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_page_of_the_rulebook_has_a_picture_and_can_be_read_to_its_end(lang):
    with Player(lang, text_size=125) as player:
        player.click("rulebook")
        for page in rulebook(language(lang)).pages:
            player.write(page.id)
            read = set(player.texts)
            assert layout_faults(player.page) == []
            while (down := player.page.find("text:down")) and down.action:
                player.press(pygame.K_PAGEDOWN)
                read |= set(player.texts)
                assert layout_faults(player.page) == []
            cells = {cell for table in page.tables for row in table.rows for cell in row}
            assert {passage.text for passage in page.passages} | cells <= read
            assert rule_picture(page.id)
            for _ in page.id:
                player.press(pygame.K_BACKSPACE)


def test_the_rulebook_is_searched_by_word():
    with Player() as player:
        player.click("rulebook")
        player.write("knockback")
        assert player.sees("F12 · ")
        assert not player.page.find("page:B1")
        player.write("zzz")
        assert player.sees("No rule has those words.")


def test_the_lab_converges_and_leads_to_the_battle_that_it_names():
    with Player("fr", speed="instant", text_size=125) as player:
        player.click("lab")
        lab = player.scene
        while not player.sees(player.app.say.word("policy", "random")):
            player.click("policy:1")
        player.click("run")
        player.until(lambda: lab.standing.over)
        assert lab.standing.verdict == "better"
        assert player.sees(player.app.say.percent(lab.standing.score, 1))
        assert layout_faults(player.page) == []
        player.click("watch:typical")
        player.until_asked()
        battle = player.app.scenes[2]
        assert battle.match.seed == lab.standing.notable["typical"].seed
        assert battle.match.players[battle.show.field.winner] == "trickster"
