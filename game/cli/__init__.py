"""The `millet` command: a module for each of its commands."""


def main() -> None:
    try:
        from game.cli import console
        from game.cli.app import app
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    console.prepare()
    app(prog_name="millet")
