"""Users' names in the window: any script, and any length."""

import unicodedata

import pygame
import pytest

from game.ui.art.palette import PALETTE
from game.ui.battle.match import Match
from game.ui.battle.prompt import brief
from game.ui.kit import fonts, typefaces
from game.ui.stage.pictures import caption
from tests.support.table import Table, level
from tests.support.window import Player

LONG = "Orc soldier of the misty mountains beyond the grey hills"
# A character for private use, which no font of the game's has.
UNKNOWN = "\U0010fffd"


@pytest.fixture
def player():
    with Player(speed="instant") as player:
        yield player


def pixels(picture):
    return picture.size, pygame.image.tobytes(picture, "RGBA")


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(typefaces, "_system_files", list)


@pytest.mark.parametrize(
    "draw",
    [
        lambda text: fonts.render(text, 16, False, PALETTE["gold"]),
        lambda text: fonts.render(text, 16, True, PALETTE["gold"]),
        lambda text: caption(text, "gold"),
    ],
    ids=["text", "bold", "field"],
)
def test_each_letter_of_latin_greek_and_cyrillic_has_a_shape_of_its_own(player, draw):
    letters = [*"ảễựơđłżșжщяїґλξψ", UNKNOWN]
    assert len({pixels(draw(letter)) for letter in letters}) == len(letters)


def test_the_three_alphabets_need_no_font_of_the_system(no_system_fonts):
    blocks = (range(0xC0, 0x250), range(0x1E00, 0x1F00), range(0x386, 0x3CF), range(0x400, 0x500))
    assert typefaces.missing("".join(chr(code) for block in blocks for code in block)) == ""
    assert typefaces.missing("rat 鼠") == "鼠"


def test_only_the_word_that_needs_another_font_gets_it():
    runs = typefaces.runs(unicodedata.normalize("NFD", "Pip hits Thảo."))
    assert [(run.text, run.file == typefaces.TEXT_FACE) for run in runs] == [
        ("Pip hits ", True),
        ("Thảo.", False),
    ]


@pytest.mark.parametrize(("name", "warned"), [("Ярослав", False), ("灰猫", True)])
def test_a_battle_warns_of_a_name_that_no_font_can_draw(player, no_system_fonts, name, warned):
    player.open(Match(Table(level("brawl", rats=[name])).battle, (None, None)))
    assert player.sees(f"some letters of “{name}”") == warned


def test_a_shortened_name_keeps_its_number(player):
    assert brief(f"{LONG} 12") == "Orc soldier of… 12"
    assert brief(LONG) == "Orc soldier of th…"
    for room in range(12, 200, 9):
        short = fonts.elide(f"{LONG} 2", room, 12, True)
        assert short.endswith("2") and fonts.width(short, 12, True) <= room


@pytest.mark.parametrize("kind", ["stance", "action", "move"])
def test_no_text_of_a_prompt_cuts_off_the_number_of_a_copy(player, monkeypatch, kind):
    table = Table(level("skirmish", rats=[f"{LONG} 71"], orcs=[f"{LONG} 72", f"{LONG} 73"]))
    if kind == "move":
        table.choose("action", f"{LONG} 71", "attack", f"{LONG} 72")
    table.until(kind)
    cuts, elide = {}, fonts.elide
    monkeypatch.setattr(
        fonts, "elide", lambda text, *rest: cuts.setdefault(text, elide(text, *rest))
    )
    player.open(Match(table.battle, (None, None)))
    player.until_asked()
    player.page.draw(player.app.display.surface)
    assert cuts
    for text, short in cuts.items():
        assert all(number in short for number in ("71", "72", "73") if number in text), text
