import re
from xml.etree import ElementTree

import pytest

from game import load_level
from game.rules.stances import STANCE_TN
from game.text.language import LANGUAGES, language
from game.text.rulebook import rulebook
from game.text.rulebook_layouts import as_html, as_lines, as_markdown
from tests.support.invariants import RULE_IDS
from tests.support.table import level

HOUSE = "<b>kick|{x}"


@pytest.fixture(params=LANGUAGES)
def words(request):
    return language(request.param)


def with_house_move(words):
    moves = {HOUSE: {"as_move": 4, "combines": ["power", "aim-legs"]}}
    return rulebook(words, level("brawl", moves=moves).rule_table)


def test_every_rule_has_a_page_and_every_id_that_a_page_names_is_a_rule(words):
    book = rulebook(words)
    assert [page.id for page in book.pages] == RULE_IDS
    for page in book.pages:
        assert page.title and page.passages
        assert set(re.findall(r"\b[A-Z]\d+\b", page.text)) <= set(RULE_IDS)
        assert all(len(row) == len(table.header) for table in page.tables for row in table.rows)


def test_both_languages_have_the_same_passages_rulings_and_numbers():
    def shape(page):
        passages = [(each.ruling, set(re.findall(r"\d+", each.text))) for each in page.passages]
        return passages, [(table.ruling, len(table.rows)) for table in page.tables]

    english, french = (rulebook(language(code)).pages for code in ("en", "fr"))
    for one, other in zip(english, french, strict=True):
        assert shape(one) == shape(other), one.id


def test_french_punctuation_cannot_start_a_line():
    book = rulebook(language("fr"))
    assert not re.search(" [:;!?»]|\u202f", as_markdown(book, book.pages).partition("\n")[2])


def test_the_pages_that_owe_nothing_to_the_tabletop_rules_are_all_ruling(words):
    pages = rulebook(words).pages
    ours = [page.id for page in pages if all(passage.ruling for passage in page.passages)]
    assert ours == ["G1", "G3", "G4", "G5", "F9", "M5", *(r for r in RULE_IDS if r[0] in "SEO")]


def test_the_stance_table_is_the_engines(words):
    rows = rulebook(words).page("F7").tables[0].rows
    assert [row[:2] for row in rows] == [
        (words.word("stance", stance), str(tn)) for stance, tn in STANCE_TN.items()
    ]


def test_a_levels_numbers_fill_the_pages(words):
    changes = ["moves.power.as_move=17", "moves.power.loss=18", "conditions.prone.defence=-19"]
    changes += ["surcharges.awkward=21", "surcharges.large=22", "surcharges.forward=23"]
    book = rulebook(words, load_level("mill-race", changes=changes).rule_table)
    found = {page.id: re.findall(r"[+−](?:1[789]|2[123])", page.text) for page in book.pages}
    assert found["M4"][:2] == ["+17", "+18"]
    assert (found["M5"], found["M3"], found["S3"]) == (["−19"], ["+21", "+22"], ["+23"])


@pytest.mark.parametrize(
    ("option", "rules"),
    [
        ("shield_in_close_combat", ["F8"]),
        ("limit_attackers", ["G3"]),
        ("pooled_bonus_dice", ["F5"]),
        ("warn_by_roster", ["F4"]),
        ("stand_firm_in_volleys", ["F6"]),
        ("one_weapon", ["F11", "B3"]),
    ],
)
def test_an_option_rewrites_its_own_pages_and_no_other(words, option, rules):
    book = rulebook(words, level("fate", options={option: False}).rule_table)
    usual = rulebook(words, level("fate").rule_table)
    changed = [page for page in book.pages if page != usual.page(page.id)]
    assert [page.id for page in changed] == [*rules, "O1"]
    assert not any("(O1)" in page.text for page in changed)


def test_a_levels_own_move_has_its_row():
    row = with_house_move(language("en")).page("M4").tables[0].rows[-1]
    assert row[:4] == (HOUSE, "+4", "", "Life +1, Breath +1, lames")


@pytest.mark.parametrize(
    ("code", "query", "first"),
    [
        ("en", " f12 ", "F12"),
        ("en", "m", "M1"),
        ("en", "KNOCKBACK", "F12"),
        ("en", "shield twice", "F6"),
        ("en", "subdued struggle d6", "M5"),
        ("fr", "epuisement", "F14"),
        ("fr", "l’espoir", "F10"),
    ],
)
def test_search_puts_the_likeliest_page_first(code, query, first):
    assert rulebook(language(code)).search(query)[0].id == first


def test_search_needs_every_word():
    assert rulebook(language("en")).search("shield dragon") == []


def test_the_terminal_layout_keeps_to_its_width(words):
    book = rulebook(words)
    assert max(map(len, as_lines(book, book.pages, 60))) <= 60


def test_the_printable_sheet_is_well_formed_escaped_and_marks_each_ruling(words):
    book = with_house_move(words)
    page = ElementTree.fromstring(re.sub(r"<(meta .*)>", r"<\1/>", as_html(book, book.pages)))
    assert [heading.get("id") for heading in page.iter("h3")] == RULE_IDS
    assert HOUSE in [cell.text for cell in page.iter("td")]
    rulings = sum(passage.ruling for each in book.pages for passage in each.passages)
    assert len(page.findall("p[@class='ruling']")) == rulings
