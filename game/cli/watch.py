"""`millet watch`: AI against AI, in the window."""

from game.battle.finder import load_policy
from game.cli.options import (
    Changes,
    LevelName,
    PolicyA,
    PolicyB,
    RulesName,
    Seed,
    asked_language,
    open_level,
)


def watch(
    level: LevelName,
    a: PolicyA,
    b: PolicyB,
    seed: Seed = None,
    rules: RulesName = None,
    changes: Changes = None,
) -> None:
    loaded = open_level(level, rules, changes)
    # A wrong name is told here, before any window opens.
    for name in (a, b):
        load_policy(name)
    from game.ui import launch

    launch.watch(asked_language.get(), loaded, a, b, seed)
