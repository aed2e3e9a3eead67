"""Turns a level's entry for a fighter into the components that its rules and gear call for."""

from collections.abc import Iterator

from game.content.models import FighterEntry, Level
from game.rules.health import Health, suffer
from game.rules.moves import Move
from game.rules.weapons import Weapon
from game.world import components as c

# The lab fights one level thousands of times. A level cannot be hashed, so the last one is kept.
_last: list[tuple[Level, list[tuple[object, ...]]]] = []


def starting_fighters(level: Level) -> list[tuple[object, ...]]:
    """The components of each of the level's fighters. They are immutable, so battles share them."""
    if not _last or _last[0][0] is not level:
        entries = [(number, each) for number in (0, 1) for each in level.sides[number].fighters]
        _last[:] = [(level, [tuple(fighter_components(level, *each)) for each in entries])]
    return _last[0][1]


def fighter_components(level: Level, side: int, entry: FighterEntry) -> Iterator[object]:
    yield c.Identity(entry.name, side, entry)
    yield c.Skills(tuple(entry.skills.items()))
    yield c.Combat(entry.combat)
    yield from _for_a_brawl(entry) if level.rules == "brawl" else _for_fate_dice(level, side, entry)
    if entry.weapon:
        yield c.CloseWeapon(_weapon(level, entry.weapon))
    if entry.close_weapons and not level.rule_table.options.one_weapon:
        yield c.CarriedWeapons(tuple(_weapon(level, name) for name in entry.close_weapons))
    if entry.armour or entry.armour_bonus:
        yield c.Armour(entry.armour, entry.armour_bonus)
    if entry.large:
        yield c.Large()
    if level.goal and level.goal.fighter == entry.name:
        yield c.Vital()
    if level.rules != "fate":
        yield from _for_special_moves(level, entry)


def _for_a_brawl(entry: FighterEntry) -> Iterator[object]:
    life, breath = entry.life or 0, entry.breath or 0
    yield from (c.Force(entry.force or 0), c.Life(life, life), c.Breath(breath, breath))
    # Being a minion changes nothing in a brawl, but a `when` may ask.
    if entry.minion:
        yield c.Minion()


def _for_fate_dice(level: Level, side: int, entry: FighterEntry) -> Iterator[object]:
    bonus, favoured = entry.stat("damage_bonus") or 0, entry.stat("favoured_body") or 0
    yield c.Body(entry.body or 0, bonus, favoured, entry.favourite, entry.favourite_adds_body)
    yield c.Parry(entry.parry or 0)
    endurance = entry.stat("endurance_now") or 0
    yield c.Endurance(endurance, entry.endurance or 0, entry.fatigue)
    numbered = (c.Shield, entry.shield), (c.Hope, entry.hope), (c.Draughts, entry.draughts)
    yield from (component(value) for component, value in numbered if value)
    if entry.ranged:
        yield c.RangedWeapon(_weapon(level, entry.ranged))
    if entry.wounded:
        yield c.Wounds(1)
    if entry.minion:
        yield c.Minion()
    if not level.sides[side].stances:
        yield c.Stanceless()
    # One who starts hurt is in the state that the same hurt would have left it in.
    state = suffer(Health(endurance, 0, 0, 0), 0, entry.wounded, entry.minion).state
    if state != "standing":
        yield c.Down(state)


def _for_special_moves(level: Level, entry: FighterEntry) -> Iterator[object]:
    def knows(move: Move) -> bool:
        if move.place:
            return move.name == level.offered_trick
        return not move.trick if entry.moves is None else move.name in entry.moves

    if known := [*filter(knows, level.rule_table.moves.values())]:
        yield c.SpecialMoves(
            tuple([move for move in known if move.as_move is not None]),
            tuple([move for move in known if move.as_answer is not None]),
        )
    if entry.handfuls:
        yield c.Handfuls(entry.handfuls)


def _weapon(level: Level, name: str) -> Weapon:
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
