"""What surrounds every command: --lang anywhere, its help page, and errors with no traceback."""

import sys
from typing import Any

from typer._click import Command, Context, HelpFormatter, exceptions
from typer.core import TyperCommand, TyperGroup

from game.cli import console, usage
from game.cli.options import asked_language, refusal, report, spoken
from game.messages import BadInput, nearest
from game.text.language import LANGUAGES

NOT_VERIFIED = 1
BAD_INPUT = 2


class Subcommand(TyperCommand):
    # Let through only to be refused below, in the user's language.
    allow_extra_args = True

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        if extra := super().parse_args(ctx, args):
            raise exceptions.UsageError(spoken()("cli-extra", words=" ".join(extra)), ctx)
        return []

    def format_help(self, ctx: Context, formatter: HelpFormatter) -> None:
        formatter.write("\n".join(usage.help_page(ctx)))


class Shell(TyperGroup):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        asked_language.set(None)
        try:
            status = super().main(*args, **{**kwargs, "standalone_mode": False})
        except BadInput as error:
            report(error.faults)
            status = BAD_INPUT
        except exceptions.UsageError as error:
            _report_misuse(error)
            status = BAD_INPUT
        except console.OutputClosed:
            console.discard_output()
            status = 0
        sys.exit(status or 0)

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, _take_language(args))

    def resolve_command(
        self, ctx: Context, args: list[str]
    ) -> tuple[str | None, Command | None, list[str]]:
        if args[0] not in self.commands:
            near = nearest(args[0], self.commands)
            raise refusal("cli-unknown-command", name=args[0], nearest=near)
        return super().resolve_command(ctx, args)

    def format_help(self, ctx: Context, formatter: HelpFormatter) -> None:
        formatter.write("\n".join(usage.help_page(ctx)))


def _take_language(args: list[str]) -> list[str]:
    """Read before anything else is, so that a mistake in the rest is told in that language."""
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


def _report_misuse(error: exceptions.UsageError) -> None:
    say = spoken()
    console.err(say.say(usage.misuse(error)))
    if error.ctx:
        console.err(usage.synopsis(error.ctx))
        console.err(say("cli-see-help", command=error.ctx.command_path))
