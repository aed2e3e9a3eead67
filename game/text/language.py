"""One language's messages, from assets/text/CODE/*.ftl."""

import locale
import os
import re
import sys
import tomllib
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from game.messages import Message
from game.storage.folders import bundled
from game.text import french
from game.text.shortening import split_number

LANGUAGES = ("en", "fr")
# Fluent gives up on the whole message at 2,500 characters, and users' text can be any length.
_LONGEST_ARGUMENT = 2000
# The arguments that name a fighter. So does any `$X` that comes with `$X_gender`.
_FIGHTERS = frozenset(("fighter", "target", "attacker", "foe", "ally", "holder", "killer"))
# These topics quote a file, so they keep its names as they are written there.
_QUOTING = ("fault-", "at-", "tactic-", "policy-")
# The topics in which users make up ids. Loading has turned their spaces into hyphens.
_MADE_UP = ("weapon", "move", "skill", "mark", "term", "kind")
_PLACEHOLDER = re.compile(r"\0(\w+)\0")


class Language:
    """A key's first word names its file: `reason-random` is in reason.ftl.

    Parsing every file takes longer than the rest of start-up, so each is read when first needed.
    """

    def __init__(self, code: str) -> None:
        self.code = code
        # Isolating marks would show as boxes in the window and in most terminals.
        self._bundle = FluentBundle([code], use_isolating=False)
        self._read: set[str] = set()
        # The window asks for the same few dozen messages every time it lays a page out.
        self._remembered = lru_cache(512)(self._resolve)

    def has(self, key: str) -> bool:
        topic = key.partition("-")[0]
        if topic not in self._read and topic.isalpha():
            self._read.add(topic)
            path = bundled("assets", "text", self.code, f"{topic}.ftl")
            if path.is_file():
                self._bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
        return self._bundle.has_message(key)

    def __call__(self, key: str, /, **args: str | int) -> str:
        return self._format(key, args)

    def say(self, text: Message | str) -> str:
        """A message translated; a user's own string as it is."""
        if isinstance(text, str):
            return text
        # Ids are English words already.
        topics = () if self.code == "en" else text.args.keys() & {"skill", "weapon", "rules"}
        words = {topic: self.word(topic, str(text.args[topic])) for topic in topics}
        return self._format(text.key, {**text.args, **words})

    def word(self, topic: str, name: str, /, **args: str | int) -> str:
        """The word for an id, such as a move's or a weapon's. One that a user made up stays."""
        key = f"{topic}-{name}"
        if self.has(key):
            return self._format(key, args)
        return self._spaced(name) if topic in _MADE_UP else name

    def _spaced(self, name: str) -> str:
        """An id with spaces for its hyphens, but for those of a compound such as "casse-tête"."""
        first, *rest = name.split("-")
        compounds = self._grammar.get("compounds", ())
        for word in rest:
            first += ("-" if first.rpartition(" ")[2] in compounds else " ") + word
        return first.strip() or name

    def name(self, text: str) -> str:
        """A bundled level's name, side, fighter or briefing translated. Any other text stays."""
        stem, number = split_number(text)
        return self._glossary.get(text) or self._glossary.get(stem, stem) + number

    def gender(self, fighter: str, own: str) -> str:
        """The gender that words about a fighter take: its own, unless its name is a noun."""
        return self._noun_phrase(fighter, own).gender

    def with_article(self, fighter: str, gender: str) -> str:
        return "".join(self._noun_phrase(fighter, gender)[:2])

    def _noun_phrase(self, fighter: str, gender: str) -> french.NounPhrase:
        if self.code != "fr":
            return french.NounPhrase("", self.name(fighter), gender)
        return french.noun_phrase(self.name(fighter), gender, self._grammar["nouns"])

    def percent(self, chance: Fraction | float, places: int = 0) -> str:
        """A percentage, never rounded to 0% or 100%, which a player would take for certainty."""
        step = 10.0**-places
        rounded = round(float(chance) * 100, places)
        if chance > 0 and rounded == 0:
            number = "<" + self.decimal(step, places)
        elif chance < 1 and rounded == 100:
            number = ">" + self.decimal(100 - step, places)
        else:
            number = self.decimal(rounded, 0 if chance in (0, 1) else places)
        return self("sign-percent", number=number)

    def decimal(self, number: Fraction | float, places: int = 1) -> str:
        return f"{float(number):.{places}f}".replace(".", self("sign-decimal"))

    @cached_property
    def _glossary(self) -> dict[str, str]:
        return self._table("names")

    @cached_property
    def _grammar(self) -> dict[str, Any]:
        return self._table("grammar")

    def _table(self, name: str) -> dict[str, Any]:
        path = bundled("assets", "text", self.code, f"{name}.toml")
        return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}

    def _format(self, key: str, args: Mapping[str, str | int]) -> str:
        try:
            return self._remembered(key, **args)
        except TypeError:
            # A user's policy may put anything in a reason.
            return self._resolve(key, **{name: str(value) for name, value in args.items()})

    def _resolve(self, key: str, /, **args: str | int) -> str:
        # A record may hold a reason that this release has no words for.
        pattern = self._bundle.get_message(key).value if self.has(key) else None
        if pattern is None:
            return key
        clipped = {name: _clipped(value) for name, value in args.items()}
        fighters = {} if key.startswith(_QUOTING) else self._named(clipped)
        # A name is put in last, since its form depends on the words before it.
        clipped |= {name: f"\0{name}\0" for name in fighters}
        clipped |= {f"{name}_gender": each.gender for name, each in fighters.items()}
        formatted, _ = self._bundle.format_pattern(pattern, clipped)
        # French groups thousands with a narrow space that the window's typeface lacks.
        text = str(formatted).replace("\u202f", "\u00a0")
        if self.code == "fr" and not key.startswith(_QUOTING):
            for value in clipped.values():
                text = french.elided(text, str(value))
        return self._with_names(text, fighters)

    def _named(self, args: Mapping[str, str | int]) -> dict[str, french.NounPhrase]:
        # A side keeps any article that it is written with, but is never given one.
        side = args.get("side") if self.code == "fr" else None
        sides = {"side": french.noun_phrase(side, "m", {})} if isinstance(side, str) else {}
        return sides | {
            name: self._noun_phrase(value, str(args.get(f"{name}_gender", "m")))
            for name, value in args.items()
            if isinstance(value, str) and (name in _FIGHTERS or f"{name}_gender" in args)
        }

    def _with_names(self, text: str, fighters: Mapping[str, french.NounPhrase]) -> str:
        done, *rest = _PLACEHOLDER.split(text)
        for name, following in zip(rest[::2], rest[1::2], strict=True):
            phrase = fighters.get(name) or french.NounPhrase("", name, "m")
            done = french.continued(done, phrase) if self.code == "fr" else done + phrase.noun
            done += following
        return done


def _clipped(value: str | int) -> str | int:
    if isinstance(value, str) and len(value) > _LONGEST_ARGUMENT:
        return value[:_LONGEST_ARGUMENT] + "…"
    return value


@cache
def language(code: str) -> Language:
    return Language(code)


def system_language() -> str:
    """The first of the user's languages that the game speaks, or English."""
    codes = (name[:2].lower() for name in _system_locales())
    return next((code for code in codes if code in LANGUAGES), LANGUAGES[0])


def _system_locales() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return [locale.getlocale()[0] or ""]
