"""Three opponents with a character each. They are plain tactics: see assets/tactics/."""

from game import Policy, load_policy
from game.storage.folders import bundled


def brute() -> Policy:
    return load_policy(bundled("assets", "tactics", "brute.toml"))


def guardian() -> Policy:
    return load_policy(bundled("assets", "tactics", "guardian.toml"))


def trickster() -> Policy:
    return load_policy(bundled("assets", "tactics", "trickster.toml"))
