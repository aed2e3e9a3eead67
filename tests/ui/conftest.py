import pytest

from game.ui.builder import quick_battle, scene
from game.ui.coach import review_screen
from tests.support.builder import HandWorker


@pytest.fixture
def idle_workers(monkeypatch):
    """Estimates never arrive, which spares a test the start of a process."""
    for module in (quick_battle, scene, review_screen):
        monkeypatch.setattr(module, "Worker", HandWorker)
