"""`millet schema`: JSON Schema, with which an editor completes and checks one of our files."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import NullableSchema

from game.cli import console
from game.cli.options import user_language
from game.cli.outputs import check_outputs, output_path
from game.cli.parameters import argument, option
from game.content.catalogue import armoury, bestiary, rule_data
from game.content.models import Level
from game.content.parsing.spelling import match_name
from game.content.sheet_forms import ARMOUR_FORM
from game.storage.writing import write_atomically


class _ForToml(GenerateJsonSchema):
    """Generates a schema with no nulls, since a TOML file leaves the key out instead."""

    def nullable_schema(self, schema: NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        if schema.get("default") is None:
            return self.generate_inner(schema["schema"])
        return super().default_schema(schema)

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@argument("what", "KIND", "help-schema-what", default="level")
@option("-o", "--output", metavar="FILE", help="help-schema-output")
def schema(what: str, output: str | None) -> None:
    check_outputs([output])
    makers = {"level": _level_schema, "tactic": _tactic_schema, "lesson": _lesson_schema}
    made = makers[match_name(what.removesuffix("s"), makers, "value")]()
    made = {"$schema": _ForToml.schema_dialect, **made}
    if output is None:
        console.out_json(made)
    else:
        write_atomically(output_path(output), json.dumps(made) + "\n")
        console.out(user_language()("lab-written", file=output))


def _level_schema() -> JsonSchemaValue:
    made = Level.model_json_schema(schema_generator=_ForToml)
    parts = made["$defs"]
    fighter = parts["FighterEntry"]
    fighter["anyOf"] = [{"required": ["kind"]}, {"required": ["species"]}]
    fighter["properties"]["kind"] = {"enum": list(bestiary())}
    for key in ("weapon", "ranged", "favourite"):
        fighter["properties"][key]["examples"] = list(armoury())
    one, armour = fighter["properties"]["weapon"], fighter["properties"]["armour"]
    fighter["properties"]["weapon"] = {"anyOf": [one, {"type": "array", "items": one}]}
    written = {"type": "string", "pattern": f"^{ARMOUR_FORM}$", "examples": ["3d", "3d+1"]}
    fighter["properties"]["armour"] = {"anyOf": [armour, written]}
    fighter["properties"]["moves"]["examples"] = [list(rule_data()["moves"])]
    # A house rule's keys default to the bundled table, not to the model's zeros.
    made["properties"]["surcharges"].pop("default")
    for part in ("MoveEntry", "TraitEntry", "ConditionEntry", "Surcharges"):
        for key in parts[part]["properties"].values():
            key.pop("default", None)
    return {**made, "description": "A Millet & Steel level."}


def _tactic_schema() -> JsonSchemaValue:
    from game.policies.tactics.models import TacticEntry

    made = TacticEntry.model_json_schema(schema_generator=_ForToml)
    return {**made, "description": "A Millet & Steel tactic."}


def _lesson_schema() -> JsonSchemaValue:
    from game.lessons.models import LessonEntry

    made, level = LessonEntry.model_json_schema(schema_generator=_ForToml), _level_schema()
    # A lesson's level needs no name of its own.
    level["required"].remove("name")
    made["$defs"] |= {**level.pop("$defs"), "Level": level}
    for holder in (made, made["$defs"]["SceneEntry"]):
        holder["properties"]["level"] = {"anyOf": [{"type": "string"}, {"$ref": "#/$defs/Level"}]}
    return {**made, "description": "A Millet & Steel lesson."}
