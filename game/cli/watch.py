"""`millet watch`: AI against AI, in the window."""

from collections.abc import Sequence

from game.cli import parameters
from game.cli.options import asked_language, open_level


@parameters.level
@parameters.policy_a
@parameters.policy_b
@parameters.seed
@parameters.rules
@parameters.changes
def watch(
    level: str, a: str, b: str, seed: int | None, rules: str | None, changes: Sequence[str]
) -> None:
    loaded = open_level(level, rules, changes)
    from game.ui.window import launch

    launch.watch(asked_language.get(), loaded, a, b, seed)
