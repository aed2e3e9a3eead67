"""The latest battles, kept as records so that they can be watched again or played on."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.battle.dice import digest
from game.battle.record_files import save_record
from game.battle.records import Record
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
    """Keeps one battle in one file, however often it is asked, left or continued."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._kept: tuple[object, ...] | None = None

    def keep(self, match: Match) -> None:
        if match.battle is not None and self._kept != match.progress:
            self._kept = match.progress
            self._app.report(self._save(match.record, match.over))

    def _save(self, record: Record, over: bool) -> Fault | None:
        seed = record.table.seed if record.table else record.seed
        unfinished = f"-open-{digest(f'{record.level.name}/{seed}/{record.players}') % 16**8:08x}"
        stem = f"{datetime.now():%Y-%m-%dT%H-%M-%S-%f}{'' if over else unfinished}"
        path = home() / "recent" / f"{stem}.json"
        try:
            save_record(record, path)
        except BadInput as error:
            return error.faults[0]
        others = [each for each in recent_battles() if each != path]
        earlier = [each for each in others if each.stem.endswith(unfinished)]
        for old in [*earlier, *[each for each in others if each not in earlier][MOST - 1 :]]:
            with suppress(OSError):
                old.unlink()
        return None
