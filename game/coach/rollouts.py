"""Tries the choices of a recorded battle against the adviser's, with dice of the coach's own.

These are the jobs that a worker is given.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.battle.battle import Battle
from game.battle.dice import SeededDice
from game.battle.state import BattleState
from game.coach.playing_on import chance_after
from game.messages import Message
from game.policies.loading import ADVISER, load_policy
from game.policies.protocol import Policy
from game.records.record import Record
from game.world.decisions import PLAIN, Decision, Option

_FIRST_SEED = 1 << 41
# Each choice has this many seeds to itself, so that the errors of several choices do not add up.
_SEEDS_EACH = 1 << 16


class DoubtfulChoice(NamedTuple):
    """A choice that the adviser would not have made."""

    number: int
    side: int
    better: Option
    reason: Message | str | None
    # By how much the adviser prefers its own, in its own prices.
    gap: float
    # It was made before the round's first turn, so it shows only as the round is played.
    declared: bool
    # The chance that the attack chosen would hit, or that the move chosen would work.
    odds: float | None = None


def doubtful_choices(record: Record) -> list[DoubtfulChoice]:
    """Both sides', as far as today's rules agree with the record."""
    with record.resume() as whole:
        agreed = len(whole.choices)
    adviser, doubted = load_policy(ADVISER), []
    with record.opening() as battle:
        for number, chosen in enumerate(record.choices[:agreed]):
            while record.give_next(battle):
                pass
            decision, view = battle.decision, battle.view
            assert decision is not None
            advice = adviser.choose(view, decision)
            worth = dict(advice.weighed)
            if (gap := worth[advice.option] - worth[chosen.option]) > 0:
                doubt = advice.option, advice.reason, gap, view.actor is None
                odds = _odds(view, decision, chosen.option)
                doubted.append(DoubtfulChoice(number, decision.side, *doubt, odds))
            battle.choose(chosen.option)
    return doubted


def _odds(view: BattleState, decision: Decision, option: Option) -> float | None:
    if decision.announcing:
        return None
    if decision.kind == "move" and decision.attack and option != PLAIN:
        return float(view.odds(decision.attack._replace(move=option.name)).move)
    if option.name == "attack" and option.target:
        volley = decision.kind == "volley"
        target = view.target_of(decision.fighter, option.target, volley)
        return float(view.forecast(decision.fighter, target, volley=volley).hit)
    return None


def gains(
    record: Record, trials: Sequence[tuple[DoubtfulChoice, range]], whole_round: bool = False
) -> list[list[float]]:
    """For each choice and each numbered trial, what it gave the first side over the adviser's.

    Both meet the same dice, and are played on to the end of the turn or of the round.
    """
    adviser, found = load_policy(ADVISER), []
    for doubt, numbers in trials:
        made, first = record.choices[doubt.number].option, _FIRST_SEED + _SEEDS_EACH * doubt.number
        to_round_end = whole_round or doubt.declared
        with record.resume(doubt.number) as battle:
            found.append(
                [
                    _outcome(battle, made, first + number, adviser, to_round_end)
                    - _outcome(battle, doubt.better, first + number, adviser, to_round_end)
                    for number in numbers
                ]
            )
    return found


def _outcome(
    battle: Battle, option: Option, seed: int, adviser: Policy, to_round_end: bool
) -> float:
    def stage(state: BattleState) -> object:
        return state.round, state.volley, None if to_round_end else state.actor

    with battle.fork(SeededDice(seed)) as trial:
        start = stage(trial.view)
        trial.choose(option)
        return chance_after(trial, adviser, lambda state: stage(state) == start)
