"""A battle as a fixed list of numbers, for a learner. The facts are those that a tactic reads."""

from collections.abc import Collection
from typing import Any

from game.battle.battle import View
from game.content.models import Level
from game.policies.tactics.options import decisions_of
from game.policies.tactics.vocabulary import Fact, tactic_facts
from game.rules.effects import RULE_STATES
from game.rules.facts import FIGHTER_FACTS, fighter_fact
from game.world.decisions import Decision


class Observer:
    """A word has a flag for each of its values, and whatever is absent is 0."""

    def __init__(self, level: Level) -> None:
        self._fighters = [fighter.name for fighter in level.fighters]
        self._decisions = decisions_of(level)
        self._weapons = {fighter.name: fighter.close_weapons for fighter in level.fighters}
        self._moves = list(level.moves)
        self._facts = {
            name: fact
            for name, fact in tactic_facts(()).items()
            if name.partition(".")[0] in ("battle", "attack", "blow", "roll")
        }
        flags = [*level.traits, *level.conditions, *RULE_STATES]
        self._of_a_fighter = {
            name: fighter_fact(name) for name in (*FIGHTER_FACTS, *flags) if name != "stance"
        }

    def features(self, view: View, decision: Decision | None, side: int) -> dict[str, float]:
        """By name, in an order that depends on the level alone."""
        found: dict[str, Any] = {"side": side, "announcing": bool(decision and decision.announcing)}
        found |= _one_of("decision", self._decisions, decision and decision.kind)
        for name, fact in self._facts.items():
            found |= self._of_the_moment(name, fact, view, decision)
        for name in self._fighters:
            own = self._of_fighter(name, view, decision)
            found |= {f"{name}.{key}": value for key, value in own.items()}
        return {name: float(value or 0) for name, value in found.items()}

    def _of_the_moment(
        self, name: str, fact: Fact, view: View, decision: Decision | None
    ) -> dict[str, Any]:
        known = decision and decision.kind in fact.decisions
        value = fact.read(view, decision, decision.options[0]) if decision and known else None
        if fact.sort == "move":
            return _one_of(name, self._moves, value)
        return _one_of(name, fact.sort, value) if isinstance(fact.sort, tuple) else {name: value}

    def _of_fighter(self, name: str, view: View, decision: Decision | None) -> dict[str, Any]:
        sheet, intent = view.fighters[name], view.intents.get(name)
        attack = decision.attack if decision else None
        found = {
            "chooses": decision and decision.fighter == name,
            "attacks": attack and attack.attacker == name,
            "is-attacked": attack and attack.target == name,
            "shift": sheet.shift,
            **{fact: read(sheet) for fact, read in self._of_a_fighter.items()},
        }
        rulings = view.level.rule_table.options
        if not rulings.pooled_bonus_dice:
            found["bonus-dice"] = sheet.bonus_dice
        if not rulings.one_weapon:
            found |= _one_of("weapon", self._weapons[name], sheet.weapon.name)
        if view.level.announcer == sheet.side:
            found |= _one_of("announced-target", self._fighters, intent and intent.target)
            found |= _one_of("announced-move", self._moves, intent and intent.move)
        return found


def _one_of(name: str, words: Collection[str], value: object) -> dict[str, Any]:
    return {f"{name}={word}": word == value for word in words}
