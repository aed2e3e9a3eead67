"""`millet list`: the levels, the policies and the lessons that are installed."""

from collections.abc import Iterator
from typing import NamedTuple

from game.cli import console, parameters
from game.cli.options import user_language
from game.cli.parameters import argument
from game.content.levels import level_names, load_level, own_levels
from game.content.parsing.spelling import match_name
from game.messages import BadInput
from game.policies.loading import example_names, load_policy, own_tactics, policy_names
from game.text.faults import explain
from game.text.language import language


class ListEntry(NamedTuple):
    json: dict[str, object]
    row: tuple[str, ...]


@argument("what", "KIND", "help-what", required=False)
@parameters.as_json
def listing(what: str | None, as_json: bool) -> None:
    lists = {"levels": _levels, "policies": _policies, "lessons": _lessons}
    wanted = list(lists) if what is None else [match_name(what, lists, "value")]
    if as_json:
        console.out_json([entry.json for name in wanted for entry in lists[name]()])
        return
    for index, name in enumerate(wanted):
        if index:
            console.out()
        console.out(user_language()(f"cli-list-{name}"))
        console.out_columns(entry.row for entry in lists[name]())


def _levels() -> Iterator[ListEntry]:
    say = user_language()
    own = own_levels()
    for name in [*level_names(), *own]:
        mine = {"file": str(own[name])} if name in own else {}
        try:
            level = load_level(own.get(name, name))
        except BadInput as error:
            yield _broken({"name": name, "type": "level", "rules": None, **mine}, error, "", "")
            continue
        first, second = sizes = [len(side.fighters) for side in level.sides]
        facts = {"title": level.name, "rules": level.rules, "fighters": sizes}
        against = say("cli-list-sizes", first=first, second=second)
        row = (name, level.rules, against, say.name(level.name))
        yield ListEntry({"name": name, "type": "level", **facts, **mine}, row)


def _policies() -> Iterator[ListEntry]:
    say = user_language()
    for kind, names in (("policy", policy_names()), ("tactic", example_names())):
        for name in names:
            about = f"policy-{name}-about"
            row = (name, say(about if say.has(about) else f"cli-list-{kind}"))
            yield ListEntry({"name": name, "type": kind}, row)
    for name, path in own_tactics().items():
        json: dict[str, object] = {"name": name, "type": "tactic", "file": str(path)}
        try:
            load_policy(path)
        except BadInput as error:
            yield _broken(json, error)
        else:
            yield ListEntry(json, (name, say("builder-own-tactic")))


def _lessons() -> Iterator[ListEntry]:
    from game.lessons import lesson_paths, load_lesson
    from game.lessons.wording import read

    say = user_language()
    for name, path in lesson_paths().items():
        json: dict[str, object] = {"name": name, "type": "lesson", "file": str(path)}
        try:
            lesson = load_lesson(path)
        except BadInput as error:
            yield _broken(json, error, "")
            continue
        facts = {"title": read(lesson.title, language("en")), "rules": lesson.track}
        yield ListEntry(json | facts, (name, lesson.track, read(lesson.title, say)))


def _broken(json: dict[str, object], error: BadInput, *blanks: str) -> ListEntry:
    """The entry for a file that does not load. Its JSON is in English in every language."""
    faults = [explain(fault, language("en")) for fault in error.faults]
    told = user_language()(
        "builder-broken", fault=explain(error.faults[0]._replace(file=""), user_language())
    )
    return ListEntry({**json, "faults": faults}, (str(json["name"]), *blanks, told))
