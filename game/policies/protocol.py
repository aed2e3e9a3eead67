"""What a policy is, and how two of them play a battle out."""

import inspect
import traceback
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

from game.battle.battle import Battle, View
from game.battle.choices import Choice, IllegalChoice
from game.messages import BadInput, Fault, message
from game.world.decisions import Decision, Option


class Policy(Protocol):
    """Keeps no state between decisions, so that any battle can be resumed, forked or shared."""

    def choose(self, view: View, decision: Decision) -> Choice: ...


class CostlyReasons(ABC):
    """A policy that plays the same, but faster, if it need not say why."""

    @abstractmethod
    def unexplained(self) -> Policy: ...


def unexplained(policy: Policy) -> Policy:
    """For battles whose log nobody will read."""
    return policy.unexplained() if isinstance(policy, CostlyReasons) else policy


class PolicyFailed(Exception):
    """A policy raised or chose illegally. The battle still waits at that decision."""

    def __init__(self, decision: Decision, fault: Fault) -> None:
        super().__init__(decision, fault)
        self.decision = decision
        # Plain data, since a user's own exception may not survive the journey from a worker.
        self.fault = fault


def blame(error: BaseException, policy: Policy | None = None) -> Fault:
    """The error as a fault at its deepest line in the policy's file, or else at `choose`."""
    if isinstance(error, BadInput) and error.faults:
        return error.faults[0]
    if isinstance(error, IllegalChoice):
        cause = message("policy-fault-illegal", detail=str(error))
    else:
        cause = message("policy-fault-error", error=type(error).__name__, detail=str(error))
    code = None if policy is None else getattr(inspect.unwrap(policy.choose), "__code__", None)
    if code is None:
        return Fault(cause)
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == code.co_filename]
    line = (lines[-1] if lines else None) or code.co_firstlineno
    return Fault(cause, code.co_filename, (message("at-policy-line", line=str(line)),))


def consult(policy: Policy, view: View, decision: Decision) -> Choice:
    """Asks a policy for its choice and checks it. Any error becomes PolicyFailed."""
    try:
        choice = policy.choose(view, decision)
        if not isinstance(choice, Choice):
            raise TypeError(f"choose() must return a Choice, not {choice!r}")
        if type(choice.option) is not Option or choice.option not in decision.options:
            raise IllegalChoice.among(choice.option, decision.options)
        return choice.normalised()
    except (Exception, SystemExit) as error:
        raise PolicyFailed(decision, blame(error, policy)) from error


def play(battle: Battle, policies: Sequence[Policy]) -> None:
    """Has each side's policy choose until the battle ends or awaits dice."""
    view = battle.view
    while decision := battle.decision:
        battle.choose(*consult(policies[decision.side], view, decision))
