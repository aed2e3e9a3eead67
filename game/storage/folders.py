"""Where the game's own files and the user's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]


def bundled(*parts: str) -> Path:
    """A path under assets/ or levels/: inside the package in a wheel, beside it in a checkout."""
    root = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
    return root.joinpath(*parts)


def home() -> Path:
    """The folder for settings and recent battles. MILLET_HOME moves it."""
    moved = os.environ.get("MILLET_HOME")
    return Path(moved) if moved else platformdirs.user_data_path("millet-and-steel", False)
