"""The named terms behind a forecast, in words. None is picked by name, so none is left out."""

from game.battle.forecast import Odds
from game.rules.types import Terms
from game.text.numbers import MINUS
from game.ui.battle.context import BattleContext
from game.world.attacks import Blow


def roll_terms(show: BattleContext, odds: Odds) -> list[str]:
    """What an attack's dice get, and what they must beat."""
    if odds.tn_terms is not None:
        return [_total(show, "tn", odds.tn_terms), *roll_modifiers(show, odds)]
    attack, defence = _added(show, odds.attack_terms), _added(show, odds.defence_terms or {})
    return [show.say("prompt-exchange", attack=attack, defence=defence)]


def roll_modifiers(show: BattleContext, odds: Odds) -> list[str]:
    added = _added(show, odds.attack_terms)
    return [show.say("prompt-roll-terms", terms=added)] if added else []


def threshold_terms(show: BattleContext, terms: Terms) -> str:
    """The parts of a threshold in brackets, or nothing if it has only one."""
    several = sum(map(bool, terms.values())) > 1
    return f" ({show.narrator.sum_of(terms)})" if several else ""


def blow_terms(show: BattleContext, blow: Blow) -> list[str]:
    parts = [_total(show, "loss", blow.terms)]
    if blow.piercing:
        tn = show.say.equation(sum(blow.injury.values()), blow.injury)
        parts.append(show.say("prompt-protection", tn=tn))
    return parts


def _total(show: BattleContext, what: str, terms: Terms) -> str:
    return show.say(f"working-{what}", sum=show.say.equation(sum(terms.values()), terms))


def _added(show: BattleContext, terms: Terms) -> str:
    """What follows the dice in a sum: " + Combat 3", " − blinded 6", or nothing."""
    if not any(terms.values()):
        return ""
    words = show.narrator.sum_of(terms)
    return f" {words}" if words.startswith(MINUS) else f" + {words}"
