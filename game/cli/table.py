"""`millet table`: a battle for a game master, with real dice if wanted."""

from game.cli.options import Changes, LevelName, RulesName, Seed, asked_language, open_level


def table(
    level: LevelName, seed: Seed = None, rules: RulesName = None, changes: Changes = None
) -> None:
    loaded = open_level(level, rules, changes)
    from game.ui import launch

    launch.table(asked_language.get(), loaded, seed)
