"""Files stored by each release open whole. Release 0.1.0 wrote those in `released-*`."""

import gzip
import json
import tomllib
from pathlib import Path

import pygame
import pytest

from game import load_record, save_record, verify
from game.builder.autosave import autosaved_draft
from game.campaign.saves import campaign_slot
from game.storage.folders import home
from game.text.language import LANGUAGES, language
from game.text.transcript import transcript
from game.ui.campaign.battle import CampaignBattle
from game.ui.saving.settings import load_settings
from game.world.events import EVENTS
from game.world.rulings import RULINGS
from tests.support.window import Player

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORDS = sorted((FIXTURES / "released-records").glob("*.json.gz"))
FORMAT_2 = FIXTURES / "format-2" / "record.json"
AS_WRITTEN = FORMAT_2.with_name("as-written.json")
ANNOUNCED = FIXTURES / "format-2" / "announced.json"


def unpacked(packed, folder):
    folder.mkdir(exist_ok=True)
    path = folder / packed.stem
    path.write_bytes(gzip.decompress(packed.read_bytes()))
    return path


def restored(name):
    """One file of the release's game folder, put in today's."""
    return unpacked(FIXTURES / "released-home" / f"{name}.gz", home())


def data(path):
    return json.loads(path.read_bytes())


def assert_opens_whole(path, folder):
    record = load_record(path)
    assert verify(record) is None
    with record.resume() as battle:
        assert tuple(battle.events) == record.events
    for code in LANGUAGES:
        text = "\n".join(transcript(record, language(code), explain=True))
        assert all(f"({event.rule})" in text for event in record.events)
        assert "{" not in text
    save_record(record, folder / "again.json")
    assert load_record(folder / "again.json") == record
    # Format 2 adds `traits` to a fighter who joins, as to those of the level.
    before, after = (
        json.loads(each.read_text(encoding="utf-8").replace(', "traits": []', ""))
        for each in (path, folder / "again.json")
    )
    for key in before.keys() - {"format", "level"}:
        assert after[key] == before[key], key


@pytest.mark.parametrize("packed", RECORDS, ids=lambda path: path.name)
def test_a_released_record_verifies_resumes_narrates_and_saves_again(packed, tmp_path):
    assert_opens_whole(unpacked(packed, tmp_path), tmp_path)


def test_the_samples_have_every_event_ruling_rule_set_and_condition(tmp_path):
    records = [data(unpacked(each, tmp_path)) for each in RECORDS]
    assert {record["format"] for record in records} == {1}
    assert {record["level"]["rules"] for record in records} == {"fate", "brawl", "skirmish"}
    samples = [data(each) for each in FORMAT_2.parent.glob("*.json")]
    later = [each for each in samples if "events" in each]
    rulings = {each["ruling"]["kind"] for r in records + later for each in r.get("rulings", ())}
    assert rulings == set(RULINGS)
    events = [event for record in records for event in record["events"]]
    marks = {event["mark"] for event in events if event["event"] == "condition"}
    assert marks >= {"blinded", "prone", "lamed", "disarmed", "held"}
    events += [event for record in later for event in record["events"]]
    assert {event["event"] for event in events} == set(EVENTS)


def test_a_format_2_record_brings_its_announced_blows_and_tricks(tmp_path):
    assert_opens_whole(ANNOUNCED, tmp_path)


@pytest.mark.parametrize("name", ["improvised.json", "brawl-test.json"])
def test_a_format_2_record_brings_what_a_game_master_made_up(tmp_path, name):
    assert_opens_whole(FORMAT_2.with_name(name), tmp_path)


def test_a_format_2_record_brings_its_options_and_their_decisions(tmp_path):
    assert_opens_whole(AS_WRITTEN, tmp_path)
    choices = load_record(AS_WRITTEN).choices
    assert {each.decision for each in choices if each.option.target} >= {"warn", "bonus-die"}


def test_a_format_2_record_brings_its_own_traits_conditions_and_triggers(tmp_path):
    assert data(FORMAT_2)["format"] == 2
    assert_opens_whole(FORMAT_2, tmp_path)
    record = load_record(FORMAT_2)
    fired = {(event.effect, event.on) for event in record.events if event.event == "trigger"}
    assert fired == {("bully", "hit"), ("poisoned", "round-end")}
    assert {event.terms.get("bully") for event in record.events if event.event == "harm"} >= {3}
    assert "empoisonné" in "\n".join(transcript(record, language("fr"))).lower()


def test_released_settings_keep_every_value():
    stored = data(restored("settings.json"))
    settings, fault = load_settings()
    assert fault is None
    assert settings.model_dump(mode="json").items() >= stored.items()
    assert (settings.music, settings.text_size, settings.knockback) == (3, 112, "ask")


def test_a_released_draft_keeps_its_unsaved_changes():
    stored = tomllib.loads(restored("draft.toml").read_text(encoding="utf-8"))
    draft, faults = autosaved_draft()
    assert faults == []
    assert (draft.data, draft.saved) == (stored["level"], stored["saved"])
    assert (draft["name"], draft["conditions"]) == ("Élan", {"blinded": {"attack": -1}})


@pytest.mark.parametrize(
    ("save", "fighter", "events"),
    [("battle.json", "Wren", 76), ("campaign-battle.json", "Pip", 101)],
)
def test_continue_goes_on_from_where_the_release_stopped(save, fighter, events):
    campaign = data(restored("campaign.json"))
    restored(save)
    with Player(speed="instant") as player:
        player.click("continue")
        player.until_asked()
        assert isinstance(player.scene, CampaignBattle) == (save == "campaign-battle.json")
        battle = player.scene.match.battle
        assert (battle.decision.fighter, len(battle.events)) == (fighter, events)
        player.press(pygame.K_RETURN)
        player.until_asked()
        assert len(battle.events) > events
    assert data(campaign_slot().path) == campaign
