"""One language's messages, from assets/text/CODE/*.ftl."""

from collections.abc import Mapping
from functools import cache

from fluent.runtime import FluentBundle, FluentResource

from game.folders import bundled
from game.messages import Message

LANGUAGES = ("en", "fr")


class Language:
    """A key's first word names its file: `reason-random` is in reason.ftl.

    Parsing every file takes longer than the rest of start-up, so each is read when first needed.
    """

    def __init__(self, code: str) -> None:
        self.code = code
        # Isolating marks would show as boxes in the window and in most terminals.
        self._bundle = FluentBundle([code], use_isolating=False)
        self._read: set[str] = set()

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
        return text if isinstance(text, str) else self._format(text.key, text.args)

    def word(self, topic: str, name: str, /, **args: str | int) -> str:
        """The word for an id, such as a move's or a weapon's. One that a user made up stays."""
        key = f"{topic}-{name}"
        return self._format(key, args) if self.has(key) else name

    def _format(self, key: str, args: Mapping[str, str | int]) -> str:
        # A record may hold a reason that this release has no words for.
        pattern = self._bundle.get_message(key).value if self.has(key) else None
        if pattern is None:
            return key
        text, _ = self._bundle.format_pattern(pattern, dict(args))
        return str(text)


@cache
def language(code: str) -> Language:
    return Language(code)
