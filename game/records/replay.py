"""A battle as its events tell it. No system runs here, so any record can be viewed."""

from game.battle.state import BattleState
from game.content.models import Level
from game.world.events import Event
from game.world.world import World


class ReplayState(BattleState):
    """Starts as the level does, before any roll. Its world is deleted once it is unused."""

    def __init__(self, level: Level) -> None:
        super().__init__(World.of(level))

    def apply(self, event: Event) -> None:
        self._world.enter()
        self._world.emit(event)
        self.refresh_roster()

    def close(self) -> None:
        """Deletes its world now. It can still be read, but takes no more events."""
        self._world.close()
