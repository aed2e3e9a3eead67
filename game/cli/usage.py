"""Help pages and usage errors in the user's language. Typer writes its own in English only."""

import shutil
import textwrap
from collections.abc import Sequence

import typer
from pydantic import ValidationError

# Typer does not export these, which is why pyproject.toml holds it to one minor version.
from typer._click import Command, Context, exceptions
from typer.core import TyperArgument, TyperGroup, TyperOption

from game.cli.options import spoken
from game.messages import Message, message, nearest
from game.text.language import LANGUAGES

_WIDEST = 100
_WIDEST_LABEL = 28


def help_page(ctx: Context) -> list[str]:
    command, say = ctx.command, spoken()
    arguments = [(_label(each), _about(each)) for each in _arguments(command)]
    options = [(_label(each), _about(each)) for each in _options(command)]
    options += [(f"--lang {'|'.join(LANGUAGES)}", say("help-lang")), ("--help", say("help-help"))]
    commands = command.commands if isinstance(command, TyperGroup) else {}
    summaries = [(name, say(each.help or "")) for name, each in commands.items()]
    return [
        synopsis(ctx),
        "",
        *textwrap.wrap(say(command.help or ""), _width()),
        *_section(say("help-commands"), summaries),
        *_section(say("help-arguments"), arguments),
        *_section(say("help-options"), options),
    ]


def synopsis(ctx: Context) -> str:
    say = spoken()
    words = [_label(each) for each in _arguments(ctx.command)]
    if isinstance(ctx.command, TyperGroup):
        words.append(f"[{say('help-command')}]")
    return say("help-usage", usage=" ".join([ctx.command_path, *words, "[OPTIONS]"]))


def _arguments(command: Command) -> list[TyperArgument]:
    return [each for each in command.params if isinstance(each, TyperArgument)]


def _options(command: Command) -> list[TyperOption]:
    return [each for each in command.params if isinstance(each, TyperOption) and not each.hidden]


def _label(parameter: TyperArgument | TyperOption) -> str:
    value = parameter.metavar or (parameter.name or "").upper()
    if isinstance(parameter, TyperArgument):
        return value if parameter.required else f"[{value}]"
    names = ", ".join([*parameter.opts, *parameter.secondary_opts])
    return names if parameter.is_flag else f"{names} {value}"


def _about(parameter: TyperArgument | TyperOption) -> str:
    about, default = spoken()(parameter.help or ""), parameter.default
    if type(default) in (int, str) and default:
        return spoken()("help-default", about=about, default=str(default))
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


def misuse(error: exceptions.UsageError) -> Message:
    match error:
        case exceptions.MissingParameter():
            return message("cli-missing", name=_name(error))
        case exceptions.BadParameter():
            return _bad_value(error)
        case exceptions.NoSuchOption():
            own = _options(error.ctx.command) if error.ctx else []
            known = [*(name for each in own for name in each.opts), "--lang", "--help"]
            name = error.option_name
            return message("cli-unknown-option", name=name, nearest=nearest(name, known))
        case exceptions.BadOptionUsage():
            key = "cli-needs-value" if "requires" in error.message else "cli-takes-no-value"
            return message(key, name=error.option_name)
    return message("cli-misuse", detail=error.format_message())


def _name(error: typer.BadParameter) -> str:
    parameter = error.param
    if isinstance(parameter, TyperOption):
        return parameter.opts[0]
    return _label(parameter) if isinstance(parameter, TyperArgument) else ""


def _bad_value(error: typer.BadParameter) -> Message:
    name = _name(error)
    if isinstance(error.__cause__, ValidationError):
        found = error.__cause__.errors()[0]
        value, limits = str(found["input"]), found.get("ctx", {})
        if found["type"].startswith("int_"):
            return message("cli-not-whole", name=name, value=value)
        if "ge" in limits:
            return message("cli-too-small", name=name, value=value, least=str(limits["ge"]))
        if "le" in limits:
            return message("cli-too-large", name=name, value=value, most=str(limits["le"]))
    return message("cli-bad-value", name=name, detail=error.message)
