"""Plays a recorded battle on from some decision, many times, with dice of the coach's own.

These are the jobs that a worker is given. Every chance is the first side's.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.battle.battle import Battle
from game.battle.dice import SeededDice
from game.coach.evaluator import PositionEvaluator, play_round, score
from game.content.models import Level
from game.messages import Message
from game.policies.loading import ADVISER, load_policy
from game.policies.protocol import Policy, play
from game.records.record import Record
from game.world.decisions import Option

# Whose play, on both sides, every estimate assumes: the best of those quick enough to try often.
ROLLOUT_POLICY = "trickster"
_FIRST_SEED = 1 << 41


class RolloutStart(NamedTuple):
    """After so many choices, or before any die for None; then `option`, if there is one."""

    choices: int | None
    option: Option | None = None


class DoubtfulChoice(NamedTuple):
    """A choice that the adviser would not have made."""

    number: int
    side: int
    better: Option
    reason: Message | str | None


@lru_cache(1)
def _rollout_policy() -> Policy:
    return load_policy(ROLLOUT_POLICY)


@lru_cache(2)
def _evaluator(level: str) -> PositionEvaluator:
    return PositionEvaluator(Level.model_validate_json(level), _rollout_policy())


def _outcome(battle: Battle, judge: PositionEvaluator | None, last_round: int) -> float:
    if judge is None:
        play(battle, [_rollout_policy(), _rollout_policy()])
        return score(battle.view)
    while battle.decision and battle.view.round <= last_round:
        play_round(battle, _rollout_policy())
    return judge.chance(battle.view)


def rollouts(record: Record, starts: Sequence[RolloutStart], numbers: range) -> list[list[float]]:
    """For each start, the outcome of each trial. A trial meets the same dice from every start."""
    level = record.level
    # The judge knows only strength, so with a goal or a game master the trials go to the end.
    plain = level.goal is None and not record.rulings
    judge = _evaluator(level.model_dump_json()) if plain else None
    dice = [SeededDice(_FIRST_SEED + number) for number in numbers]
    return [_rollouts_from(record, start, judge, dice) for start in starts]


def _rollouts_from(
    record: Record, start: RolloutStart, judge: PositionEvaluator | None, dice: list[SeededDice]
) -> list[float]:
    outcomes = []
    with record.resume(start.choices or 0) as battle:
        # The next round too, since that is where most of what a condition does is felt.
        last_round = 1 if start.choices is None else battle.view.round + 1
        for each in dice:
            trial = Battle(record.level, each) if start.choices is None else battle.fork(each)
            with trial:
                if start.option and trial.decision and start.option in trial.decision.options:
                    trial.choose(start.option)
                outcomes.append(_outcome(trial, judge, last_round))
    return outcomes


def doubtful_choices(record: Record, numbers: Sequence[int], most: int) -> list[DoubtfulChoice]:
    """Among these choices, those that the adviser likes least."""
    adviser, doubted = load_policy(ADVISER), []
    for number in numbers:
        with record.resume(number) as battle:
            if battle.decision is None or len(battle.choices) != number:
                break
            advice, side = adviser.choose(battle.view, battle.decision), battle.decision.side
        worth = dict(advice.weighed)
        if (gap := worth[advice.option] - worth.get(record.choices[number].option, 0)) > 0:
            doubted.append((gap, DoubtfulChoice(number, side, advice.option, advice.reason)))
    return [suspect for _, suspect in sorted(doubted, key=lambda each: -each[0])[:most]]
