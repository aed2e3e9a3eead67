"""A battle that a worker could not finish, rebuilt so that it can be told and replayed."""

from game.battle.battle import Battle
from game.battle.dice import SeededDice
from game.lab.fighting import Mishap
from game.lab.plans import Plan
from game.messages import BadInput
from game.policies.failures import failure
from game.records.record import Record


def failure_of(plan: Plan, mishap: Mishap) -> BadInput:
    number, a_side, seed = plan.fixture(mishap.battle)
    match = plan.matches[number]
    with Battle(match.level, SeededDice(seed)) as battle:
        for choice in mishap.choices:
            battle.choose(*choice)
        if battle.decision is None:
            # The worker died after its last choice, so no decision is to blame.
            return BadInput(mishap.cause)
        return failure(Record.of(battle, match.players(a_side)), battle.decision, mishap.cause)
