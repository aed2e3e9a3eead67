from itertools import islice
from statistics import fmean
from typing import get_args

from game.content.levels import level_from, level_warnings
from game.content.models import Place
from game.text.language import language
from game.workshop import quick
from game.workshop.names import stock
from game.workshop.quick import drawn, quick_level, tilted
from game.workshop.trials import scores


def score(data):
    return fmean(islice(scores(level_from(data), "brute", 1000), 24))


def test_seeds_draw_sound_levels_of_every_sort():
    levels = [level_from(drawn(seed)) for seed in range(40)]
    assert {level.place for level in levels} == set(get_args(Place))
    for trait in (lambda it: it.rules, lambda it: it.opening, lambda it: len(it.fighters)):
        assert len(set(map(trait, levels))) >= 3
    assert not any(map(level_warnings, levels))


def test_every_title_is_translated():
    titles = [title for place in stock()["titles"].values() for title in place]
    assert [title for title in titles if language("fr").name(title) == title] == []


def test_a_seed_gives_one_level_and_it_is_evener_than_it_was_drawn(monkeypatch):
    # The tactician's own verdict takes too long: tests/benchmarks/quick_battles.py measures it.
    monkeypatch.setattr(quick, "SCOUT", "brute")
    monkeypatch.setattr(quick, "JUDGE", "brute")
    monkeypatch.setattr(quick, "_EVEN", {"brute": 0.5})
    monkeypatch.setattr(quick, "_JUDGED", 300)
    monkeypatch.setattr(quick, "_RATS", (3,))
    made = [quick_level(seed) for seed in range(3)]
    assert made[0] == quick_level(0) != made[1]
    assert fmean(abs(score(level) - 0.5) for level in made) < 0.25
    assert fmean(score(drawn(seed)) for seed in range(3)) < 0.25


def test_a_tilt_favours_the_orcs():
    level = drawn(0)
    level["sides"][1]["fighters"][len(level["sides"][0]["fighters"]) :] = []
    assert score(tilted(level, 0.4)) < score(tilted(level, -0.4))
