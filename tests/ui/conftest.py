from functools import lru_cache

import pytest

from game.ui.art.places import Backdrop, valley
from game.ui.builder import quick_battle, scene
from game.ui.coach import review_screen
from tests.support.builder import HandWorker


@pytest.fixture(scope="package", autouse=True)
def _shared_backdrops():
    """Painting a place is slow, and depends on its arguments alone."""
    backdrop = lru_cache(40)(Backdrop)
    with pytest.MonkeyPatch.context() as patch:
        for module in ("game.ui.stage.stage", "game.ui.screens.title", "game.ui.campaign.story"):
            patch.setattr(f"{module}.Backdrop", backdrop)
        patch.setattr(valley, "_bare_land", lru_cache(12)(valley._bare_land.__wrapped__))
        yield


@pytest.fixture
def idle_workers(monkeypatch):
    """Estimates never arrive, which spares a test the start of a process."""
    for module in (quick_battle, scene, review_screen):
        monkeypatch.setattr(module, "Worker", HandWorker)
