from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, field_validator

from game.content.field_types import Model
from game.content.parsing.validation import validated
from game.messages import message
from tests.support.files import refusal


class Step(Model):
    pace: Literal["double-time", "slow"] | int = 0
    weight: float = 1
    unless: Annotated[list[str], BeforeValidator(lambda it: [it] if type(it) is str else it)] = []  # noqa: RUF012
    shout: str = Field("", alias="war-cry")

    @field_validator("shout")
    @classmethod
    def _not_a_whisper(cls, shout):
        if shout == "psst":
            raise ValueError(message("fault-reserved", name=shout))
        return shout


class Drill(Model):
    format: int = 1
    rules: Annotated[tuple[Step, ...], Field(min_length=1)]


def test_any_model_is_read_tolerantly():
    steps = [{"Pace": "Double Time", "War_Cry": "Ha"}, {"pace": "3", "weight": "0,5"}]
    first, second = validated(Drill, {"RULES": steps}).rules
    assert (first.pace, first.shout, second.pace, second.weight) == ("double-time", "Ha", 3, 0.5)


def test_text_is_left_whole_for_a_model_that_reads_it_itself():
    assert validated(Step, {"unless": "tired, or hurt"}).unless == ["tired, or hurt"]


def test_each_value_has_one_fault_even_in_a_union():
    steps = [{"pace": "slo"}, {"weight": [], "war-cry": "psst"}]
    assert refusal(validated, Drill, {"rules": steps}, "drill.toml") == [
        "drill.toml: rule 1, key pace: unknown value “slo”. Nearest: slow",
        "drill.toml: rule 2, key weight: expected a number, not “[…]”",
        "drill.toml: rule 2, key war-cry: the name “psst” is reserved: choose another",
    ]


def test_a_newer_format_is_refused_by_name():
    assert "format 3 is newer" in refusal(validated, Drill, {"format": 3})[0]
