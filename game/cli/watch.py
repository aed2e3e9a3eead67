"""`millet watch`: AI against AI, in the window."""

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
    from game.ui import launch

    launch.watch(asked_language.get(), loaded, a, b, seed)
