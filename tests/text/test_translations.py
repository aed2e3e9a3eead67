import re
import tomllib
from functools import cache
from typing import get_args

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from game.content.levels import level_names, load_level
from game.content.rule_models import Place
from game.rules import types
from game.rules.effects import RULE_STATES
from game.storage.folders import bundled
from game.text.language import LANGUAGES, language
from game.world.decisions import Restriction

TEXT = bundled("assets", "text")
TOPICS = sorted({path.stem for path in TEXT.glob("*/*.ftl")})
OTHERS = LANGUAGES[1:]


def read(path):
    return path.read_text(encoding="utf-8")


def asset(name):
    return tomllib.loads(read(bundled("assets", f"{name}.toml")))


@cache
def entries(code, topic):
    return FluentParser(with_spans=False).parse(read(TEXT / code / f"{topic}.ftl")).body


class Variables(Visitor):
    """Those that carry facts. A gender is only for the languages whose grammar needs it."""

    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        if not node.id.name.endswith("gender"):
            self.names.add(node.id.name)


def variables(code, topic):
    messages = [entry for entry in entries(code, topic) if isinstance(entry, ast.Message)]
    return {message.id.name: Variables(message).names for message in messages}


@pytest.mark.parametrize("topic", TOPICS)
def test_every_message_parses_and_stands_once_in_the_file_named_by_its_first_word(topic):
    for code in LANGUAGES:
        body = entries(code, topic)
        assert [entry.content for entry in body if isinstance(entry, ast.Junk)] == []
        keys = [entry.id.name for entry in body if isinstance(entry, ast.Message)]
        assert [key for key in keys if key.partition("-")[0] != topic] == []
        assert [key for key in keys if keys.count(key) > 1] == []


@pytest.mark.parametrize("topic", TOPICS)
def test_every_language_has_the_same_messages_with_the_same_variables(topic):
    for code in OTHERS:
        assert variables(code, topic) == variables("en", topic)


@pytest.mark.parametrize("topic", TOPICS)
def test_no_message_has_a_sign_that_the_typeface_lacks(topic):
    for code in LANGUAGES:
        assert not re.findall("[\u202f\u2190-\u21ff]", read(TEXT / code / f"{topic}.ftl"))


@pytest.mark.parametrize("topic", TOPICS)
def test_french_never_lets_a_line_break_before_its_double_punctuation(topic):
    lines = [line for line in read(TEXT / "fr" / f"{topic}.ftl").splitlines() if line[:1] != "#"]
    assert [line for line in lines if re.search(r"[^=] [:;!?»]|« ", line)] == []


def ids():
    levels = [load_level(name) for name in level_names()]
    weapons = asset("armoury") | {n: dict(w) for each in levels for n, w in each.weapons.items()}
    return {
        "move": ["plain", "none", *asset("moves")["moves"]],
        "weapon": ["bare-hands", *weapons],
        "skill": ["battle", "awareness", "hunting", "initiative", "brawling"]
        + [weapon["skill"] for weapon in weapons.values()],
        "kind": asset("bestiary"),
        "place": get_args(Place),
        "mark": RULE_STATES,
        "term": types.TERM_NAMES,
        "bar": get_args(Restriction),
        **{
            topic: get_args(getattr(types, topic.title()))
            for topic in ("stance", "state", "rules", "opening", "quality", "grade")
        },
    }


def test_every_id_has_its_word_and_its_sentence():
    known, english = ids(), language("en")
    keys = [f"{topic}-{name}" for topic, names in known.items() for name in names]
    sentences = [f"kind-{name}-role" for name in known["kind"]]
    sentences += [f"{t}-{name}-about" for t in ("mark", "stance", "rules") for name in known[t]]
    assert [key for key in keys + sentences if not english.has(key)] == []
    # The numbers may be tuned in data, and a sentence would not follow.
    for code in LANGUAGES:
        assert [key for key in sentences if re.search(r"\d", language(code)(key))] == []


def test_every_term_of_the_rules_is_a_name_that_no_effect_can_take():
    terms = {key.removeprefix("term-") for key in variables("en", "term")}
    assert terms - set(asset("effects")["conditions"]) == types.TERM_NAMES


@pytest.mark.parametrize("code", OTHERS)
def test_the_glossary_has_every_bundled_name_and_briefing(code):
    glossary = tomllib.loads(read(TEXT / code / "names.toml"))
    for level in map(load_level, level_names()):
        texts = [level.name, level.briefing, *(side.name for side in level.sides)]
        assert [text for text in texts if text and text not in glossary] == []
