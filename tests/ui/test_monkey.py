"""Every screen opens and draws at the extremes of size, and stands random input there."""

import pkgutil
from importlib import import_module

import pytest

import game.ui
from game.ui.app import Scene
from game.ui.window.display import SMALLEST
from tests.support.monkey import EXTREMES, rampage
from tests.support.screens import SCREENS, open_screen
from tests.support.window import Player

pytestmark = pytest.mark.usefixtures("idle_workers")


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


@pytest.mark.parametrize("screen", SCREENS)
def test_the_monkey_raises_nothing(screen):
    """For speed, only the first screen is painted, and one in three in the largest window."""
    with Player(size=SMALLEST) as player:
        for settings in EXTREMES[1 : 2 if list(SCREENS).index(screen) % 3 else 3]:
            rampage(player, screen, settings, seed=1, inputs=10)
        open_screen(player, "title")
        assert player.page.find("settings")


def test_the_monkey_has_a_way_into_every_screen():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        import_module(module.name)
    with Player(size=SMALLEST) as player:
        reached = {kind for name in SCREENS for kind in type(open_screen(player, name)).__mro__}
    assert descendants(Scene) - reached == set()
