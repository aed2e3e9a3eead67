"""How far into a battle's events the window has got, and at what pace it goes on."""

from collections.abc import Callable, Sequence
from math import inf

from game.records.replay import ReplayState
from game.ui.battle.match import Match
from game.ui.saving.settings import Speed
from game.ui.stage import Stage
from game.world import events as told
from game.world.events import ROLLS

PACES: dict[Speed, float] = {"slow": 0.6, "normal": 1, "fast": 2, "faster": 4, "instant": inf}
_TURNS = (told.TurnBegan, told.RoundBegan, told.VolleyBegan, told.VolleyLanded, told.Ended)
# A single step stops short of each of these, so that there is time to guess what comes.
_STEPS = (*_TURNS, *ROLLS)
_ROLL_SECONDS = 1.0
# The opening is one roll after another, and none of them is a blow.
_TEST_SECONDS = 0.55
# The share of a roll's time during which its dice are still in the air.
TUMBLE = 0.6
_LOOK_AHEAD = 12


class Playhead:
    def __init__(self, match: Match, stage: Stage, play_sound: Callable[[str], None]) -> None:
        self._match = match
        self._stage = stage
        self._sound = play_sound
        self.replay = ReplayState(match.level)
        self.position = 0
        self.paused = False
        self._replies = match.replies
        self._step_to = 0
        self._wait = 0.0
        # The length of the roll being shown, or 0.
        self._rolling = 0.0
        stage.settle(self.replay)

    @property
    def _events(self) -> Sequence[told.Event]:
        return self._match.events

    @property
    def busy(self) -> bool:
        return self._wait > 0

    @property
    def caught_up(self) -> bool:
        return self.position == len(self._events) and not self.busy

    @property
    def roll_progress(self) -> float:
        """From 0, as the dice leave the hand, to 1."""
        return 1 - max(self._wait, 0) / self._rolling if self._rolling else 1

    @property
    def revealed(self) -> int:
        """How many events may be read: not a roll whose dice are still in the air."""
        return self.position - (self.roll_progress < TUMBLE)

    def update(self, seconds: float, speed: Speed) -> None:
        if self._replies != self._match.replies:
            # Whoever answers a prompt expects to see what follows.
            self._replies, self.paused = self._match.replies, False
        end = min(self._step_to, len(self._events)) if self.paused else len(self._events)
        if speed == "instant":
            if self.position < end or self.busy:
                self.seek(max(end, self.position))
            self._stage.update(seconds, 1)
            return
        airborne = self.roll_progress < TUMBLE
        self._wait -= seconds * PACES[speed]
        if airborne and self.roll_progress >= TUMBLE:
            self._sound("six" if _rerolled(self._events[self.position - 1]) else "die")
        while not self.busy and self.position < end:
            self._perform(self._events[self.position])
        self._stage.update(seconds, PACES[speed])

    def _perform(self, event: told.Event) -> None:
        self.replay.apply(event)
        self.position += 1
        upcoming = self._events[self.position : self.position + _LOOK_AHEAD]
        self._wait = self._stage.perform(event, self.replay, upcoming)
        self._rolling = 0
        if isinstance(event, ROLLS):
            self._sound("dice")
            self._wait += _ROLL_SECONDS if self.replay.round else _TEST_SECONDS
            self._rolling = self._wait

    def seek(self, position: int) -> None:
        position = min(max(position, 0), len(self._events))
        if position < self.position:
            self.replay, self.position = ReplayState(self._match.level), 0
        for event in self._events[self.position : position]:
            self.replay.apply(event)
        self.position = self._step_to = position
        self._wait = self._rolling = 0
        self._stage.settle(self.replay)

    def rejoin(self) -> None:
        """After the battle's later events have been replaced."""
        position, self.position = self.position, 0
        self.replay = ReplayState(self._match.level)
        self.seek(position)
        self.paused = False

    def toggle(self) -> None:
        self.paused = not self.paused
        self._step_to = self.position

    def skip(self) -> None:
        """To the end of the turn being shown."""
        if self.paused:
            self.seek(max(self._step_to, self.position))
        else:
            self.seek(self._next(_TURNS))

    def step(self) -> None:
        if self.paused and self.position < self._step_to:
            self.seek(self._step_to)
        self.paused = True
        self._step_to = self._next(_STEPS)

    def step_back(self) -> None:
        self.paused = True
        earlier = range(self.position - 1, 0, -1)
        self.seek(next((at for at in earlier if isinstance(self._events[at], _STEPS)), 0))

    def _next(self, kinds: tuple[type, ...]) -> int:
        later = range(self.position + 1, len(self._events))
        return next((at for at in later if isinstance(self._events[at], kinds)), len(self._events))


def _rerolled(event: told.Event) -> bool:
    return isinstance(event, told.ExchangeRolled) and len(event.faces + event.defence_faces) > 2
