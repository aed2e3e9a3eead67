import gc
import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# The forecast's caches grow large over the suite, and the collector would keep walking them.
gc.set_threshold(50_000, 20, 100)


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    """No test reads the developer's settings or speaks the developer's language."""
    monkeypatch.setenv("MILLET_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    # Importing PettingZoo changes it, to a driver that SDL no longer has.
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
