"""Does writes one after another on a thread of their own, so that a slow disk stalls no frame."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from game.messages import BadInput, Fault

Result = TypeVar("Result")
# A write returns its trouble or raises it as BadInput. It must not touch a live battle.
Write = Callable[[], Fault | None]


class WriteQueue:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "writes")
        self._uncollected: deque[Future[Fault | None]] = deque()

    @property
    def busy(self) -> bool:
        """Whether any write has yet to be collected."""
        return bool(self._uncollected)

    def submit(self, write: Write) -> None:
        self._uncollected.append(self._thread.submit(write))

    def call(self, job: Callable[[], Result]) -> Result:
        """Runs a job after the writes so far, and waits for it: a read then sees them all."""
        return self._thread.submit(job).result()

    def flush(self) -> None:
        wait(self._uncollected)

    def collect(self) -> list[Fault]:
        """The troubles of the writes that have ended since the last time."""
        troubles: list[Fault] = []
        while self._uncollected and self._uncollected[0].done():
            try:
                troubles += filter(None, [self._uncollected.popleft().result()])
            except BadInput as error:
                troubles += error.faults
        return troubles

    def close(self) -> None:
        """Waits for every write. Their troubles can still be collected."""
        self._thread.shutdown()
