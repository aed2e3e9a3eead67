"""Finds a policy by the name that a user gives."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from game.battle.policies import Policy
from game.messages import BadInput, Fault, message, nearest


@cache
def _installed() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="millet.policies")}


def policy_names() -> list[str]:
    return sorted(_installed())


def load_policy(name: str) -> Policy:
    if name not in _installed():
        cause = message("fault-unknown-policy", name=name, nearest=nearest(name, policy_names()))
        raise BadInput(Fault(cause))
    policy: Policy = _installed()[name].load()()
    return policy
