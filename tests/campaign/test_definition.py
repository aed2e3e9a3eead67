import tomllib

import pytest

from game.campaign.battles import ORCS, RATS, battle_data, charm_level
from game.campaign.definition import campaign_definition, written
from game.campaign.muster import muster
from game.campaign.progress import Campaign
from game.campaign.roads import Road, drawing
from game.content.levels import level_from, level_warnings
from game.lessons.loading import bundled_lessons
from game.storage.folders import bundled
from game.text.language import LANGUAGES, language
from game.text.level_language import LevelLanguage
from tests.support.campaign import facing, veterans

DEFINITION = campaign_definition()
GLOSSARY = tomllib.loads(bundled("assets", "text", "fr", "names.toml").read_text("utf-8"))


def assert_sound(level):
    assert level_warnings(level) == [] and level.too_many_to_show is None
    assert {level.name, level.briefing, *(side.name for side in level.sides)} <= GLOSSARY.keys()


@pytest.mark.parametrize("name", DEFINITION.chapters)
def test_a_chapter_loads_with_any_band_and_has_its_story(name):
    chapter, level = DEFINITION.chapters[name], facing(name, band=veterans()).level()
    assert_sound(level)
    assert set(chapter.lessons) <= set(bundled_lessons())
    speakers = {each.name for each in level.fighters} | set(DEFINITION.bands["watch"].rats)
    for moment in ("before", "after", "lost"):
        lines = getattr(chapter, moment)
        assert set(lines) <= speakers
        told = [language("en").has(f"story-{name}-{moment}-{n + 1}") for n in range(len(lines) + 1)]
        assert told == [True] * len(lines) + [False]


@pytest.mark.parametrize("name", DEFINITION.encounters)
def test_an_encounter_musters_a_sound_level_wherever_it_is_met(name):
    encounter, stops = DEFINITION.encounters[name], DEFINITION.stops
    threats = [n for s in stops if name in s.encounters for n in (s.threat, s.hard_threat)]
    for threat in (min(threats), max(threats)):
        foes, vigour = muster(encounter, threat, drawing(1, name))
        road = Road(kind="fight", name=name, place=encounter.places[0], foes=foes, vigour=vigour)
        level = level_from(battle_data(road, veterans()))
        assert_sound(level)
        assert 50 < vigour < 200 and level.announcer == ORCS


@pytest.mark.parametrize("founders", DEFINITION.bands)
def test_a_starting_band_takes_the_field_with_its_charms(founders):
    rats = Campaign.begin(1, "normal", founders).level().sides[RATS].fighters
    assert {rat.name: rat.traits[1:] for rat in rats} == DEFINITION.bands[founders].rats


def test_every_charm_has_its_own_icon_and_its_words():
    charms = written("charms")["traits"]
    assert {name: each["icon"] for name, each in charms.items()} == {
        n: n for n in DEFINITION.charms
    }
    for code in LANGUAGES:
        assert all(language(code).has(f"charm-{n}") and code in charms[n]["label"] for n in charms)


@pytest.mark.parametrize(
    ("charm", "words"),
    [
        ("leech", "regains a further 6 Endurance"),
        ("bellows", "a further +8 to damage"),
        ("toadstool", "if the bearer has over 2 Endurance"),
        ("moth-cloak", "Except in volleys"),
    ],
)
def test_a_charm_says_plainly_what_adds_up_and_when(charm, words):
    assert words in LevelLanguage(charm_level(), language("en")).describe(charm)


def test_every_scene_has_its_words_and_no_trade_is_free():
    for name, trades in DEFINITION.scenes.items():
        keys = ["", "-about", *(f"-{number + 1}" for number in range(len(trades)))]
        assert all(language("en").has(f"scene-{name}{key}") for key in keys)
        for each in trades:
            assert each.sacks < 0 or each.alarm > 0 or each.wound or each.endurance or each.spends


def test_each_chieftain_has_a_look_and_a_trait_of_its_own():
    fighters = [each for name in DEFINITION.chapters for each in facing(name).level().fighters]
    chiefs = [each for each in fighters if each.kind == "chieftain"]
    assert len({each.look for each in chiefs}) == len({each.traits[-1] for each in chiefs}) == 3
