"""The latest battles, kept as records so that they can be watched again or played on."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.battle.record_files import save_record
from game.folders import home
from game.messages import BadInput, Fault
from game.ui.app import App
from game.ui.battle.match import Match

MOST = 30


def recent_battles() -> list[Path]:
    """Newest first."""
    try:
        return sorted((home() / "recent").glob("????-??-??T*.json"), reverse=True)
    except OSError:
        return []


class Keeper:
    """Keeps one battle in one file, however often it is asked."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._path = home() / "recent" / f"{datetime.now():%Y-%m-%dT%H-%M-%S-%f}.json"
        self._kept: tuple[object, ...] | None = None

    def keep(self, match: Match) -> Path | None:
        if match.battle is None:
            return None
        if self._kept != match.progress:
            self._kept = match.progress
            self._app.report(self._save(match))
        return self._path if self._path.is_file() else None

    def _save(self, match: Match) -> Fault | None:
        try:
            save_record(match.record, self._path)
        except BadInput as error:
            return error.faults[0]
        for old in recent_battles()[MOST:]:
            with suppress(OSError):
                old.unlink()
        return None
