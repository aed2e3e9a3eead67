"""A side's stances, or its shifts, tried out on forks before they are confirmed as one."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from typing import NamedTuple

from game.battle.battle import Battle, View
from game.battle.choices import Choice
from game.battle.dice import ScriptedDice
from game.battle.forecast import Odds
from game.ui.battle.standing_orders import advice
from game.world.decisions import Decision, Option

Wishes = Mapping[str, Option]


class Placing(NamedTuple):
    decision: Decision
    choice: Choice


class Meeting(NamedTuple):
    attacker: str
    target: str
    odds: Odds


class Outlook(NamedTuple):
    """The attacks that a fighter could make, and those that it could suffer."""

    attacks: list[Meeting]
    threats: list[Meeting]


def mean_hit(meetings: list[Meeting]) -> Fraction | None:
    return sum(each.odds.hit for each in meetings) / Fraction(len(meetings)) if meetings else None


@contextmanager
def _tried(battle: Battle, wishes: Wishes) -> Iterator[tuple[dict[str, Placing], View]]:
    """The adviser places whoever has no wish, or one that the rules no longer allow."""
    first, number = battle.decision, battle.view.round
    assert first is not None
    placings = {}
    # With no dice the fork stops at the first roll, so nothing of the future is seen.
    with battle.fork(ScriptedDice()) as fork:
        while (each := fork.decision) and each[:2] == first[:2] and fork.view.round == number:
            wish = wishes.get(each.fighter)
            choice = Choice(wish) if wish and wish in each.options else advice(fork.view, each)
            placings[each.fighter] = Placing(each, choice)
            fork.choose(choice.option)
        yield placings, fork.view


def placings(battle: Battle, wishes: Wishes) -> dict[str, Placing]:
    with _tried(battle, wishes) as (placed, _):
        return placed


def outlook(battle: Battle, wishes: Wishes, name: str) -> Outlook:
    with _tried(battle, wishes) as (_, view):
        foes = view.standing(1 - view.fighters[name].side)
        threats = [foe.name for foe in foes if name in view.targets(foe.name)]
        return Outlook(
            [Meeting(name, foe, view.forecast(name, foe)) for foe in view.targets(name)],
            [Meeting(foe, name, view.forecast(foe, name)) for foe in threats],
        )


def guesses(battle: Battle, wishes: Wishes) -> tuple[tuple[str, str], ...]:
    """Each foe, with the fighter from whom its plain blow would take the greatest share."""
    assert battle.decision is not None
    with _tried(battle, wishes) as (_, view):

        def lure(foe: str, target: str) -> float:
            odds = view.forecast(foe, target)
            return float(odds.fall + odds.loss / max(view.fighters[target].points, 1))

        return tuple(
            (foe.name, max((lure(foe.name, each), each) for each in targets)[1])
            for foe in view.standing(1 - battle.decision.side)
            if (targets := view.targets(foe.name))
        )
