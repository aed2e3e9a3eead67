import random
import tomllib
from functools import cache

import pygame
import pytest

from game.storage.folders import bundled
from game.ui.art.palette import PALETTE
from game.ui.art.places import GROUND, PLACES, Backdrop
from game.ui.art.places.painting import CLEAR, Painting
from game.ui.art.places.place_builder import PlaceBuilder, sprite

BATTLE = (640, 205)
UNPAINTED = (0, 255, 0)
backdrop = cache(Backdrop)
every_place = pytest.mark.parametrize("place", PLACES)


def blank(size):
    canvas = pygame.Surface(size, depth=32)
    canvas.fill(UNPAINTED)
    return canvas


def shown(scene, seconds):
    canvas = blank(scene.size)
    scene.draw(canvas, seconds)
    scene.draw_front(canvas, seconds)
    return canvas


def pixels(canvas):
    return pygame.image.tobytes(canvas, "RGB")


def count(canvas, colour, within=1):
    return pygame.mask.from_threshold(canvas, colour, (within,) * 3).count()


@every_place
@pytest.mark.parametrize(
    "size", [(1, 1), (100, 300), (300, 90), (576, 112), (401, 500), BATTLE, (999, 151), (1000, 500)]
)
def test_a_place_covers_the_whole_canvas(place, size):
    canvas = shown(backdrop(place, size), 3.3)
    assert count(canvas, UNPAINTED) == 0
    assert count(canvas, CLEAR, within=80) == 0


@every_place
def test_a_place_moves_and_depends_on_the_time_alone(place):
    used = backdrop(place, BATTLE)
    assert pixels(shown(used, 9000.5)) != pixels(shown(used, 9001))
    assert pixels(shown(used, 2.5)) == pixels(shown(Backdrop(place, BATTLE), 2.5))


@every_place
def test_building_a_place_leaves_the_global_generator_alone(place):
    before = random.getstate()
    Backdrop(place, (400, 150))
    assert random.getstate() == before


@every_place
def test_the_ground_is_darker_than_fur_and_lighter_than_an_outline(place):
    ground = shown(backdrop(place, BATTLE), 0).subsurface(0, BATTLE[1] - GROUND, 640, GROUND)
    brightness = sum(pygame.transform.average_color(ground)[:3])
    assert 1.5 * sum(PALETTE["ink"]) < brightness < 0.7 * sum(PALETTE["fur"])


@every_place
def test_only_specks_pass_in_front_of_the_fighters(place):
    for seconds in range(6):
        canvas = blank(BATTLE)
        backdrop(place, BATTLE).draw_front(canvas, seconds)
        field = canvas.subsurface(40, 0, 560, BATTLE[1])
        assert field.width * field.height - count(field, UNPAINTED) < 60


@every_place
def test_every_group_of_props_is_put_on_stage(place, monkeypatch):
    used = set()
    monkeypatch.setattr(PlaceBuilder, "furnish", lambda _stage, _painting, group: used.add(group))
    Backdrop(place, (400, 150))
    text = bundled("assets", "art", "places", f"{place}.toml").read_text(encoding="utf-8")
    assert used == set(tomllib.loads(text))


def test_light_swaps_palette_colours_and_spares_what_is_transparent():
    painting = Painting((-4, -4, 8, 8))
    painting.rect("t", -10, -10, 10, 20)
    painting.wash("shade shade", -4, 0, 8, 4)
    picture, _ = sprite(painting)
    found = [count(picture, colour) for colour in (PALETTE["tan"], PALETTE["wood-dark"], CLEAR)]
    assert found == [16, 16, 32]


def test_an_unknown_place_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"'attic'.*granary"):
        Backdrop("attic", BATTLE)
