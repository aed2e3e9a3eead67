"""The `millet` command: a module for each of its commands."""


def main() -> None:
    from game.cli import console
    from game.cli.app import app

    console.prepare()
    app(prog_name="millet")
