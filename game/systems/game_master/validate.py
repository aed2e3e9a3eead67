"""G5: what a game master can rule under each rule set, and why a ruling is impossible."""

from game.content.models import Level
from game.content.recruits import unfit
from game.messages import Message, message
from game.rules.types import Ruled, Rules, Stat
from game.systems.game_master.repair_steps import HINDERING, attack_under_way
from game.world.fighter import Fighter
from game.world.rulings import (
    MOST_ADJUSTMENT,
    AddFighter,
    Adjust,
    Imposed,
    RemoveFighter,
    SetCondition,
    SetStat,
)
from game.world.world import World

_M5: tuple[Imposed, ...] = ("blinded", "prone", "lamed", "disarmed", "held")
CONDITIONS: dict[Rules, tuple[Imposed, ...]] = {
    "fate": ("knocked-back",),
    "brawl": _M5,
    "skirmish": (*_M5, "knocked-back"),
}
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


def refusal(
    world: World, ruling: Adjust | SetStat | SetCondition | AddFighter | RemoveFighter
) -> Message | None:
    if isinstance(ruling, AddFighter):
        return _of_newcomer(world.level, ruling)
    fighter = world.fighters.get(ruling.fighter)
    if fighter is None or fighter.footing.state == "gone":
        return message("table-refused-absent", fighter=ruling.fighter)
    if isinstance(ruling, RemoveFighter):
        return None
    if fighter.footing.state in ("dead", "subdued"):
        return message("table-refused-out", fighter=fighter.name)
    match ruling:
        case SetStat() if ruling.stat in STATS[world.level.rules]:
            return _outside(ruling.value, 0, _most(fighter, ruling.stat))
        case Adjust() if ruling.what in NUMBERS[world.level.rules]:
            if ruling.what == "test" and world.progress.round:
                return message("table-refused-no-test")
            return _outside(ruling.by, -MOST_ADJUSTMENT, MOST_ADJUSTMENT)
        case SetCondition() if ruling.mark in CONDITIONS[world.level.rules]:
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
        "endurance": fighter.endurance.most,
        "wounds": max(MOST_WOUNDS, fighter.endurance.wounds),
        "hope": MOST_HOPE,
        "life": fighter.vitals.most_life,
        "breath": fighter.vitals.most_breath,
    }[stat]


def _of_condition(world: World, fighter: Fighter, ruling: SetCondition) -> Message | None:
    if ruling.on == (ruling.mark in fighter.conditions.marks):
        return message("table-refused-already")
    if not ruling.on:
        return None
    if not fighter.standing and ruling.mark != "lamed":
        return message("table-refused-down", fighter=fighter.name)
    if ruling.mark == "disarmed" and not fighter.armed:
        return message("table-refused-unarmed", fighter=fighter.name)
    return _of_hold(world, fighter, ruling.holder) if ruling.mark == "held" else None


def _of_hold(world: World, held: Fighter, name: str | None) -> Message | None:
    holder = world.fighters.get(name or "")
    if not world.progress.round:
        return message("table-refused-too-far")
    if holder is None or holder.side == held.side or not holder.standing:
        return message("table-refused-holder")
    if holder.conditions.grip or not HINDERING.isdisjoint(holder.conditions.marks):
        return message("table-refused-holder")
    # Its move or its answer may be about to make another hold.
    if (attack := attack_under_way(world)) and {held.name, holder.name} & set(attack[:2]):
        return message("table-refused-mid-attack")
    return None
