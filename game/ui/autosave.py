"""The battle in hand, saved as it goes so that "Continue" can pick it up."""

from game.battle.record_files import Scribe
from game.folders import home
from game.storage.slots import SaveSlot
from game.ui.app import App
from game.ui.battle.match import Match


def battle_slot() -> SaveSlot:
    return SaveSlot(home() / "battle.json")


def campaign_battle_slot() -> SaveSlot:
    return SaveSlot(home() / "campaign-battle.json")


class Autosave:
    """Saves after each of the player's decisions, and again when the next is asked.

    What the AI and the standing orders decide in between follows from the seed.
    """

    def __init__(self, app: App, slot: SaveSlot) -> None:
        self._app = app
        self._slot = slot
        self._scribe = Scribe()
        self._saved: tuple[object, ...] = ()
        self._warned = False

    def save(self, match: Match) -> None:
        state = match.progress
        if match.battle is None or state == self._saved or not (match.attended or self._saved):
            return
        self._saved = state
        trouble = self._slot.save(self._scribe.text(match.record))
        # Once is enough: a full disk would otherwise say so at every click.
        if trouble and not self._warned:
            self._app.report(trouble)
        self._warned = bool(trouble)

    def finish(self) -> None:
        """A battle that was only watched leaves another's save alone."""
        if self._saved:
            self._slot.clear()
            self._saved = ()
