"""The battles that a study plays. They are numbered, so that any worker can play any range."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.content.models import Level
from game.content.parsing.amounts import Amount
from game.policies.loading import own_tactic
from game.policies.tactics.parameters import split_settings

# Runs from neighbouring seeds must not share battles, as they would if seeds went up by one.
SEED_STEP = 1_000_003
BOTH_SIDES = (0, 1)
# Every seed must be one that --seed accepts.
_SEEDS = 2**53
_REVIEWED_BATTLES = 100
_LEAST_REVIEWED_SEEDS = 5


class LevelSource(NamedTuple):
    """How a level was asked for, so that a command can ask for it again."""

    level: str
    rules: str | None = None
    changes: tuple[str, ...] = ()


class Matchup(NamedTuple):
    """Policy A against policy B. Each seed is played once for each of A's `sides`."""

    level: Level
    source: LevelSource
    a: str
    b: str
    sides: tuple[int, ...] = BOTH_SIDES
    # In a sweep: the number that is swept, and its value in this match.
    swept: tuple[str, Amount] | None = None

    def players(self, a_side: int) -> tuple[str, str]:
        return (self.b, self.a) if a_side else (self.a, self.b)


class PlannedBattle(NamedTuple):
    match: int
    a_side: int
    seed: int


@dataclass(frozen=True)
class Plan:
    """Every match plays one seed before any plays the next, so a run cut short is still fair."""

    matches: tuple[Matchup, ...]
    first_seed: int
    # None for a run that goes on until it is stopped.
    seeds: int | None
    # Whether to count what only a report, or the warning about unused rules, needs.
    detailed: bool = False
    # Only a report shows what a forbidding rule changed, and what the adviser would have done.
    for_report: bool = False

    @cached_property
    def _slots(self) -> list[tuple[int, int]]:
        return [(number, side) for number, match in enumerate(self.matches) for side in match.sides]

    @property
    def battles_per_seed(self) -> int:
        return len(self._slots)

    @property
    def battles(self) -> int | None:
        return None if self.seeds is None else self.seeds * self.battles_per_seed

    @property
    def levels(self) -> list[Level]:
        """The levels that policies are loaded for, each once."""
        return list({id(match.level): match.level for match in self.matches}.values())

    @property
    def policies(self) -> list[str]:
        return list(dict.fromkeys(name for match in self.matches for name in (match.a, match.b)))

    def planned(self, battle: int) -> PlannedBattle:
        nth, slot = divmod(battle, self.battles_per_seed)
        return PlannedBattle(*self._slots[slot], nth_seed(self.first_seed, nth))

    def reviews(self, battle: int) -> bool:
        """Whether the adviser goes over this battle. It is slow, so it takes only the first."""
        seeds = max(_REVIEWED_BATTLES // self.battles_per_seed, _LEAST_REVIEWED_SEEDS)
        return self.for_report and battle < seeds * self.battles_per_seed


def nth_seed(first: int, nth: int) -> int:
    return (first + nth * SEED_STEP) % _SEEDS


def seeds_for(battles: int, sides: tuple[int, ...]) -> int:
    """The seeds needed, rounded up: half a pair would favour whoever had the better side."""
    return -(-battles // len(sides))


def policy_file(policy: str) -> tuple[str, str] | None:
    """The path in a policy's name and what follows it, or None for an installed policy."""
    policy, settings = split_settings(policy)
    settings = settings and f":{settings}"
    if policy.lower().endswith(".toml"):
        return policy, settings
    path, colon, name = policy.rpartition(":")
    if path.lower().endswith(".py"):
        return path, colon + name
    own = own_tactic(policy)
    return (str(own), settings) if own else None


def is_file_of(policy: str, suffix: str) -> bool:
    """Whether it is a user's own tactic (".toml") or code (".py")."""
    file = policy_file(policy)
    return file is not None and file[0].lower().endswith(suffix)
