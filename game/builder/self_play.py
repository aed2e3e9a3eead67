"""Plays a level repeatedly with one policy on both sides, to see which side it favours."""

from collections.abc import Iterator
from itertools import count
from time import perf_counter

from game.content.models import Level
from game.lab.batches import load_policies, play_batch
from game.lab.plans import LevelSource, Matchup, Plan
from game.messages import BadInput


def scores(level: Level, policy: str, first: int = 0) -> Iterator[float]:
    """The first side's score in each numbered battle from `first` on, without end."""
    plan = Plan((Matchup(level, LevelSource(level.name), policy, policy, sides=(0,)),), 1, None)
    policies = load_policies(plan)
    for number in count(first):
        batch = play_batch(plan, policies, range(number, number + 1))
        if batch.failure:
            raise BadInput(batch.failure.cause)
        yield batch.results[0].score


def some_scores(level: Level, policy: str, battles: range, seconds: float) -> list[float]:
    """The scores of as many of these battles as fit in `seconds`, and at least one."""
    deadline, found = perf_counter() + seconds, []
    for score in scores(level, policy, battles.start):
        found.append(score)
        if len(found) == len(battles) or perf_counter() > deadline:
            break
    return found
