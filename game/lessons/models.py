"""The shape of a lesson's file. docs/lessons.md explains each key."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from game.content.field_types import Model, printable

# Format 2 refuses a wrong answer that the question cannot have. Format 1 shows it as written.
FORMAT = 2
LONGEST_TEXT = 400
MOST_WRONG = 12
MOST_RULES = 3

Code = Literal["en", "fr"]
# One text, in each language that it was written in.
Words = dict[Code, str]


def _one_paragraph(text: str) -> str:
    """Joins lines, since the window wraps text itself. No-break spaces are kept."""
    joined = " ".join(filter(None, text.replace("\n", " ").replace("\t", " ").split(" ")))
    return printable(joined.replace("\u202f", "\u00a0"))


def _in_any_language(text: object) -> object:
    return {"en": str(text)} if type(text) in (str, int) else text


def _as_word(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value


_Paragraph = Annotated[
    str, Field(min_length=1, max_length=LONGEST_TEXT), AfterValidator(_one_paragraph)
]
_STRING = {"type": "string"}
_BY_LANGUAGE = {
    "type": "object",
    "properties": {"en": _STRING, "fr": _STRING},
    "additionalProperties": False,
}
Text = Annotated[
    dict[Code, _Paragraph],
    Field(min_length=1),
    BeforeValidator(_in_any_language),
    WithJsonSchema({"anyOf": [_STRING, _BY_LANGUAGE]}),
]
Phrase = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_one_paragraph)]
Value = Annotated[
    Phrase, BeforeValidator(_as_word), WithJsonSchema({"type": ["string", "integer", "boolean"]})
]
Phrases = Annotated[tuple[Phrase, ...], Field(max_length=100)]
Rolls = Annotated[tuple[Value, ...], Field(max_length=100)]
# A level's name, or a level written out. `level_from` has the last word on the second.
Setting = Any


class StepEntry(Model):
    rules: Annotated[tuple[Phrase, ...], Field(max_length=MOST_RULES)] = ()
    ruling: bool | None = None
    play: Phrases = ()
    dice: Rolls = ()
    say: Text | None = None
    ask: Text | None = None
    choose: Phrase | None = None
    may: Phrase | None = None
    predict: Phrase | None = None
    of: Phrase | None = None
    before: Phrase | None = None
    answer: Value | None = None
    because: Text | None = None
    wrong: dict[Phrase, Text] = Field(default_factory=dict, max_length=MOST_WRONG)


class SceneEntry(Model):
    level: Setting = None
    set: Phrases = ()
    battle_tests: bool = False
    steps: Annotated[tuple[StepEntry, ...], Field(min_length=1, max_length=40)]


class LessonEntry(Model):
    format: Annotated[int, Field(ge=1, le=FORMAT, strict=True)] = FORMAT
    title: Text
    recap: Text | None = None
    level: Setting = None
    set: Phrases = ()
    scenes: Annotated[tuple[SceneEntry, ...], Field(min_length=1, max_length=20)]
