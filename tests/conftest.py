import os

import pytest

from game.policies.worker import collect_rarely

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
collect_rarely()


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    """No test reads the developer's settings or speaks the developer's language."""
    monkeypatch.setenv("MILLET_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    # Importing PettingZoo changes it, to a driver that SDL no longer has.
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
