"""`millet list`: the levels and the policies that are installed."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

import typer

from game.battle.finder import example_names, policy_names
from game.cli import console
from game.cli.options import AsJson, spoken
from game.content.levels import level_names, load_level
from game.content.spelling import match_name


class Entry(NamedTuple):
    json: dict[str, object]
    row: tuple[str, ...]


def listing(
    what: Annotated[str | None, typer.Argument(metavar="levels|policies", help="help-what")] = None,
    as_json: AsJson = False,
) -> None:
    lists = {"levels": _levels, "policies": _policies}
    wanted = list(lists) if what is None else [match_name(what, lists, "value")]
    if as_json:
        console.out_json([entry.json for name in wanted for entry in lists[name]()])
        return
    for index, name in enumerate(wanted):
        if index:
            console.out()
        console.out(spoken()(f"cli-list-{name}"))
        console.out_columns(entry.row for entry in lists[name]())


def _levels() -> Iterator[Entry]:
    say = spoken()
    for name in level_names():
        level = load_level(name)
        first, second = sizes = [len(side.fighters) for side in level.sides]
        facts = {"title": level.name, "rules": level.rules, "fighters": sizes}
        against = say("cli-list-sizes", first=first, second=second)
        row = (name, level.rules, against, say.name(level.name))
        yield Entry({"name": name, "type": "level", **facts}, row)


def _policies() -> Iterator[Entry]:
    say = spoken()
    for kind, names in (("policy", policy_names()), ("tactic", example_names())):
        for name in names:
            about = f"policy-{name}-about"
            row = (name, say(about if say.has(about) else f"cli-list-{kind}"))
            yield Entry({"name": name, "type": kind}, row)
