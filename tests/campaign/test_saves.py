import json
from functools import partial
from pathlib import Path

import pytest

from game import load_policy
from game.campaign.autoplay import fought, played, with_reward
from game.campaign.best_runs import load_best_runs
from game.campaign.progress import Campaign
from game.campaign.saves import campaign_slot, load_campaign
from tests.support.campaign import RELEASED, released, starved
from tests.support.files import refusal

FIXTURES = Path(__file__).parents[1] / "fixtures"
FIRST, SECOND = (FIXTURES / f"format-{number}" / "campaign.json" for number in (1, 2))
by_brute = partial(fought, name="brute", rats=load_policy("brute"))


def test_the_sample_of_the_first_format_opens_at_its_reward():
    campaign = load_campaign(FIRST)
    assert campaign.prize and with_reward(campaign).level().goal.fighter == "Hagra"


def test_the_samples_of_the_second_format_open_and_play_on(monkeypatch):
    monkeypatch.setattr(Campaign, "level", starved())
    campaign = load_campaign(SECOND)
    assert campaign.fallen and campaign.charms and played(campaign, by_brute).over
    assert load_best_runs(SECOND.with_name("campaign-runs.json")).ever_won


@pytest.mark.parametrize("stage", sorted(path.name for path in RELEASED.iterdir()))
def test_a_released_campaign_keeps_its_band_and_its_point_and_can_be_finished(stage, monkeypatch):
    monkeypatch.setattr(Campaign, "level", starved())
    campaign, stored = released(stage), json.loads(campaign_slot().path.read_bytes())
    now = campaign.model_dump(mode="json", exclude={"band": {"__all__": {"charms", "felled"}}})
    kept = stored.keys() - {"format", "won", "reward_due"}
    assert {key: now[key] for key in kept} == {key: stored[key] for key in kept}
    assert (len(campaign.legs), bool(campaign.prize)) == (stored["won"], stored["reward_due"])
    assert campaign.won or campaign.place.name == stage.split("-")[1]
    if stage in ("map-granary", "reward-giant", "map-bridge-beaten", "reward-door", "battle-duel"):
        assert played(campaign.changed(difficulty="easy"), by_brute).won


@pytest.mark.parametrize(
    ("stage", "offered"),
    [
        ("reward-door", ["Chaff", "knockdown", "wishbone-bow"]),
        ("reward-pikes", ["lead-sling", "Spelt", "fell"]),
        ("reward-giant", [None, "power", "hatpin"]),
    ],
)
def test_a_released_reward_offers_what_the_release_offered(stage, offered):
    assert [gift.name for gift in released(stage).prize.gifts] == offered


@pytest.mark.parametrize(
    ("sample", "change", "cause"),
    [
        (FIRST, lambda save: save.update(won=11), "won"),
        (FIRST, lambda save: save.update(difficulty="nightmare"), "nightmare"),
        (FIRST, lambda save: save["band"].pop(0), "band"),
        (FIRST, lambda save: save["band"][5].update(name="Comfrey"), "band"),
        (FIRST, lambda save: save["band"][5].update(name="Urzag"), "Urzag"),
        (FIRST, lambda save: save["band"][0].update(spoils=["cannon"]), "cannon"),
        (FIRST, lambda save: save["band"][0].update(learnt=["fly"]), "fly"),
        (FIRST, lambda save: save["band"][0].update(learnt=["fell"] * 20), "learnt"),
        (FIRST, lambda save: save["band"][0]["wear"].update(hope=-1), "hope"),
        (SECOND, lambda save: save.update(format=3), "newer"),
        (SECOND, lambda save: save.update(stop=13), "stop"),
        (SECOND, lambda save: save.update(lane=3), "lane"),
        (SECOND, lambda save: save.update(roads=[]), "roads"),
        (SECOND, lambda save: save.update(legs=[]), "deaths"),
        (SECOND, lambda save: save.update(charms=["horseshoe"]), "horseshoe"),
        (SECOND, lambda save: save["roads"][0].update(name="picnic"), "picnic"),
        (
            SECOND,
            lambda save: save.update(prize={"gifts": [{"kind": "move", "name": "fly"}]}),
            "fly",
        ),
    ],
)
def test_a_save_that_could_not_be_played_is_refused_with_its_cause(tmp_path, sample, change, cause):
    save, path = json.loads(sample.read_text(encoding="utf-8")), tmp_path / "save.json"
    change(save)
    path.write_text(json.dumps(save), encoding="utf-8")
    assert cause in refusal(load_campaign, path)[0].removeprefix(str(path))
