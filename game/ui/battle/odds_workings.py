"""Where an option's percentages come from."""

from collections.abc import Iterator

from game.text.numbers import armour_figure
from game.ui.battle.context import BattleContext
from game.ui.battle.option_rows import OptionRow
from game.ui.kit.controls import ASIDE, Tip
from game.world.decisions import Decision

_FATE_RULES = {
    "hit": "F8",
    "taken": "F8",
    "wound": "F13",
    "wounded": "F13",
    "drop": "F14",
    "falls": "F14",
}
_BRAWL_RULES = {"hit": "B3", "taken": "B3", "drop": "B5", "falls": "B5"}
_DECISION_RULES = {
    "hope": "F10",
    "knockback": "F12",
    "bonus-die": "F5",
    "volley": "F6",
    "warn": "F4",
}
# A fraction longer than this tells a reader nothing.
_LONGEST_FRACTION = 17


def why_of(show: BattleContext, decision: Decision, offer: OptionRow, keys: list[str]) -> Tip:
    keys = [key for key in keys if key in offer.chances]
    by_key = _BRAWL_RULES if show.level.rules == "brawl" else _FATE_RULES
    rules = [by_key.get(key, "M2") for key in keys]
    if decision.kind == "weapon":
        rules.append("B3" if show.level.rules == "brawl" else "F11")
    elif decision.kind in _DECISION_RULES or not rules:
        rules.append(_DECISION_RULES.get(decision.kind, "M4" if decision.attack else "G4"))
    lines = [*_dice(show, offer), *offer.working] if keys else [offer.note]
    if offer.in_full:
        terms = show.narrator.move_effect(offer.option.name, decision.kind == "answer")
        lines[:0] = [offer.in_full, ASIDE + terms]
    for key in keys:
        lines += _chance(show, offer, key)
    return Tip(offer.title, "\n".join(lines), tuple(dict.fromkeys(rules)))


def _dice(show: BattleContext, offer: OptionRow) -> Iterator[str]:
    if offer.attack is None:
        return
    sheet = show.field.fighters[offer.attack.attacker]
    weapon = (sheet.ranged if offer.attack.ranged else offer.weapon) or sheet.weapon
    skill, level = show.language.word("skill", weapon.skill), sheet.skill(weapon.skill)
    key = "prompt-why-exchange" if show.level.rules == "brawl" else "prompt-why-roll"
    yield show.say(key, fighter=sheet.name, skill=skill, level=level)
    if offer.bonus:
        yield show.say("prompt-why-bonus")
    if sheet.weary:
        yield show.say("stat-die-weary-about")


def _chance(show: BattleContext, offer: OptionRow, key: str) -> Iterator[str]:
    say, chance = show.say, offer.chances[key]
    figure = show.language.percent(chance, 1)
    if 0 < chance < 1 and len(str(chance)) <= _LONGEST_FRACTION:
        figure = f"{figure} = {chance}"
    yield say("prompt-why-chance", what=say(f"prompt-column-{key}"), chance=figure)
    yield ASIDE + say(f"prompt-column-{key}-about", rules=show.level.rules)
    if key not in ("wound", "wounded"):
        return
    if (blow := offer.blow) and blow.piercing:
        yield say("prompt-why-protection", dice=blow.armour_dice)
        if offer.bonus:
            yield say("prompt-why-bonus")
        if show.field.fighters[blow.attack.target].weary:
            yield say("stat-die-weary-about")
    elif offer.attack:
        attacker, target = (show.field.fighters[name] for name in offer.attack[:2])
        weapon = (attacker.ranged if offer.attack.ranged else offer.weapon) or attacker.weapon
        if weapon.edge:
            armour = armour_figure(target.armour, target.armour_bonus)
            yield ASIDE + say(
                "prompt-why-wound", edge=weapon.edge, injury=weapon.injury, armour=armour
            )
