"""Judges a position by playing on a little before asking who will win."""

from collections.abc import Callable

from game.battle.battle import Battle
from game.battle.state import BattleState
from game.coach.chance import chance
from game.policies.protocol import Policy, unexplained


def chance_after(battle: Battle, policy: Policy, goes_on: Callable[[BattleState], bool]) -> float:
    """The first side's, once the policy has chosen for both sides for as long as `goes_on`."""
    view, player = battle.view, unexplained(policy)
    while (decision := battle.decision) and goes_on(view):
        battle.choose(player.choose(view, decision).option)
    return chance(view)


def chance_after_round(battle: Battle, policy: Policy, last_round: int) -> float:
    return chance_after(battle, policy, lambda state: state.round <= last_round)
