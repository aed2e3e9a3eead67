"""Help pages and usage errors in the user's language. Click writes its own in English only."""

import shutil
import textwrap
from collections.abc import Sequence

import click

from game.cli.options import user_language
from game.cli.parameters import DescribedArgument, name_of
from game.messages import nearest
from game.text.language import LANGUAGES

_WIDEST = 100
_WIDEST_LABEL = 28


def help_page(ctx: click.Context) -> list[str]:
    command, say = ctx.command, user_language()
    arguments = [(each.label, _about(each.about, each.default)) for each in _arguments(command)]
    options = [(_label(each), _about(each.help or "", each.default)) for each in _options(command)]
    options += [(f"--lang {'|'.join(LANGUAGES)}", say("help-lang")), ("--help", say("help-help"))]
    commands = command.commands if isinstance(command, click.Group) else {}
    summaries = [(name, say(each.help or "")) for name, each in commands.items()]
    return [
        synopsis(ctx),
        "",
        *textwrap.wrap(say(command.help or ""), _width()),
        *_section(say("help-commands"), summaries),
        *_section(say("help-arguments"), arguments),
        *_section(say("help-options"), options),
    ]


def synopsis(ctx: click.Context) -> str:
    say = user_language()
    words = [each.label for each in _arguments(ctx.command)]
    if isinstance(ctx.command, click.Group):
        words.append(f"[{say('help-command')}]")
    return say("help-usage", usage=" ".join([ctx.command_path, *words, "[OPTIONS]"]))


def _arguments(command: click.Command) -> list[DescribedArgument]:
    return [each for each in command.params if isinstance(each, DescribedArgument)]


def _options(command: click.Command) -> list[click.Option]:
    return [each for each in command.params if isinstance(each, click.Option)]


def _label(option: click.Option) -> str:
    names = ", ".join(option.opts)
    return names if option.is_flag else f"{names} {option.metavar}"


def _about(key: str, default: object) -> str:
    about = user_language()(key)
    if type(default) in (int, str):
        return user_language()("help-default", about=about, default=str(default))
    return about


def _width() -> int:
    return min(max(shutil.get_terminal_size().columns, 60), _WIDEST) - 1


def _section(title: str, rows: Sequence[tuple[str, str]]) -> list[str]:
    if not rows:
        return []
    margin = min(max(len(label) for label, _ in rows), _WIDEST_LABEL) + 4
    lines = ["", title]
    for label, about in rows:
        lines += textwrap.wrap(
            about,
            _width(),
            initial_indent=f"  {label}  ".ljust(margin),
            subsequent_indent=" " * margin,
            break_on_hyphens=False,
        ) or [f"  {label}"]
    return lines


def misuse(error: click.UsageError, ctx: click.Context) -> str:
    say, options = user_language(), _options(ctx.command)
    match error:
        case click.MissingParameter(param=click.Parameter() as parameter):
            return say("cli-missing", name=name_of(parameter))
        case click.NoSuchOption(option_name=name):
            known = [*(name for each in options for name in each.opts), "--lang", "--help"]
            return say("cli-unknown-option", name=name, nearest=nearest(name, known))
        case click.BadOptionUsage(option_name=name):
            valued = any(name in each.opts and not each.is_flag for each in options)
            return say("cli-needs-value" if valued else "cli-takes-no-value", name=name)
    # Our own callbacks have put theirs into words already.
    return error.message
