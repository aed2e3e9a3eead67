"""Small levels and records to break, and the faults that come of it as a user reads them."""

import json
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import strategies as st

from game import BadInput, Battle, SeededDice, load_policy, play
from game.records.record import Record
from game.text.faults import explain
from game.text.language import language

FIXTURES = Path(__file__).parent.parent / "fixtures" / "format-1"
PARTY = FIXTURES.parent / "table-files-1" / "party.toml"

_STATS = {"body": 3, "parry": 2, "endurance": 12, "combat": 2, "force": 1, "life": 6, "breath": 6}


def fighter(name="Pip", **keys):
    """A key given as ... is left out."""
    whole = {"name": name, "species": "rat", **_STATS, **keys}
    return {key: value for key, value in whole.items() if value is not ...}


def duel(*rats, **top):
    return {
        "name": "Duel",
        "sides": [
            {"name": "Rats", "role": "defender", "fighters": list(rats) or [fighter()]},
            {"name": "Orcs", "role": "attacker", "fighters": [fighter("Ug", species="orc")]},
        ],
        **top,
    }


def told(fault):
    """In English, having made sure that French has words for it too."""
    for code in ("en", "fr"):
        assert all(language(code).has(part.key) for part in (fault.cause, *fault.place)), fault
    return explain(fault, language("en"))


def refusal(function, *args, **keys):
    with pytest.raises(BadInput) as raised:
        function(*args, **keys)
    return [told(fault) for fault in raised.value.faults]


def fought(level, seed=1):
    with Battle(level, SeededDice(seed)) as battle:
        play(battle, [load_policy("random")] * 2)
        return Record.of(battle, ("random", "random"))


def written(path, data):
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


def trails(data, trail=()):
    """The way to every value in nested tables and lists."""
    if isinstance(data, dict | list):
        for step in data if isinstance(data, dict) else range(len(data)):
            yield (*trail, step)
            yield from trails(data[step], (*trail, step))


def at(data, trail):
    for step in trail:
        data = data[step]
    return data


_ODD_VALUES = st.sampled_from(
    [0, 1, 2, 7, 12, 13, 50, 999, 1000, -1, 10**30, 1.5, float("nan"), True, False, None]
) | st.sampled_from(["", "none", "all", "3", "x", "{x}", "\x1b[2J", "é" * 61, [], {}, [[]], [{}]])


def mutated(data, draw):
    """A copy with a few values dropped, doubled, renamed, or replaced by odd or borrowed ones."""
    data = deepcopy(data)
    for _ in range(draw(st.integers(1, 3))):
        everywhere = st.sampled_from(list(trails(data)))
        *way, step = draw(everywhere)
        holder, other = at(data, way), draw(everywhere)
        match draw(st.sampled_from(["drop", "double", "odd", "borrow", "kin"])):
            case "drop":
                del holder[step]
            case "double" if isinstance(holder, list):
                holder.insert(step, deepcopy(holder[step]))
            case "double":
                holder[draw(st.sampled_from([step.upper(), str(other[-1])]))] = holder[step]
            case "odd":
                holder[step] = deepcopy(draw(_ODD_VALUES))
            case "borrow":
                holder[step] = deepcopy(at(data, other))
            case "kin":
                kin = [each for each in trails(data) if each[-1] == step]
                holder[step] = deepcopy(at(data, draw(st.sampled_from(kin))))
    return data
