"""What a menu says of a policy: its difficulty or, for a user's tactic, its faults."""

from functools import lru_cache
from pathlib import Path

from game.content.models import Level
from game.lab.plans import policy_file
from game.messages import BadInput, Fault
from game.policies.loading import load_policy
from game.text.faults import explain
from game.text.language import Language
from game.ui.kit.controls import Tip

DIFFICULTIES = {"random": "gentle", "brute": "easy", "tactician": "normal", "master": "hard"}


def policy_word(say: Language, policy: str) -> str:
    file = policy_file(policy)
    return Path(file[0]).stem if file else say.word("policy", policy)


def policy_label(say: Language, level: Level | None, policy: str) -> str:
    word = policy_word(say, policy)
    if policy in DIFFICULTIES:
        return say(f"menu-{DIFFICULTIES[policy]}", policy=word)
    return say("builder-broken-tactic", name=word) if _faults(policy, level) else word


def policy_tip(say: Language, level: Level | None, policy: str) -> Tip:
    file, about = policy_file(policy), f"policy-{policy}-about"
    told = "\n".join(explain(fault._replace(file=""), say) for fault in _faults(policy, level)[:4])
    usual = file[0] if file else say(about) if say.has(about) else ""
    return Tip(policy_label(say, level, policy), told or usual)


def _faults(policy: str, level: Level | None) -> tuple[Fault, ...]:
    """Of a tactic only: loading anything else would run its code."""
    file = policy_file(policy)
    if file is None or file[1] or not file[0].lower().endswith(".toml"):
        return ()
    try:
        changed = Path(file[0]).stat().st_mtime_ns
    except OSError:
        changed = 0
    # A tactic that loads by itself loads on any level, so only the others are read again.
    return _faults_as_of(file[0], changed) and _load_faults(file[0], level)


@lru_cache(64)
def _faults_as_of(file: str, changed: int) -> tuple[Fault, ...]:
    return _load_faults(file, None)


def _load_faults(file: str, level: Level | None) -> tuple[Fault, ...]:
    try:
        load_policy(file, level)
    except BadInput as error:
        return error.faults
    return ()
