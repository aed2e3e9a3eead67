"""Every command, by name. The summary of each is the message `help-command-NAME`.

The title screen waits for these imports, so a command imports what is heavy only when it runs.
"""

from collections.abc import Callable
from typing import Annotated

import typer

from game.cli import (
    check,
    compare,
    console,
    lesson,
    listing,
    new,
    odds,
    play,
    replay,
    roll,
    rules,
    run,
    schema,
    sim,
    table,
    tournament,
    watch,
)
from game.cli.options import asked_language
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
    "sim": sim.sim,
    "compare": compare.compare,
    "tournament": tournament.tournament,
    "new": new.new,
    "check": check.check,
    "list": listing.listing,
    "rules": rules.rules,
    "schema": schema.schema,
}

app = typer.Typer(
    name="millet",
    cls=Shell,
    help="help-millet",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for name, command in COMMANDS.items():
    app.command(name, cls=Subcommand, help=f"help-command-{name}")(command)


@app.callback(invoke_without_command=True)
def title(
    ctx: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="help-version")] = False,
) -> None:
    if version:
        from importlib import metadata

        console.out(f"Millet & Steel {metadata.version('millet-and-steel')}")
        raise typer.Exit
    if ctx.invoked_subcommand is None:
        from game.ui import launch

        launch.title(asked_language.get())
