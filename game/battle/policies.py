"""What a policy is, and how two of them play a battle out."""

from collections.abc import Sequence
from typing import Protocol

from game.battle.battle import Battle, View
from game.battle.choices import Choice, IllegalChoice
from game.world.waits import Decision, Option


class Policy(Protocol):
    """Keeps no state between decisions, so that any battle can be resumed, forked or shared."""

    def choose(self, view: View, decision: Decision) -> Choice: ...


class PolicyFailed(Exception):
    """A policy raised or chose illegally. The battle still waits at that decision."""

    def __init__(self, decision: Decision, cause: BaseException) -> None:
        super().__init__(decision, cause)
        self.decision = decision
        self.cause = cause


def consult(policy: Policy, view: View, decision: Decision) -> Choice:
    """A policy's choice, made sure of: it may be anyone's code."""
    try:
        choice = policy.choose(view, decision)
        if not isinstance(choice, Choice):
            raise TypeError(f"choose() must return a Choice, not {choice!r}")
        if type(choice.option) is not Option or choice.option not in decision.options:
            raise IllegalChoice.among(choice.option, decision.options)
    except (Exception, SystemExit) as error:
        raise PolicyFailed(decision, error) from error
    return choice


def play(battle: Battle, policies: Sequence[Policy]) -> None:
    """Has each side's policy choose until the battle ends or awaits dice."""
    view = battle.view
    while decision := battle.decision:
        battle.choose(*consult(policies[decision.side], view, decision))
