from itertools import islice, repeat
from statistics import fmean
from typing import get_args

import pytest

from game.builder import quick_battles
from game.builder.quick_battles import quick_level, random_level, tilted
from game.builder.self_play import scores
from game.coach.chance import opening_chance
from game.content.catalogue import stock
from game.content.levels import level_from, level_warnings
from game.content.rule_models import Place
from game.text.language import language


def score(data):
    return fmean(islice(scores(level_from(data), "brute", 1000), 24))


def test_seeds_draw_sound_levels_of_every_sort():
    levels = [level_from(random_level(seed)) for seed in range(40)]
    assert {level.place for level in levels} == set(get_args(Place))
    for trait in (lambda it: it.rules, lambda it: it.opening, lambda it: len(it.fighters)):
        assert len(set(map(trait, levels))) >= 3
    assert not any(map(level_warnings, levels))
    for level in levels:
        assert (level.announcer == 1) == bool(level.offered_trick) == (level.rules == "skirmish")


def test_every_title_is_translated():
    titles = [title for place in stock()["titles"].values() for title in place]
    assert [title for title in titles if language("fr").name(title) == title] == []


def test_a_seed_always_gives_the_same_level(monkeypatch):
    monkeypatch.setattr(quick_battles, "_BUDGET", 30)
    monkeypatch.setattr(quick_battles, "_RATS", (2,))
    assert quick_level(0) == quick_level(0)


@pytest.mark.parametrize("error", [-0.2, 0.2])
def test_battles_correct_what_the_coach_gets_wrong(monkeypatch, error):
    """Without the dice's noise. tests/benchmarks/calibration.py measures it with them."""

    def truth(level):
        return opening_chance(level) + error

    monkeypatch.setattr(quick_battles, "scores", lambda level, *_: repeat(truth(level)))
    for seed in range(2):
        assert truth(level_from(quick_level(seed))) == pytest.approx(0.5, abs=0.1)


def test_a_tilt_favours_the_orcs():
    level = random_level(0)
    level["sides"][1]["fighters"][len(level["sides"][0]["fighters"]) :] = []
    assert score(tilted(level, 0.4)) < score(tilted(level, -0.4))
