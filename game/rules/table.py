"""The data that a level's rules are played with: its moves, effects, surcharges and options."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from game.rules.effects import Effect
from game.rules.moves import PLAIN_HIT, Move, MoveEffect
from game.rules.options import RuleOptions
from game.rules.types import Rules


@dataclass(frozen=True, slots=True, eq=False)
class RuleTable:
    """Levels with the same rules share one, so that they also share every cached forecast."""

    rules: Rules
    moves: Mapping[str, Move]
    # The traits, then the conditions in the order in which they take an action (G4).
    effects: Mapping[str, Effect]
    # What is added to a threshold (M3, S3).
    awkward: int
    large: int
    forward: int
    options: RuleOptions
    # The call that gives this table again, in another process.
    rebuild: tuple[Callable[[str], "RuleTable"], tuple[str]]

    def __reduce__(self) -> tuple[Any, ...]:
        return self.rebuild

    def effect(self, move: str | None) -> MoveEffect:
        return self.moves[move].effect if move else PLAIN_HIT

    def conditions_of(self, move: str | None) -> list[Effect]:
        """The conditions that a move gives when it works."""
        return [self.effects[name] for name in self.effect(move).conditions]
