"""The fate roll, and the tests that open a battle (F1 to F5)."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.types import Quality

SKULL = 11
STAR = 12
TEST_TN = 14
AMBUSHER_TN = 12
UNPREPARED_TN = 18
WARNINGS: dict[Quality, int] = {"failure": 0, "success": 0, "superior": 1, "extraordinary": 2}
BONUS_DICE: dict[Quality, int] = {"failure": 0, "success": 1, "superior": 2, "extraordinary": 3}

_BY_SIXES: tuple[Quality, ...] = ("success", "superior", "extraordinary")
BEST_SIXES = len(_BY_SIXES) - 1


class FateRoll(NamedTuple):
    """All that the rules ever ask of a roll."""

    fate: int
    total: int
    sixes: int

    def margin(self, tn: int, modifier: int = 0) -> int:
        """A Star succeeds whatever the TN, so its margin is never below 0 (S2)."""
        margin = self.total + modifier - tn
        return max(margin, 0) if self.fate == STAR else margin

    def quality(self, succeeded: bool) -> Quality:
        """Sixes improve a success, and do nothing for a failure (F2)."""
        return _BY_SIXES[min(self.sixes, BEST_SIXES)] if succeeded else "failure"

    def against(self, tn: int, modifier: int = 0) -> Quality:
        """How the roll does against a target number (F1)."""
        return self.quality(self.margin(tn, modifier) >= 0)

    def rank(self) -> tuple[bool, int]:
        """Of two opposed rolls, the greater rank wins (F3)."""
        return self.fate == STAR, self.total


def fate_value(face: int) -> int:
    return 0 if face == SKULL else face


def mastery_value(face: int, weary: bool) -> int:
    """A weary fighter's 1, 2 and 3 count 0 (F14)."""
    return 0 if weary and face <= 3 else face


def read(faces: Sequence[int], weary: bool) -> FateRoll:
    """The fate die comes first, then the mastery dice."""
    return _read(tuple(faces), weary)


@lru_cache(1 << 15)
def _read(faces: tuple[int, ...], weary: bool) -> FateRoll:
    mastery = faces[1:]
    total = fate_value(faces[0]) + sum([mastery_value(face, weary) for face in mastery])
    return FateRoll(faces[0], total, mastery.count(6))


@cache
def dice_for(skill: int) -> tuple[int, ...]:
    """The sides of each die of a fate roll."""
    return (12,) + (6,) * skill


def battle_tn(ambushing: bool, unprepared: bool) -> int:
    """The target number of the battle test (F5)."""
    if unprepared:
        return UNPREPARED_TN
    return AMBUSHER_TN if ambushing else TEST_TN
