"""Finds a policy by the name that a user gives: built in, `tactic.toml` or `file.py:Name`."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from game.content.models import Level
from game.content.user_files import bare_name, own_files
from game.messages import BadInput, Fault, message, nearest
from game.policies.protocol import Policy
from game.policies.python_files import policy_from_file
from game.policies.tactics.loading import load_tactic
from game.policies.tactics.parameters import Parameter, split_settings
from game.policies.tactics.tactic import Tactic
from game.storage.folders import bundled

ADVISER = "tactician"
_BY_STRENGTH = ("random", "brute", "guardian", "trickster", "tactician", "master")


@cache
def _installed() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="millet.policies")}


def policy_names() -> list[str]:
    """The installed policies: the game's own from the weakest, then anyone else's."""
    own = [name for name in _BY_STRENGTH if name in _installed()]
    return own + sorted(_installed().keys() - own)


def example_names() -> list[str]:
    """The example tactics, which load by name too."""
    return sorted(path.stem for path in bundled("assets", "tactics", "examples").glob("*.toml"))


def own_tactics() -> dict[str, Path]:
    return own_files("tactics", policy_names() + example_names())


def own_tactic(name: str) -> Path | None:
    """The file in the user's folder that goes by this name, however loosely it is spelt."""
    return {bare_name(each): path for each, path in own_tactics().items()}.get(bare_name(name))


def load_policy(name: str | Path, level: Level | Sequence[Level] | None = None) -> Policy:
    """Given the levels that it will play, a tactic may name their effects and their fighters."""
    levels = [level] if isinstance(level, Level) else level or ()
    text, settings = split_settings(str(name))
    policy = _load(text, levels)
    if not settings:
        return policy
    if not isinstance(policy, Tactic):
        raise BadInput(Fault(message("tactic-no-parameters"), text))
    return load_tactic(policy.file, _built_in, levels, settings)


def parameters_of(name: str, levels: Sequence[Level]) -> Mapping[str, Parameter]:
    """Empty for any policy but a tactic. A user's code is not run to find that out."""
    if ".py:" in name.lower():
        return {}
    policy = load_policy(name, levels)
    return policy.parameters if isinstance(policy, Tactic) else {}


def _load(text: str, levels: Sequence[Level]) -> Policy:
    # First, so that a tactic's file is never taken for code, whatever else is in its name.
    if text.lower().endswith(".toml"):
        return load_tactic(Path(text), _built_in, levels)
    # The last colon, since a Windows path has one of its own.
    file, _, attribute = text.rpartition(":")
    if file.lower().endswith(".py"):
        return policy_from_file(Path(file), attribute)
    if text.lower().endswith(".py"):
        return policy_from_file(Path(text), "")
    if path := own_tactic(text):
        return load_tactic(path, _built_in, levels)
    here = [text + suffix for suffix in (".toml", ".py") if os.path.isfile(text + suffix)]  # noqa: PTH113
    return _built_in(text, others=[*here, *own_tactics()])


def _built_in(name: str, others: Iterable[str] = ()) -> Policy:
    """An installed policy or an example. `others` are only names to suggest in the error.

    A fallback is never one of the user's tactics, or two of them could form a loop.
    """
    for known, point in _installed().items():
        if bare_name(known) == bare_name(name):
            policy: Policy = point.load()()
            return policy
    for known in example_names():
        if bare_name(known) == bare_name(name):
            return load_tactic(bundled("assets", "tactics", "examples", f"{known}.toml"), _built_in)
    near = nearest(name, [*others, *policy_names(), *example_names()])
    raise BadInput(Fault(message("fault-unknown-policy", name=name, nearest=near)))
