import json
from pathlib import Path

import pytest

from game.campaign.saves import campaign_text, load_campaign
from tests.support.campaign import at, veterans
from tests.support.files import refusal

SAMPLE = Path(__file__).parents[1] / "fixtures" / "format-1" / "campaign.json"


def test_a_campaign_comes_back_as_it_was_saved(tmp_path):
    campaign, path = at("camp", band=veterans(), reward_due=True).beaten(), tmp_path / "save.json"
    path.write_text(campaign_text(campaign), encoding="utf-8")
    assert load_campaign(path) == campaign


def test_the_sample_of_the_first_format_opens_and_plays_on():
    campaign = load_campaign(SAMPLE)
    assert campaign.rewarded(campaign.rewards()[0]).level().goal.fighter == "Hagra"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda save: save.update(format=2), "newer"),
        (lambda save: save.update(won=10), "won"),
        (lambda save: save.update(difficulty="nightmare"), "nightmare"),
        (lambda save: save["band"].pop(0), "band"),
        (lambda save: save["band"][5].update(name="Comfrey"), "band"),
        (lambda save: save["band"][5].update(name="Urzag"), "Urzag"),
        (lambda save: save["band"][0].update(spoils=["cannon"]), "cannon"),
        (lambda save: save["band"][0].update(learnt=["fly"]), "fly"),
        (lambda save: save["band"][0].update(learnt=["fell"] * 20), "learnt"),
        (lambda save: save["band"][0]["wear"].update(hope=-1), "hope"),
    ],
)
def test_a_save_that_could_not_be_played_is_refused_with_its_cause(tmp_path, change, cause):
    save, path = json.loads(SAMPLE.read_text(encoding="utf-8")), tmp_path / "save.json"
    change(save)
    path.write_text(json.dumps(save), encoding="utf-8")
    assert cause in refusal(load_campaign, path)[0].removeprefix(str(path))
