"""What an improvised move would do and how likely that is, worked out as it is built."""

from fractions import Fraction
from typing import NamedTuple

from game.battle.battle import View
from game.content.improvisations import Improvisation
from game.text.effects import capitalised
from game.text.language import Language
from game.text.level_language import LevelLanguage
from game.text.move_wording import MoveWording
from game.text.plain_words import harm_words
from game.world.decisions import Decision


class ImprovisedOdds(NamedTuple):
    words: str
    # Each outcome's label and chance, its own working first.
    chances: list[tuple[str, Fraction]]


def improvised_odds(
    view: View, decision: Decision, idea: Improvisation, language: Language
) -> ImprovisedOdds:
    """Raises `ImpossibleRuling` for one that cannot be declared."""
    assert decision.attack is not None
    answering, attack = decision.kind == "answer", decision.attack
    with view.improvising(idea) as (state, name):
        say = LevelLanguage(state.level, language)
        attack = attack._replace(answer=name) if answering else attack._replace(move=name)
        odds, move = state.odds(attack), state.level.rule_table.moves[name]
        fall = odds.fall if answering else state.fall_with_extra(*attack[:2], name)
    chances = [(say("table-chance-works"), odds.answer if answering else odds.move)]
    if answering:
        needs, terms = say("plain-foe-short", margin=odds.stakes.answer or 0), odds.answer_terms
        chances.append((say("table-chance-avoided"), 1 - odds.hit - odds.answer))
        chances.append((say("table-chance-plain"), odds.hit - odds.move))
        if attack.move:
            chances.append((say.move(attack.move, attack.attacker), odds.move))
    else:
        margin, terms = max(odds.stakes.move or 0, odds.stakes.reach), odds.move_terms
        needs = say("plain-win-by", margin=margin)
        chances.append((say("table-chance-plain"), odds.hit - odds.move))
        chances.append((say("table-chance-missed"), 1 - odds.hit))
    chances.append((say("table-chance-fall", fighter=attack.target), fall))
    needs += f" ({say.sum_of(terms)})" * (len(terms) > 1)
    foe, harm = (attack.attacker, "") if answering else (attack.target, harm_words(odds, say))
    words = MoveWording(say, move, decision.fighter, foe, harm).in_full(needs, 0)
    if not (idea.like or idea.conditions or idea.damage or idea.change):
        words = f"{capitalised(needs)}. {say('table-story-only')}"
    return ImprovisedOdds(words, chances)
