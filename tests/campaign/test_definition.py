import tomllib

import pytest

from game.campaign.battles import ORCS, RATS
from game.campaign.definition import campaign_definition
from game.content.levels import level_warnings, load_level
from game.storage.folders import bundled
from game.text.language import LANGUAGES, language
from tests.support.campaign import at, veterans

CHAPTERS = [chapter.name for chapter in campaign_definition().chapters]


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_is_an_ordinary_level_that_any_band_fits_and_every_language_tells(name):
    assert level_warnings(load_level(bundled("levels", "campaign", f"{name}.toml"))) == []
    campaign = at(name, band=veterans())
    level, chapter = campaign.level(), campaign.chapter
    assert level_warnings(level) == [] and max(len(side.fighters) for side in level.sides) <= 10
    cast = {each.name for each in level.fighters + campaign_definition().band}
    assert set(chapter.before + chapter.after) <= cast
    for moment in ("before", "after"):
        count = len(getattr(chapter, moment))
        for code in LANGUAGES:
            told = [language(code).has(f"story-{name}-{moment}-{n}") for n in range(1, count + 2)]
            assert told == [True] * count + [False]
    french = tomllib.loads(bundled("assets", "text", "fr", "names.toml").read_text("utf-8"))
    assert {level.name, level.briefing, *(side.name for side in level.sides)} <= set(french)


def test_the_battles_pose_different_problems():
    levels = [at(name).level() for name in CHAPTERS]
    assert {level.goal.kind for level in levels if level.goal} == {"hold", "protect", "fell"}
    assert all(level.goal_side == RATS for level in levels if level.goal)
    assert any(
        level.opening == "ambush" and level.sides[RATS].role == "defender" for level in levels
    )
    assert any(level.volleys == 3 for level in levels)
    assert any(level.rules == "brawl" and len(level.fighters) == 2 for level in levels)
    assert any(orc.large for level in levels for orc in level.sides[ORCS].fighters)


def test_every_spoil_has_its_word():
    assert [
        name for name in campaign_definition().spoils if not language("fr").has(f"weapon-{name}")
    ] == []


def test_the_orcs_are_hardier_at_each_difficulty():
    orcs = [
        at("giant", each).level().sides[ORCS].fighters[0]
        for each in campaign_definition().difficulties
    ]
    assert orcs[0].endurance < orcs[1].endurance < orcs[2].endurance
