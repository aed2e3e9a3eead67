"""Fills a level in from the bestiary, the armoury, and the bundled moves and effects."""

from game.content.catalogue import (
    appearances,
    armoury,
    bestiary,
    icon_names,
    kind_under,
    overlaid,
    rule_data,
)
from game.content.effect_models import Label
from game.content.goals import spell_goal
from game.content.parsing.faults import Faults, Table, Trail
from game.content.parsing.spelling import find_name, unknown
from game.content.rosters import fighters_of
from game.content.sheet_forms import split_weapons
from game.content.skills import COMMON_SKILLS
from game.messages import message
from game.rules.weapons import FATE_HANDS

# Words that already mean something where a move or a weapon is named.
RESERVED = {"moves": ("plain", "none", "all"), "weapons": ("none", FATE_HANDS.name)}


def resolve(level: Table, faults: Faults) -> None:
    _refuse_reserved(level, faults)
    spell_goal(level)
    _check_new_moves(level.get("moves", {}), faults)
    for key in ("traits", "conditions"):
        for name, effect in level.get(key, {}).items():
            _prepare_effect(effect, rule_data()[key], (key, name), faults)
    # Tricks came after the release, so a stored level may have a move of its own by such a name.
    own_moves = {name for name, move in level.get("moves", {}).items() if "combines" in move}
    moves = {
        name: move
        for name, move in rule_data()["moves"].items()
        if not (move.get("trick") and name in own_moves)
    }
    level.update(overlaid(rule_data() | {"moves": moves}, level))
    own = level.get("weapons", {})
    level["weapons"] = {**armoury(), **own}
    weapons = [*armoury().values(), *own.values()]
    skills = dict.fromkeys(
        [*COMMON_SKILLS, *(each["skill"] for each in weapons if "skill" in each)]
    )
    for trail, fighter in fighters_of(level):
        for skill in fighter.get("skills", {}):
            if skill not in skills:
                faults.add((*trail, "skills", skill), unknown("skill", skill, skills))
        _take_after_kind(fighter, level.get("rules", "skirmish"), trail, faults)
        _check_appearance(fighter, trail, faults)
        split_weapons(fighter, level["weapons"])
        if spare := fighter.get("spare_weapons"):
            fighter["spare_weapons"] = [name for name in spare if name != FATE_HANDS.name]
        for hand in ("weapon", "ranged"):
            if fighter.get(hand) == FATE_HANDS.name:
                fighter[hand] = None


def _refuse_reserved(level: Table, faults: Faults) -> None:
    for table, words in RESERVED.items():
        for word in words:
            if word in level.get(table, {}):
                faults.add((table, word), message("fault-reserved", name=word))


def _check_new_moves(moves: Table, faults: Faults) -> None:
    """Only `combines` tells a new move from the misspelt name of an old one."""
    known = rule_data()["moves"]
    for name, move in moves.items():
        trail = ("moves", name)
        if name in known or faults.covers((*trail, "combines")):
            continue
        if "combines" not in move:
            cause = unknown("move", name, known)
            faults.add(trail, cause._replace(key="fault-unknown-house-move"))
        elif not any(
            key in move or faults.covers((*trail, key)) for key in ("as_move", "as_answer")
        ):
            faults.add(trail, message("fault-no-threshold"))


def _prepare_effect(effect: Table, bundled: Table, trail: Trail, faults: Faults) -> None:
    """Only `label` tells a new effect from the misspelt name of an old one."""
    name = str(trail[1])
    if isinstance(effect.get("label"), str | int):
        effect["label"] = {"en": str(effect["label"])}
    refused = any(faults.covers((*trail, "label", key)) for key in Label.model_fields)
    labelled = refused or any((effect.get("label") or {}).values())
    if name not in bundled and not labelled:
        cause = unknown("name", name, [*rule_data()["conditions"], *rule_data()["traits"]])
        faults.add(trail, cause._replace(key="fault-unknown-house-effect"))
    if name in bundled:
        # These two replace the bundled ones whole, where other tables are merged key by key.
        if "modifiers" in effect:
            effect.update({"attack": 0, "defence": 0} | effect)
        if effect.get("label"):
            effect["label"] = dict.fromkeys(Label.model_fields) | effect["label"]
    if effect.get("icon") and effect["icon"] not in icon_names():
        faults.add((*trail, "icon"), unknown("value", effect["icon"], icon_names()))


def _check_appearance(fighter: Table, trail: Trail, faults: Faults) -> None:
    for key, names in appearances().items():
        if fighter.get(key) is None:
            continue
        if name := find_name(fighter[key], names):
            fighter[key] = name
        else:
            faults.add((*trail, key), unknown("value", fighter[key], names))


def _take_after_kind(fighter: Table, rules: str, trail: Trail, faults: Faults) -> None:
    if fighter.get("kind") is None:
        return
    kind = find_name(fighter["kind"], bestiary())
    if kind is None:
        faults.add((*trail, "kind"), unknown("kind", fighter["kind"], bestiary()))
    else:
        fighter.update(overlaid(kind_under(kind, rules), fighter), kind=kind)
