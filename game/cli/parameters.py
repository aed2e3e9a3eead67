"""Declares arguments and options. A `help` is the key of a message, translated when it is shown.

A command declares no --lang or --help, and catches no BadInput: `game.cli.shell` sees to those.
"""

from collections.abc import Callable
from typing import Any

import click
from pydantic import TypeAdapter, ValidationError

from game.cli.options import user_language

Decorator = Callable[[Callable[..., None]], Callable[..., None]]

# The largest whole number that every JSON reader keeps exactly.
MOST_SEED = 2**53 - 1


class DescribedArgument(click.Argument):
    """Only the latest releases of click let an argument have a help text."""

    def __init__(self, *args: Any, about: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.about = about

    @property
    def label(self) -> str:
        return str(self.metavar) if self.required else f"[{self.metavar}]"


def argument(name: str, metavar: str, help: str, **settings: Any) -> Decorator:
    return click.argument(name, cls=DescribedArgument, metavar=metavar, about=help, **settings)


def option(*names: str, metavar: str, help: str, **settings: Any) -> Decorator:
    return click.option(*names, type=str, metavar=metavar, help=help, **settings)


def flag(*names: str, help: str) -> Decorator:
    return click.option(*names, is_flag=True, help=help)


def name_of(parameter: click.Parameter) -> str:
    return parameter.label if isinstance(parameter, DescribedArgument) else parameter.opts[0]


def whole_number(
    least: int | None = None, most: int | None = None
) -> Callable[[click.Context, click.Parameter, str | None], int | None]:
    """A parameter's callback. Click's own IntRange gives its cause only as English text."""

    def read(ctx: click.Context, parameter: click.Parameter, text: str | None) -> int | None:
        if text is None:
            return None

        def refused(key: str, **limit: str) -> click.UsageError:
            cause = user_language()(key, name=name_of(parameter), value=text, **limit)
            return click.UsageError(cause, ctx)

        try:
            number = TypeAdapter(int).validate_python(text)
        except ValidationError:
            raise refused("cli-not-whole") from None
        if least is not None and number < least:
            raise refused("cli-too-small", least=str(least))
        if most is not None and number > most:
            raise refused("cli-too-large", most=str(most))
        return number

    return read


level = argument("level", "LEVEL", "help-level")
policy_a = argument("a", "A", "help-policy-a")
policy_b = argument("b", "B", "help-policy-b")
rules = option("--rules", metavar="fate|brawl|skirmish", help="help-rules")
changes = option("--set", "changes", metavar="KEY=VALUE", multiple=True, help="help-set")
seed = option("--seed", metavar="N", callback=whole_number(0, MOST_SEED), help="help-seed")
as_json = flag("--json", "as_json", help="help-json")
