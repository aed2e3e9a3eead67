import re
import tomllib
from html import unescape
from html.parser import HTMLParser

import pytest

from game.content.levels import load_level
from game.messages import BadInput
from game.storage.folders import bundled
from game.text.fighter_sheets import fighter_sheets
from game.text.language import LANGUAGES, language
from game.text.rule_aid import rule_aid
from game.text.shown_names import fighters_named

ENGLISH, FRENCH = language("en"), language("fr")


def words(page):
    body = page.partition("</style>")[2]
    return " ".join(unescape(re.sub("<[^>]*>", " ", body)).split())


def tags(page):
    found, parser = set(), HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.add(tag)
    parser.feed(page)
    return found


def aid(rules, *changes, say=ENGLISH):
    return words(rule_aid(load_level("mill-race", rules, changes).rule_table, say))


def test_an_aid_has_its_own_rule_set_and_no_other():
    fate, brawl, skirmish = map(aid, ("fate", "brawl", "skirmish"))
    assert ["Rearward" in each for each in (fate, brawl, skirmish)] == [True, False, True]
    assert ["Breath" in each for each in (fate, brawl, skirmish)] == [False, True, False]
    assert ["Blinded" in each for each in (fate, brawl, skirmish)] == [False, True, True]


def test_an_aid_follows_the_levels_options_and_numbers():
    assert "Add the target's shield" in aid("fate")
    assert "Add the target's shield" not in aid("fate", "as_written=true")
    assert "Power blow +5" in aid("brawl", "moves.power.as_move=5")


def test_the_aids_have_the_same_lines_in_every_language():
    def shape(code):
        text = bundled("assets", "rulebook", "aids", f"{code}.toml").read_text(encoding="utf-8")
        sections = tomllib.loads(text)["sections"]
        for section in sections:
            section["title"] = ""
            for line in section.get("lines", ()):
                kind = "rule" if "rule" in line else "ruling"
                line[kind] = re.findall(r"\{\w+}|\d\d", line[kind])
        return sections

    assert all(shape(code) == shape("en") for code in LANGUAGES)


def test_a_sheet_has_the_fighters_numbers_and_what_it_has_lost():
    changes = ["Barley.armour=3d+1", "Barley.endurance_now=17", "Barley.wounded=true"]
    page = fighter_sheets(load_level("mill-race", changes=changes), ["Barley"], FRENCH)
    assert "Grain-d'Orge" in words(page)
    assert "3d+1 Armure" in words(page)
    assert "Épée-aiguille Épée 3 5 10 16" in words(page)
    assert re.findall(r'"spent">(\d+)', page) == ["20", "19", "18"]
    assert re.findall(r'"low">(\d+)', page)[0] == "8"
    assert page.count("✕") == 1


def test_what_a_user_named_stays_text():
    name = "<script>&amp;"
    changes = [
        f"name={name}",
        f"Rats.name={name}s",
        f"moves.{name}={{as_move=3, combines=['power']}}",
    ]
    changes += [
        f"weapons.{name}.{each}" for each in ("skill=sword", "damage=1", "edge=9", "injury=9")
    ]
    level = load_level(
        "mill-race", changes=[*changes, f"Barley.weapon={name}", f"Barley.name={name}"]
    )
    for page in fighter_sheets(level, [name], FRENCH), rule_aid(level.rule_table, FRENCH):
        assert "script" not in tags(page)
        assert name in words(page)


def test_fighters_are_picked_by_their_names_or_sides_in_either_language():
    level = load_level("guard-and-thief")
    assert fighters_named(["le guet", "garde", "queue tranchee"], level) == [
        "Guard",
        "Queue-Tranchée",
    ]
    assert fighters_named([], level) == ["Queue-Tranchée", "Guard"]
    with pytest.raises(BadInput):
        fighters_named(["Gardien"], level)
