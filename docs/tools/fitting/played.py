"""Battles between tacticians, kept on disk so that a model can be fitted again without them."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from game import Battle, SeededDice, load_policy
from game.content.models import Level
from game.policies.loading import ADVISER

_FIRST_SEED = 1 << 39


class PlayedLevel(NamedTuple):
    level: Level
    # Each battle's seed, and the place of each of its choices among the options.
    battles: list[tuple[int, list[int]]]


def played(folder: Path, name: str, make_level: Callable[[], Level], battles: int) -> PlayedLevel:
    """It makes the level and plays its battles only if the folder lacks them under that name."""
    file = folder / f"{name}.json"
    if file.exists():
        stored = json.loads(file.read_text(encoding="utf-8"))
        level, kept = Level.model_validate_json(stored["level"]), stored["battles"]
    else:
        level, kept = make_level(), []
    if len(kept) < battles:
        first = _FIRST_SEED + 1000 * crc32(name.encode())
        kept += [_play(level, first + number) for number in range(len(kept), battles)]
        folder.mkdir(parents=True, exist_ok=True)
        text = json.dumps({"level": level.model_dump_json(), "battles": kept})
        file.write_text(text, encoding="utf-8")
    return PlayedLevel(level, kept[:battles])


def _play(level: Level, seed: int) -> tuple[int, list[int]]:
    policy, choices = load_policy(ADVISER), []
    with Battle(level, SeededDice(seed)) as battle:
        while decision := battle.decision:
            option = policy.choose(battle.view, decision).option
            choices.append(decision.options.index(option))
            battle.choose(option)
    return seed, choices


def replayed(level: Level, seed: int, choices: list[int]) -> Iterator[Battle]:
    """The battle at each of its decisions, and then at its end."""
    with Battle(level, SeededDice(seed)) as battle:
        for place in choices:
            yield battle
            assert battle.decision, "the rules have changed since this battle was played"
            battle.choose(battle.decision.options[place])
        assert battle.view.over, "the rules have changed since this battle was played"
        yield battle
