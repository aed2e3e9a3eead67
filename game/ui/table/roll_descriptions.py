"""An awaited roll in words: whose it is, what for, which dice, and against what."""

from collections.abc import Iterator

from game.battle.awaited_roll import Awaited
from game.battle.battle import View
from game.systems.game_master.skill_tests import pass_chance
from game.text.numbers import d6s, number, signed
from game.ui.battle.context import BattleContext
from game.ui.battle.odds_terms import roll_modifiers
from game.ui.battle.prompt import brief


def question(show: BattleContext, awaited: Awaited) -> str:
    request = awaited.request
    purpose: str = "again" if awaited.thrown else request.purpose
    if purpose == "struggle" and "holding" in show.field.fighters[request.fighter].marks:
        purpose = "hold"
    fighter, foe = brief(request.fighter), brief(awaited.foe or "")
    skill = show.language.word("skill", awaited.test.skill) if awaited.test else ""
    return show.say(f"table-roll-{purpose}", fighter=fighter, foe=foe, skill=skill)


def stakes(show: BattleContext, view: View, awaited: Awaited) -> str:
    return " · ".join([*_numbers(show, awaited), *_odds(show, view, awaited)])


def _numbers(show: BattleContext, awaited: Awaited) -> Iterator[str]:
    say, sum_of = show.say, show.narrator.sum_of
    if awaited.tn and list(awaited.tn) == ["threshold"]:
        yield say("table-tn", total=awaited.tn["threshold"])
    elif awaited.tn:
        yield say("working-tn", sum=say.equation(sum(awaited.tn.values()), awaited.tn))
    if awaited.adds:
        yield say("table-adds", dice=d6s(awaited.thrown), sum=sum_of(awaited.adds))
    if awaited.against is not None:
        yield say("table-against", total=number(awaited.against))
    elif awaited.opposed:
        yield say("table-against-die", sum=sum_of(awaited.opposed))
    elif not awaited.tn:
        yield say("table-opposed")


def _odds(show: BattleContext, view: View, awaited: Awaited) -> Iterator[str]:
    attack, test = awaited.attack, awaited.test
    if test and not awaited.thrown:
        chance = pass_chance(test, view.fighters[test.fighter].profile)
        yield show.say("table-odds-pass", chance=show.language.percent(chance))
    if attack is None or awaited.thrown or awaited.against is not None:
        return
    percent, volley = show.language.percent, attack.kind == "volley"
    odds = view.forecast(
        *attack[:2], attack.move, attack.answer, volley=volley, bonus=awaited.bonus
    )
    if not awaited.adds:
        yield from roll_modifiers(show, odds)
    yield show.say("table-odds-hit", chance=percent(odds.hit))
    for move, user, margin, chance in (
        (attack.move, attack.attacker, odds.stakes.move, odds.move),
        (attack.answer, attack.target, odds.stakes.answer, odds.answer),
    ):
        if move:
            name, at = show.narrator.move_name(move, user), signed(margin or 0)
            yield show.say("table-odds-move", move=name, margin=at, chance=percent(chance))
