"""What surrounds every command: --lang anywhere, its help page, and errors with no traceback."""

import sys
from typing import Any

import click

from game.cli import console, usage
from game.cli.options import asked_language, refusal, report, user_language
from game.messages import BadInput, nearest
from game.text.language import LANGUAGES

NOT_VERIFIED = 1
BAD_INPUT = 2
INTERRUPTED = 130


def _show_help(ctx: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        for line in usage.help_page(ctx):
            console.out(line)
        ctx.exit()


# Click's own would write past `console`, and so miss a full disk or a closed pipe.
_HELP = click.Option(
    ["--help", "-h"], is_flag=True, is_eager=True, expose_value=False, callback=_show_help
)


class TranslatedCommand(click.Command):
    def get_help_option(self, ctx: click.Context) -> click.Option:
        return _HELP

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            # The parser does not always say which command it was reading.
            raise click.UsageError(usage.misuse(error, ctx), ctx) from error


class Subcommand(TranslatedCommand):
    # Let through only to be refused below, in the user's language.
    allow_extra_args = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if extra := super().parse_args(ctx, args):
            raise click.UsageError(user_language()("cli-extra", words=" ".join(extra)), ctx)
        return []


class Shell(TranslatedCommand, click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        asked_language.set(None)
        # The user's shell has expanded %VAR% already, and left alone what was quoted.
        kwargs |= {"standalone_mode": False, "windows_expand_args": False}
        try:
            status = super().main(*args, **kwargs)
        except BadInput as error:
            report(error.faults)
            status = BAD_INPUT
        except click.UsageError as error:
            _report_misuse(error)
            status = BAD_INPUT
        except click.Abort:
            status = INTERRUPTED
        except console.OutputClosed:
            status = 0
        sys.exit(status or 0)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, _take_language(args))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            # Click would do the same, but print an empty line first.
            raise click.Abort from None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands:
            near = nearest(args[0], self.commands)
            raise refusal("cli-unknown-command", name=args[0], nearest=near)
        return super().resolve_command(ctx, args)


def _take_language(args: list[str]) -> list[str]:
    """Applies and removes --lang first, so that other mistakes are reported in that language."""
    rest: list[str] = []
    words = iter(args)
    for word in words:
        option, equals, value = word.partition("=")
        if word == "--":
            rest += [word, *words]
        elif option != "--lang":
            rest.append(word)
        else:
            asked_language.set(_language_code(value if equals else next(words, "")))
    return rest


def _language_code(given: str) -> str:
    if given.lower() not in LANGUAGES:
        raise refusal("cli-unknown-language", name=given, known=", ".join(LANGUAGES))
    return given.lower()


def _report_misuse(error: click.UsageError) -> None:
    say = user_language()
    console.err(error.message)
    if error.ctx:
        console.err(usage.synopsis(error.ctx))
        console.err(say("cli-see-help", command=error.ctx.command_path))
