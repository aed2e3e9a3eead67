"""`millet play`: a person against the AI, in the window."""

from typing import Annotated

import typer

from game.cli.options import Changes, LevelName, RulesName, Seed, asked_language, open_level


def play(
    level: LevelName,
    side: Annotated[int, typer.Option(metavar="1|2", min=1, max=2, help="help-side")] = 1,
    ai: Annotated[str, typer.Option("--ai", metavar="B", help="help-ai")] = "tactician",
    seed: Seed = None,
    rules: RulesName = None,
    changes: Changes = None,
) -> None:
    loaded = open_level(level, rules, changes)
    from game.ui import launch

    launch.play(asked_language.get(), loaded, side - 1, ai, seed)
