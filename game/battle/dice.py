"""Where dice come from: a seed, a script, or a real table."""

from collections import deque
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from secrets import randbelow
from typing import Protocol

from game.world.decisions import RollRequest
from game.world.events import Faces


class Dice(Protocol):
    @property
    def seed(self) -> int | None:
        """The seed that gives these dice again, if there is one."""

    def roll(self, request: RollRequest, nth: int) -> Faces | None:
        """The faces of this fighter's nth roll for this purpose, or None to have them typed in."""


class ImpossibleRoll(ValueError):
    pass


def possible(request: RollRequest, faces: Sequence[int]) -> bool:
    return len(faces) == len(request.dice) and all(
        type(face) is int and 1 <= face <= sides
        for face, sides in zip(faces, request.dice, strict=True)
    )


def checked(request: RollRequest, faces: Sequence[int]) -> Faces:
    if not possible(request, faces):
        dice = ", ".join(f"d{sides}" for sides in request.dice)
        raise ImpossibleRoll(f"{request.fighter} rolls {dice}, which cannot show {list(faces)}")
    return tuple(faces)


def digest(text: str) -> int:
    """Unlike hash(), the same in every process. 128 bits leave no bias that could be measured."""
    return int.from_bytes(blake2b(text.encode(), digest_size=16).digest())


def fresh_seed() -> int:
    """Short enough to read out and type again."""
    return randbelow(1_000_000)


class SeededDice:
    """A roll depends on the seed, the fighter, the purpose and a count, and on nothing else.

    So there is no generator to save, and two tactics on one seed meet the same luck.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def roll(self, request: RollRequest, nth: int) -> Faces:
        luck = digest(f"{self.seed}/{request.purpose}/{nth}/{request.fighter}")
        faces = []
        for sides in request.dice:
            luck, face = divmod(luck, sides)
            faces.append(face + 1)
        return tuple(faces)


class ScriptedDice:
    """These faces in this order. When they run out, the battle waits for more to be typed in."""

    seed = None

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.faces = deque(faces)

    def roll(self, request: RollRequest, nth: int) -> Faces | None:
        if len(self.faces) < len(request.dice):
            return None
        return checked(request, [self.faces.popleft() for _ in request.dice])
