"""Turns a level's entries into components, leaving out what its rules have no use for."""

from types import MappingProxyType

from game.content.models import FighterEntry, Level
from game.rules import harm
from game.rules.weapons import BRAWL_HANDS, FATE_HANDS, Weapon
from game.world.components import (
    Arms,
    Banner,
    BonusDice,
    Conditions,
    Defence,
    Endurance,
    Footing,
    Identity,
    Might,
    Skills,
    Supplies,
    Turn,
    Vitals,
)
from game.world.fighter import Fighter, Side


def muster(level: Level) -> list[Side]:
    return [
        Side(
            Banner(side.name, side.role, side.unprepared),
            BonusDice(),
            [_fighter(level, index, entry) for entry in side.fighters],
        )
        for index, side in enumerate(level.sides)
    ]


def newcomer(level: Level, side: int) -> Fighter:
    """The last to have joined that side."""
    return _fighter(level, side, level.sides[side].fighters[-1])


def _fighter(level: Level, side: int, entry: FighterEntry) -> Fighter:
    brawl = level.rules == "brawl"
    endurance = Endurance(0, 0, 0, 0) if brawl else _endurance(entry)
    life, breath = (entry.life or 0, entry.breath or 0) if brawl else (0, 0)
    return Fighter(
        Identity(entry.name, side, entry.large, entry.minion, not level.sides[side].stances),
        _skills(level, entry),
        _might(entry),
        Arms(
            _weapon(level, entry.weapon),
            None if brawl else _weapon(level, entry.ranged),
            BRAWL_HANDS if brawl else FATE_HANDS,
            entry.favourite,
        ),
        Defence(entry.parry or 0, entry.shield, entry.armour),
        endurance,
        Vitals(life, life, breath, breath),
        Supplies(
            0 if brawl else entry.hope,
            0 if level.rules == "fate" else entry.handfuls,
            0 if brawl else entry.draughts,
        ),
        Footing("standing") if brawl else _footing(entry, endurance),
        Conditions(),
        Turn(),
    )


def _endurance(entry: FighterEntry) -> Endurance:
    most = entry.endurance or 0
    now = most if entry.endurance_now is None else entry.endurance_now
    return Endurance(now, most, entry.fatigue, int(entry.wounded))


def _footing(entry: FighterEntry, endurance: Endurance) -> Footing:
    """One who starts hurt is in the state that the same hurt would have left it in."""
    unwounded = harm.Aftermath(endurance.now, 0, "standing")
    return Footing(harm.suffer(unwounded, 0, entry.wounded, entry.minion).state)


def _skills(level: Level, entry: FighterEntry) -> Skills:
    known = [
        move
        for move in level.rule_table.moves.values()
        if level.rules != "fate" and (entry.moves is None or move.name in entry.moves)
    ]
    return Skills(
        MappingProxyType(entry.skills),
        tuple(move for move in known if move.as_move is not None),
        tuple(move for move in known if move.as_answer is not None),
    )


def _might(entry: FighterEntry) -> Might:
    body = entry.body or 0
    return Might(
        body,
        body + 1 if entry.favoured_body is None else entry.favoured_body,
        body if entry.damage_bonus is None else entry.damage_bonus,
        entry.combat,
        entry.force or 0,
    )


def _weapon(level: Level, name: str | None) -> Weapon | None:
    if name is None:
        return None
    entry = level.weapons[name]
    return Weapon(
        name,
        entry.skill,
        0 if level.rules == "fate" else entry.reach,
        entry.blunt,
        entry.awkward,
        entry.damage or 0,
        entry.edge,
        entry.injury or 0,
        entry.life or 0,
        entry.breath or 0,
    )
