"""The French grammar that Fluent cannot select on: articles, contraction and elision."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

# An H or a Y may or may not be sounded, and French then does well to leave "de" whole.
_VOWELS = frozenset("aàâæeéèêëiîïoôœuùû")
_OWN_ARTICLE = re.compile(r"(les |le |la |l['’])(?=\w)", re.IGNORECASE)
_CONTRACTED = {
    ("de", "le "): "du ",
    ("de", "les "): "des ",
    ("à", "le "): "au ",
    ("à", "les "): "aux ",
}
_PREPOSITION = re.compile(r"(?<![\w-])(de|à) $", re.IGNORECASE)
_ELIDABLE = r"\b([Dd]|[Qq]u|[Ll]orsqu|[Pp]uisqu)e "
_SENTENCE_START = re.compile(r"(^|[.!?•·«]\s|\n)\Z")


class NounPhrase(NamedTuple):
    # With its space, if it takes one. A proper name has none.
    article: str
    noun: str
    gender: str


def noun_phrase(name: str, gender: str, nouns: Mapping[str, Sequence[str]]) -> NounPhrase:
    """A name as it stands in a sentence. `nouns` lists common nouns under m, f and either.

    A name is a common noun if it is typed with its article, or begins with a listed noun.
    The noun's gender prevails over the fighter's: "la sentinelle est blessée".
    """
    if own := _OWN_ARTICLE.match(name):
        article = own[1].lower()
        return NounPhrase(article, name[own.end() :], "f" if article == "la " else gender)
    first = name.partition(" ")[0]
    listed = (
        (key, noun) for key, each in nouns.items() for noun in each if noun.lower() == first.lower()
    )
    key, noun = next(listed, ("", first))
    if not key:
        return NounPhrase("", name, gender)
    gender = key if key in ("m", "f") else gender
    elides = noun[0].lower() in _VOWELS or noun.startswith("homme")
    article = "l'" if elides else "la " if gender == "f" else "le "
    return NounPhrase(article, noun + name[len(first) :], gender)


def continued(sentence: str, phrase: NounPhrase) -> str:
    """The start of a sentence with a name after it: "les dés de " gives "les dés du garde"."""
    article, noun, _ = phrase
    if not article:
        return (re.sub(_ELIDABLE + "$", r"\1'", sentence) if _elides(noun) else sentence) + noun
    before = _PREPOSITION.search(sentence)
    if before and (both := _CONTRACTED.get((before[1].lower(), article))):
        return sentence[: before.start()] + (both if before[1].islower() else both.title()) + noun
    return sentence + (article.capitalize() if _SENTENCE_START.search(sentence) else article) + noun


def elided(text: str, word: str) -> str:
    """The text with "de Art" made "d'Art", wherever this word follows."""
    return re.sub(f"{_ELIDABLE}(?={re.escape(word)})", r"\1'", text) if _elides(word) else text


def _elides(word: str) -> bool:
    return word[:1].lower() in _VOWELS
