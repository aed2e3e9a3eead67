from itertools import islice, repeat
from statistics import fmean
from typing import get_args

import pytest

from game.builder import quick_battles
from game.builder.quick_battles import quick_level, random_level, tilted
from game.builder.self_play import scores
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
    monkeypatch.setattr(quick_battles, "_STRONG_BUDGET", 30)
    monkeypatch.setattr(quick_battles, "_RATS", (2,))
    assert quick_level(0) == quick_level(0)


def test_the_search_finds_where_the_sides_are_even(monkeypatch):
    """Without the dice's noise. tests/benchmarks/quick_battles.py measures it with them."""

    def chance(level):
        stat = "life" if level.rules == "brawl" else "endurance"
        rats, orcs = (sum(getattr(each, stat) for each in side.fighters) for side in level.sides)
        return 1 / (1 + (orcs / rats) ** (len(level.fighters) / 2.5))

    monkeypatch.setattr(quick_battles, "scores", lambda level, *_: repeat(chance(level)))
    for seed in range(8):
        assert chance(level_from(quick_level(seed))) == pytest.approx(0.5, abs=0.06)


def test_a_tilt_favours_the_orcs():
    level = random_level(0)
    level["sides"][1]["fighters"][len(level["sides"][0]["fighters"]) :] = []
    assert score(tilted(level, 0.4)) < score(tilted(level, -0.4))
