"""Finds a policy by the name that a user gives: built in, `tactic.toml` or `file.py:Name`."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from game.battle.policies import Policy
from game.battle.policy_files import policy_from_file
from game.folders import bundled
from game.messages import BadInput, Fault, message, nearest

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


def load_policy(name: str | Path) -> Policy:
    text = str(name).strip()
    # The last colon, since a Windows path has one of its own.
    file, _, attribute = text.rpartition(":")
    if file.lower().endswith(".py"):
        return policy_from_file(Path(file), attribute)
    if text.lower().endswith(".py"):
        return policy_from_file(Path(text), "")
    if text.lower().endswith(".toml"):
        return _tactic(Path(text))
    return _built_in(text)


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _built_in(name: str) -> Policy:
    for known, point in _installed().items():
        if _folded(known) == _folded(name):
            policy: Policy = point.load()()
            return policy
    for known in example_names():
        if _folded(known) == _folded(name):
            return _tactic(bundled("assets", "tactics", "examples", f"{known}.toml"))
    near = nearest(name, policy_names() + example_names())
    raise BadInput(Fault(message("fault-unknown-policy", name=name, nearest=near)))


def _tactic(path: Path) -> Policy:
    # Tactics are built on the battle, so the battle cannot import them as it loads.
    from game.tactics.loading import load_tactic

    return load_tactic(path, _built_in)
