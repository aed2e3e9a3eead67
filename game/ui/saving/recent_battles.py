"""The latest battles, kept as records so that they can be watched again or played on."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from game.battle.dice import digest
from game.messages import BadInput, Fault
from game.records.files import load_record, save_record
from game.records.record import Record
from game.storage.folders import home
from game.ui.app import App
from game.ui.battle.match import Match
from game.world.events import Ended

MOST = 30


def recent_battles() -> list[Path]:
    """Newest first."""
    try:
        return sorted((home() / "recent").glob("????-??-??T*.json"), reverse=True)
    except OSError:
        return []


class RecentBattleWriter:
    """Keeps one battle in one file, however often it is asked, left or continued."""

    def __init__(self, app: App) -> None:
        self._writes = app.writes
        self._kept: tuple[object, ...] | None = None
        self._unfinished: Path | None = None

    def keep(self, match: Match) -> None:
        if match.battle is not None and self._kept != match.progress:
            self._kept = match.progress
            self._writes.submit(partial(self.write, match.shown_record))

    def write(self, record: Record) -> Fault | None:
        """Runs in the queue of writes. Returns the trouble, if any."""
        over = bool(record.events) and isinstance(record.events[-1], Ended)
        seed = record.table.seed if record.table else record.seed
        # A campaign's battle is kept without its seed until it is over.
        marks = _unfinished_mark(record, seed), _unfinished_mark(record, None)
        stem = f"{datetime.now():%Y-%m-%dT%H-%M-%S-%f}{'' if over else marks[0]}"
        path = home() / "recent" / f"{stem}.json"
        try:
            save_record(record, path)
        except BadInput as error:
            return error.faults[0]
        others = [each for each in recent_battles() if each != path]
        earlier = [
            each
            for each in others
            if each == self._unfinished or (each.stem.endswith(marks) and _continues(record, each))
        ]
        self._unfinished = None if over else path
        for old in [*earlier, *[each for each in others if each not in earlier][MOST - 1 :]]:
            with suppress(OSError):
                old.unlink()
        return None


def _unfinished_mark(record: Record, seed: int | None) -> str:
    return f"-open-{digest(f'{record.level.name}/{seed}/{record.players}') % 16**8:08x}"


def _continues(record: Record, path: Path) -> bool:
    """Whether it holds all that the file does. Another window may have played on differently."""
    try:
        old = load_record(path)
    except BadInput:
        return False
    return record.events[: len(old.events)] == old.events
