"""What must hold between the parts of a level. It consults no other file.

It reads plain data from which ill-formed values were taken out, so that a file's faults of
both sorts are told together. Any key may therefore be absent.
"""

from collections.abc import Collection, Iterable

from game.content.effect_checks import check_effects
from game.content.goals import check_goal
from game.content.models import MOST_FIGHTERS, Level
from game.content.parsing.faults import Faults, Table, Trail
from game.content.parsing.spelling import LONGEST_NAME, fold, unknown
from game.content.rosters import copies, fighters_of, fighters_on, sides_of
from game.content.rule_models import MOST_DICE
from game.content.rule_table import ingredients
from game.messages import message
from game.rules.effects import HELD
from game.rules.weapons import FATE_HANDS

_FIGHTER_STATS = {"fate": ("body", "parry", "endurance"), "brawl": ("force", "life", "breath")}
_WEAPON_STATS = {"fate": ("damage", "edge", "injury"), "brawl": ("life", "breath")}


def check_level(level: Table, faults: Faults) -> None:
    _check_sides(level, faults)
    _check_names(level, faults)
    _check_moves(level, faults)
    check_effects(level, faults)
    check_goal(level, faults)
    for trail, fighter in fighters_of(level):
        _check_fighter(level, fighter, trail, faults)
    if not faults.covers(("rules",)):
        _check_stats(level, faults)


def weapons_in_play(fighter: Table, rules: str) -> list[str]:
    """Those that the fighter carries, and that these rules use."""
    ranged = None if rules == "brawl" else fighter.get("ranged")
    return list(filter(None, (fighter.get("weapon"), *fighter.get("spare_weapons", ()), ranged)))


def _check_sides(level: Table, faults: Faults) -> None:
    sides = list(sides_of(level))
    for trail, side in sides:
        count = sum(fighter.get("count", 1) for _, fighter in fighters_on(side, trail))
        if count > MOST_FIGHTERS:
            cause = message("fault-too-many-fighters", count=count, limit=MOST_FIGHTERS)
            faults.add((*trail, "fighters"), cause)
    if len(sides) == 2:
        (_, first), (trail, second) = sides
        if "role" in first and first["role"] == second.get("role"):
            faults.add((*trail, "role"), message("fault-same-role", role=first["role"]))
        if first.get("announces") and second.get("announces"):
            faults.add((*trail, "announces"), message("fault-both-announce"))
        if "name" in first and fold(first["name"]) == fold(second.get("name", "")):
            faults.add((*trail, "name"), message("fault-same-side-name", name=first["name"]))


def _check_names(level: Table, faults: Faults) -> None:
    taken: dict[str, str] = {}
    for trail, fighter in fighters_of(level):
        names = [copy["name"] for copy in copies(fighter) if "name" in copy]
        if clash := next((taken[fold(name)] for name in names if fold(name) in taken), None):
            faults.add((*trail, "name"), message("fault-same-name", name=clash))
        elif names and len(names[-1]) > LONGEST_NAME:
            faults.add((*trail, "name"), message("fault-numbered-too-long", limit=LONGEST_NAME))
        taken.update({fold(name): name for name in names})


def _check_moves(level: Table, faults: Faults) -> None:
    moves = level.get("moves", {})
    combines = {
        name: [part for part in dict.fromkeys(move.get("combines", ())) if part in moves]
        for name, move in moves.items()
    }
    for name, move in moves.items():
        trail = ("moves", name, "combines")
        _check_known("move", move.get("combines", ()), moves, trail, faults)
        given, conditions = move.get("conditions", ()), level.get("conditions", {})
        _check_known("condition", given, conditions, ("moves", name, "conditions"), faults)
        own, place = move.get("own_conditions", ()), ("moves", name, "own_conditions")
        _check_known("condition", own, conditions, place, faults)
        if HELD in own:
            faults.add(place, message("fault-own-hold"))
        parts = ingredients(name, combines.__getitem__)
        dice = sum(moves[each].get("armour_dice", 0) for each in (name, *parts))
        if name in parts:
            faults.add(trail, message("fault-move-cycle", name=name))
        elif dice > MOST_DICE:
            faults.add(trail, message("fault-combined-dice", count=dice, limit=MOST_DICE))
    for name, weapon in level.get("weapons", {}).items():
        _check_known("move", weapon.get("awkward", ()), moves, ("weapons", name, "awkward"), faults)


def _check_fighter(level: Table, fighter: Table, trail: Trail, faults: Faults) -> None:
    weapons, moves = level.get("weapons", {}), level.get("moves", {})
    if len(_absent(fighter, ("kind", "species"), trail, faults)) == 2:
        faults.add(trail, message("fault-no-kind"))
    for key in ("weapon", "ranged", "favourite"):
        name = fighter.get(key)
        if name and (key, name) != ("favourite", FATE_HANDS.name):
            _check_known("weapon", [name], weapons, (*trail, key), faults)
    # They are usually written as the rest of a list under `weapon`.
    _check_known("weapon", fighter.get("spare_weapons", ()), weapons, (*trail, "weapon"), faults)
    _check_known("move", fighter.get("moves") or (), moves, (*trail, "moves"), faults)
    traits = level.get("traits", {})
    _check_known("trait", fighter.get("traits", ()), traits, (*trail, "traits"), faults)
    now, most = fighter.get("endurance_now"), fighter.get("endurance")
    if now and most and now > most and not faults.covers((*trail, "endurance")):
        cause = message("fault-above-endurance", value=now, limit=most)
        faults.add((*trail, "endurance_now"), cause)


def _check_known(
    what: str, names: Iterable[str], known: Collection[str], trail: Trail, faults: Faults
) -> None:
    for name in dict.fromkeys(names):
        if name not in known and not faults.covers((f"{what}s", name)):
            faults.add(trail, unknown(what, name, known))


def _check_stats(level: Table, faults: Faults) -> None:
    rules = level.get("rules", Level.model_fields["rules"].default)
    system = "brawl" if rules == "brawl" else "fate"
    weapons = level.get("weapons", {})
    needs: dict[Trail, tuple[Table, tuple[str, ...]]] = {}
    for trail, fighter in fighters_of(level):
        # Its kind, once mended, would give them.
        if not faults.covers((*trail, "kind")):
            needs[trail] = fighter, _FIGHTER_STATS[system]
        for name in weapons_in_play(fighter, rules):
            if name in weapons:
                needs["weapons", name] = weapons[name], _WEAPON_STATS[system]
    for trail, (table, stats) in needs.items():
        if absent := _absent(table, stats, trail, faults):
            cause = message(
                "fault-missing-stats", rules=rules, keys=", ".join(absent), count=len(absent)
            )
            faults.add(trail, cause)


def _absent(table: Table, keys: tuple[str, ...], trail: Trail, faults: Faults) -> list[str]:
    """Never written, as against written badly and taken out."""
    return [key for key in keys if table.get(key) is None and not faults.covers((*trail, key))]
