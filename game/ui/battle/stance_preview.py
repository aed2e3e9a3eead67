"""A side's stances, or its shifts, tried out on forks before they are confirmed as one."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from typing import NamedTuple

from game.battle.battle import Battle, View
from game.battle.choices import Choice
from game.battle.dice import ScriptedDice
from game.battle.forecast import Odds
from game.battle.incoming import Danger, Incoming, dangers
from game.rules.stances import STANCES
from game.ui.battle.standing_orders import advice
from game.world.decisions import Decision, Option

Wishes = Mapping[str, Option]
_NEUTRAL = (Option("open"), Option("+0"))


class Placing(NamedTuple):
    decision: Decision
    choice: Choice


class Meeting(NamedTuple):
    attacker: str
    target: str
    odds: Odds


class Outlook(NamedTuple):
    """How the round would begin for one fighter."""

    # The attacks that it could make, and those that it could suffer.
    attacks: list[Meeting]
    threats: list[Meeting]
    # Empty while the other side has yet to declare.
    order: tuple[str, ...]
    # All the announced blows, and what they add up to for each fighter.
    incoming: list[Incoming]
    dangers: dict[str, Danger]
    # For each fighter, the lapsed blows whose fighters could strike it instead.
    strays: dict[str, list[Incoming]]


def mean_hit(meetings: list[Meeting]) -> Fraction | None:
    return sum(each.odds.hit for each in meetings) / Fraction(len(meetings)) if meetings else None


@contextmanager
def _tried(
    battle: Battle, wishes: Wishes, advised: bool
) -> Iterator[tuple[dict[str, Placing], View]]:
    first, number = battle.decision, battle.view.round
    assert first is not None
    placings = {}
    # With no dice the fork stops at the first roll, so nothing of the future is seen.
    with battle.fork(ScriptedDice()) as fork:
        while (each := fork.decision) and each[:2] == first[:2] and fork.view.round == number:
            legal = [o for o in (wishes.get(each.fighter), *_NEUTRAL) if o and o in each.options]
            if advised and wishes.get(each.fighter) not in each.options:
                choice = advice(fork.view, each)
            else:
                choice = Choice((legal or each.options)[0])
            placings[each.fighter] = Placing(each, choice)
            fork.choose(choice.option)
        yield placings, fork.view


def placings(battle: Battle, wishes: Wishes, advised: bool) -> dict[str, Placing]:
    """Whoever has no wish that the rules allow is placed by the adviser, or else in the middle."""
    with _tried(battle, wishes, advised) as (placed, _):
        return placed


def outlook(battle: Battle, wishes: Wishes, name: str) -> Outlook:
    with _tried(battle, wishes, False) as (placed, view):
        foes = view.standing(1 - view.fighters[name].side)
        threats = [foe.name for foe in foes if name in view.targets(foe.name)]
        # The fork may have begun its first turn, so the battle itself is asked what is coming.
        taken = {who: placing.choice.option.name for who, placing in placed.items()}
        blows = battle.view.incoming({who: s for who in taken for s in STANCES if s == taken[who]})
        lapsed = [
            (each, view.targets(each.attack.attacker)) for each in blows if each.chooses_again
        ]
        with view.as_round_begins() as state:
            made = [Meeting(name, foe, state.forecast(name, foe)) for foe in view.targets(name)]
            met = [Meeting(foe, name, state.forecast(foe, name)) for foe in threats]
        return Outlook(
            made,
            met,
            view.order,
            blows,
            dangers(blows),
            {who: [blow for blow, reach in lapsed if who in reach] for who in placed},
        )
