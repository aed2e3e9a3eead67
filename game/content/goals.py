"""Checks a level's goal against its rosters. As in `checks`, any key may be absent."""

from game.content.parsing.faults import Faults, Table
from game.content.parsing.spelling import find_name, unknown
from game.content.rosters import copies, fighters_of, sides_of
from game.messages import message

_NEEDS = {"hold": ("side", "rounds"), "protect": ("fighter",), "fell": ("fighter",)}


def spell_goal(level: Table) -> None:
    """Writes the side or the fighter that a goal names as the roster does."""
    goal = level.get("goal") or {}
    for key, names in _names(level).items():
        if goal.get(key):
            goal[key] = find_name(goal[key], names) or goal[key]


def check_goal(level: Table, faults: Faults) -> None:
    goal = level.get("goal") or {}
    needed = _NEEDS.get(goal.get("kind", ""))
    if needed is None:
        return
    names = _names(level)
    for key in ("side", "rounds", "fighter"):
        trail, value = ("goal", key), goal.get(key)
        if faults.covers(trail):
            continue
        if (value is None) == (key in needed):
            cause = "goal-fault-needs" if value is None else "goal-fault-unused"
            faults.add(trail, message(cause, kind=goal["kind"], keys=", ".join(needed)))
        elif value is not None and key in names and value not in names[key]:
            faults.add(trail, unknown(key, value, names[key]))


def _names(level: Table) -> dict[str, list[str]]:
    fighters = [copy for _, fighter in fighters_of(level) for copy in copies(fighter)]
    return {
        "side": [side["name"] for _, side in sides_of(level) if "name" in side],
        "fighter": [fighter["name"] for fighter in fighters if "name" in fighter],
    }
