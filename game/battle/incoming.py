"""The announced blows that are still to come, and the danger that they add up to (S5)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from fractions import Fraction
from typing import NamedTuple

from game.battle import forecast
from game.battle.forecast import Odds
from game.rules.health import Health, weary
from game.rules.types import Stance
from game.systems.actions import take_turn
from game.systems.rounds import set_order
from game.systems.special_moves import follow_through
from game.world.attacks import Attack
from game.world.components import Intent
from game.world.events import Lapse, Lapsed, StanceTaken, Turned
from game.world.profile import Profile
from game.world.steps import DeclareAnswer, Strike
from game.world.world import World


class Incoming(NamedTuple):
    """An announced attack, as it will be made if nothing changes before its turn."""

    # With the target and the move that it will really have. If it is spoilt, as it was announced.
    attack: Attack
    # Why it cannot be made. Its fighter then loses its action, or chooses a plain blow.
    spoilt: Lapse | None
    # The trait or the condition that turns it on another fighter.
    turned_by: str | None
    # The two fighters as they will be, and the target's health now.
    attacker: Profile
    target: Profile
    health: Health

    @property
    def odds(self) -> Odds:
        """With no bonus die, Hope or answer. They mean nothing if it is spoilt."""
        return forecast.odds(self.attack, self.attacker, self.target, self.health, False)


class Danger(NamedTuple):
    """What all the blows coming at one fighter add up to, if it takes each of them in full."""

    blows: int
    loss: Fraction
    fall: Fraction
    # The chance of at least one new wound.
    wound: Fraction


def incoming(world: World, stances: Mapping[str, Stance]) -> list[Incoming]:
    """In order of action. The real turns are taken on a fork, with no die rolled."""
    if not any(fighter.intent for fighter in world.fighters.values()):
        return []
    with closing(world.fork()) as fork:
        for name, stance in stances.items():
            fork.emit(StanceTaken(name, stance, False))
        if not fork.progress.order:
            set_order(fork)
        return [each for name in fork.progress.order for each in _turn(fork, name)]


def incoming_after(world: World, user: str, move: str, foe: str) -> list[Incoming]:
    """As they would be once this move or answer had worked, leaving its damage aside."""
    with closing(world.fork()) as fork:
        follow_through(fork, move, fork.fighters[user], fork.fighters[foe], "double")
        return incoming(fork, {})


def _turn(world: World, name: str) -> Iterator[Incoming]:
    fighter, seen = world.fighters[name], len(world.events)
    intent: Intent | None = fighter.intent
    world.steps.clear()
    take_turn(world, fighter)
    if not (intent and intent.action == "attack" and intent.target):
        return
    told = world.events[seen:]
    spoilt = next((each.why for each in told if isinstance(each, Lapsed)), None)
    turned_by = next((each.effect for each in reversed(told) if isinstance(each, Turned)), None)
    attack = Attack(name, intent.target, fighter.profile.attack_kind(), intent.move)
    if not spoilt:
        step = world.steps[-1]
        assert isinstance(step, DeclareAnswer | Strike)
        attack = step.attack
    health = world.fighters[attack.target].health
    yield Incoming(attack, spoilt, turned_by, *world.profiles(attack), health)


def dangers(blows: Iterable[Incoming]) -> dict[str, Danger]:
    """By target. Each blow meets the losses and wounds of those before it, but not their moves."""
    by_target: defaultdict[str, list[Incoming]] = defaultdict(list)
    for blow in blows:
        if not blow.spoilt:
            by_target[blow.attack.target].append(blow)
    return {name: _danger(each) for name, each in by_target.items()}


def _danger(blows: list[Incoming]) -> Danger:
    start = blows[0].health
    chances = {start: Fraction(1)}
    for blow in blows:
        after: defaultdict[Health, Fraction] = defaultdict(Fraction)
        for health, chance in chances.items():
            if health.state != "standing":
                after[health] += chance
                continue
            target = blow.target.but(weary=weary(health.endurance, blow.target.stats.fatigue))
            odds = forecast.odds(blow.attack, blow.attacker, target, health, False)
            share = chance / odds.ways
            for result in odds.results:
                after[target.after(health, result[2:5])] += share * result.ways
        chances = after
    lost = (chance * (start.endurance - each.endurance) for each, chance in chances.items())
    fallen = (chance for each, chance in chances.items() if each.state != "standing")
    wounded = (chance for each, chance in chances.items() if each.wounds > start.wounds)
    return Danger(len(blows), *[sum(each, Fraction(0)) for each in (lost, fallen, wounded)])
