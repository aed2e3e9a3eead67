"""The battle in hand, saved as it goes so that "Continue" can pick it up."""

from contextlib import ExitStack
from functools import partial

from game.messages import BadInput, Fault, message
from game.records.files import RecordWriter
from game.records.record import Record
from game.storage.folders import home
from game.storage.locks import claim
from game.storage.slots import SaveSlot
from game.ui.app import App
from game.ui.battle.match import Match
from game.ui.saving.recent_battles import RecentBattleWriter


def battle_slot() -> SaveSlot:
    return SaveSlot(home() / "battle.json")


def campaign_battle_slot() -> SaveSlot:
    return SaveSlot(home() / "campaign-battle.json")


class Autosave:
    """Saves after each of the player's decisions, and again when the next is asked.

    What the AI and the standing orders decide in between follows from the seed.
    """

    def __init__(self, app: App, slot: SaveSlot, keeper: RecentBattleWriter) -> None:
        self._writes = app.writes
        self._writer = _BattleWriter(slot, keeper)
        self._saved: tuple[object, ...] = ()

    def save(self, match: Match) -> None:
        state = match.progress
        if match.battle is None or state == self._saved or not (match.attended or self._saved):
            return
        self._saved = state
        self._writes.submit(partial(self._writer.save, match.record))

    def finish(self) -> None:
        """A battle that was only watched leaves another's save alone."""
        if self._saved:
            self._writes.submit(self._writer.clear)
        self.close()

    def close(self) -> None:
        """Leaves the save as it is, for any window to continue."""
        if self._saved:
            self._writes.submit(self._writer.release)
            self._saved = ()


class _BattleWriter:
    """The part of an autosave that runs in the queue of writes.

    A battle that finds the slot in another window's hands is saved among the recent ones.
    """

    def __init__(self, slot: SaveSlot, keeper: RecentBattleWriter) -> None:
        self._slot = slot
        self._keeper = keeper
        self._scribe = RecordWriter()
        self._lock: ExitStack | None = None
        self._refused = self._warned = False

    def save(self, record: Record) -> Fault | None:
        refusal = None if self._lock or self._refused else self._claim()
        if self._refused:
            trouble = self._keeper.write(record)
        else:
            trouble = self._slot.save(self._scribe.text(record))
        # Once is enough: a full disk would otherwise say so at every click.
        warned, self._warned = self._warned, bool(trouble)
        return trouble if trouble and not warned else refusal

    def _claim(self) -> Fault | None:
        try:
            self._lock = claim(self._slot.path, message("window-saved-in-recent"))
        except BadInput as error:
            self._refused = True
            return error.faults[0]
        return None

    def clear(self) -> None:
        if self._lock:
            self._slot.clear()

    def release(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None
