"""The improvised moves that a game master has kept, in one file of the user's folder."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import tomli_w
from pydantic import Field

from game.content.field_types import Model
from game.content.improvisations import Improvisation
from game.content.parsing.faults import Faults
from game.content.parsing.reading import read_toml
from game.content.parsing.spelling import fold
from game.content.parsing.validation import validated
from game.messages import escaped, message
from game.storage.folders import home
from game.storage.writing import write_atomically

FORMAT = 1
MOST_HOUSE_RULES = 200


class HouseRulesFile(Model):
    format: Annotated[int, Field(ge=1, le=FORMAT, strict=True)] = FORMAT
    house_rules: Annotated[tuple[Improvisation, ...], Field(max_length=MOST_HOUSE_RULES)] = ()


def house_rules_path() -> Path:
    return home() / "house-rules.toml"


def read_house_rules(path: Path) -> tuple[Improvisation, ...]:
    return _checked(read_toml(path), path)


def own_house_rules() -> tuple[Improvisation, ...]:
    path = house_rules_path()
    return read_house_rules(path) if os.path.lexists(path) else ()


def keep_house_rule(idea: Improvisation) -> None:
    """In place of one with the same name. A file with faults raises, and is left as it is."""
    _save(
        ({fold(each.name): each for each in own_house_rules()} | {fold(idea.name): idea}).values()
    )


def forget_house_rule(name: str) -> None:
    _save(each for each in own_house_rules() if each.name != name)


def _checked(data: object, path: Path) -> tuple[Improvisation, ...]:
    file = escaped(str(path))
    rules = validated(HouseRulesFile, data, file).house_rules
    faults, seen = Faults(file, {"house_rules": [dict(each) for each in rules]}), set()
    for index, rule in enumerate(rules):
        if fold(rule.name) in seen:
            faults.add(("house_rules", index, "name"), message("fault-same-rule", name=rule.name))
        seen.add(fold(rule.name))
    faults.raise_any()
    return rules


def _save(rules: Iterable[Improvisation]) -> None:
    # TOML has no null, so a change that lasts all battle is written as the reader takes it.
    tables = [
        {key: "none" if value is None else value for key, value in written.items()}
        for written in (each.model_dump(exclude_defaults=True) for each in rules)
    ]
    data = {"format": FORMAT, "house_rules": tables}
    _checked(data, house_rules_path())
    write_atomically(house_rules_path(), tomli_w.dumps(data))
