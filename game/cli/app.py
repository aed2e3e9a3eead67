"""Every command, by name. The summary of each is the message `help-command-NAME`.

The title screen waits for these imports, so a command imports what is heavy only when it runs.
"""

from collections.abc import Callable

import click

from game.cli import (
    campaign,
    chance,
    check,
    compare,
    console,
    lesson,
    listing,
    new,
    odds,
    play,
    printing,
    replay,
    roll,
    rules,
    run,
    schema,
    sim,
    table,
    tournament,
    tune,
    watch,
)
from game.cli.options import asked_language
from game.cli.parameters import flag
from game.cli.shell import Shell, Subcommand

COMMANDS: dict[str, Callable[..., None]] = {
    "play": play.play,
    "watch": watch.watch,
    "table": table.table,
    "lesson": lesson.lesson,
    "demo": lesson.demo,
    "run": run.run,
    "replay": replay.replay,
    "roll": roll.roll,
    "odds": odds.odds,
    "chance": chance.chance,
    "sim": sim.sim,
    "compare": compare.compare,
    "tournament": tournament.tournament,
    "tune": tune.tune,
    "campaign": campaign.campaign,
    "new": new.new,
    "check": check.check,
    "list": listing.listing,
    "rules": rules.rules,
    "aid": printing.aid,
    "sheets": printing.sheets,
    "schema": schema.schema,
}


@click.group("millet", cls=Shell, help="help-millet", invoke_without_command=True)
@flag("--version", help="help-version")
def app(version: bool) -> None:
    if version:
        from importlib import metadata

        console.out(f"Millet & Steel {metadata.version('millet-and-steel')}")
        raise SystemExit(0)
    if click.get_current_context().invoked_subcommand is None:
        from game.ui.window import launch

        launch.title(asked_language.get())


for name, command in COMMANDS.items():
    app.command(name, cls=Subcommand, help=f"help-command-{name}")(command)
