"""Reads the announced blows (S5) for a tactic's `incoming.` and `threat.` facts."""

from game.battle.battle import View
from game.battle.incoming import Danger, Incoming
from game.rules.stances import STANCES
from game.world.decisions import Decision, Option


def times_targeted(view: View, fighter: str) -> int:
    """How many announced attacks name this fighter, whether or not they can still be made."""
    return sum(intent.attacks(fighter) for intent in view.intents.values())


def foes_have_announced(view: View, decision: Decision) -> bool:
    return any(view.fighters[name].side != decision.side for name in view.intents)


def danger_with(view: View, decision: Decision, option: Option) -> Danger | None:
    """What is coming at the chooser, once it has taken this option if that is a stance."""
    stance = next((each for each in STANCES if each == option.name), None)
    return view.dangers({decision.fighter: stance} if stance else {}).get(decision.fighter)


def threat_of(view: View, foe: str) -> Incoming | None:
    """The attack that this foe has announced and can still make."""
    if foe not in view.intents:
        return None
    blows = (each for each in view.incoming() if each.attack.attacker == foe and not each.spoilt)
    return next(blows, None)
