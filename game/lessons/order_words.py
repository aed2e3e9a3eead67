"""The words of a lesson's choices: read as the screen shows them, or refused as misspelt."""

import re
from difflib import get_close_matches

from game.content.models import Level
from game.content.parsing.faults import Trail
from game.content.parsing.spelling import LONGEST_NAME, find_name, shown, unaccented
from game.lessons.script import SHIFT, Order, ScriptError, fighter_named
from game.messages import message
from game.rules.stances import STANCES
from game.text.language import LANGUAGES, Language, language
from game.text.level_language import LevelLanguage
from game.text.shown_names import find_shown, labelled
from game.world.decisions import NO_ANSWER, PASS, PICK_UP, PLAIN

_TARGETED = ("attack", "tend")
_YES_NO_DECISIONS = ("hope", "knockback", "bonus-die")


def read_order(text: str, level: Level, trail: Trail) -> Order:
    name, colon, words = text.partition(":")
    if not colon or not words.strip():
        raise ScriptError(trail, message("lesson-fault-order", text=shown(text)))
    fighter = fighter_named(name, level, trail)
    return Order(fighter, in_engine_words(words.strip(), fighter, level), trail)


def in_engine_words(words: str, fighter: str, level: Level) -> str:
    """Such as "attack Guard" for "Attaquer le garde". Words that are no known label stay."""
    if re.fullmatch(SHIFT, words):
        return words
    shift = re.search(f" ({SHIFT})$", words)
    known = [*_topics(level), *_targeted(level), *([shift[1]] if shift else ["+0"])]
    found = find_shown(words, known, lambda say, name: _labels(say, name, level))
    drinks = (language(code)("option-tend-self") for code in LANGUAGES)
    return found or (f"tend {fighter}" if find_name(words, drinks) else words)


def _labels(say: Language, words: str, level: Level) -> list[str]:
    verb, _, target = words.partition(" ")
    if verb in _TARGETED:
        keys = ["option-tend"] if verb == "tend" else ["option-attack", "option-shoot"]
        in_level = LevelLanguage(level, say)
        # With the name's article, as the screen has it, and without.
        starts = [verb + " ", *(say(key, target="") for key in keys)]
        bare = [start + name for start in starts for name in (target, say.name(target))]
        return [*bare, *(in_level(key, target=target) for key in keys)]
    if re.fullmatch(SHIFT, words):
        keys = ["option-steady"] if words == "+0" else ["option-hurry", "option-delay"]
        # A delay written with no sign would be read as haste.
        return [say(keys[-1] if words[0] in "-−–" else keys[0], shift=words)]
    keys = [f"stance-{words}", f"option-{words}", f"option-{words}-yes", f"stat-{words}"]
    keys += [f"move-{words}{species}" for species in ("", "-rat", "-orc")]
    keys += [f"option-{target}-no"] * (verb == "no") + ["option-hold-fire"] * (words == PASS.name)
    move = level.rule_table.moves.get(words)
    return [say(key) for key in keys if say.has(key)] + (
        [move.label] if move and move.label else []
    )


def refuse_misspelt(order: Order, level: Level) -> None:
    """Raises with the nearest names, unless every word of the order exists on this level."""
    topics = _topics(level)
    if re.fullmatch(SHIFT, order.words) or find_name(order.words, topics):
        return
    verb, *target = re.split(r"[\s_-]+", order.words, maxsplit=1)
    if target and find_name(verb, _TARGETED):
        fighter_named(target[0], level, order.trail)
        return
    topics |= dict.fromkeys(_targeted(level), "value")
    labels = labelled(topics, lambda say, name: _labels(say, name, level))
    meant = {unaccented(label): name for label, name in labels.items()}
    close = get_close_matches(unaccented(order.words[:LONGEST_NAME]), meant, cutoff=0.6)
    near = list(dict.fromkeys(meant[each] for each in close))
    topic = topics[near[0]] if near else "value"
    listed = ", ".join(near or [*_topics(level), *(f"{action} …" for action in _TARGETED)])
    cause = message(f"fault-unknown-{topic}", name=shown(order.words), nearest=listed)
    raise ScriptError(order.trail, cause)


def _targeted(level: Level) -> list[str]:
    return [f"{action} {fighter.name}" for action in _TARGETED for fighter in level.fighters]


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
