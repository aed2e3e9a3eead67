import pytest

from game.builder import balance
from game.ui.builder import quick_battle, scene
from tests.support.builder import HandWorker
from tests.support.window import Player


@pytest.fixture
def worker(monkeypatch):
    worker = HandWorker()
    for module in (scene, quick_battle):
        monkeypatch.setattr(module, "Worker", lambda: worker)
    monkeypatch.setattr(balance, "BATTLES", 2)
    return worker


@pytest.fixture
def player(worker):
    with Player(speed="instant") as player:
        yield player
