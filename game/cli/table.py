"""`millet table`: a battle for a game master, with real dice if wanted."""

from collections.abc import Sequence

from game.cli import parameters
from game.cli.options import asked_language, open_level


@parameters.level
@parameters.seed
@parameters.rules
@parameters.changes
def table(level: str, seed: int | None, rules: str | None, changes: Sequence[str]) -> None:
    loaded = open_level(level, rules, changes)
    from game.ui.window import launch

    launch.table(asked_language.get(), loaded, seed)
