"""Reads a name as the screen shows it, in any language, back to the one that the files use."""

from collections.abc import Callable, Iterable, Sequence

from game.content.models import Level
from game.content.parsing.spelling import find_name, unknown
from game.messages import BadInput, Fault
from game.text.language import LANGUAGES, Language, language

# What the screen may call something, in one language.
Labels = Callable[[Language, str], Iterable[str]]


def as_fighter(say: Language, name: str) -> list[str]:
    """On its own, and with the article that it takes in a sentence."""
    return [say.name(name), *(say.with_article(name, gender) for gender in "mf")]


def labelled(known: Iterable[str], labels: Labels = as_fighter) -> dict[str, str]:
    """Each known name, by itself and by each of its labels."""
    names = list(known)
    shown = {
        label: name
        for code in LANGUAGES
        for name in names
        for label in labels(language(code), name)
    }
    return shown | {name: name for name in names}


def find_shown(typed: str, known: Iterable[str], labels: Labels = as_fighter) -> str | None:
    names = list(known)
    if found := find_name(typed, names):
        return found
    shown = labelled(names, labels)
    # "Coup simple" and "coup simple" are one label.
    folded = {label.casefold(): name for label, name in shown.items()}
    return folded.get(find_name(typed, folded) or "")


def fighters_named(typed: Sequence[str], level: Level) -> list[str]:
    """The fighters with these names, or of the sides with these names. With none, all of them."""
    groups = {side.name: [each.name for each in side.fighters] for side in level.sides}
    groups |= {each.name: [each.name] for each in level.fighters}
    names = []
    for each in typed:
        if not (found := find_shown(each, groups)):
            raise BadInput(Fault(unknown("fighter", each, labelled(groups))))
        names += groups[found]
    return list(dict.fromkeys(names)) or [each.name for each in level.fighters]
