"""Tells an order that is misspelt from one that the battle merely never offers."""

import re
from difflib import get_close_matches

from game.content.models import Level
from game.content.parsing.spelling import LONGEST_NAME, find_name, shown, unaccented
from game.lessons.script import SHIFT, Order, ScriptError, fighter_named
from game.messages import message
from game.rules.stances import STANCES
from game.text.language import LANGUAGES, language
from game.world.decisions import NO_ANSWER, PASS, PICK_UP, PLAIN

_TARGETED = ("attack", "tend")
_YES_NO_DECISIONS = ("hope", "knockback", "bonus-die")


def refuse_misspelt(order: Order, level: Level) -> None:
    """Raises with the nearest names, unless every word of the order exists on this level."""
    topics = _topics(level)
    if re.fullmatch(SHIFT, order.words) or find_name(order.words, topics):
        return
    verb, *target = re.split(r"[\s_-]+", order.words, maxsplit=1)
    if target and find_name(verb, _TARGETED):
        fighter_named(target[0], level, order.trail)
        return
    names = [fighter.name for fighter in level.fighters]
    topics |= {f"{action} {name}": "value" for action in _TARGETED for name in names}
    near = _nearest(order.words, topics)
    topic = topics[near[0]] if near else "value"
    listed = ", ".join(near or [*_topics(level), *(f"{action} …" for action in _TARGETED)])
    cause = message(f"fault-unknown-{topic}", name=shown(order.words), nearest=listed)
    raise ScriptError(order.trail, cause)


def _topics(level: Level) -> dict[str, str]:
    """Each order that takes no target, and what a fault calls it."""
    others = (
        PASS.name,
        PICK_UP.name,
        *_YES_NO_DECISIONS,
        *(f"no {each}" for each in _YES_NO_DECISIONS),
    )
    return {
        **dict.fromkeys(STANCES, "stance"),
        **dict.fromkeys((PLAIN.name, NO_ANSWER.name, *level.moves), "move"),
        **dict.fromkeys(others, "value"),
    }


def _nearest(words: str, topics: dict[str, str]) -> list[str]:
    """A teacher may have written the word that the window shows, in any language."""
    meant = {
        unaccented(language(code).word(topic, name + species)): name
        for name, topic in topics.items()
        for code in LANGUAGES
        for species in ("", "-rat", "-orc")
        if language(code).has(f"{topic}-{name}{species}")
    } | {unaccented(name): name for name in topics}
    close = get_close_matches(unaccented(words[:LONGEST_NAME]), meant, cutoff=0.6)
    return list(dict.fromkeys(meant[each] for each in close))
