"""`millet play`: a person against the AI, in the window."""

from collections.abc import Sequence

from game.cli import parameters
from game.cli.options import asked_language, open_level
from game.cli.parameters import option, whole_number


@parameters.level
@option("--side", metavar="1|2", default=1, callback=whole_number(1, 2), help="help-side")
@option("--ai", metavar="B", default="tactician", help="help-ai")
@parameters.seed
@parameters.rules
@parameters.changes
def play(
    level: str, side: int, ai: str, seed: int | None, rules: str | None, changes: Sequence[str]
) -> None:
    loaded = open_level(level, rules, changes)
    from game.ui.window import launch

    launch.play(asked_language.get(), loaded, side - 1, ai, seed)
