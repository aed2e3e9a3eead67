"""What a game master can rule under each rule set, and why a ruling is impossible (G5)."""

from game.content.additions import with_additions
from game.content.models import Level
from game.content.parsing.spelling import LONGEST_NAME
from game.content.recruits import unfit
from game.content.rule_models import MOST_DICE
from game.messages import CONTROL, Message, message
from game.rules.effects import HELD, KNOCKED_BACK, SURPRISED
from game.rules.types import Ruled, Rules, Stat
from game.systems.game_master.repair_steps import attack_under_way
from game.world.fighter import Fighter
from game.world.rulings import (
    MOST_ADJUSTMENT,
    MOST_BONUS_DICE,
    MOST_TN,
    AddFighter,
    Adjust,
    CallTest,
    Intervention,
    RemoveFighter,
    SetBonusDice,
    SetCondition,
    SetInitiative,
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
    """The conditions that can be given or taken away."""
    conditions = list(level.conditions)
    return conditions if level.rules == "brawl" else [*conditions, KNOCKED_BACK.name]


def can_surprise(level: Level, round_number: int, volley: int) -> bool:
    """Surprise costs the battle test and the first volley, and means nothing afterwards (F4)."""
    return level.rules != "brawl" and not round_number and volley <= 1


def refusal(world: World, ruling: Intervention) -> Message | None:
    if isinstance(ruling, SetInitiative | SetBonusDice) and world.level.rules == "brawl":
        return message("table-refused-rules")
    if isinstance(ruling, SetInitiative):
        return _outside(ruling.side, 0, 1)
    if isinstance(ruling, AddFighter):
        return _of_newcomer(world.level, ruling)
    fighter = world.fighters.get(ruling.fighter)
    if fighter is None or fighter.health.state == "gone":
        return message("table-refused-absent", fighter=ruling.fighter)
    if isinstance(ruling, RemoveFighter):
        return None
    if fighter.health.state in ("dead", "subdued"):
        return message("table-refused-out", fighter=fighter.name)
    return _of_change(world, fighter, ruling)


def _of_change(world: World, fighter: Fighter, ruling: Intervention) -> Message | None:
    level, progress = world.level, world.progress
    match ruling:
        case SetStat() if ruling.stat in STATS[level.rules]:
            return _outside(ruling.value, 0, _most(fighter, ruling.stat))
        case Adjust() if ruling.what in NUMBERS[level.rules]:
            if ruling.what == "test" and progress.round:
                return message("table-refused-no-test")
            return _outside(ruling.by, -MOST_ADJUSTMENT, MOST_ADJUSTMENT)
        case SetCondition() if ruling.mark in conditions_to_rule(level):
            return _of_condition(world, fighter, ruling)
        case SetCondition(mark=SURPRISED.name):
            if not can_surprise(level, progress.round, progress.volley):
                return message("table-refused-no-surprise")
            return _of_condition(world, fighter, ruling)
        case SetBonusDice():
            return _outside(ruling.dice, 0, MOST_BONUS_DICE)
        case CallTest():
            return _of_test(fighter, ruling)
    return message("table-refused-rules")


def _of_newcomer(level: Level, ruling: AddFighter) -> Message | None:
    return (
        _outside(ruling.side, 0, 1)
        or _outside(ruling.entry.count, 1, 1)
        or unfit(with_additions(level, ruling.brings), ruling.side, ruling.entry)
    )


def _of_test(fighter: Fighter, test: CallTest) -> Message | None:
    if not fighter.standing:
        return message("table-refused-cannot-roll", fighter=fighter.name)
    if not 0 < len(test.skill) <= LONGEST_NAME or CONTROL.search(test.skill):
        return message("table-refused-skill")
    return (
        _outside(test.level, 0, MOST_DICE)
        or _outside(test.tn, 0, MOST_TN)
        or _outside(test.modifier, -MOST_ADJUSTMENT, MOST_ADJUSTMENT)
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
