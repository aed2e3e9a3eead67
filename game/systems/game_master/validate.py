"""What a game master can rule under each rule set, and why a ruling is impossible (G5)."""

from game.content.catalogue import rule_data
from game.content.models import Level
from game.content.recruits import unfit
from game.messages import Message, message
from game.rules.effects import HELD, KNOCKED_BACK
from game.rules.types import Ruled, Rules, Stat
from game.systems.game_master.repair_steps import attack_under_way
from game.world.fighter import Fighter
from game.world.rulings import (
    MOST_ADJUSTMENT,
    AddFighter,
    Adjust,
    RemoveFighter,
    SetCondition,
    SetStat,
)
from game.world.world import World

STATS: dict[Rules, tuple[Stat, ...]] = {
    "fate": ("endurance", "wounds", "hope"),
    "brawl": ("life", "breath"),
    "skirmish": ("endurance", "wounds", "hope"),
}
NUMBERS: dict[Rules, tuple[Ruled, ...]] = {
    "fate": ("attack", "protection", "test"),
    "brawl": ("attack", "move", "answer"),
    "skirmish": ("attack", "move", "answer", "protection", "test"),
}
MOST_HOPE = 999
# A second wound already fells anyone.
MOST_WOUNDS = 2


def conditions_to_rule(level: Level) -> list[str]:
    """The conditions that can be given or taken away. The bundled ones are no part of `fate`."""
    lacking = rule_data()["conditions"] if level.rules == "fate" else ()
    conditions = [name for name in level.conditions if name not in lacking]
    return conditions if level.rules == "brawl" else [*conditions, KNOCKED_BACK.name]


def refusal(
    world: World, ruling: Adjust | SetStat | SetCondition | AddFighter | RemoveFighter
) -> Message | None:
    if isinstance(ruling, AddFighter):
        return _of_newcomer(world.level, ruling)
    fighter = world.fighters.get(ruling.fighter)
    if fighter is None or fighter.health.state == "gone":
        return message("table-refused-absent", fighter=ruling.fighter)
    if isinstance(ruling, RemoveFighter):
        return None
    if fighter.health.state in ("dead", "subdued"):
        return message("table-refused-out", fighter=fighter.name)
    match ruling:
        case SetStat() if ruling.stat in STATS[world.level.rules]:
            return _outside(ruling.value, 0, _most(fighter, ruling.stat))
        case Adjust() if ruling.what in NUMBERS[world.level.rules]:
            if ruling.what == "test" and world.progress.round:
                return message("table-refused-no-test")
            return _outside(ruling.by, -MOST_ADJUSTMENT, MOST_ADJUSTMENT)
        case SetCondition() if ruling.mark in conditions_to_rule(world.level):
            return _of_condition(world, fighter, ruling)
    return message("table-refused-rules")


def _of_newcomer(level: Level, ruling: AddFighter) -> Message | None:
    return (
        _outside(ruling.side, 0, 1)
        or _outside(ruling.entry.count, 1, 1)
        or unfit(level, ruling.side, ruling.entry)
    )


def _outside(value: int, least: int, most: int) -> Message | None:
    if type(value) is int and least <= value <= most:
        return None
    return message("table-refused-range", least=least, most=most)


def _most(fighter: Fighter, stat: Stat) -> int:
    return {
        "endurance": fighter.stats.full_health.endurance,
        "wounds": max(MOST_WOUNDS, fighter.health.wounds),
        "hope": MOST_HOPE,
        "life": fighter.stats.full_health.life,
        "breath": fighter.stats.full_health.breath,
    }[stat]


def _of_condition(world: World, fighter: Fighter, ruling: SetCondition) -> Message | None:
    condition = world.table.effects[ruling.mark]
    if ruling.on == (condition in fighter.effects):
        return message("table-refused-already")
    if not ruling.on:
        return None
    if not fighter.standing and not condition.outlasts_fall:
        return message("table-refused-down", fighter=fighter.name)
    if condition.disarms and not fighter.profile.armed:
        return message("table-refused-unarmed", fighter=fighter.name)
    return _of_hold(world, fighter, ruling.holder) if ruling.mark == HELD else None


def _of_hold(world: World, held: Fighter, name: str | None) -> Message | None:
    holder = world.fighters.get(name or "")
    if not world.progress.round:
        return message("table-refused-too-far")
    if holder is None or holder.side == held.side or not holder.standing:
        return message("table-refused-holder")
    if holder.grip or holder.profile.loses_action:
        return message("table-refused-holder")
    # Its move or its answer may be about to make another hold.
    if (attack := attack_under_way(world)) and {held.name, holder.name} & set(attack[:2]):
        return message("table-refused-mid-attack")
    return None
