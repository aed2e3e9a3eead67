"""The three kinds of system. One that waits says what for, and changes nothing until it has it."""

from collections.abc import Iterable
from typing import Any, ClassVar, Generic, Literal, TypeVar

import esper

from game.world.decisions import Decision, Option, Restriction, RollRequest
from game.world.events import Faces
from game.world.world import World

Step = TypeVar("Step")
# The legal options, and the barred ones with the reason.
Offers = tuple[tuple[Option, ...], tuple[tuple[Option, Restriction], ...]]


class System(esper.Processor):
    owns: ClassVar[Any]
    waits_for: ClassVar[Literal["choice", "roll"] | None] = None


class Automatic(System, Generic[Step]):
    def process(self, world: World, step: Step) -> None:
        raise NotImplementedError


class Choosing(System, Generic[Step]):
    waits_for = "choice"

    def ask(self, world: World, step: Step) -> Decision | None:
        """None when the rules make no offer, which is then processed as "no"."""
        raise NotImplementedError

    def process(self, world: World, step: Step, option: Option) -> None:
        raise NotImplementedError


class Rolling(System, Generic[Step]):
    waits_for = "roll"

    def request(self, world: World, step: Step) -> RollRequest:
        raise NotImplementedError

    def process(self, world: World, step: Step, faces: Faces) -> None:
        raise NotImplementedError


def split_offers(offers: Iterable[tuple[Option, Restriction | None]]) -> Offers:
    legal = []
    barred = []
    for option, bar in offers:
        if bar is None:
            legal.append(option)
        else:
            barred.append((option, bar))
    return tuple(legal), tuple(barred)
