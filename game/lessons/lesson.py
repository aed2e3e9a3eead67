"""A lesson that has been checked against the engine and is ready to show."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.lessons.models import Words
from game.messages import Fault
from game.records.record import Record
from game.rules.types import Rules
from game.world.decisions import Decision, Option
from game.world.events import Event


@dataclass(frozen=True, slots=True)
class Prediction:
    # The event's field that is asked about, which says how to put an answer into words.
    field: str
    right: str
    # Sorted, so that their order does not give the right one away.
    answers: tuple[str, ...]
    # The roll to come, whose bare dice the question shows.
    roll: Event | None


@dataclass(frozen=True, slots=True)
class Task:
    """A choice that the learner makes in the battle's own prompt."""

    decision: Decision
    right: Option
    # How many of the record's choices come before the prompt.
    after: int
    # All that the prompt settles, by fighter: a side's stances are confirmed as one.
    together: Mapping[str, Option]


@dataclass(frozen=True, slots=True)
class Step:
    rules: tuple[str, ...]
    say: Words
    ask: Words
    because: Words
    # Why not, by answer or by option. OTHER stands for any that is not listed.
    wrong: Mapping[str, Words]
    # None for a step that only tells, and asks nothing.
    act: Prediction | Task | None
    # How many of the scene's events are shown while it is asked, and once it is answered.
    stop: int
    reveal: int
    # Whether what it teaches is ours, and not in the tabletop rules.
    ruling: bool


class RehearsedScene(NamedTuple):
    record: Record
    # The record's events, less an opening that the lesson passes over.
    events: tuple[Event, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Lesson:
    # A bundled lesson's name, or the path of a teacher's.
    name: str
    title: Words
    recap: Words
    scenes: tuple[RehearsedScene, ...]
    # What would be a fault in the current format.
    warnings: tuple[Fault, ...] = ()

    @property
    def track(self) -> Rules:
        return self.scenes[-1].record.level.rules

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for scene in self.scenes for step in scene.steps)


OTHER = "other"
