import webbrowser

import pytest

from game.content.levels import load_level
from game.storage.folders import home
from game.ui.screens.rule_pages import RulePages
from tests.support.window import Player, layout_faults


@pytest.mark.parametrize(
    ("level", "offer", "words"),
    [(None, "fate", "Aide de jeu"), ("guard-and-thief", "sheets-2", "<h1>Garde</h1>")],
)
def test_the_rulebook_opens_a_page_to_print_in_the_browser(monkeypatch, level, offer, words):
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda page: opened.append(page) is None)
    with Player("fr", text_size=125) as player:
        player.app.push(RulePages(player.app, level and load_level(level)))
        player.wait()
        player.click("print")
        player.click(f"print:{offer}")
        assert layout_faults(player.page) == []
    page = home() / "print" / f"{offer}-fr.html"
    assert opened == [page.as_uri()]
    assert words in page.read_text(encoding="utf-8")
